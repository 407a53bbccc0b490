// Keeps typing that is not in the deck's files yet in the studio's memory, where any later page finds it.

import { remember, remembered } from "./memory.js";

/** @typedef {Edited & import("./typing.js").TypingState} Unsaved */
/**
 * @typedef {object} Edited
 * @property {string} path Where its edits are posted.
 * @property {string[]} steps What goes before the steps of each edit.
 * @property {string} label What the user calls the thing that was being edited.
 * @property {string} address The page's address at which it is edited.
 * @property {boolean} isRefused Whether it waits for the user to mend it.
 */

const TOPIC = "unsaved";
const PAGE = crypto.randomUUID(); // two tabs may both have typing for one card

/**
 * Returns the name that tells what is being edited from all else.
 * @param {{path: string, steps?: string[]}} edited
 */
export function nameOf({ path, steps = [] }) {
  return JSON.stringify([path, ...steps]);
}

/**
 * Keeps this page's typing under a name. Null forgets it.
 * @param {string} deck
 * @param {string} name
 * @param {Unsaved | null} unsaved
 */
export function keepUnsaved(deck, name, unsaved) {
  remember(TOPIC, `${PAGE} ${name}`, unsaved, deck);
}

/**
 * Returns all the open deck's unsaved typing, from any page.
 * @returns {Unsaved[]}
 */
export function allUnsaved() {
  return Object.values(remembered(TOPIC));
}

/**
 * Returns the typing of this name that some page left, and makes it this page's own.
 * @param {string} name
 * @returns {Unsaved | undefined}
 */
export function takeUnsaved(name) {
  const found = Object.entries(remembered(TOPIC)).find(([, unsaved]) => nameOf(unsaved) === name);
  if (!found) return undefined;
  const [key, unsaved] = found;
  remember(TOPIC, key, null);
  remember(TOPIC, `${PAGE} ${name}`, unsaved);
  return structuredClone(unsaved);
}
