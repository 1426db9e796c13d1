// The games and settings under one storage key. Each game has a key of its own in localStorage,
// so tabs that play different games never write to the same place.

import { type Entry, isGame, readEntry, readFields, type StoredGame } from "./record.ts";

export type Trouble = "full" | "blocked";

const MOST_SOLVED = 50;
const MOST_UNPLAYED = 3;
const GAME = "game/";

export class Shelf {
  readonly key: string | undefined;
  readonly #prefix: string;
  /** What the browser would not take, or all there is on a board that stores nothing. */
  readonly #unstored = new Map<string, string>();

  constructor(key: string | undefined) {
    this.key = key;
    this.#prefix = `whydoku/${key?.replace(/[%/]/g, encodeURIComponent)}/`;
  }

  /** The games, the latest first, and then the saves that cannot be read. */
  entries(): Entry[] {
    const stored = this.#ask(() => Object.keys(localStorage)) ?? [];
    const names = stored.filter((key) => key.startsWith(this.#prefix));
    const all = [...names.map((key) => key.slice(this.#prefix.length)), ...this.#unstored.keys()];
    const ids = [...new Set(all)].filter((name) => name.startsWith(GAME));
    const time = (entry: Entry) => (isGame(entry) ? entry.savedAt : 0);
    return ids
      .flatMap((name) => this.entry(name.slice(GAME.length)) ?? [])
      .sort((a, b) => time(b) - time(a));
  }

  entry(id: string): Entry | undefined {
    const text = this.#read(GAME + id);
    return text === null ? undefined : readEntry(id, text);
  }

  /** A save whose shape is sound but which the engine refuses. */
  asDamaged(id: string): Entry {
    return { id, fault: "damaged", text: this.#read(GAME + id) ?? "" };
  }

  put(game: StoredGame): Trouble | undefined {
    return this.#write(GAME + game.id, JSON.stringify(game));
  }

  remove(id: string): void {
    this.#unstored.delete(GAME + id);
    this.#ask(() => localStorage.removeItem(this.#prefix + GAME + id));
  }

  /** Lets go of old solved games, and of untouched ones that were generated or opened again. */
  tidy(openId: string): void {
    const games = this.entries().filter(isGame);
    const solved = games.filter((game) => game.solved).slice(MOST_SOLVED);
    const unplayed = games.filter((game) => !game.moves);
    const generated = unplayed.filter((game) => game.generated).slice(MOST_UNPLAYED);
    const starts = unplayed.map(({ puzzle, source }) => JSON.stringify([puzzle, source]));
    const repeats = unplayed.filter((_, index) => starts.indexOf(starts[index] ?? "") < index);
    for (const { id } of [...solved, ...generated, ...repeats]) {
      if (id !== openId) this.remove(id);
    }
  }

  fields(name: "settings" | "reported"): Record<string, unknown> {
    return readFields(this.#read(name));
  }

  /** Writes only the changes over what is there, which another tab may have changed too. */
  changeFields(name: "settings" | "reported", changes: object): Trouble | undefined {
    return this.#write(name, JSON.stringify({ ...this.fields(name), ...changes }));
  }

  /** The id of the game that this tab was showing before a reload. */
  get tabGame(): string | undefined {
    return this.#ask(() => sessionStorage.getItem(`${this.#prefix}tab`)) ?? undefined;
  }

  set tabGame(id: string) {
    this.#ask(() => sessionStorage.setItem(`${this.#prefix}tab`, id));
  }

  /** The puzzle that this tab was entering before a reload. */
  get tabDraft(): string | undefined {
    return this.#ask(() => sessionStorage.getItem(`${this.#prefix}draft`)) ?? undefined;
  }

  set tabDraft(text: string | undefined) {
    const key = `${this.#prefix}draft`;
    this.#ask(() => (text ? sessionStorage.setItem(key, text) : sessionStorage.removeItem(key)));
  }

  #read(name: string): string | null {
    const unstored = this.#unstored.get(name);
    return unstored ?? this.#ask(() => localStorage.getItem(this.#prefix + name)) ?? null;
  }

  #write(name: string, text: string): Trouble | undefined {
    this.#unstored.set(name, text);
    if (this.key === undefined) return undefined;
    try {
      localStorage.setItem(this.#prefix + name, text);
      this.#unstored.delete(name);
      return undefined;
    } catch (error) {
      return (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
    }
  }

  /** Where storage is blocked, even naming it throws. The next write reports that. */
  #ask<T>(question: () => T): T | undefined {
    try {
      return this.key === undefined ? undefined : question();
    } catch {
      return undefined;
    }
  }
}
