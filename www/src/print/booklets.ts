// Booklets: a batch of fresh puzzles, to print or to save.

import { css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { button, checkbox, choices, counted } from "../element/controls.ts";
import type { Feature, Shell } from "../element/feature.ts";
import { isCancelled } from "../engine/error.ts";
import { callNow } from "../engine/wasm.ts";
import { download, fileName } from "../files/download.ts";
import { field, OrderForm, refusalOf } from "../generate/order-form.ts";
import { numbered } from "../play/sign-names.ts";
import { sceneOf } from "../state/position.ts";
import { Batch } from "./batch.ts";
import { PER_PAGE, type PerPage, pages } from "./pages.ts";
import { Print } from "./print.ts";
import { print } from "./sheet.ts";

const MOST_PUZZLES = 200;
const DEFAULT_TITLE = "Sudoku booklet";

export class Booklets implements Feature {
  static readonly styles = css`
    .booklet-fields { display: grid; grid-template-columns: minmax(0, 1fr) 6em; gap: 0.7em; }
    .booklet-problem { color: var(--error); }
  `;

  readonly #shell: Shell;
  readonly #choices = { title: "", count: "12", perPage: 4 as PerPage, withAnswers: true };
  #form?: OrderForm;
  /** It outlasts the dialog, so that closing that by accident loses nothing. */
  #batch?: Batch;
  #problem = "";

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  connect(signal: AbortSignal): void {
    const printer = this.#shell.feature(Print);
    if (printer) printer.openBooklets = () => this.#ask();
    signal.addEventListener("abort", () => this.#batch?.stop());
  }

  #ask(): void {
    this.#form ??= new OrderForm(this.#shell);
    const form = this.#form;
    const body = () => {
      if (!this.#batch) return this.#orderView(form);
      return this.#batch.isRunning ? this.#progressView(this.#batch) : this.#readyView(this.#batch);
    };
    this.#shell.dialog({ title: "Booklet", body, closed: () => this.#batch?.stop() });
  }

  #orderView(form: OrderForm): TemplateResult {
    const input = (key: "title" | "count", mode: string, placeholder: string) =>
      html`<input
        inputmode=${mode}
        placeholder=${placeholder}
        autocomplete="off"
        .value=${live(this.#choices[key])}
        @input=${(event: Event) => this.#choose({ [key]: (event.target as HTMLInputElement).value })}
      />`;
    return html`<div class="booklet-fields">
        ${field("Title", input("title", "text", DEFAULT_TITLE))}
        ${field("Puzzles", input("count", "numeric", `1 to ${MOST_PUZZLES}`))}
      </div>
      ${form.view()} ${this.#problemView()}
      <div class="buttons booklet-actions">
        ${button({ label: "Make booklet", kind: "primary", run: () => this.#make(form) })}
      </div>`;
  }

  #progressView(batch: Batch): TemplateResult {
    const made = batch.puzzles.length;
    return html`<p>Making puzzles: ${made} of ${batch.wanted}</p>
      <progress aria-label="Puzzles made" max=${batch.wanted} value=${made}></progress>
      <div class="buttons booklet-actions">
        ${button({ label: "Cancel", run: () => batch.stop() })}
      </div>`;
  }

  #readyView(batch: Batch): TemplateResult {
    const { perPage, withAnswers } = this.#choices;
    const options = PER_PAGE.map((count) => [count, String(count)] as const);
    return html`<p>${describe(batch)}</p>
      ${this.#problemView()}
      ${choices("Puzzles to a page", options, perPage, (perPage) => this.#choose({ perPage }))}
      ${checkbox("Answers at the back", withAnswers, (withAnswers) => this.#choose({ withAnswers }))}
      <div class="buttons booklet-actions">
        ${button({ label: "Make another", kind: "quiet", run: () => this.#show(undefined) })}
        ${button({ label: "Save as .sdm", run: () => this.#save(batch) })}
        ${button({ label: "Print booklet", kind: "primary", run: () => this.#print(batch) })}
      </div>`;
  }

  #problemView(): TemplateResult | typeof nothing {
    return this.#problem
      ? html`<p class="booklet-problem" role="alert">${this.#problem}</p>`
      : nothing;
  }

  #choose(change: object): void {
    Object.assign(this.#choices, change);
    this.#shell.update();
  }

  async #make(form: OrderForm): Promise<void> {
    const [order, count] = [form.order(), Number(this.#choices.count)];
    const isCountFine = Number.isInteger(count) && count >= 1 && count <= MOST_PUZZLES;
    const refusal = isCountFine
      ? refusalOf(order)
      : `A booklet holds from 1 to ${MOST_PUZZLES} puzzles.`;
    if (refusal) return this.#show(undefined, refusal);

    const batch = new Batch(count);
    this.#show(batch);
    this.#shell.announce(`Making ${counted(count, "puzzle")}.`);
    const problem = await batch
      .make(order, () => this.#shell.update())
      .then(
        () => "",
        (error: Error) => (isCancelled(error) ? "" : error.message),
      );
    const isEmpty = batch.puzzles.length === 0;
    this.#show(isEmpty ? undefined : batch, problem);
    this.#shell.announce(isEmpty ? "No puzzle was made." : describe(batch));
  }

  /** Moves on to another view, whose main button takes the focus that the last one's had. */
  #show(batch: Batch | undefined, problem = ""): void {
    [this.#batch, this.#problem] = [batch, problem];
    this.#shell.update();
    void this.#shell.rendered().then(() => {
      this.#shell.root.querySelector<HTMLElement>(".booklet-actions > :last-child")?.focus();
    });
  }

  get #title(): string {
    return this.#choices.title.trim() || DEFAULT_TITLE;
  }

  #print({ puzzles }: Batch): void {
    const { perPage, withAnswers } = this.#choices;
    const printables = puzzles.map(({ puzzle, solution }) => ({
      scene: sceneOf(numbered(puzzle, this.#shell.store.settings.numbering)),
      rating: puzzle.rating,
      solution: withAnswers ? solution : undefined,
    }));
    print(pages(this.#title, printables, perPage));
  }

  #save(batch: Batch): void {
    const puzzles = batch.puzzles.map(({ puzzle }) => puzzle);
    download(fileName(this.#title, "sdm"), callNow("collection", { puzzles }));
  }
}

function describe({ puzzles: { length }, wanted }: Batch): string {
  const amount = length < wanted ? `${length} of ${wanted} puzzles` : counted(length, "puzzle");
  return `${amount} ${length === 1 ? "is" : "are"} ready.`;
}
