// The script's editor, beside the button that has bots play it and shows the first error or a summary.

import { Draft } from "../data/draft.js";
import { inTurn } from "../data/queue.js";
import { asFailure, get } from "../data/server.js";
import { addressOf, at, store } from "../data/store.js";
import { untilAnswered } from "../data/waiting.js";
import { button, explanation, fill, h, keepingFocus, latest, update } from "../dom.js";
import { draftStatus } from "../page/draft-status.js";
import { capitalised, linkedProblems } from "../page/problems.js";
import { LongTask } from "../page/progress.js";
import { chosen, playersMenu } from "../playtest/setup.js";
import { t } from "../words.js";
import { CodeField } from "./code-field.js";
import { addressOfScript, isInScript } from "./problems.js";
import { ownNames, reference } from "./reference.js";
import { summaryOf } from "./summary.js";

/** @typedef {import("../data/server.js").Problem} Problem */
/**
 * What came of some games. `version` is that of the deck that was played.
 * @typedef {{version: string, summary: import("./summary.js").Summary | null, problems: Problem[]}} Trial
 */

/** @type {WeakMap<HTMLElement, Node>} */
const lastFilled = new WeakMap();

/** The editor, as a page of the Playtest screen. */
export class ScriptEditor {
  /** @type {Draft | null} */
  #draft = null;
  /** @type {Trial | null} */
  #trial = null;
  /** The line to go to, once the script is there. */
  #wantedLine = 0;
  #isRunning = false;
  #isLeft = false;

