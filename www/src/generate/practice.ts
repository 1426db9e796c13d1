// Practice: a position where only one rule helps, and a check of what the player makes of it.

import { css, html, nothing, type TemplateResult } from "lit";
import { cellName, hasSign, signName, signsUpTo } from "../board/scene.ts";
import { button } from "../element/controls.ts";
import type { Feature, Shell, View } from "../element/feature.ts";
import { connect } from "../engine/client.ts";
import type { Candidate, Generated, Step } from "../engine/types.ts";
import { callNow } from "../engine/wasm.ts";
import type { Change, SavedGame } from "../state/store.ts";
import { type Answer, answerIn, isPlacing, judge } from "./answer.ts";
import type { Exercise } from "./calls.ts";
import { Job } from "./job.ts";
import { field, ruleInfo, ruleOptions, select } from "./order-form.ts";
import { Reserve } from "./reserve.ts";

interface Round {
  rule: string;
  exercise: Exercise;
  /** What was said of the player's last answer. */
  verdict?: string;
  /** The step that ends the round: the one that the player found, or was shown. */
  step?: Step;
}

export class Practice implements Feature {
  static readonly styles = css`
    .practice { gap: 0.6em; }
    .practice-verdict { font-weight: 600; }
  `;

  readonly #shell: Shell;
  readonly #reserve = new Reserve();
  #rule = "segments";
  #job?: Job;
  #round?: Round;
  /** What to go back to. */
  #before?: { game?: SavedGame; candidates: boolean };
  /** The store's changes are then this feature's own. */
  #isActing = false;

