import { expect, test } from "@playwright/test";
import { DIST } from "../../www/tools/folders.js";
import { run } from "../support/run.ts";

// The getter runs inside a wasm call. On the last one it changes a built-in that the optimised glue
// depends on, as a garbage collection may do at any time.
const SCRIPT = `
  import { load } from "./engine.js";
  const engine = await load();
  const original = String.prototype.charCodeAt;
  let upset = false;
  const puzzle = {
    layout: { size: 4 },
    get givens() {
      if (upset) String.prototype.charCodeAt = function (at) { return original.call(this, at); };
      return "1..4.4....4.4..1";
    },
  };
  for (let call = 0; call < 20_000; call++) engine.solve(puzzle);
  upset = true;
  console.log(String(engine.solve(puzzle).length));
`;

test("Node survives when the glue is deoptimised during a call", () => {
  const flags = ["--no-concurrent-recompilation", "--input-type=module", "--eval"];
  expect(run(DIST, process.execPath, ...flags, SCRIPT)).toBe("2");
});
