// A game as plain data, and the engine's calls that read it and add to it.

import type { Author, Grid, SignSet } from "../board/scene.ts";
import type { Candidate, Puzzle } from "../engine/types.ts";

export interface Game {
  /** As it was before any move. */
  puzzle: Puzzle;
  /** Every move, the undone ones too, in a text form that only the engine reads. */
  moves: string;
  /** How many of the moves stand. */
  played: number;
}

export interface SavedGame extends Game {
  id: string;
  seconds: number;
  hints: number;
}

/** After so many moves, and so many steps into the solver's move that follows. */
export interface Moment {
  moves: number;
  steps: number;
}

export interface SolverStep {
  /** Absent for signs that a search found. */
  rule?: string;
  place: Candidate[];
  remove: Candidate[];
}

export type Move =
  | { kind: "enter" | "mark" | "unmark" | "strike" | "restore"; cells: number[]; sign: number }
  | { kind: "erase" | "fill-marks" | "clear-marks" | "restore-all"; cells: number[] }
  | { kind: "colour"; cells: number[]; colour: number }
  | { kind: "solver"; steps: SolverStep[] }
  | { kind: "restart" | "back-to-mine" };

/** Each list but `clashes` has an item for every cell. */
export interface Position {
  signs: number[];
  authors: (Author | null)[];
  candidates: SignSet[];
  /** The player's own marks, less those that a sign hides. */
  marks: SignSet[];
  /** The candidates that the player or the solver has ruled out. */
  struck: SignSet[];
  colours: number[];
  clashes: number[];
  solved: boolean;
}

export interface Snapshot {
  position: Position;
  /** The puzzle at this position. */
  puzzle: Puzzle;
  /** The puzzle that a restart goes back to. */
  clues: Puzzle;
  moveCount: number;
}

declare module "../engine/calls.ts" {
  interface QuickCalls {
    grid: { args: { puzzle: Puzzle }; result: Grid };
    position: { args: { game: Game; crossOff: boolean; at?: Moment }; result: Snapshot };
    play: { args: { game: Game; move: Move }; result: string | null };
  }
}
