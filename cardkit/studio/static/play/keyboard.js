// The table's keyboard: the arrows go from one thing that can be chosen to the next.

const STOPS = ".game-card[aria-pressed], .prompt-options :is(button:enabled, a)";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Where the keyboard goes once the table is drawn anew, the most wanted first. */
const LIKELY_STOPS = [
  ".ending .primary",
  "button.hinted",
  ".option.primary:enabled",
  ".marked.game-card:not(.hand *)",
  ".felt:has(.chosen) .option",
  ".hand .playable",
  ".prompt-options button:enabled",
];

/**
 * Moves the keyboard on, if an arrow was pressed on the felt.
 * @param {HTMLElement} felt
 * @param {KeyboardEvent} event
 */
export function followArrows(felt, event) {
  const step = STEPS[event.key];
  if (!step || event.altKey || event.metaKey || !hasKeyboard(felt)) return;
  const stops = [.../** @type {NodeListOf<HTMLElement>} */ (felt.querySelectorAll(STOPS))];
  const index = stops.findIndex((stop) => stop === document.activeElement);
  event.preventDefault();
  stops.at((index + step) % stops.length)?.focus();
}

/**
 * Whether the keyboard is on the felt, or nowhere.
 * @param {HTMLElement} felt
 */
export function hasKeyboard(felt) {
  const active = document.activeElement;
  return felt.contains(active) || Boolean(active?.contains(felt));
}

/**
 * Gives the keyboard to what the person is most likely to choose next.
 * @param {HTMLElement} table
 */
export function focusLikelyStop(table) {
  const stop = LIKELY_STOPS.map((selector) => table.querySelector(selector)).find(Boolean);
  if (stop instanceof HTMLElement) stop.focus({ preventScroll: true });
}
