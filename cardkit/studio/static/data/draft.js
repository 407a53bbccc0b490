// Values that are being typed. They are saved soon after the typing stops, and never over a change that was
// made elsewhere. Until they are saved they are remembered, so a draft outlasts its screen and its page.

import { untilComposed } from "../writing/composing.js";
import { announce } from "./events.js";
import { deliver, savingInTurn } from "./queue.js";
import { asFailure } from "./server.js";
import { reload, store } from "./store.js";
import { Typing, untouched } from "./typing.js";
import { noteSave } from "./undo-stack.js";
import { allUnsaved, keepUnsaved, nameOf, takeUnsaved } from "./unsaved.js";
import { isSame, overlap, startsWith, valueAt } from "./values.js";
import { RETRY_AFTER_ERROR_MS } from "./waiting.js";

/** @typedef {import("./values.js").Values} Values */
/** @typedef {import("./values.js").Edit} Edit */
/** @typedef {import("./unsaved.js").Unsaved} Unsaved */
/** @typedef {import("./server.js").Failure} Failure */
/**
 * @typedef {object} DraftOptions
 * @property {string} path Where `{edits}` are posted.
 * @property {string[]} [steps] What goes before the steps of each edit.
 * @property {Values | undefined} stored What the file holds, or undefined if the thing is gone.
 * @property {string} label What the user calls the thing, for the notice that it is not saved.
 * @property {string} [address] The page's address at which it is edited, if that is not the present one.
 * @property {(isReplaced: boolean) => void} onchange Is told whether the values changed other than by `set`.
 */

const PAUSE_MS = 700;
const PASSING_PROBLEMS = ["cannot-write", "busy", "changed-meanwhile"];

/** @type {Map<string, Draft>} Those that are on screen or have something left to save, by name. */
const drafts = new Map();

/** Saves the typing in one card, text or group of settings. */
export class Draft {
  /** @type {Failure | null} Why the last save failed. */
  refusal = null;
  /** Whether the thing that is being edited was removed elsewhere. */
  isGone = false;
  isOpen = false;

  #typing;
  /** @type {Values | undefined} */
  #lastAdopted;
  /** A version of the deck that is older than this draft's last save. */
  #outdatedVersion = "";
  /** The version of the deck that refused the last save. */
  #refusingVersion = "";
  #savesUnderWay = 0;
  /** What was last remembered of this draft, as JSON. */
  #keptText = "null";
  #timer = 0;
  /** @type {DraftOptions["onchange"]} */
  #onchange = () => {};

  /**
   * Returns the draft of something, with any typing that was left unsaved. `onchange` is not called yet.
   * @param {DraftOptions} options
   */
  static open(options) {
    const draft = drafts.get(nameOf(options)) ?? new Draft(options);
    draft.#onchange = () => {};
    draft.isOpen = true;
    draft.adopt(options.stored);
    draft.#onchange = options.onchange;
    if (draft.edits.length > 0) draft.save(); // which brings back the reason for a refusal, too
    return draft;
  }

  /**
   * Use `Draft.open`.
   * @param {Omit<DraftOptions, "onchange">} options
   */
  constructor({ path, steps = [], stored = {}, label, address = location.hash }) {
    this.deck = store.key;
    this.path = path;
    this.steps = steps;
    this.label = label;
    this.address = address;
    this.name = nameOf(this);
    const left = takeUnsaved(this.name);
    this.#keptText = JSON.stringify(left ?? null);
    this.#typing = new Typing(left ?? untouched(stored));
    drafts.set(this.name, this);
  }

  /** The values as they are typed. Change them with `set`. */
  get values() {
    return this.#typing.values;
  }

  get edits() {
    return this.#typing.edits;
  }

  get conflicts() {
    return this.#typing.conflicts;
  }

  /** Whether the file has all that is typed. */
  get isSaved() {
    return !this.#typing.hasEditsToSend && !this.#typing.hasHeldText;
  }

