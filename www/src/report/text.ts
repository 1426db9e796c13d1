// A worked solution as plain text, and the parts of it that the printed report shares.

import { type Grid, signName } from "../board/scene.ts";
import { capitalised, counted } from "../element/controls.ts";
import type { Line } from "../engine/types.ts";
import type { Store } from "../state/store.ts";
import type { Solution } from "../why/calls.ts";
import { byRule } from "../why/rulebook.ts";
import { lineText } from "../why/wording.ts";

const ENDINGS: Record<Solution["outcome"], string> = {
  solved: "That solves the puzzle.",
  stuck: "The chosen rules go no further.",
  "no-solution": "The puzzle has no solution.",
  "many-solutions": "The puzzle has several solutions. The steps above hold in all of them.",
};

/** What a report says around its steps. */
export function outline({ clues, facts }: Store, { outcome, reasoning }: Solution) {
  const uses = byRule(reasoning.steps, ({ step }) => step.rule).map(
    ([{ title }, steps]) => `${title} ${steps.length}`,
  );
  const { rating } = facts;
  return {
    title: clues.title ? `${clues.title}: a worked solution` : "A worked solution",
    notes: [
      rating && `${capitalised(rating.level)}, ${counted(rating.stars, "star")}.`,
      uses.length > 0 && `${counted(reasoning.steps.length, "step")}: ${uses.join(", ")}.`,
      "Cells are named by row and column: r5c2 is in row 5, column 2.",
    ].filter((note) => typeof note === "string"),
    start: reasoning.steps[0]?.before ?? reasoning.end,
    ending: ENDINGS[outcome],
  };
}

export function reportText(store: Store, solution: Solution): string {
  const { title, notes, start, ending } = outline(store, solution);
  const { steps, end } = solution.reasoning;
  const told = steps.map(({ step }, index) =>
    [`${index + 1}. ${step.name}`, ...indented(step.reason, "   ")].join("\n"),
  );
  const [first, last] = [start, end].map(({ signs }) => gridText(store.grid, signs));
  return `${[title, first, notes.join("\n"), ...told, ending, last].join("\n\n")}\n`;
}

function indented(lines: Line[], margin: string): string[] {
  return lines.flatMap((line) => [
    margin + lineText(line),
    ...indented(line.details, `${margin}  `),
  ]);
}

function gridText(grid: Grid, signs: number[]): string {
  const width = Math.max(...grid.names.map((name) => name.length));
  const cells = signs.map((sign) => (signName(grid, sign) || ".").padStart(width));
  const row = (_: unknown, index: number) => cells.slice(index * grid.size).slice(0, grid.size);
  return Array.from({ length: grid.size }, row)
    .map((names) => names.join(" "))
    .join("\n");
}
