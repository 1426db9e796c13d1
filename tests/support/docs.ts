import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The README and each page under docs/. */
export const PAGES = [
  ...readdirSync(ROOT),
  ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`),
]
  .filter((path) => path.endsWith(".md"))
  .map((path) => ({ path, text: readFileSync(join(ROOT, path), "utf8") }));

/** Every fenced block in that language, named by its page and line. */
export function examples(language: string): { name: string; code: string }[] {
  const fence = new RegExp(`^\`\`\`${language}\\r?\\n(.*?)^\`\`\``, "gms");
  return PAGES.flatMap(({ path, text }) =>
    [...text.matchAll(fence)].map(({ 1: code = "", index }) => ({
      name: `${path}:${text.slice(0, index).split("\n").length}`,
      code,
    })),
  );
}
