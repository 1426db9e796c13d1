import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { unpack } from "../../www/src/engine/lzma.ts";
import { WWW } from "../../www/tools/folders.js";

for (const folder of ["generated", "generated/small"]) {
  test(`the packed module in ${folder} unpacks to the very same bytes`, () => {
    const read = (extension: string) =>
      readFileSync(join(WWW, folder, `sudoku_web_bg.${extension}`));
    const unpacked = unpack(new Uint8Array(read("lzma")));
    expect(Buffer.compare(unpacked, read("wasm"))).toBe(0);
  });
}
