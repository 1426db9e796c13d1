// The site as an app, on a host of its own that each test may change or switch off.
import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { DIST } from "../../www/tools/folders.js";
import { type Server, serve } from "../../www/tools/server.js";
import { game } from "../support/board.ts";
import { test as base, expect } from "../support/harness.ts";
import { HARD } from "../support/puzzles.ts";

interface Host extends Server {
  /** The path of one of the site's files. */
  file(name: string): string;
}

const test = base.extend<{ host: Host }>({
  serviceWorkers: "allow",
  host: async ({ page }, use, info) => {
    cpSync(DIST, info.outputPath("sudoku"), { recursive: true });
    const server = await serve({ folder: info.outputPath() });
    await page.goto(`${server.url}sudoku/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await use({ ...server, file: (name) => join(info.outputPath("sudoku"), name) });
    await server.close();
  },
});

async function makeAMove(page: Page): Promise<unknown> {
  await page.getByRole("gridcell", { name: /empty/ }).first().click();
  await page.keyboard.press("7");
  await expect(page.getByRole("gridcell", { name: /7, yours/ })).toBeVisible();
  return game(page);
}

function release(host: Host): void {
  appendFileSync(host.file("site.js"), 'document.title = "The next release";');
  const worker = readFileSync(host.file("sw.js"), "utf8");
  writeFileSync(host.file("sw.js"), worker.replace(/\b[0-9a-f]{12}\b/, "the next"));
}

const comeBackToTheTab = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

test("after one visit it all works with the host gone", async ({ page, host }) => {
  const played = await makeAMove(page);
  await host.close();
  await page.goto(`${host.url}sudoku/index.html?from=home-screen`);
  await expect.poll(() => game(page)).toEqual(played);
  await page.getByRole("button", { name: "Hint", exact: true }).click();
  await expect(page.getByRole("group", { name: "Reasoning" })).toContainText(/\w/);
  await page.goto(`${host.url}sudoku/help.html#singles`);
  await expect(page.getByRole("grid").first()).toBeVisible();
});

test("an update waits for the player, and keeps the game", async ({ page, host }) => {
  const played = await makeAMove(page);
  await page.evaluate(() => caches.open("another app's"));
  release(host);
  await comeBackToTheTab(page);
  const reload = page.getByRole("button", { name: "Reload" });
  await expect(reload).toBeVisible();
  await expect(page).not.toHaveTitle("The next release");
  await host.close();
  await reload.click();
  await expect(page).toHaveTitle("The next release");
  await expect.poll(() => game(page)).toEqual(played);
  const kept = ["another app's", expect.stringContaining("the next")];
  expect(await page.evaluate(() => caches.keys())).toEqual(kept);
});

test("a release that is half uploaded is not taken", async ({ page, host }) => {
  release(host);
  rmSync(host.file("site.css"));
  const state = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => {
      registration.onupdatefound = () => {
        const worker = registration.installing;
        worker?.addEventListener("statechange", () => resolve(worker.state));
      };
    });
    await registration.update();
    return found;
  });
  expect(state).toBe("redundant");
  await page.reload();
  await expect(page.getByRole("grid")).toBeVisible();
  await expect(page).not.toHaveTitle("The next release");
});

test("it can be installed, and opens a file that launches it", async ({ page, host }) => {
  const session = await page.context().newCDPSession(page);
  const { errors, data = "" } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect(manifest).toMatchObject({ name: "Whydoku", start_url: "./", display: "standalone" });
  expect(Object.values(manifest.file_handlers[0].accept)).toEqual([[".sdk"]]);
  for (const side of [192, 512]) {
    const { src } = manifest.icons.find(
      (icon: { sizes: string }) => icon.sizes === `${side}x${side}`,
    );
    const png = await (await page.request.get(`${host.url}sudoku/${src}`)).body();
    expect(png.readUInt32BE(16)).toBe(side);
  }

  // Only the operating system can launch the app, so this stands in for the browser's queue.
  await page.addInitScript(
    (text) => {
      const files = [{ getFile: async () => new File([text], "hard.sdk") }];
      const setConsumer = (consume: (launch: object) => void) => consume({ files });
      Object.defineProperty(window, "launchQueue", { value: { setConsumer } });
    },
    `[Puzzle]\n${HARD.replace(/.{9}/g, "$&\n")}`,
  );
  await page.goto(`${host.url}sudoku/`);
  await expect.poll(() => game(page)).toMatchObject({ givens: HARD });
});