  #code = new CodeField({
    isReadOnly: store.deck.is_bundled,
    oninput: (text) => this.#draft?.set(["text"], text),
  });
  #task = new LongTask({
    name: "script-trial",
    path: "/script/trials",
    label: () => t("playtest.working"),
    onRunning: (isRunning) => {
      this.#isRunning = isRunning;
      this.#draw();
    },
    onDone: (trial, isStartedHere) => this.#showTrial(trial, isStartedHere),
  });

  #main = h("section.script-main", {}, h("p.note", {}, t("loading")));
  #status = h(".script-status");
  #controls = h(".script-controls");
  #outcome = h(".script-outcome", { "aria-live": "polite" });
  #ownNames = h("details");
  element = h(
    ".script-editor",
    { onkeydown: (/** @type {KeyboardEvent} */ event) => this.#onKey(event) },
    this.#main,
    h("section.panel.script-trial", {}, this.#controls, this.#task.element, this.#outcome),
    h("section.panel.script-words", {}, h("h2", {}, t("script.words")), this.#ownNames, reference()),
  );

  /** Reads the script in a turn, so that it is no older than the last save. */
  #load = latest(async () => {
    if (this.#isLeft) return;
    const path = at("/script");
    try {
      await untilAnswered(() => inTurn(async () => this.#takeIn((await get(path)).text)));
    } catch (caught) {
      fill(this.#main, explanation(asFailure(caught)));
    }
  });

  constructor() {
    this.#load();
    this.#draw();
  }

  refresh() {
    this.#load();
    this.#task.refresh();
    this.#draw();
  }

  /** @param {string | undefined} line */
  visit(line) {
    this.#wantedLine = Number(line) || 0;
    this.#goToWantedLine();
  }

  leave() {
    this.#isLeft = true;
    this.#task.leave();
    this.#draft?.close();
  }

  /** @param {string | null} text */
  #takeIn(text) {
    if (this.#isLeft) return;
    if (text === null) {
      const examples = h(
        "a.button.primary",
        { href: addressOf("playtest", "examples") },
        t("script.examples"),
      );
      update(this.#main, h(".panel", {}, h("p", {}, t("script.missing")), examples));
      return;
    }
    this.#draft ??= Draft.open({
      path: at("/script/edits"),
      stored: { text },
      label: t("script.title"),
      address: addressOfScript(),
      onchange: (isReplaced) => {
        if (isReplaced) this.#code.show(this.#draft?.values.text);
        this.#draw();
      },
    });
    this.#draft.adopt({ text });
    if (!this.#main.contains(this.#code.element)) {
      fill(this.#main, this.#status, this.#code.element);
      this.#code.show(this.#draft.values.text);
      this.#draw();
      this.#goToWantedLine();
    }
  }

  #goToWantedLine() {
    if (this.#wantedLine && this.#code.element.isConnected) this.#code.goTo(this.#wantedLine);
  }

  #draw() {
    if (this.#isLeft) return;
    const play = button(".primary", t("script.try"), () => this.#try(), {
      disabled: this.#isRunning,
      "data-focus": "try",
    });
    const players = playersMenu(() => this.#draw());
    keepingFocus(this.#controls, () => update(this.#controls, players, play));
    update(this.#ownNames, ownNames());
    this.#ownNames.hidden = !this.#ownNames.hasChildNodes();
    if (this.#draft && !store.deck.is_bundled) fillIfChanged(this.#status, statusOf(this.#draft));
    this.#drawOutcome();
  }

  /** What is wrong with the script as it is now comes first, and then the latest games. */
  #drawOutcome() {
    const trial = this.#trial;
    const isPresent = trial?.version === store.deck.version && Boolean(this.#draft?.isSaved);
    const hasFailed = isPresent && !trial.summary;
    const problems = hasFailed ? trial.problems : store.problems.filter(isInScript);
    const hasError = problems.some((problem) => problem.severity === "error");
    const outcome = [this.#problemList(problems), !hasError && this.#latestGames(isPresent)];
    fillIfChanged(this.#outcome, !this.#isRunning && outcome);
    this.#code.mark(problems.filter(isInScript));
  }

  /**
   * An error stays in view while it is being mended.
   * @param {boolean} isPresent
   */
  #latestGames(isPresent) {
    const trial = this.#trial;
    if (!trial) return h("p.note", {}, t("script.try-help"));
    const found = trial.summary ? summaryOf(trial.summary) : this.#problemList(trial.problems);
    return isPresent ? found : [h("p.note", {}, t("script.outdated")), h(".outdated", {}, found)];
  }

  /** @param {Problem[]} problems */
  #problemList(problems) {
    const items = problems.filter(isInScript).map(({ severity, line, message, hint }) => {
      const goToLine = () => this.#code.goTo(line ?? 1);
      return h(
        `li.${severity}`,
        {},
        line && button(".link", t("script.line", { line }), goToLine),
        h("b", {}, capitalised(message)),
        h("span", {}, capitalised(hint)),
      );
    });
    const ofTheDeck = problems.filter((problem) => !isInScript(problem));
    return [items.length > 0 && h("ul.problems", {}, items), linkedProblems(ofTheDeck)];
  }

  async #try() {
    if (this.#isRunning || !(await this.#draft?.save())) return;
    await this.#task.start({ players: chosen([]).players });
  }

  /**
   * @param {Trial} trial
   * @param {boolean} isStartedHere
   */
  #showTrial(trial, isStartedHere) {
    this.#trial = trial;
    this.#draw();
    const line = trial.problems.find(isInScript)?.line;
    const isUnchanged = trial.version === store.deck.version && this.#draft?.isSaved;
    if (line && isStartedHere && isUnchanged) this.#code.goTo(line);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    this.#try();
  }
}

/**
 * Unlike `update`, this leaves open a folded part that the user has opened.
 * @param {HTMLElement} element
 * @param {unknown} contents
 */
function fillIfChanged(element, contents) {
  const fresh = h("", {}, contents);
  if (fresh.isEqualNode(lastFilled.get(element) ?? null)) return;
  lastFilled.set(element, fresh.cloneNode(true));
  fill(element, [...fresh.childNodes]);
}

/**
 * A script is too long to be quoted in a sentence, so the other side of a conflict is shown whole.
 * The bar already says when all is saved.
 * @param {Draft} draft
 */
function statusOf(draft) {
  const [conflict] = draft.conflicts;
  if (!conflict)
    return draft.needsMending && [draftStatus(draft), linkedProblems(draft.refusal?.problems ?? [])];
  const choices = [
    button("", t("conflict.theirs"), () => draft.resolve("theirs")),
    button("", t("conflict.mine"), () => draft.resolve("mine")),
  ];
  const theirs = h("details", {}, h("summary", {}, t("script.conflict")), h("pre", {}, conflict.theirs));
  return h(".conflict", { role: "alert" }, theirs, h(".actions", {}, choices));
}
