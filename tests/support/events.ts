import type { Page } from "@playwright/test";
import type { Puzzle } from "../../www/dist/engine.js";

export interface Heard {
  type: string;
  detail: { game?: Puzzle; code?: string; message?: string };
}

/** Records the boards' events as the host's document hears them, and breaches of its policy. */
export async function listen(page: Page): Promise<(type: string) => Heard["detail"][]> {
  const heard: Heard[] = [];
  await page.exposeFunction("hear", (event: Heard) => heard.push(event));
  await page.addInitScript(() => {
    const hear = (event: Heard) => Reflect.get(window, "hear")(event);
    for (const type of ["ready", "change", "solved", "error"]) {
      document.addEventListener(`sudoku-${type}`, (event) => {
        hear({ type, detail: (event as CustomEvent).detail });
      });
    }
    document.addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) => {
      hear({ type: "violation", detail: { message: `${violatedDirective} ${blockedURI}` } });
    });
  });
  return (type) => heard.filter((event) => event.type === type).map((event) => event.detail);
}
