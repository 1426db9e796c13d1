// Saves every move, and brings the game back on the next visit.

import type { Feature, Shell } from "../element/feature.ts";
import type { Options } from "../element/options.ts";
import type { Puzzle } from "../engine/types.ts";
import { saveGame } from "../files/download.ts";
import { dated } from "../generate/attributes.ts";
import { type Change, readSettings, type Settings, type Store } from "../state/store.ts";
import { type Entry, isGame, isUnderWay, progressOf, type StoredGame, VERSION } from "./record.ts";
import { Shelf, type Trouble } from "./shelf.ts";

const TROUBLES = {
  full: "This browser's storage is full, so your moves are not being saved. You can play on.",
  blocked: "This browser blocks storage, so your moves are not being saved. You can play on.",
};
/** What is wrong with one save, and with several. */
const FAULTS = {
  damaged: ["is damaged", "are damaged"],
  newer: ["needs a newer version of Whydoku", "need a newer version of Whydoku"],
};

/** Where the open game is kept. */
interface Place {
  shelf: Shelf;
  id: string;
  source: string;
  generated: boolean;
  /** The progress that this tab last read or wrote there. Anything else is another tab's. */
  known: string | undefined;
}

export class Keeper implements Feature {
  shelf = new Shelf(undefined);
  readonly #shell: Shell;
  readonly #store: Store;
  #place: Place | undefined;
  #resuming: StoredGame | undefined;
  #settings: Settings;
  #source = "";
  #dismissTrouble: (() => void) | undefined;

  constructor(shell: Shell) {
    this.#shell = shell;
    this.#store = shell.store;
    this.#settings = shell.store.settings;
    shell.store.subscribe((change) => this.#onChange(change));
  }

  /** The id under which the open game is kept. */
  get currentId(): string | undefined {
    return this.#place?.id;
  }

  /** The id of the open game, or before any is open of the latest, if it is under way. */
  gameInProgress(): string | undefined {
    const game = this.#place ? this.shelf.entry(this.#place.id) : this.shelf.entries()[0];
    return game && isUnderWay(game) ? game.id : undefined;
  }

  /** The id of the latest game of this puzzle that is under way. */
  gameOf({ givens, layout }: Puzzle): string | undefined {
    const isSame = ({ puzzle }: StoredGame) =>
      puzzle?.givens === givens && JSON.stringify(puzzle.layout) === JSON.stringify(layout);
    return this.shelf.entries().filter(isUnderWay).find(isSame)?.id;
  }

  get isInTrouble(): boolean {
    return this.#dismissTrouble !== undefined;
  }

  connect(signal: AbortSignal): void {
    document.addEventListener("visibilitychange", () => document.hidden || this.#catchUp(), {
      signal,
    });
  }

  configure({ storageKey, puzzle, level, seed, layout }: Options): void {
    this.#source = JSON.stringify({ puzzle, level, seed: dated({ seed }).seed, layout });
    if (storageKey === this.shelf.key) return;
    this.shelf = new Shelf(storageKey);
    if (storageKey === undefined) return;
    this.#settings = readSettings(this.shelf.fields("settings"));
    this.#store.changeSettings(this.#settings);
    this.#report(...this.shelf.entries());
  }

  supply(): boolean {
    return (this.shelf.key !== undefined && this.#resumeLatest()) || this.#carryOver();
  }

  #resumeLatest(): boolean {
    const all = this.shelf.entries().filter(isGame);
    const games = all.filter(({ source }) => source === this.#source);
    const { tabGame } = this.shelf;
    return [...games.filter(({ id }) => id === tabGame), ...games].some(({ id }) =>
      this.resume(id),
    );
  }

  /** A host may give or take the key in the middle of a game, as on a visitor's consent. */
  #carryOver(): boolean {
    const place = this.#place;
    if (place?.source !== this.#source || this.#store.moveCount === 0) return false;
    if ((place.shelf.key === undefined) === (this.shelf.key === undefined)) return false;
    this.#begin();
    return true;
  }

  /** Opens a stored game as it now stands. If it is damaged, the open game stays. */
  resume(id: string): boolean {
    const game = this.shelf.entry(id);
    if (!game || !isGame(game)) return false;
    this.#resuming = game;
    try {
      this.#store.restore(game);
      return true;
    } catch {
      this.#report(this.shelf.asDamaged(id));
      return false;
    } finally {
      this.#resuming = undefined;
    }
  }

  #onChange(change: Change): void {
    if (change === "settings") this.#saveSettings();
    if (change === "open") this.#begin();
    else if (change === "move" || change === "stats" || change === "facts") this.#save();
  }

