// The More menu, which keeps all that is seldom needed off the first screen.

import { css, html, nothing, type TemplateResult } from "lit";
import type { MenuItem } from "./feature.ts";
import { icon } from "./icons.ts";

const GAP = 6;

export const menuStyles = css`
  .menu {
    inset: 0 auto auto 0;
    max-width: calc(100vw - 1em);
    max-height: calc(100dvh - 1em);
    margin: 0;
    padding: 0.3em;
    border: 1px solid var(--rule);
    border-radius: 0.6em;
    color: var(--ink);
    background: var(--sheet);
    box-shadow: var(--shadow);
  }
  .menu [role="group"] + [role="group"] { margin-top: 0.25em; padding-top: 0.25em; border-top: 1px solid var(--rule); }
  .menu button {
    display: flex;
    justify-content: flex-start;
    gap: 0.7em;
    width: 100%;
    min-height: 2.3em;
    padding-inline: 0.7em 1.5em;
    border: 0;
    font-weight: 400;
    text-align: left;
    outline-offset: -2px;
  }
  .menu svg { color: var(--muted); }
  .menu button:not(:has(svg)) { padding-left: 2.65em; }
`;

const itemsOf = (menu: Element) => [...menu.querySelectorAll<HTMLElement>("[role=menuitem]")];

/** Opens below its button where there is room, and otherwise as low as it can. */
function onToggle(event: ToggleEvent): void {
  const menu = event.currentTarget as HTMLElement;
  const anchor = menu.previousElementSibling?.getBoundingClientRect();
  menu.style.opacity = "";
  if (event.newState !== "open" || !anchor) return;
  const { width, height } = menu.getBoundingClientRect();
  const fitsAbove = anchor.top - height - GAP > 0;
  const fitsBelow = anchor.bottom + height + 2 * GAP < innerHeight;
  const top = fitsAbove && !fitsBelow ? anchor.top - height - GAP : anchor.bottom + GAP;
  menu.style.top = `${Math.max(GAP, Math.min(top, innerHeight - height - GAP))}px`;
  menu.style.left = `${Math.max(GAP, anchor.right - width)}px`;
  if (!menu.matches(":focus-within")) itemsOf(menu)[0]?.focus();
}

function onKey(event: KeyboardEvent): void {
  const menu = event.currentTarget as HTMLElement;
  const items = itemsOf(menu);
  const at = items.indexOf(event.target as HTMLElement);
  const places: Record<string, number> = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 };
  const next = places[event.key];
  if (event.key === "Tab") menu.hidePopover();
  if (next === undefined) return;
  event.preventDefault();
  items.at(next % items.length)?.focus();
}

function item({ label, disabled, run, ...rest }: MenuItem): TemplateResult {
  const onClick = ({ currentTarget }: Event) => {
    if (disabled) return;
    (currentTarget as Element).closest<HTMLElement>(".menu")?.hidePopover();
    run();
  };
  return html`<button
    type="button"
    role="menuitem"
    tabindex="-1"
    aria-disabled=${disabled ? "true" : nothing}
    @click=${onClick}
  >${rest.icon && icon(rest.icon)}${label}</button>`;
}

export function moreMenu(groups: MenuItem[][]): TemplateResult {
  const group = (items: MenuItem[]) => html`<div role="group">${items.map(item)}</div>`;
  const hideUntilPlaced = ({ currentTarget }: Event) => {
    (currentTarget as HTMLElement).style.opacity = "0";
  };
  return html`<button type="button" class="tool" popovertarget="more" aria-haspopup="menu">
      ${icon("more")}<span>More</span>
    </button>
    <div
      id="more"
      class="menu"
      popover
      role="menu"
      aria-label="More"
      @beforetoggle=${hideUntilPlaced}
      @toggle=${onToggle}
      @keydown=${onKey}
    >
      ${groups.filter((items) => items.length > 0).map(group)}
    </div>`;
}
