// `mode="explain"`: a position and its reasoning, as a figure in an article.

import type { Desk } from "./desk.ts";
import { note } from "./note.ts";
import { CROSSING_OFF } from "./rulebook.ts";
import { stuckText } from "./snags.ts";
import { TimelineTopic } from "./timeline.ts";
import { StepsTopic } from "./walk.ts";

/** With no controls the figure is the first step alone; else it is the whole solution. */
export async function showFigure(desk: Desk): Promise<void> {
  const isCrossingOff = String(desk.rules.chosen) === CROSSING_OFF;
  if (desk.shell.options.controls !== "none" && !isCrossingOff) {
    const solution = await desk.consult("solveByRules", {});
    if (solution) desk.open(new TimelineTopic(desk, "Worked solution", solution, 0));
    return;
  }
  const reasoning = await desk.consult("hint", { candidates: true, crossOff: !isCrossingOff });
  if (!reasoning) return;
  const isStuck = reasoning.steps.length === 0;
  desk.open(
    isStuck
      ? note("No step follows", stuckText(desk))
      : new StepsTopic(desk, reasoning, "The reasoning"),
  );
}
