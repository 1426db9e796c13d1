import { html } from "lit";
import type { Shell, Shortcut } from "../element/feature.ts";

type Row = Pick<Shortcut, "keys" | "does">;

const MOVING: Row[] = [{ keys: ["Arrows"], does: "Move about the board" }];
const PLAYING: Row[] = [
  { keys: ["Shift+Digit"], does: "Write or remove a mark or candidate" },
  { keys: ["Shift+Arrows"], does: "Select several cells" },
];

export function showShortcuts(shell: Shell, shortcuts: Shortcut[]): void {
  const rows: Row[] = [
    { keys: ["Digit"], does: "Enter it" },
    ...MOVING,
    ...(shell.store.draft ? [] : PLAYING),
    ...shortcuts.filter(({ does }) => does),
    { keys: ["?"], does: "Show this list" },
  ];
  const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent);
  const key = (name: string, index: number) =>
    html`${index > 0 ? " or " : ""}<kbd>${isApple ? name.replace("Ctrl+", "⌘") : name}</kbd>`;
  const row = ({ keys, does }: Row) =>
    html`<tr><th scope="row">${keys.map(key)}</th><td>${does}</td></tr>`;
  shell.dialog({
    title: "Keyboard shortcuts",
    body: () => html`<table class="play-keys">${rows.map(row)}</table>
      <p class="muted">
        Where a letter is one of the puzzle's signs, hold <kbd>Alt</kbd> for its shortcut.
      </p>`,
  });
}
