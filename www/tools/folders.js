import { statSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const WWW = fileURLToPath(new URL("..", import.meta.url));
export const DIST = join(WWW, "dist");

/** The path of each built file, from the site's root, in a fixed order. */
export async function distFiles() {
  const names = await readdir(DIST, { recursive: true });
  const files = names.filter((name) => statSync(join(DIST, name)).isFile());
  return files.map((name) => name.replaceAll(sep, "/")).sort();
}
