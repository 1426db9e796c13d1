// The site in Chromium, on loopback, with the page's thread slowed four times. Chromium cannot slow
// a worker. Frames are not held to the display's rate, so that a key's time is all work.

import { chromium } from "@playwright/test";
import { serve } from "../../www/tools/server.js";
import { chromiumOptions } from "../support/chromium.js";
import { atMost, COLUMNS, percentile, row } from "./measure.js";

const SLOWDOWN = 4;
const LOADS = 7;
const ROUNDS = 50;
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };

export async function page() {
  const server = await serve();
  /** @type {number[]} */
  const loads = [];
  /** @type {number[]} */
  const keys = [];
  try {
    while (loads.length < LOADS) {
      await visit(server.url, async (page) => {
        loads.push(await page.evaluate("firstDrawn"));
        if (loads.length === LOADS) keys.push(...(await pressKeys(page)));
      });
    }
  } finally {
    await server.close();
  }
  const rows = [
    row("Cold load to a playable board (median)", LOADS, atMost(percentile(loads, 50), [1000])),
    row("Key press to drawn (95th percentile)", keys.length, atMost(percentile(keys, 95), [16])),
  ];
  return { columns: COLUMNS, rows };
}

/**
 * A first visit, in a new browser: nothing is cached or compiled.
 * @param {string} url
 * @param {(page: import("@playwright/test").Page) => Promise<void>} use
 */
async function visit(url, use) {
  const options = chromiumOptions();
  const args = [...options.args, "--disable-frame-rate-limit", "--disable-gpu-vsync"];
  const browser = await chromium.launch({ ...options, args });
  try {
    const page = await browser.newPage(PHONE);
    await page.addInitScript(watchDrawing);
    // The browser's own start-up is not the page's time.
    await page.waitForTimeout(1500);
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    await page.goto(url);
    await use(page);
  } finally {
    await browser.close();
  }
}

/** Runs in the page. A time ends once the frame in which the board was drawn has been handed on. */
function watchDrawing() {
  const canvas = CanvasRenderingContext2D.prototype;
  const { clearRect } = canvas;
  /** @returns {Promise<number>} */
  const nextDrawn = () =>
    new Promise((resolve) => {
      canvas.clearRect = function (...area) {
        canvas.clearRect = clearRect;
        clearRect.apply(this, area);
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(null);
      };
    });
  Object.assign(window, { firstDrawn: nextDrawn() });
  const onKey = (/** @type {Event} */ { timeStamp }) =>
    Object.assign(window, { keyDrawn: nextDrawn().then((time) => time - timeStamp) });
  addEventListener("keydown", onKey, { capture: true });
}

/**
 * Enters a digit, erases it, and steps away and back, again and again.
 * @param {import("@playwright/test").Page} page
 */
async function pressKeys(page) {
  await page
    .getByRole("gridcell", { name: /column [1-8]: empty/ })
    .first()
    .click();
  await page.waitForTimeout(1000);
  /** @type {number[]} */
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const key of [String((round % 9) + 1), "Delete", "ArrowRight", "ArrowLeft"]) {
      await page.keyboard.down(key);
      await page.waitForTimeout(60);
      times.push(await page.evaluate("keyDrawn"));
      await page.keyboard.up(key);
    }
  }
  return times;
}
