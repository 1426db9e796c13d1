import type { Page } from "@playwright/test";
import { game, holding } from "../support/board.ts";
import { expect, expectAccessible, test } from "../support/harness.ts";

/** A 3 in r9c1 mistyped as a 9, as reported in kyoyama-kazusa/Sudoku#810. */
const FOUR = "895.....7..79...6...65..3.....34.6.9.....81...2.....4..7...5.....8......9..6....5";
const GOOD = `${FOUR.slice(0, 72)}3${FOUR.slice(73)}`;
/** As reported in grantm/sudoku-web-app#4. */
const SPARSE = "001000000200000000003000000400000005005000600600000040007103000800000000009020000";

const press = (page: Page, name: string) => page.getByRole("button", { name }).press("Enter");
const givens = async (page: Page) => (await game(page)).givens;

test("several solutions are shown, and a mistyped clue is mended by keyboard", async ({
  page,
  embed,
}) => {
  await embed(holding(FOUR));
  await press(page, "Show what is wrong");
  const panel = page.locator(".why-topic");
  await expect(panel).toContainText("This puzzle has four solutions");
  await expect(panel).toContainText("The solutions differ");
  await expectAccessible(page);

  const cells = () => page.getByRole("grid").ariaSnapshot();
  await press(page, "Next step");
  await expect(panel).toContainText("One solution");
  const first = await cells();
  await press(page, "Next step");
  await expect(panel).toContainText("Another solution");
  expect(await cells()).not.toBe(first);

  await press(page, "Change the 9 in r9c1 to a 3");
  await expect.poll(() => givens(page)).toBe(GOOD);
  await expect(page.getByRole("button", { name: "Show what is wrong" })).toHaveCount(0);
  await press(page, "Take back");
  await expect.poll(() => givens(page)).toBe(FOUR);
});

test("a very sparse puzzle is said to have several solutions", async ({ page, embed }) => {
  await embed(holding(SPARSE));
  await expect(page.getByText("This puzzle has several solutions")).toBeVisible();
  await press(page, "Show what is wrong");
  await expect(page.locator(".why-topic")).toContainText("at least 1000 solutions");
});

test("a hint on a puzzle with no solution shows the contradiction", async ({ page, embed }) => {
  await embed(holding(GOOD.replace("..79", "..39")));
  await press(page, "Hint");
  const panel = page.locator(".why-topic");
  await expect(panel).toContainText("its clues lead to a contradiction");
  await expect(panel.getByRole("heading", { name: "The contradiction" })).toBeVisible();
  await press(page, "Previous step");
  await expect(panel.locator(".why-lines > li").last()).toContainText("So ");
  await expect(panel).toContainText("Change the 3 in r2c3 to a 7");
});
