// All the state of one board. Everything else reads it here, and changes it here.

import type { Grid } from "../board/scene.ts";
import type { Puzzle, Rating, Shape } from "../engine/types.ts";
import { callNow } from "../engine/wasm.ts";
import { Clock } from "./clock.ts";
import type { Game, Moment, Move, Position, SavedGame, Snapshot, SolverStep } from "./game.ts";
import { gridOf } from "./position.ts";
import { DEFAULT_SETTINGS, readSettings, type Settings } from "./settings.ts";

export type { Moment, Position, SavedGame, Settings, SolverStep };
export { readSettings };

/** "stats" is the time or the count of hints; "draft" is a puzzle being entered. */
export type Change =
  "open" | "move" | "settings" | "selection" | "preview" | "facts" | "stats" | "draft";

type Listener = (change: Change) => void;

/** What the worker has found out about the puzzle so far. */
export interface Facts {
  /** At most two. */
  solutions?: string[];
  rating?: Rating;
}

/** Something to show on the board without touching the game. */
export interface Preview {
  /** Another position of the same puzzle. While it shows, the board takes no moves. */
  position?: Position;
  /** Whether to show the candidates, whatever the setting is. */
  candidates?: boolean;
  shapes?: Shape[];
  lit?: Shape[];
  /** Says what the other position is: "Step 12 of 50". */
  label?: string;
  /** Called when the player asks to go back to the game. */
  leave?(): void;
}

/** A grid and what stands in it. */
export interface Sheet {
  grid: Grid;
  position: Position;
}

interface Session extends Snapshot {
  id: string;
  game: Game;
  grid: Grid;
  clock: Clock;
  hints: number;
  facts: Facts;
}

const freshId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36)).join("");

const wholeNumber = (value: number): number =>
  Number.isSafeInteger(value) && value > 0 ? value : 0;

export class Store {
  #listeners: Listener[] = [];
  #opened: Session | undefined;
  #settings = DEFAULT_SETTINGS;
  #selected: number[] = [];
  #cursor = 0;
  #preview: Preview | undefined;
  #draft: Sheet | undefined;
  #version = 0;
  #work = new AbortController();

  subscribe(listener: Listener, turn: "first" | "last" = "last"): void {
    const others = this.#listeners;
    this.#listeners = turn === "first" ? [listener, ...others] : [...others, listener];
  }

  /** Until this is true, whatever reads the game throws. */
  get hasGame(): boolean {
    return this.#opened !== undefined;
  }

  /** The same for as long as a game lasts, across saves. */
  get id(): string {
    return this.#session.id;
  }

  /** Grows whenever the position changes. */
  get version(): number {
    return this.#version;
  }

  /** Aborts when the position changes, or the board leaves the page. */
  get signal(): AbortSignal {
    return this.#work.signal;
  }

  get game(): Game {
    return this.#session.game;
  }

  /** The puzzle as it stands: struck candidates bind, and the player's marks do not. */
  get puzzle(): Puzzle {
    return this.#session.puzzle;
  }

  get clues(): Puzzle {
    return this.#session.clues;
  }

  get grid(): Grid {
    return this.#session.grid;
  }

  get position(): Position {
    return this.#session.position;
  }

  get played(): number {
    return this.game.played;
  }

  get moveCount(): number {
    return this.#session.moveCount;
  }

  get facts(): Facts {
    return this.#opened?.facts ?? {};
  }

  get seconds(): number {
    return this.#session.clock.seconds;
  }

  get hints(): number {
    return this.#session.hints;
  }

  get settings(): Settings {
    return this.#settings;
  }

  /** The cell that has the keyboard, or last had it. */
  get cursor(): number {
    return this.#cursor;
  }

  get selected(): number[] {
    return this.#selected;
  }

  get preview(): Preview | undefined {
    return this.#preview;
  }

  get draft(): Sheet | undefined {
    return this.#draft;
  }

