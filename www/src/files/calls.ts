import type { Input, Puzzle } from "../engine/types.ts";

/** What a file holds. */
export interface Reading {
  count: number;
  /** The puzzles, as a JSON array for each page. */
  pages: string[];
  /** A sentence for each puzzle that could not be read. */
  faults: string[];
}

declare module "../engine/calls.ts" {
  interface QuickCalls {
    /** The fragment of a link that carries the puzzle, from its `#` on. */
    link: { args: { puzzle: Input }; result: string };
    /** The text of an `.sdm` file. */
    collection: { args: { puzzles: readonly Puzzle[] }; result: string };
  }
  interface WorkerCalls {
    readFile: { args: { text: string | Uint8Array; pageSize: number }; result: Reading };
  }
}