  #begin(): void {
    const [shelf, resumed] = [this.shelf, this.#resuming];
    const generated = resumed?.generated ?? this.#store.facts.rating !== undefined;
    // A game that was put aside in memory, as during practice, may still be on the shelf as it was.
    const [progress, stored] = [progressOf(this.#store.save()), shelf.entry(this.#store.id)];
    const isShelved = stored && isGame(stored) && progressOf(stored) === progress;
    const known = resumed || isShelved ? progress : undefined;
    this.#place = { shelf, id: this.#store.id, source: this.#source, generated, known };
    this.#dismissTrouble?.();
    this.#dismissTrouble = undefined;
    this.#save(true);
    shelf.tabGame = this.#place.id;
    shelf.tidy(this.#place.id);
  }

  #save(isOpening = false): void {
    const place = this.#place;
    if (!place) return;
    const saved = this.#store.save();
    const stored = place.shelf.entry(place.id);
    const ours =
      stored && isGame(stored) && progressOf(stored) === place.known ? stored : undefined;
    const hasMoved = progressOf(saved) !== place.known;
    // The clock alone is no reason to touch what another tab has played on, or has deleted.
    if (!ours && !hasMoved) return;
    if (stored && !ours) this.#branch(place, stored);
    const trouble = place.shelf.put({
      version: VERSION,
      ...saved,
      id: place.id,
      savedAt: ours && !hasMoved && !isOpening ? ours.savedAt : Date.now(),
      source: place.source,
      generated: place.generated,
      solved: this.#store.position.solved,
      level: this.#store.facts.rating?.level ?? ours?.level,
    });
    place.known = progressOf(saved);
    this.#tell(trouble);
  }

  /** Leaves what somebody else has stored as it is, and goes on under a new id. */
  #branch(place: Place, stored: Entry): void {
    place.id = `${this.#store.id.slice(0, 14)}-${crypto.getRandomValues(new Uint32Array(1))}`;
    place.shelf.tabGame = place.id;
    if (!isGame(stored)) this.#report(stored);
    else this.#shell.notice("This game went on in another tab too. Both are kept, under Open.");
  }

  /** A tab that comes back into view takes up the moves made elsewhere meanwhile. */
  #catchUp(): void {
    const place = this.#place;
    if (place?.shelf !== this.shelf || this.#store.draft) return;
    const stored = this.shelf.entry(place.id);
    if (stored && isGame(stored) && progressOf(stored) !== place.known && this.resume(place.id)) {
      this.#shell.notice("The board now shows your moves from another tab.");
    }
  }

  #saveSettings(): void {
    const before: Record<string, unknown> = { ...this.#settings };
    this.#settings = this.#store.settings;
    const changes = Object.entries(this.#settings).filter(([key, value]) => before[key] !== value);
    if (changes.length > 0) this.shelf.changeFields("settings", Object.fromEntries(changes));
  }

  #tell(trouble: Trouble | undefined): void {
    if (trouble) {
      const action = { label: "Save as a file", run: () => saveGame(this.#store.puzzle) };
      this.#dismissTrouble ??= this.#shell.notice(TROUBLES[trouble], { kind: "problem", action });
    } else if (this.#dismissTrouble) {
      this.#dismissTrouble();
      this.#dismissTrouble = undefined;
      this.#shell.notice("Your moves are being saved again.");
    }
  }

  /** Each save that is set aside is reported once. */
  #report(...entries: Entry[]): void {
    const reported = this.shelf.fields("reported");
    for (const [fault, [one, several]] of Object.entries(FAULTS)) {
      const isNew = (entry: Entry) =>
        !isGame(entry) && entry.fault === fault && !reported[entry.id];
      const ids = entries.filter(isNew).map(({ id }) => id);
      if (ids.length === 0) continue;
      this.shelf.changeFields("reported", Object.fromEntries(ids.map((id) => [id, true])));
      const text =
        ids.length === 1
          ? `A saved game ${one}. It has been set aside, and is listed under Open.`
          : `${ids.length} saved games ${several}. They have been set aside, and are listed under Open.`;
      this.#shell.notice(text, { kind: "problem" });
    }
  }
}