  /** What is on the board: a draft, a preview or the game. */
  get shown(): Sheet | undefined {
    if (this.#draft || !this.#opened) return this.#draft;
    return { grid: this.grid, position: this.#preview?.position ?? this.position };
  }

  /** Starts a game at the puzzle's own position. If it is bad, this throws and nothing changes. */
  open(puzzle: Puzzle, { rating }: { rating?: Rating } = {}): void {
    this.#begin({ id: freshId(), puzzle, moves: "", played: 0, seconds: 0, hints: 0 }, { rating });
  }

  /** Goes on with a saved game. If it is damaged, this throws and nothing changes. */
  restore(saved: SavedGame): void {
    this.#begin(saved, {});
  }

  save(): SavedGame {
    return { id: this.id, ...this.game, seconds: this.seconds, hints: this.hints };
  }

  /** Gives false for a move that changes nothing. */
  play(move: Move): boolean {
    const moves = callNow("play", { game: this.game, move });
    if (moves !== null) this.#moveTo({ ...this.game, moves, played: this.played + 1 });
    return moves !== null;
  }

  /** Makes the solver's steps as one move, so that one undo takes them all back. */
  playSteps(steps: readonly SolverStep[]): boolean {
    return this.play({ kind: "solver", steps: [...steps] });
  }

  /** Undoes or redoes until this many moves stand. Gives false if there is nowhere to go. */
  goTo(played: number): boolean {
    if (played < 0 || played > this.moveCount || played === this.played) return false;
    this.#moveTo({ ...this.game, played });
    return true;
  }

  undo(): boolean {
    return this.goTo(this.played - 1);
  }

  /** Shows the signs under other names, or under the usual ones. */
  rename(signs: string[] | undefined): void {
    const puzzle = { ...this.game.puzzle, signs };
    this.#session.grid = gridOf(puzzle);
    this.#moveTo({ ...this.game, puzzle });
  }

  positionAt(at: Moment): Position {
    return this.#look(this.game, at).position;
  }

  countHint(): void {
    this.#session.hints++;
    this.#emit("stats");
  }

  runClock(running: boolean): void {
    const clock = this.#opened?.clock;
    if (!clock || clock.running === running) return;
    clock.running = running;
    if (!running) this.#emit("stats");
  }

  learn(facts: Facts): void {
    this.#session.facts = { ...this.facts, ...facts };
    this.#emit("facts");
  }

  changeSettings(changes: Partial<Settings>): void {
    const { crossOff } = this.#settings;
    this.#settings = { ...this.#settings, ...changes };
    if (this.#opened && crossOff !== this.#settings.crossOff) this.#moveTo(this.game);
    this.#emit("settings");
  }

  /** Selects some cells or none, and puts the cursor in the last. */
  select(cells: number | number[], cursor?: number): void {
    this.#selected = [...new Set([cells].flat())];
    this.#cursor = cursor ?? this.#selected.at(-1) ?? this.#cursor;
    this.#emit("selection");
  }

  /** Any change to the position takes the preview away. */
  setPreview(preview: Preview | undefined): void {
    this.#preview = preview;
    this.#emit("preview");
  }

  setDraft(draft: Sheet | undefined): void {
    const size = this.shown?.grid.size;
    this.#draft = draft;
    if (size !== this.shown?.grid.size) [this.#selected, this.#cursor] = [[], 0];
    this.#emit("draft");
  }

  /** Cancels whatever is waiting on `signal`. */
  cancelWork(): void {
    const work = this.#work;
    this.#work = new AbortController();
    work.abort();
  }

  get #session(): Session {
    if (!this.#opened) throw new Error("No puzzle is open yet.");
    return this.#opened;
  }

  #look(game: Game, at?: Moment): Snapshot {
    return callNow("position", { game, crossOff: this.#settings.crossOff, at });
  }

  #begin({ id, puzzle, moves, played, seconds, hints }: SavedGame, facts: Facts): void {
    // A generated puzzle comes with more fields than a puzzle has.
    const { givens, entries, candidates, marks, layout, signs, title } = puzzle;
    const bare = { givens, entries, candidates, marks, layout, signs, title };
    const game = { puzzle: JSON.parse(JSON.stringify(bare)), moves, played };
    const [snapshot, grid] = [this.#look(game), gridOf(puzzle)];
    const clock = new Clock(wholeNumber(seconds));
    this.#opened = { ...snapshot, id, game, grid, clock, hints: wholeNumber(hints), facts };
    [this.#draft, this.#selected, this.#cursor] = [undefined, [], 0];
    this.#positionChanged("open");
  }

  #moveTo(game: Game): void {
    Object.assign(this.#session, this.#look(game), { game });
    this.#positionChanged("move");
  }

  #positionChanged(change: Change): void {
    this.#version++;
    this.#preview = undefined;
    this.cancelWork();
    this.#emit(change);
  }

  #emit(change: Change): void {
    for (const listener of this.#listeners) listener(change);
  }
}
