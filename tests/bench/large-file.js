// `parse` on a file of 100,000 puzzles. It runs in a process of its own, to see that one's peak.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { atMost, COLUMNS, loadEngine, megabytes, row, time } from "./measure.js";

const SCRIPT = fileURLToPath(import.meta.url);
const PUZZLES = 100_000;

export function file() {
  const { ms, bytes } = JSON.parse(String(execFileSync(process.execPath, [SCRIPT])));
  const rows = [
    row("`parse`, 100,000 puzzles", 1, atMost(ms, [2000])),
    row("Peak memory of that whole process", 1, atMost(bytes, [200e6], megabytes)),
  ];
  return { columns: COLUMNS, rows };
}

if (process.argv[1] === SCRIPT) {
  const engine = await loadEngine();
  const { givens } = engine.generate({ seed: "large file" });
  const bytes = Buffer.from(`${givens}\n`.repeat(PUZZLES));
  const ms = time(() => {
    if (engine.parse(bytes).length !== PUZZLES) throw new Error("Puzzles were lost.");
  });
  console.log(JSON.stringify({ ms, bytes: process.resourceUsage().maxRSS * 1024 }));
}
