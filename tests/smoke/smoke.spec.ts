// The main path in the two other engines, with real clicks and keys.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { load } from "../../www/dist/engine.js";
import { DIST } from "../../www/tools/folders.js";
import { serve } from "../../www/tools/server.js";
import { type Browser, firefox, webkit } from "./browsers.ts";

const engine = await load();

const BOARD = 'document.querySelector("sudoku-board")';
const all = (selector: string) => `[...${BOARD}.shadowRoot.querySelectorAll('${selector}')]`;
const button = (name: string) =>
  `${all("button")}.find((button) => button.innerText.trim() === "${name}")`;

/** Waits until the expression is true in the page, and gives its value. */
async function until<T>(browser: Browser, expression: string): Promise<T> {
  await expect(async () => {
    expect(await browser.evaluate(`Boolean(${expression})`), expression).toBe(true);
  }).toPass({ timeout: 30_000 });
  return browser.evaluate(expression);
}

async function click(browser: Browser, element: string): Promise<void> {
  const centre = `((element) => {
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2].map(Math.round);
  })(${element})`;
  await browser.click(...(await until<[number, number]>(browser, centre)));
}

const entryCount = (count: number) =>
  `${BOARD}.game.entries.replaceAll(".", "").length === ${count}`;

async function playTheMainPath(browser: Browser, url: string): Promise<void> {
  await browser.goto(url);
  const givens = await until<string>(browser, `${BOARD}.game.givens`);
  const solutions = engine.solve(givens);
  expect(solutions).toHaveLength(1);
  const pixels = `${all("canvas")}[0].getContext("2d").getImageData(0, 0, 200, 200).data`;
  await until(browser, `new Set(${pixels}).size > 20`);

  const cell = givens.indexOf(".");
  await click(browser, `${all("[role=gridcell]")}[${cell}]`);
  await browser.press(solutions[0]?.[cell] ?? "");
  await until(browser, entryCount(1));

  await click(browser, button("Hint"));
  await until(browser, `${all(".panel")}[0].innerText.includes("Look")`);
  await click(browser, button("Why"));
  await until(browser, `/r\\dc\\d/.test(${all(".panel")}[0].innerText)`);
  await click(browser, button("Apply"));
  await until(browser, entryCount(2));

  const game = await browser.evaluate(`${BOARD}.game`);
  await browser.reload();
  expect(await until(browser, `${BOARD}.game`)).toEqual(game);
}

for (const launch of [firefox, webkit]) {
  test(`generate, play, why and reload in ${launch.name}`, async () => {
    const [site, host, browser] = await Promise.all([serve(), serve(), launch()]);
    try {
      await playTheMainPath(browser, site.url);

      const { givens } = engine.generate({ seed: "smoke", level: "hard" });
      const body = `<script src="${site.url}sudoku.js" defer></script>
        <sudoku-board seed="smoke" level="hard"></sudoku-board>`;
      const strict = `default-src 'none'; script-src ${site.url} 'wasm-unsafe-eval'; worker-src blob:`;
      host.pages.set("/", { body, headers: { "content-security-policy": strict } });
      const fromDisk = `${pathToFileURL(join(DIST, "embed.html"))}#seed=smoke&level=hard`;
      for (const url of [host.url, fromDisk]) {
        await browser.goto(url);
        expect(await until(browser, `${BOARD}.game.givens`), url).toBe(givens);
      }
    } finally {
      await Promise.all([browser.close(), site.close(), host.close()]);
    }
  });
}