  constructor(shell: Shell) {
    this.#shell = shell;
    shell.store.subscribe((change) => this.#isActing || this.#onChange(change));
  }

  connect(signal: AbortSignal): void {
    signal.addEventListener("abort", () => this.#stopMaking());
  }

  /** Opens the choice of a rule. */
  ask(): void {
    const choose = ({ target }: Event) => {
      this.#rule = (target as HTMLSelectElement).value;
      this.#shell.update();
    };
    const start = () => {
      dialog.close();
      this.#next();
    };
    const rules = ruleOptions(callNow("reach", {}).rules);
    const body =
      () => html`<p>You start where the easier rules have run out, and make the next move yourself.</p>
      ${field("Rule", select(rules, this.#rule, choose))}
      <p class="muted">${ruleInfo(this.#rule)?.summary}</p>
      <div class="buttons">${button({ label: "Start", kind: "primary", run: start })}</div>`;
    const dialog = this.#shell.dialog({ title: "Practise a rule", body });
  }

  panel(): View {
    const round = this.#round;
    if (!round) return this.#job?.view();
    const actions = round.step
      ? [
          button({ label: "Another", kind: "primary", run: () => this.#next() }),
          button({ label: "Play on", run: () => this.#playOn(round) }),
        ]
      : [button({ label: "Show me", run: () => this.#reveal(round, round.exercise.steps[0]) })];
    const end = this.#before?.game ? "Back to my game" : "End practice";
    return html`${this.#job?.view()}
      <section class="practice card stack" aria-label="Practice">
        <h3>Practice: ${ruleInfo(round.rule)?.title}</h3>
        ${round.step ? nothing : this.#task(round)}
        ${round.verdict ? html`<p class="practice-verdict">${round.verdict}</p>` : nothing}
        <div class="buttons">${actions}${button({ label: end, kind: "quiet", run: () => this.#goBack() })}</div>
        ${round.step?.text.map((line) => html`<p>${line}</p>`)}
      </section>`;
  }

  /** The buttons are a way to answer that is the same for mouse, touch and keyboard. */
  #task({ rule, exercise }: Round): TemplateResult {
    const { grid, position, selected, cursor } = this.#shell.store;
    const places = isPlacing(exercise);
    const answer = (sign: number) =>
      button({
        label: `${places ? "Place" : "Remove"} ${signName(grid, sign)}`,
        run: () =>
          this.#shell.store.play({ kind: places ? "enter" : "strike", cells: [cursor], sign }),
      });
    const open = selected.length > 0 ? position.candidates[cursor] : 0;
    const signs = signsUpTo(grid.size).filter((sign) => hasSign(open, sign));
    const task = places
      ? "Place a digit that this rule gives"
      : "Remove a candidate that this rule rules out";
    return html`<p class="muted">${ruleInfo(rule)?.summary}</p>
      <p>${task}${signs.length > 0 ? `. In ${cellName(grid, cursor)}:` : ": first select its cell."}</p>
      ${signs.length > 0 ? html`<div class="row">${signs.map(answer)}</div>` : nothing}`;
  }

  #next(): void {
    const rule = this.#rule;
    const done = (puzzle: Generated) =>
      this.#begin(puzzle, rule).catch((error) => this.#shell.fail(error));
    this.#job?.cancel();
    const ready = this.#reserve.take({ rule });
    if (ready) void done(ready);
    else this.#job = new Job(this.#shell, { rule }, { done });
  }

  async #begin(puzzle: Generated, rule: string): Promise<void> {
    const { store } = this.#shell;
    const { run } = await connect();
    const exercise = await run("exercise", { puzzle, rule }, { signal: store.signal });
    this.#before ??= {
      game: store.hasGame ? store.save() : undefined,
      candidates: store.settings.candidates,
    };
    const title = `Practice: ${ruleInfo(rule)?.title}`;
    this.#act(() => {
      store.open({ ...exercise.position, title }, { rating: puzzle.rating });
      store.changeSettings({ candidates: true });
    });
    this.#round = { rule, exercise };
    this.#reserve.refill({ rule });
    this.#shell.announce(
      `${title}. ${isPlacing(exercise) ? "Place a digit" : "Remove a candidate"} by this rule.`,
    );
    this.#shell.focusBoard();
  }

  #onChange(change: Change): void {
    const round = this.#round;
    if (!round) return;
    if (change === "open") this.#end();
    if (change !== "move") return;
    const { store } = this.#shell;
    const answer = answerIn(store.positionAt({ moves: 0, steps: 0 }), store.position);
    // Once the round is over, or the solver is at work, it is a game like any other.
    if (answer && (round.step || answer.bySolver)) this.#end(true);
    else if (answer) queueMicrotask(() => this.#check(round, answer));
  }

  #check(round: Round, answer: Answer): void {
    const { store } = this.#shell;
    const name = ({ cell, sign }: Candidate) =>
      [cellName(store.grid, cell), signName(store.grid, sign)] as const;
    const { verdict, step } = judge(answer, round.exercise, name);
    this.#act(() => store.undo());
    round.verdict = verdict;
    this.#shell.announce(verdict);
    if (step) this.#explain(round, step);
    else if (!this.#shell.root.activeElement) this.#shell.focusBoard();
  }

  #reveal(round: Round, step: Step | undefined): void {
    round.verdict = undefined;
    if (step) this.#explain(round, step);
  }

  #explain(round: Round, step: Step): void {
    round.step = step;
    const shapes = step.reason.flatMap(({ phrases }) => phrases.flatMap((phrase) => phrase.shapes));
    this.#shell.store.setPreview({ shapes, candidates: true });
    this.#shell.announce(step.text.join(" "));
    this.#shell.revealPanel();
  }

  #playOn({ step }: Round): void {
    if (step) this.#shell.store.playSteps([step]);
    this.#shell.focusBoard();
  }

  #goBack(): void {
    const game = this.#before?.game;
    this.#end();
    if (game) this.#shell.store.restore(game);
    else this.#shell.store.setPreview(undefined);
    this.#shell.focusBoard();
  }

  /** A game that goes on from the exercise needs its candidates. */
  #end(playsOn = false): void {
    const candidates = playsOn || this.#before?.candidates;
    [this.#round, this.#before] = [undefined, undefined];
    this.#stopMaking();
    this.#shell.store.changeSettings({ candidates: candidates ?? false });
  }

  #stopMaking(): void {
    this.#job?.cancel();
    this.#reserve.clear();
  }

  #act(change: () => void): void {
    this.#isActing = true;
    try {
      change();
    } finally {
      this.#isActing = false;
    }
  }
}
