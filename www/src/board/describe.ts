// A cell in words, for a screen reader: all that the canvas shows of it.

import { CELL_COLOURS } from "./palette.ts";
import { hasSign, type Scene, signName, signsUpTo } from "./scene.ts";

const AUTHORS = { given: "given", player: "yours", solver: "the solver's" };

/** Rows, columns and boxes go without saying; the other tuples cannot be guessed. */
function furtherTuples({ grid }: Scene): string[][] {
  const names = Array.from({ length: grid.size ** 2 }, (): string[] => []);
  const counts = new Map<string, number>();
  for (const { kind, cells } of grid.tuples) {
    const number = (counts.get(kind) ?? 0) + 1;
    counts.set(kind, number);
    if (kind === "row" || kind === "column" || kind === "box") continue;
    const diagonal = `${cells.includes(0) ? "falling" : "rising"} diagonal`;
    const name =
      kind === "diagonal" ? diagonal : `${kind.replace("extra", "extra group")} ${number}`;
    for (const cell of cells) names[cell]?.push(name);
  }
  return names;
}

/** `noun` is what the scene's notes are called. */
export function describeCells(scene: Scene, noun: string): string[] {
  const { grid } = scene;
  const tuples = furtherTuples(scene);
  const all = signsUpTo(grid.size);
  return scene.signs.map((sign, cell) => {
    const notes = all.filter((each) => hasSign(scene.notes?.[cell], each));
    const parts = [
      sign ? `${signName(grid, sign)}, ${AUTHORS[scene.authors[cell] ?? "given"]}` : "empty",
      notes.length > 0 && `${noun} ${notes.map((each) => signName(grid, each)).join(" ")}`,
      scene.clashes?.includes(cell) && "clashes",
      scene.wrong?.includes(cell) && "wrong",
      CELL_COLOURS[(scene.colours?.[cell] ?? 0) - 1],
      ...(tuples[cell] ?? []),
    ];
    const place = `Row ${Math.floor(cell / grid.size) + 1}, column ${(cell % grid.size) + 1}`;
    return `${place}: ${parts.filter(Boolean).join(", ")}`;
  });
}
