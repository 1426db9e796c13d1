import type { Page } from "@playwright/test";
import { button, cell, fromMenu, game, holding } from "../support/board.ts";
import { expect, expectAccessible, test } from "../support/harness.ts";
import { EASY } from "../support/puzzles.ts";

const verdict = (page: Page) => page.locator(".play-verdict");

test.beforeEach(async ({ page, embed }) => {
  await embed(holding(EASY));
  await cell(page, 1, 3).click();
  await page.keyboard.press("4");
  await fromMenu(page, "Edit puzzle");
});

test("typing moves on, Space skips, Backspace steps back, and the verdict follows", async ({
  page,
}) => {
  await button(page, "Clear").click();
  await expect(verdict(page)).toHaveText("0 clues. Several solutions.");
  await expect(cell(page, 1, 1)).toBeFocused();
  await page.keyboard.type("55");
  await expect(verdict(page)).toContainText("clash");
  await page.keyboard.press("Backspace");
  await expect(cell(page, 1, 2)).toBeFocused();
  await page.keyboard.press("Delete");
  await expect(verdict(page)).toHaveText("1 clue. Several solutions.");
  await page.keyboard.type(EASY.slice(1).replaceAll(".", " "));
  await expect(verdict(page)).toHaveText("30 clues. Exactly one solution.");
  await cell(page, 1, 3).click();
  await page.keyboard.type("1");
  await expect(verdict(page)).toHaveText("31 clues. No solution.");
  await button(page, "Cancel").click();
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/4, yours/);
});

test("Play locks the changed givens, and offers the digits found before", async ({ page }) => {
  await cell(page, 1, 4).click();
  await page.keyboard.type("6");
  await button(page, "Play").click();
  await expect(cell(page, 1, 4)).toHaveAttribute("aria-readonly", "true");
  expect(await game(page)).toEqual({ givens: `53.6${EASY.slice(4)}` });
  await button(page, "Keep my digits").click();
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/4, yours/);
  await expect(cell(page, 1, 1)).toBeFocused();
});

test("a puzzle that is half entered outlasts a reload, until it is cancelled", async ({ page }) => {
  await page.goto("/");
  await button(page, "New").click();
  await button(page, "Enter a puzzle").click();
  await page.keyboard.type("1 2");
  await page.reload();
  await expect(verdict(page)).toHaveText("2 clues. Several solutions.");
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/2, given/);
  await button(page, "Cancel").click();
  await page.reload();
  await expect(button(page, "Hint")).toBeVisible();
});

test("a jigsaw is painted, and wrong sizes and unsolvable layouts are told", async ({ page }) => {
  await page.getByText("Size, layout and title").click();
  await page.getByLabel("4×4").click();
  await page.getByLabel("Jigsaw").click();
  await cell(page, 1, 2).dragTo(cell(page, 1, 3));
  await expect(verdict(page)).toHaveText("Piece 1 has 5 cells, but every piece needs 4.");
  await expect(cell(page, 1, 3)).toHaveAccessibleName("Row 1, column 3: empty, piece 1");
  await expectAccessible(page);
  await button(page, "Play").click();
  expect((await game(page)).givens).toBe(EASY);

  // Row 1 and piece 1 force the digit of r1c4 into r2c4 as well.
  await cell(page, 1, 1).click();
  await page.keyboard.type("1112222133334444");
  await expect(verdict(page)).toContainText("This layout has no solution");

  await cell(page, 1, 1).click();
  await page.keyboard.type("1112122233343444");
  await expect(verdict(page)).toContainText("Several solutions");
  await button(page, "Pieces").click();
  await cell(page, 1, 1).click();
  await page.keyboard.type("123");
  await button(page, "Play").click();
  expect((await game(page)).layout).toEqual({ size: 4, regions: "1112122233343444" });
});
