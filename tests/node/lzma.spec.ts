import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { unpack } from "../../www/src/engine/lzma.ts";
import { WWW } from "../../www/tools/folders.js";

const read = (kind: string) => readFileSync(join(WWW, `generated/small/sudoku_web_bg.${kind}`));

test("the packed module of sudoku.js unpacks to the very same bytes", () => {
  expect(Buffer.compare(unpack(new Uint8Array(read("lzma"))), read("wasm"))).toBe(0);
});
