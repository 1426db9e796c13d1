// A quiet word when the last digit is in.

import { css, html, nothing } from "lit";
import { counted } from "../element/controls.ts";
import type { Feature, Shell, View } from "../element/feature.ts";
import { formatTime } from "../state/clock.ts";
import type { Store } from "../state/store.ts";

export class Finish implements Feature {
  static readonly styles = css`
    .play-finish { padding: 0.9em 1em; border-block: 3px double var(--rule); font-family: var(--serif); text-align: center; animation: play-appear 0.8s; }
    .play-finish h2 { color: var(--given); font-size: 1.5em; }
    @keyframes play-appear { from { border-color: transparent; } }
  `;

  readonly #shell: Shell;

  constructor(shell: Shell) {
    const { store } = shell;
    this.#shell = shell;
    store.subscribe((change) => {
      if (change !== "move" || !store.position.solved) return;
      // After whatever is said of the move itself.
      queueMicrotask(() => shell.announce(`Solved. ${summary(store)}`));
    });
  }

  panel(): View {
    const { store, options } = this.#shell;
    if (!store.position.solved || store.preview?.position || options.mode === "explain")
      return nothing;
    return html`<div class="play-finish"><h2>Solved</h2><p>${summary(store)}</p></div>`;
  }
}

function summary({ seconds, hints, position }: Store): string {
  const placed = position.authors.filter((author) => author === "solver").length;
  const help = placed > 0 ? ` The solver placed ${counted(placed, "digit")}.` : "";
  return `Time ${formatTime(seconds)}, with ${hints > 0 ? counted(hints, "hint") : "no hints"}.${help}`;
}
