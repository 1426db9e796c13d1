// A puzzle that is being entered. Unlike a game, it may have pieces of the wrong size.

import { signsUpTo } from "../board/scene.ts";
import { connect } from "../engine/client.ts";
import { EngineError } from "../engine/error.ts";
import type { Layout, Puzzle } from "../engine/types.ts";
import { gridOf, positionOf, readSigns, writeSigns } from "../state/position.ts";
import type { Sheet } from "../state/store.ts";

/** The sizes of a grid, each with its label. */
export const SIZES = [4, 6, 8, 9, 12, 16].map((size) => [size, `${size}×${size}`] as const);

export interface Draft {
  givens: number[];
  /** For each cell, its jigsaw piece, from 1. Absent where there are boxes. */
  pieces?: number[];
  layout: Omit<Layout, "regions">;
  signs?: string[];
  title?: string;
}

/** A jigsaw starts from the boxes. */
export function blankDraft({ size, diagonals, windows }: Layout, isJigsaw = false): Draft {
  const layout = {
    size,
    diagonals: diagonals || undefined,
    windows: (windows && size === 9) || undefined,
  };
  const draft = { givens: Array(size * size).fill(0), layout };
  return isJigsaw ? { ...draft, pieces: regionsOf(puzzleOf(draft)) } : draft;
}

/** For each cell, the number of its box or piece. */
export function regionsOf(puzzle: Puzzle): number[] {
  const regions = gridOf(puzzle).tuples.filter(({ kind }) => kind === "box" || kind === "piece");
  return [...puzzle.givens].map(
    (_, cell) => regions.findIndex(({ cells }) => cells.includes(cell)) + 1,
  );
}

export function draftOf(puzzle: Puzzle): Draft {
  const { regions, ...layout } = puzzle.layout ?? { size: 9 };
  const pieces = regions ? regionsOf(puzzle) : undefined;
  return {
    givens: readSigns(puzzle.givens),
    pieces,
    layout,
    signs: puzzle.signs,
    title: puzzle.title,
  };
}

export function puzzleOf({ givens, pieces, layout, signs, title }: Draft): Puzzle {
  const { size, diagonals, windows, extra } = layout;
  const isClassic = size === 9 && !pieces && !diagonals && !windows && !extra?.length;
  const regions = pieces && writeSigns(pieces);
  return {
    givens: writeSigns(givens),
    layout: isClassic ? undefined : { ...layout, regions },
    signs,
    title,
  };
}

/** The draft as the board shows it, and what is wrong with its layout if anything is. */
export function sheetOf(draft: Draft): Sheet & { problem?: string } {
  try {
    const puzzle = puzzleOf(draft);
    return { grid: gridOf(puzzle), position: positionOf(puzzle) };
  } catch (error) {
    const { pieces } = draft;
    if (!pieces || !(error instanceof EngineError)) throw error;
    const { grid, position } = sheetOf({ ...draft, pieces: undefined });
    const painted = signsUpTo(grid.size).map((piece) => ({
      kind: "piece" as const,
      cells: [...pieces.keys()].filter((cell) => pieces[cell] === piece),
    }));
    const tuples = [...grid.tuples.filter(({ kind }) => kind !== "box"), ...painted];
    const unjudged = { ...position, clashes: [], candidates: position.marks };
    return { grid: { ...grid, tuples }, position: unjudged, problem: error.message };
  }
}

/** A draft from its JSON, unless that is not one that the board can show. */
export function readDraft(text: string | undefined): Draft | undefined {
  try {
    const draft: Draft = JSON.parse(text ?? "");
    sheetOf(draft);
    return draft;
  } catch {
    return undefined;
  }
}

export interface Verdict {
  text: string;
  tone: "good" | "bad" | "open";
}

/** Whether the draft has no solution, one or several. Its layout must be sound. */
export async function judge(draft: Draft, signal: AbortSignal): Promise<Verdict> {
  const engine = await connect();
  const count = async (givens: number[], limit: number) =>
    (await engine.run("solve", { puzzle: puzzleOf({ ...draft, givens }), limit }, { signal }))
      .length;
  const found = await count(draft.givens, 2);
  if (found === 1) return { text: "Exactly one solution.", tone: "good" };
  if (found > 1) return { text: "Several solutions.", tone: "open" };
  const canBeFilled = (await count(blankDraft(draft.layout).givens, 1)) > 0;
  const text = canBeFilled
    ? "No solution."
    : "This layout has no solution, whatever the clues are.";
  return { text, tone: "bad" };
}
