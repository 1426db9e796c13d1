// Entering a puzzle, or changing the givens of the open one. The game is untouched until Play.

import { css, html, nothing } from "lit";
import { cellName, hasSign, type Scene, signName, signsUpTo, type Target } from "../board/scene.ts";
import { button, counted } from "../element/controls.ts";
import type { Feature, MenuItem, Shell, Shortcut, View } from "../element/feature.ts";
import { icon } from "../element/icons.ts";
import { readSigns, writeSigns } from "../state/position.ts";
import type { Store } from "../state/store.ts";
import { Keeper } from "../storage/keeper.ts";
import {
  blankDraft,
  type Draft,
  draftOf,
  judge,
  puzzleOf,
  readDraft,
  sheetOf,
  type Verdict,
} from "./draft.ts";
import { editorForm } from "./editor-form.ts";
import { candidatesTool, type Key, keypad, toggleCandidates, tool } from "./keypad.ts";
import { armedSign, type Surface } from "./surface.ts";

const CHECKING: Verdict = { text: "Checking…", tone: "open" };

export class Editor implements Feature, Surface {
  static readonly styles = css`
    .play-verdict { display: flex; gap: 0.5em; font: 1.05em/1.4 var(--serif); }
    .play-verdict svg { margin-top: 0.1em; }
    .play-verdict.good { color: var(--on); }
    .play-verdict.bad { color: var(--error); }
    .play-extras { column-gap: 1.25em; }
  `;

  readonly #shell: Shell;
  readonly #store: Store;
  #history: Draft[] = [];
  #place = 0;
  /** The piece that the pointer paints. Absent while clues are entered. */
  #brush: number | undefined;
  #problem: string | undefined;
  #verdict = CHECKING;
  #judging: AbortController | undefined;
  #editsGame = false;
  #hasLookedForDraft = false;

