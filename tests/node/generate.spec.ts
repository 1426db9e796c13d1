import { expect, test } from "@playwright/test";
import { load, type Order } from "../../www/dist/engine.js";
import { run } from "../support/run.ts";

const engine = await load();

const ORDERS: Order[] = [
  { level: "easy" },
  { level: "expert", symmetry: "diagonal" },
  { level: "extreme" },
  { rule: "pairs" },
  { maxClues: 22 },
  {
    pattern:
      "x..x...x. .x..x...x ..x..x... x..x..x.. .x.....x. ..x..x..x ...x..x.. x...x..x. .x...x..x",
  },
  { level: "hard", layout: { size: 9, diagonals: true, windows: true } },
  { level: "medium", layout: { size: 12 }, jigsaw: true },
];

test("a seed gives the same puzzle natively as in wasm", () => {
  test.slow();
  const orders = ORDERS.map((order) => ({ ...order, seed: "nätive", timeoutMs: 60_000 }));
  const example = ["run", "--quiet", "--package", "sudoku-core", "--example", "generate", "--"];
  const output = run(".", "cargo", ...example, ...orders.map((order) => JSON.stringify(order)));
  const native = output.split("\n");
  const inWasm = orders.map((order) => {
    const { rating, seed, ...puzzle } = engine.generate(order);
    return { puzzle, rating };
  });
  expect(native.map((line) => JSON.parse(line))).toEqual(inWasm);
});

test("without a seed each puzzle is new", () => {
  const made = Array.from({ length: 20 }, () => engine.generate());
  expect(new Set(made.map(({ seed }) => seed)).size).toBe(20);
  expect(new Set(made.map(({ givens }) => engine.solve(givens)[0])).size).toBe(20);
});

test("an order that runs out of time says what to ease, and the engine goes on", () => {
  const timeout = expect.objectContaining({
    code: "timeout",
    message: expect.stringContaining("more clues"),
  });
  expect(() => engine.generate({ maxClues: 17, timeoutMs: 50 })).toThrow(timeout);
  expect(() => engine.generate({ maxClues: 60, layout: { size: 16 }, timeoutMs: 50 })).toThrow(
    timeout,
  );
  expect(engine.generate({ level: "easy" }).rating.level).toBe("easy");
});

test("an order that is malformed or cannot be met has its own code", () => {
  const fails = (order: object, code: string) =>
    expect(() => engine.generate(order), JSON.stringify(order)).toThrow(
      expect.objectContaining({ code }),
    );
  for (const order of [
    { timeoutMs: -1 },
    { maxClues: 20.5 },
    { symmetry: "round" },
    { rule: "luck" },
  ]) {
    fails(order, "bad-argument");
  }
  fails({ maxClues: 16 }, "impossible");
  fails({ level: "hard", layout: { size: 4 } }, "impossible");
});
