// Firefox and WebKit as distributions ship them, which Playwright cannot drive.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import puppeteer, { type KeyInput } from "puppeteer-core";
import { serve } from "../../www/tools/server.js";
import { onPath } from "../support/chromium.js";

export interface Browser {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate<T>(expression: string): Promise<T>;
  click(x: number, y: number): Promise<unknown>;
  press(key: string): Promise<unknown>;
  close(): Promise<unknown>;
}

export async function firefox(): Promise<Browser> {
  const executablePath = onPath(["firefox-esr", "firefox"]);
  const defaultViewport = { width: 1280, height: 900 };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: <T>(expression: string) => page.evaluate(expression) as Promise<T>,
    click: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key as KeyInput),
    close: () => browser.close(),
  };
}

export async function webkit(): Promise<Browser> {
  const { url, stop } = await startWebKitDriver();
  try {
    await expect(() => send("GET", `${url}status`)).toPass({ timeout: 20_000 });
    const capabilities = {};
    const { sessionId } = await send<{ sessionId: string }>("POST", `${url}session`, {
      capabilities,
    });
    const session = `${url}session/${sessionId}`;
    const post = <T>(command: string, body = {}) => send<T>("POST", `${session}/${command}`, body);
    const act = (type: string, actions: object[]) =>
      post("actions", { actions: [{ type, id: type, actions }] });
    return {
      goto: (url) => post("url", { url }),
      reload: () => post("refresh"),
      evaluate: (expression) => post("execute/sync", { script: `return ${expression}`, args: [] }),
      click: (x, y) =>
        act("pointer", [
          { type: "pointerMove", x, y },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ]),
      press: (value) =>
        act(
          "key",
          ["keyDown", "keyUp"].map((type) => ({ type, value })),
        ),
      close: () => send("DELETE", session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
async function startWebKitDriver(): Promise<{ url: string; stop(): void }> {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24"]);
  const [display] = await once(screen.stdout, "data");
  // The driver cannot choose a free port itself.
  const { url, close } = await serve();
  await close();
  const driver = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${new URL(url).port}`], {
    env: { ...process.env, DISPLAY: `:${String(display).trim()}`, GDK_BACKEND: "x11" },
    stdio: "ignore",
  });
  const stop = () => {
    driver.kill();
    screen.kill();
  };
  return { url, stop };
}

/** One WebDriver command. */
async function send<T>(method: string, url: string, body?: object): Promise<T> {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${JSON.stringify(value)}`);
  return value;
}