  readonly shortcuts: Shortcut[] = [
    { keys: ["Space", ".", "0"], does: "Skip a cell", run: () => this.#step(1) },
    { keys: ["Backspace"], does: "Step back", run: () => this.#step(-1) },
    { keys: ["Delete"], does: "Erase", run: () => this.#write(0) },
    { keys: ["Ctrl+Z"], does: "Undo", run: () => this.#travel(-1) },
    { keys: ["Ctrl+Y", "Ctrl+Shift+Z"], does: "Redo", run: () => this.#travel(1) },
    { keys: ["C"], does: "Show or hide the candidates", run: () => toggleCandidates(this.#shell) },
    { keys: ["Enter"], does: "Play the puzzle", run: () => this.#play() },
  ];

  constructor(shell: Shell) {
    this.#shell = shell;
    this.#store = shell.store;
    shell.store.subscribe((change) => {
      if (!shell.store.draft) this.#judging?.abort();
      if (change === "open" || change === "draft") this.#keepDraft();
    });
  }

  /** A phone may drop the tab while its owner looks at the puzzle in another app. */
  #keepDraft(): void {
    const shelf = this.#shell.feature(Keeper)?.shelf;
    if (!shelf) return;
    const left = this.#hasLookedForDraft ? undefined : readDraft(shelf.tabDraft);
    this.#hasLookedForDraft = true;
    shelf.tabDraft = this.#store.draft ? JSON.stringify(this.#draft) : undefined;
    if (left && !this.#store.draft) queueMicrotask(() => this.begin(left));
  }

  connect(signal: AbortSignal): void {
    if (this.#store.draft) this.#show();
    signal.addEventListener("abort", () => this.#judging?.abort());
  }

  /** Starts on a draft or, without one, on the open puzzle's givens. */
  begin(draft?: Draft): void {
    const needsPieces = draft?.pieces && !draft.givens.some(Boolean);
    this.#editsGame = !draft;
    this.#history = [draft ?? draftOf(this.#store.clues)];
    [this.#place, this.#brush] = [0, needsPieces ? 1 : undefined];
    this.#show();
    this.#store.select(this.#editsGame ? this.#store.cursor : 0);
    this.#shell.announce("Entering a puzzle. Typing moves on, and Space skips a cell.");
    this.#shell.focusBoard();
  }

  menu(): MenuItem[] {
    return [{ label: "Edit puzzle", icon: "pencil", run: () => this.begin() }];
  }

  get fingerDrags(): boolean {
    return this.#brush !== undefined;
  }

  overlay(): Partial<Scene> {
    const { pieces } = this.#draft;
    if (!pieces || !this.#brush) return {};
    return { pieces, highlight: this.#brush, signs: pieces.map(() => 0), notes: [], clashes: [] };
  }

  /** Pieces are typed by their numbers, whatever the signs are called. */
  get typedNames(): string[] | undefined {
    return this.#brush ? signsUpTo(this.#draft.layout.size).map(String) : undefined;
  }

  type(sign: number): void {
    if (this.#brush) this.#brush = sign;
    this.#write(sign);
    this.#step(1);
  }

  press(target: Target): void {
    const { selected, settings, draft } = this.#store;
    const sign = settings.candidates ? armedSign(selected, target) : undefined;
    this.#store.select(target.cell);
    if (this.#brush) this.#write(this.#brush);
    else if (sign && hasSign(draft?.position.candidates[target.cell], sign)) this.#write(sign);
  }

  hold({ cell }: Target): void {
    this.#store.select(cell);
  }

  drag(cell: number): void {
    if (this.#brush) this.press({ cell });
  }

  controls(_: MenuItem[][], zoom: View): View {
    const isPainting = this.#brush !== undefined;
    const paint = () => {
      this.#brush = isPainting ? undefined : 1;
      this.#shell.update();
    };
    const clear = () => {
      this.#change({ ...this.#draft, givens: this.#draft.givens.map(() => 0) });
      this.#store.select(0);
    };
    return html`${isPainting ? keypad("Pieces", this.#pieceKeys(), true) : keypad("Digits", this.#digitKeys())}
      <div class="play-tools">
        ${tool({ label: "Undo", icon: "undo", disabled: this.#place === 0, run: () => this.#travel(-1) })}
        ${tool({ label: "Erase", icon: "erase", disabled: isPainting, run: () => this.#write(0) })}
        ${tool({ label: "Skip", icon: "forward", keys: "Space", run: () => this.#step(1) })}
        ${tool({ label: "Clear", icon: "trash", disabled: isPainting, run: clear })}
        ${this.#draft.pieces ? tool({ label: "Pieces", icon: "colour", pressed: isPainting, run: paint }) : nothing}
        ${isPainting ? nothing : candidatesTool(this.#shell)}${zoom}
      </div>
      ${this.#verdictView()}`;
  }

  #verdictView(): View {
    const { text, tone } = this.#verdict;
    const clues = counted(this.#draft.givens.filter(Boolean).length, "clue");
    return html`<p class="play-verdict ${tone}">
      ${tone === "open" ? nothing : icon(tone === "good" ? "check" : "warning")}
      <span>${this.#problem ? "" : `${clues}. `}${text}</span>
    </p>`;
  }

  actions(): View {
    if (!this.#store.draft) return nothing;
    const cancel = () => {
      this.#store.setDraft(undefined);
      this.#shell.focusBoard();
    };
    return html`${button({ label: "Cancel", run: cancel })}
    ${button({ label: "Play", kind: "primary", icon: "play", run: () => this.#play() })}`;
  }

  panel(): View {
    const { draft } = this.#store;
    if (!draft) return nothing;
    const help = this.#brush
      ? `Pick a piece, and drag over its cells or type its number in each. Every piece needs ${draft.grid.size} cells. Switch Pieces off to enter the clues.`
      : "Type the clues row by row. Space skips a cell, and Backspace steps back.";
    return html`<p class="muted">${help}</p>
      ${editorForm(this.#draft, draft.grid.names, (next) => this.#change(next))}`;
  }

  get #draft(): Draft {
    return this.#history[this.#place] ?? blankDraft({ size: 9 });
  }

  #digitKeys(): Key[] {
    const names = this.#store.draft?.grid.names ?? [];
    return names.map((face, index) => ({ face, run: () => this.type(index + 1) }));
  }

  #pieceKeys(): Key[] {
    const { pieces = [], layout } = this.#draft;
    return Array.from({ length: layout.size }, (_, index) => {
      const count = pieces.filter((piece) => piece === index + 1).length;
      return {
        face: String(index + 1),
        label: `Piece ${index + 1}, ${counted(count, "cell")}`,
        note: count === layout.size ? "✓" : `${count}/${layout.size}`,
        colour: (index % 6) + 1,
        pressed: this.#brush === index + 1,
        run: () => {
          this.#brush = index + 1;
          this.#shell.update();
        },
      };
    });
  }

  /** Puts a clue, or a piece while painting, in the cursor's cell. 0 erases a clue. */
  #write(value: number): void {
    const { cursor, draft } = this.#store;
    const key = this.#brush ? "pieces" : "givens";
    const values = this.#draft[key] ?? [];
    if (!draft || values[cursor] === value || (this.#brush && value === 0)) return;
    const what = this.#brush ? `Piece ${value}` : signName(draft.grid, value) || "Nothing";
    this.#shell.announce(`${what} in ${cellName(draft.grid, cursor)}.`);
    this.#change({
      ...this.#draft,
      [key]: values.map((old, cell) => (cell === cursor ? value : old)),
    });
  }

  #step(by: 1 | -1): void {
    const last = this.#draft.givens.length - 1;
    this.#store.select(Math.min(Math.max(this.#store.cursor + by, 0), last));
  }

  #change(next: Draft): void {
    if (next.pieces && !this.#draft.pieces) this.#brush = 1;
    this.#history.splice(++this.#place, Number.POSITIVE_INFINITY, next);
    this.#show();
  }

  #travel(by: 1 | -1): void {
    if (!this.#history[this.#place + by]) return;
    this.#place += by;
    this.#show();
  }

  #show(): void {
    const { problem, ...sheet } = sheetOf(this.#draft);
    if (!this.#draft.pieces) this.#brush = undefined;
    this.#problem = problem;
    this.#store.setDraft(sheet);
    this.#judging?.abort();
    if (problem) this.#tell({ text: problem, tone: "bad" });
    else if (sheet.position.clashes.length > 0)
      this.#tell({ text: "No solution: the underlined clues clash.", tone: "bad" });
    else this.#judge().catch((error) => this.#shell.fail(error));
  }

  /** The last verdict stands for a moment, so that the line does not flicker as keys are typed. */
  async #judge(): Promise<void> {
    this.#judging = new AbortController();
    const { signal } = this.#judging;
    const timer = setTimeout(() => signal.aborted || this.#tell(CHECKING), 250);
    try {
      const verdict = await judge(this.#draft, signal);
      if (!signal.aborted) this.#tell(verdict);
    } finally {
      clearTimeout(timer);
    }
  }

  #tell(verdict: Verdict): void {
    if (verdict.text !== this.#verdict.text && verdict !== CHECKING)
      this.#shell.announce(verdict.text);
    this.#verdict = verdict;
    this.#shell.update();
  }

  #play(): void {
    const store = this.#store;
    const refusal =
      this.#problem ?? (this.#draft.givens.some(Boolean) ? undefined : "Enter some clues first.");
    if (refusal) {
      this.#shell.notice(refusal);
      return;
    }
    const isUnchanged =
      this.#editsGame && JSON.stringify(this.#draft) === JSON.stringify(this.#history[0]);
    const before = this.#editsGame ? store.puzzle : undefined;
    if (isUnchanged) store.setDraft(undefined);
    else store.open(puzzleOf(this.#draft));
    if (!isUnchanged && before?.entries?.length === this.#draft.givens.length)
      this.#offerEntries(before.entries);
    this.#shell.focusBoard();
  }

  /** Mending a mistyped clue need not cost the digits that were found before. */
  #offerEntries(entries: string): void {
    const { givens } = this.#draft;
    const kept = writeSigns(readSigns(entries).map((sign, cell) => (givens[cell] ? 0 : sign)));
    const { clues } = this.#store;
    const run = () => this.#store.open({ ...clues, entries: kept });
    this.#shell.notice("The changed puzzle starts afresh.", {
      action: { label: "Keep my digits", run },
    });
  }
}
