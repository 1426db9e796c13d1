// What the player answered in an exercise, and how that compares with what the rule gives.

import { hasSign, signsUpTo } from "../board/scene.ts";
import type { Candidate, Step } from "../engine/types.ts";
import type { Position } from "../state/store.ts";
import type { Exercise } from "./calls.ts";

export interface Answer {
  kind: "place" | "remove";
  candidates: Candidate[];
  bySolver: boolean;
}

export const isPlacing = ({ steps }: Exercise): boolean =>
  steps.some(({ place }) => place.length > 0);

/** The signs that have come since the start, or else the candidates that have gone. */
export function answerIn(start: Position, now: Position): Answer | undefined {
  const placed = now.signs.flatMap((sign, cell) =>
    sign && !start.signs[cell] ? [{ cell, sign }] : [],
  );
  const signs = signsUpTo(Math.sqrt(now.signs.length));
  const removed = now.struck.flatMap((struck, cell) => {
    const gone = struck & (start.candidates[cell] ?? 0);
    return signs.filter((sign) => hasSign(gone, sign)).map((sign) => ({ cell, sign }));
  });
  const bySolver = placed.some(({ cell }) => now.authors[cell] === "solver");
  if (placed.length > 0) return { kind: "place", candidates: placed, bySolver };
  return removed.length > 0 ? { kind: "remove", candidates: removed, bySolver } : undefined;
}

/** An answer is right if the rule gives all of it. Then `step` is the simplest that shows why. */
export function judge(
  { kind, candidates }: Answer,
  exercise: Exercise,
  name: (candidate: Candidate) => readonly [cell: string, sign: string],
): { verdict: string; step?: Step } {
  const stepFor = ({ cell, sign }: Candidate) =>
    exercise.steps.find((step) =>
      step[kind].some((each) => each.cell === cell && each.sign === sign),
    );
  const stray = candidates.find((candidate) => !stepFor(candidate));
  if (!stray) return { verdict: "Right.", step: candidates.map(stepFor)[0] };

  const [cell, sign] = name(stray);
  const isSolution = exercise.solution[stray.cell] === stray.sign;
  if (kind === "place" && !isPlacing(exercise)) {
    return {
      verdict: `That placed a digit in ${cell}, but this rule only removes candidates. Try again.`,
    };
  }
  if (isSolution !== (kind === "place")) {
    const fact = isSolution ? `${sign} cannot be ruled out of ${cell}` : `${cell} is not ${sign}`;
    return { verdict: `No, ${fact}. Try again.` };
  }
  const fact = `${cell} is ${isSolution ? "" : "not "}${sign}`;
  return {
    verdict: `It is true that ${fact}, but that is not what this rule shows here. Try again.`,
  };
}
