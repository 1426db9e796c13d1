// The puzzles of a booklet, made in the workers, each with its solution.

import { connect } from "../engine/client.ts";
import type { Generated, Order } from "../engine/types.ts";
import { makeBatch } from "../generate/make.ts";

/** The maker of a booklet can stop at any time, so each puzzle gets longer than the default. */
const PUZZLE_LIMIT_MS = 120_000;

export interface Solved {
  puzzle: Generated;
  solution: string | undefined;
}

export class Batch {
  readonly wanted: number;
  readonly #stop = new AbortController();
  /** By number, with holes for those that are still being made. */
  readonly #slots: Solved[] = [];
  #isRunning = true;

  constructor(wanted: number) {
    this.wanted = wanted;
  }

  get isRunning(): boolean {
    return this.#isRunning;
  }

  /** Those that are ready. Stopping or a failure leaves them here. */
  get puzzles(): Solved[] {
    return this.#slots.filter(Boolean);
  }

  async make(order: Order, onProgress: () => void): Promise<void> {
    const { signal } = this.#stop;
    const solving: Promise<void>[] = [];
    const solve = async (puzzle: Generated, index: number) => {
      const { run } = await connect();
      const [solution] = await run("solve", { puzzle, limit: 1 }, { signal });
      this.#slots[index] = { puzzle, solution };
      onProgress();
    };
    // A solve that fails ends the batch, with its error as the reason.
    const onPuzzle = (puzzle: Generated, index: number) =>
      solving.push(solve(puzzle, index).catch((error) => this.#stop.abort(error)));
    try {
      await makeBatch({ ...order, timeoutMs: PUZZLE_LIMIT_MS }, this.wanted, { signal, onPuzzle });
    } finally {
      await Promise.all(solving);
      this.#isRunning = false;
    }
    signal.throwIfAborted();
  }

  stop(): void {
    this.#stop.abort();
  }
}
