import { expect, expectAccessible, test } from "../support/harness.ts";

/** Every rule's id and title, easiest first. */
const RULES = {
  "unique-in-tuple": "Unique in tuple",
  singles: "Singles",
  places: "Places",
  segments: "Segments",
  groups: "Groups",
  nets: "Nets",
  pairs: "Pairs",
  turbots: "Turbots",
  wings: "Wings",
  triangles: "Triangles",
  twins: "Twins",
  "finned-nets": "Finned nets",
  uniqueness: "Uniqueness",
  chains: "Chains",
  loops: "Loops",
  "alternating-chains": "Alternating chains",
  "almost-locked-sets": "Almost locked sets",
  trial: "Trial",
  "nested-trial": "Nested trial",
  "last-resort": "Last resort",
};

test("Help opens the help beside the game", async ({ page, context }) => {
  await page.goto("/");
  const opened = context.waitForEvent("page");
  await page.getByRole("button", { name: "Help", exact: true }).press("Enter");
  await expect((await opened).getByRole("heading", { level: 1 })).toHaveText("Help and lessons");
  await expect(page.getByRole("grid")).toBeVisible();
});

test("each rule has a lesson whose live board shows that rule", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto("/help.html");
  await expect(page.locator(".lesson")).toHaveCount(Object.keys(RULES).length);
  for (const [id, title] of Object.entries(RULES)) {
    await page.getByRole("link", { name: title, exact: true }).click();
    const board = page.locator(`#${id} sudoku-board`);
    await expect(board.getByRole("heading", { level: 3 })).toContainText(title);
    await expect(board.locator(".why-lines > li").last()).toHaveText(/^\s*So r\dc\d/);
  }
  await expect(page.locator("#nested-trial").getByRole("button", { name: "how?" })).not.toHaveCount(
    0,
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);
});

test("a link to a lesson stays on it while the boards above load", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto("/help.html#loops");
  await expect(page.locator("#loops .why-lines")).toBeVisible();
  await expect(page.locator("#loops > h3")).toBeInViewport();
});
