// The board in words: its layout, and for a screen reader all that the canvas shows of each cell.

import { CELL_COLOURS } from "./palette.ts";
import { type Grid, hasSign, type Scene, signName, signsUpTo, type TupleKind } from "./scene.ts";

const AUTHORS = { given: "given", player: "yours", solver: "the solver's" };

const TUPLE_NAMES: Record<TupleKind, string> = {
  row: "row",
  column: "column",
  box: "box",
  piece: "outlined piece",
  diagonal: "long diagonal",
  window: "shaded window",
  extra: "dashed group",
};

const VARIANT_NAMES: Partial<Record<TupleKind, string>> = {
  piece: "Jigsaw",
  diagonal: "Diagonals",
  window: "Windoku",
  extra: "Extra groups",
};

/** What the solver of this grid has to do. */
export function task({ names, tuples }: Grid): string {
  const kinds = [...new Set(tuples.map(({ kind }) => TUPLE_NAMES[kind]))];
  const areNumbers = names.every((name, index) => name === String(index + 1));
  const signs = areNumbers ? `1 to ${names.length}` : `each of ${names.join(" ")}`;
  return `Fill every ${new Intl.ListFormat("en-GB").format(kinds)} with ${signs}.`;
}

/** "Jigsaw, Diagonals", or nothing for plain boxes. */
export const variantName = ({ tuples }: Grid): string =>
  [...new Set(tuples.flatMap(({ kind }) => VARIANT_NAMES[kind] ?? []))].join(", ");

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
