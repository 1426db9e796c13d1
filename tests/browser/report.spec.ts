import { readFile } from "node:fs/promises";
import { holding, pressByKey } from "../support/board.ts";
import { expect, test } from "../support/harness.ts";
import { CORRECTED } from "../support/puzzles.ts";

test.beforeEach(async ({ page, embed }) => {
  await embed(holding(CORRECTED, 'mode="explain"'));
  await page.getByText("Copy or print").click();
});

test("the report is the same text whether copied or downloaded", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const downloaded = page.waitForEvent("download");
  await pressByKey(page, "Download report");
  expect((await downloaded).suggestedFilename()).toBe("sudoku-solution.txt");
  const text = await readFile(await (await downloaded).path(), "utf8");

  expect(text).toContain("\n8 9 5 . . . . . 7\n");
  const placements = text.match(/^ {3}So r\dc\d must be \d\.$/gm);
  expect(placements).toHaveLength(CORRECTED.replaceAll(/\d/g, "").length);
  expect(text).toMatch(/That solves the puzzle\.\n\n(\d( \d){8}\n){9}$/);

  await pressByKey(page, "Copy report");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(text);
});

test("the printed report has every step, with diagrams", async ({ page }) => {
  await page.evaluate(() => Object.assign(window, { print: () => {} }));
  const steps = Number((await page.getByText(/^Step 1 of/).innerText()).split(" ").at(-1));
  await pressByKey(page, "Print report");
  await page.emulateMedia({ media: "print" });
  const sheet = page.locator("[data-sudoku-sheet]");
  await expect(sheet.getByRole("heading")).toHaveText("A worked solution");
  await expect(sheet.locator("ol > li")).toHaveCount(steps);
  await expect(sheet.locator("section svg")).toHaveCount(await sheet.locator("section").count());
  await expect(page.locator("sudoku-board")).toBeHidden();
});
