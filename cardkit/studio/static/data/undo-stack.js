// The changes that this tab can undo and redo. Each tab undoes only its own, and a reload keeps them.

import { announce } from "./events.js";

/**
 * The ticket with which the server takes a change back, or typing that was thrown away before it was saved.
 * @typedef {{ticket: string} | {typing: import("./unsaved.js").Unsaved}} Step
 */
/** @typedef {{undo: Step[], redo: Step[]}} Stacks */

const MOST_STEPS = 500;

/**
 * Returns a deck's steps, the latest last.
 * @param {string} deck
 * @returns {Stacks}
 */
export function undoStacks(deck) {
  const stored = sessionStorage.getItem(`undo ${deck}`);
  return stored ? JSON.parse(stored) : { undo: [], redo: [] };
}

/**
 * Changes a deck's steps.
 * @param {string} deck
 * @param {(stacks: Stacks) => unknown} alter
 */
export function alterStacks(deck, alter) {
  const stacks = undoStacks(deck);
  alter(stacks);
  stacks.undo = stacks.undo.slice(-MOST_STEPS);
  sessionStorage.setItem(`undo ${deck}`, JSON.stringify(stacks));
  announce("saving");
}

/**
 * Keeps the ticket of a save. A save that changed nothing has none.
 * @param {string} deck
 * @param {string | null | undefined} ticket
 */
export function noteSave(deck, ticket) {
  if (!ticket) return;
  alterStacks(deck, (stacks) => {
    stacks.undo.push({ ticket });
    stacks.redo = [];
  });
}
