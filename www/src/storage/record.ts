// A game as it is stored. Every later version must still read version 1.

import type { SavedGame } from "../state/store.ts";

export const VERSION = 1;

export interface StoredGame extends SavedGame {
  version: typeof VERSION;
  /** When it was last played, in milliseconds since 1970. */
  savedAt: number;
  /** The attributes that chose the board's puzzle. A board resumes only games of its own source. */
  source: string;
  /** Whether the puzzle was made on request, so that nothing is lost with it until it is played. */
  generated: boolean;
  solved: boolean;
  level?: string;
}

/** A save that this version cannot open. It stays as it is until the player deletes it. */
export interface SetAside {
  id: string;
  fault: "damaged" | "newer";
  text: string;
}

export type Entry = StoredGame | SetAside;

export const isGame = (entry: Entry): entry is StoredGame => !("fault" in entry);

export const isUnderWay = (entry: Entry): entry is StoredGame =>
  isGame(entry) && entry.moves !== "" && !entry.solved;

const FIELD_TYPES = {
  puzzle: "object",
  moves: "string",
  played: "number",
  seconds: "number",
  hints: "number",
  savedAt: "number",
  source: "string",
  generated: "boolean",
  solved: "boolean",
};

/** The fields of a JSON object, or none if the text is anything else. */
export function readFields(text: string | null): Record<string, unknown> {
  try {
    return { ...JSON.parse(text ?? "") };
  } catch {
    return {};
  }
}

/** Checks the shape of a save. Its puzzle and moves are checked by the engine, when it is opened. */
export function readEntry(id: string, text: string): Entry {
  const fields = readFields(text);
  if (Number(fields.version) > VERSION) return { id, fault: "newer", text };
  const isSound =
    fields.version === VERSION &&
    Object.entries(FIELD_TYPES).every(([key, type]) => typeof fields[key] === type) &&
    ["string", "undefined"].includes(typeof fields.level) &&
    !("fault" in fields);
  return isSound ? ({ ...fields, id } as StoredGame) : { id, fault: "damaged", text };
}

/** What two saves share unless somebody has played in between. */
export const progressOf = ({ puzzle, moves, played }: SavedGame): string =>
  JSON.stringify([puzzle, moves, played]);
