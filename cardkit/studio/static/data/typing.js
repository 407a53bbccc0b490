// Tells what was typed here from what was changed elsewhere. It knows nothing of the page or the server.

import { differences, isSame, overlap, put, startsWith, valueAt } from "./values.js";

/** @typedef {import("./values.js").Values} Values */
/** @typedef {import("./values.js").Edit} Edit */
/**
 * @typedef {object} TypingState
 * @property {Values} values The values as they are typed.
 * @property {Values} base The values as they were typed when they were last saved.
 * @property {Values} expected How the file then had them, which may be tidier.
 * @property {Edit[]} sent Edits to which no answer has come.
 * @property {Record<string, string>} held Typing that is no value yet, by its steps as JSON.
 */

/**
 * Returns the state of values in which nothing has been typed.
 * @param {Values} stored
 * @returns {TypingState}
 */
export function untouched(stored) {
  return { values: stored, base: stored, expected: stored, sent: [], held: {} };
}

/** Some values as they are typed, as they were last saved, and as the file has them now. */
export class Typing {
  /** @param {TypingState} state */
  constructor(state) {
    this.values = structuredClone(state.values);
    this.base = structuredClone(state.base);
    this.expected = structuredClone(state.expected);
    this.sent = structuredClone(state.sent);
    this.held = { ...state.held };
    /** How the file has the values now, as far as the page knows. */
    this.stored = structuredClone(state.expected);
  }

  /** @returns {TypingState} */
  get state() {
    return {
      values: this.values,
      base: this.base,
      expected: this.expected,
      sent: this.sent,
      held: this.held,
    };
  }

  /**
   * What is typed and not saved, each with the value that it replaces in the file.
   * @returns {Edit[]}
   */
  get edits() {
    const typed = differences(this.base, this.values);
    return typed.map((edit) => ({ ...edit, old: valueAt(this.expected, edit.steps) }));
  }

  /** The edits whose values were changed elsewhere meanwhile, each with what it was changed to. */
  get conflicts() {
    const edits = this.edits.map((edit) => ({ ...edit, theirs: valueAt(this.stored, edit.steps) }));
    return edits.filter((edit) => !isSame(edit.theirs, edit.old));
  }

  get hasEditsToSend() {
    return this.edits.length > 0 || this.sent.length > 0;
  }

  get hasHeldText() {
    return Object.keys(this.held).length > 0;
  }

  /**
   * Changes one value, in the place of any text that was held for it.
   * @param {string[]} steps
   * @param {unknown} value
   */
  set(steps, value) {
    put(this.values, steps, value);
    for (const key of Object.keys(this.held)) {
      if (startsWith(JSON.parse(key), steps)) delete this.held[key];
    }
  }

  /**
   * Notes what the file now holds. An edit that got no answer may turn out to be in it.
   * @param {Values} stored
   */
  noteStored(stored) {
    this.stored = structuredClone(stored);
    this.noteSaved(this.sent.filter((edit) => isSame(valueAt(stored, edit.steps), edit.new)));
  }

  /**
   * Notes that some edits are in the file.
   * @param {Edit[]} edits
   * @param {unknown[]} [tidied] For each edit, its value as it was really stored.
   */
  noteSaved(edits, tidied) {
    for (const [index, edit] of edits.entries()) {
      const stored = tidied ? (tidied[index] ?? undefined) : edit.new;
      put(this.base, edit.steps, edit.new);
      put(this.expected, edit.steps, stored);
      put(this.stored, edit.steps, stored);
    }
    this.sent = this.sent.filter((edit) => !edits.includes(edit));
  }

  /** Takes in each value that was changed elsewhere and not typed here. Returns whether any value changed. */
  takeInStored() {
    const before = structuredClone(this.values);
    const edits = [...this.edits, ...this.sent];
    for (const { steps, new: theirs } of differences(this.expected, this.stored)) {
      const isTypedHere = edits.some((edit) => overlap(edit.steps, steps));
      if (isTypedHere && !isSame(valueAt(this.values, steps), theirs)) continue;
      for (const values of [this.values, this.base, this.expected]) put(values, steps, theirs);
    }
    return !isSame(before, this.values);
  }

  /**
   * Settles every conflict in favour of one side.
   * @param {"mine" | "theirs"} side
   */
  resolve(side) {
    for (const { steps, theirs } of this.conflicts) {
      put(this.base, steps, theirs);
      put(this.expected, steps, theirs);
      if (side === "theirs") put(this.values, steps, theirs);
    }
  }

  /**
   * Types again what was unsaved in another state.
   * @param {TypingState} state
   */
  retype(state) {
    for (const edit of differences(state.base, state.values)) put(this.values, edit.steps, edit.new);
    this.held = { ...state.held };
  }
}
