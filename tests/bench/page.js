// The page in Chromium, on loopback, with its thread slowed four times. Chromium cannot slow a
// worker. Frames are not held to the display's rate, so that a key's time is all work.

import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { serve } from "../../www/tools/server.js";
import { chromiumOptions } from "../support/chromium.js";
import { atMost, COLUMNS, duration, percentile, row } from "./measure.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ drawn: number, shown: number }} KeyTimes */

const SLOWDOWN = 4;
const LOADS = 9;
const ROUNDS = 50;
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };

const HOST = `<!doctype html><script src="sudoku.js" defer></script><sudoku-board></sudoku-board>`;
/** The least that a page can do for a key, to show what is the browser's own time. */
const BARE = `<!doctype html><canvas width="760" height="760" style="width: 380px"></canvas><script>
  const context = document.querySelector("canvas").getContext("2d");
  onkeydown = () => { context.save(); context.fillRect(0, 0, 760, 760); context.restore(); };
</script>`;

export async function page() {
  const server = await serve();
  server.pages.set("/host.html", { body: HOST }).set("/bare.html", { body: BARE });
  try {
    const rows = [
      await coldLoad("the site", server.url),
      await coldLoad("`sudoku.js` on a host page", `${server.url}host.html`),
    ];
    const [plain, full] = await visit(server.url, pressOnBoard);
    const bare = await visit(`${server.url}bare.html`, pressKeys);
    /** @type {(work: string, times: KeyTimes[], end: keyof KeyTimes) => string[]} */
    const keys = (work, times, end) => {
      const ms = percentile(
        times.map((each) => each[end]),
        95,
      );
      const judged = end === "drawn" ? atMost(ms, [16]) : [duration(ms), "", "", ""];
      return row(`${work} (95th percentile)`, times.length, judged);
    };
    rows.push(
      keys("Key press to drawn", plain, "drawn"),
      keys("The same, with every candidate showing", full, "drawn"),
      keys("Key press to the end of its frame", plain, "shown"),
      keys("The same, on a page that only fills a canvas", bare, "shown"),
    );
    return { columns: COLUMNS, rows };
  } finally {
    await server.close();
  }
}

/** @type {(name: string, url: string) => Promise<string[]>} */
async function coldLoad(name, url) {
  /** @type {number[]} */
  const times = [];
  while (times.length < LOADS) times.push(await visit(url, (page) => page.evaluate("firstDrawn")));
  const judged = atMost(percentile(times, 50), [1000]);
  return row(`Cold load of ${name} to a playable board (median)`, LOADS, judged);
}

/**
 * A first visit, in a new browser: nothing is cached or compiled.
 * @template T
 * @param {string} url
 * @param {(page: Page) => Promise<T>} use
 */
async function visit(url, use) {
  const options = chromiumOptions();
  const args = [...options.args, "--disable-frame-rate-limit", "--disable-gpu-vsync"];
  const browser = await chromium.launch({ ...options, args });
  try {
    const page = await browser.newPage(PHONE);
    await page.addInitScript(watchDrawing);
    // The browser's own start-up is not the page's time.
    await pause(1500);
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    await page.goto(url, { waitUntil: "commit" });
    // Questions to the page would compete with it.
    await pause(2000);
    return await use(page);
  } finally {
    await browser.close();
  }
}

/** Runs in the page. A drawing ends with `restore`; a frame, when the next task can start. */
function watchDrawing() {
  const canvas = CanvasRenderingContext2D.prototype;
  const { restore } = canvas;
  /** @type {KeyTimes[]} */
  const keyTimes = [];
  const afterThisTask = (/** @type {() => unknown} */ run) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = run;
    port2.postMessage(null);
  };
  const { promise: firstDrawn, resolve } = Object(Promise).withResolvers();
  let drawnAt = 0;
  canvas.restore = function () {
    restore.call(this);
    if (drawnAt === 0) afterThisTask(() => resolve(performance.now()));
    drawnAt = performance.now();
  };
  const onKey = (/** @type {Event} */ { timeStamp }) => {
    const note = () => {
      const drawn = drawnAt > timeStamp ? drawnAt - timeStamp : Number.POSITIVE_INFINITY;
      keyTimes.push({ drawn, shown: performance.now() - timeStamp });
    };
    requestAnimationFrame(() => afterThisTask(note));
  };
  addEventListener("keydown", onKey, { capture: true });
  Object.assign(window, { firstDrawn, keyTimes });
}

/** @type {(page: Page) => Promise<[KeyTimes[], KeyTimes[]]>} */
async function pressOnBoard(page) {
  await page
    .getByRole("gridcell", { name: /column [1-8]: empty/ })
    .first()
    .focus();
  const plain = await pressKeys(page);
  await page.keyboard.press("c");
  return [plain, await pressKeys(page)];
}

/**
 * Enters a digit, erases it, and steps away and back, at five keys a second.
 * @type {(page: Page) => Promise<KeyTimes[]>}
 */
async function pressKeys(page) {
  await pause(1000);
  await page.evaluate("keyTimes.length = 0");
  for (let round = 0; round < ROUNDS; round++) {
    for (const key of [String((round % 9) + 1), "Delete", "ArrowRight", "ArrowLeft"]) {
      await page.keyboard.press(key, { delay: 100 });
      await pause(100);
    }
  }
  return page.evaluate("keyTimes");
}