  /** Whether something that is typed will not be saved until it is mended. */
  get needsMending() {
    return Boolean(this.refusal) || this.#typing.hasHeldText;
  }

  /** Whether typing is on its way to the file. */
  get isSaving() {
    return this.#typing.hasEditsToSend && !this.refusal;
  }

  /**
   * Changes one value. Undefined removes it.
   * @param {string[]} steps
   * @param {unknown} value
   */
  set(steps, value) {
    this.#typing.set(steps, value);
    this.refusal = null;
    this.#saveAfter(PAUSE_MS);
    this.#changed(false);
  }

  /**
   * Keeps typing that is no value, such as "2-3" for a number, until `set` replaces it. It is never sent.
   * @param {string[]} steps
   * @param {string} text
   * @param {unknown} value What the file keeps meanwhile, rather than the "2" that was typed on the way.
   */
  hold(steps, text, value = valueAt(this.#typing.base, steps)) {
    this.set(steps, value);
    this.#typing.held[JSON.stringify(steps)] = text;
    this.#changed(false);
  }

  /**
   * Returns the typing that is held for a value, if any is.
   * @param {string[]} steps
   * @returns {string | undefined}
   */
  held(steps) {
    return this.#typing.held[JSON.stringify(steps)];
  }

  /**
   * Takes in what the file now holds, around what is still unsaved. Values that the screen fetches itself
   * must have been fetched in a turn, so that they are no older than the last save.
   * @param {Values | undefined} stored
   */
  adopt(stored) {
    this.isGone = stored === undefined;
    if (stored && stored !== this.#lastAdopted && store.deck.version !== this.#outdatedVersion) {
      this.#lastAdopted = stored;
      this.#typing.noteStored(stored);
    }
    // Whatever refused the last save may have been mended since.
    if (this.refusal && store.deck.version !== this.#refusingVersion) this.#saveAfter(0);
    this.#changed(this.#typing.takeInStored());
  }

  /** Saves now, and returns whether all is saved. While the studio is away, it waits. */
  async save() {
    clearTimeout(this.#timer);
    if (!this.#typing.hasEditsToSend && this.#savesUnderWay === 0) return this.isSaved;
    this.#savesUnderWay += 1;
    try {
      return await savingInTurn(() => this.#saveEdits());
    } finally {
      this.#savesUnderWay -= 1;
      this.#changed(this.#typing.takeInStored());
    }
  }

  /**
   * Settles every conflict in favour of one side.
   * @param {"mine" | "theirs"} side
   */
  resolve(side) {
    this.#typing.resolve(side);
    this.refusal = null;
    this.#changed(true);
    this.save();
  }

  /** Throws away what is not saved, and returns it in the form that `restore` takes. */
  discard() {
    const unsaved = structuredClone(this.#unsaved());
    this.#typing = new Typing(untouched(this.#typing.stored));
    this.refusal = null;
    this.#changed(true);
    return unsaved;
  }

  /**
   * Types again what was discarded.
   * @param {Unsaved} unsaved
   */
  restore(unsaved) {
    this.#typing.retype(unsaved);
    this.#changed(true);
    this.save();
  }

  /** Lets go of the screen. What is not saved yet is still saved, or else remembered. */
  close() {
    this.isOpen = false;
    this.#onchange = () => {};
    if (!this.refusal) this.save();
    this.#changed(false);
  }

  /**
   * Returns problems with their steps from these values. One that is about something else has no steps.
   * @param {import("./server.js").Problem[]} problems
   */
  own(problems) {
    return problems.map((problem) => {
      const isOwn = startsWith(problem.steps, this.steps);
      return { ...problem, steps: isOwn ? problem.steps.slice(this.steps.length) : [] };
    });
  }

  async #saveEdits() {
    // Edits that got no answer may have been saved, so they go again, alone, before what was typed since.
    if (this.#typing.sent.length > 0 && !(await this.#send(this.#typing.sent))) return false;
    if (this.edits.length > 0 && !(await this.#send(this.edits))) {
      await this.#saveAroundRefusal();
      return false;
    }
    return !this.needsMending;
  }

  /** One value that is refused must not keep the others from being saved. */
  async #saveAroundRefusal() {
    const { refusal, edits } = this;
    if (!refusal) return;
    const blamed = [...this.conflicts, ...this.own(refusal.problems)].filter(({ steps }) => steps.length > 0);
    const others = edits.filter((edit) => !blamed.some(({ steps }) => overlap(steps, edit.steps)));
    if (others.length === 0 || others.length === edits.length) return;
    await this.#send(others);
    const isRestUnchanged = this.edits.every((edit) => edits.some((earlier) => isSame(earlier, edit)));
    if (isRestUnchanged) this.#refuse(refusal);
  }

  /** @param {Edit[]} edits */
  async #send(edits) {
    this.#typing.sent = edits;
    this.#changed(false);
    const placed = edits.map((edit) => ({ ...edit, steps: [...this.steps, ...edit.steps] }));
    let reply;
    try {
      reply = await deliver(this.path, { edits: placed });
    } catch (caught) {
      await this.#noteRefusal(asFailure(caught), edits);
      return false;
    }
    this.refusal = null;
    if (this.deck === store.key && reply.version !== store.deck.version) {
      this.#outdatedVersion = store.deck.version;
    }
    this.#typing.noteSaved(edits, reply.stored);
    noteSave(this.deck, reply.ticket);
    await reload();
    return true;
  }

  /**
   * @param {Failure} failure
   * @param {Edit[]} edits
   */
  async #noteRefusal(failure, edits) {
    const isServerError = failure.status >= 500;
    if (!isServerError) this.#typing.sent = [];
    if (failure.error === "conflict") await reload();
    const isTypedOver = !isSame(edits, this.edits);
    if (isTypedOver && !isServerError) return; // the next save is on its way, and may do better
    this.#refuse(failure);
    const mayPass = isServerError || failure.problems.some(({ code }) => PASSING_PROBLEMS.includes(code));
    if (mayPass) this.#saveAfter(RETRY_AFTER_ERROR_MS);
  }

  /** @param {Failure} failure */
  #refuse(failure) {
    this.refusal = failure;
    if (this.deck === store.key) this.#refusingVersion = store.deck.version;
  }

  /** @param {number} milliseconds */
  #saveAfter(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => untilComposed().then(() => this.save()), milliseconds);
  }

  /** @returns {Unsaved} */
  #unsaved() {
    const { path, steps, label, address } = this;
    return { path, steps, label, address, ...this.#typing.state, isRefused: this.needsMending };
  }

  /** @param {boolean} isReplaced */
  #changed(isReplaced) {
    const { isSaved } = this;
    if (isSaved) this.refusal = null;
    this.#keep(isSaved ? null : this.#unsaved());
    if (isSaved && !this.isOpen && this.#savesUnderWay === 0) drafts.delete(this.name);
    this.#onchange(isReplaced);
    announce("saving");
  }

  /** @param {Unsaved | null} unsaved */
  #keep(unsaved) {
    const text = JSON.stringify(unsaved);
    if (text === this.#keptText) return;
    this.#keptText = text;
    keepUnsaved(this.deck, this.name, unsaved);
  }
}

/** Returns the drafts that are on screen or have something left to save. */
export function allDrafts() {
  return [...drafts.values()];
}

/**
 * Returns the draft that holds some unsaved typing, though no screen may show it.
 * @param {Unsaved} unsaved
 */
export function draftOf(unsaved) {
  return drafts.get(nameOf(unsaved)) ?? new Draft({ ...unsaved, stored: unsaved.expected });
}

/** Saves the typing that an earlier page had no time to. What was refused waits for the user. */
export function saveLeftTyping() {
  for (const unsaved of allUnsaved()) {
    if (!unsaved.isRefused) draftOf(unsaved).save();
  }
}
