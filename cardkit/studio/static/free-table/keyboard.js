// The table's keys: the letter of each command, digits that draw, and arrows that move what is chosen.

import { showHelp } from "./dialogs.js";
import { thingAt } from "./selection.js";

/** @typedef {import("./table.js").FreeTable} FreeTable */

const STEP_PIXELS = 24;

/** @type {Record<string, import("./types.js").Point>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * Does what a key stands for, unless it is meant for a dialog, a box or the browser.
 * @param {FreeTable} table
 * @param {KeyboardEvent} event
 */
export function pressKey(table, event) {
  const isInControl = event.target instanceof Element && event.target.matches("input, select, textarea");
  const isCombined = event.ctrlKey || event.metaKey || event.altKey;
  if (isInControl || isCombined || document.querySelector("dialog[open]")) return;
  const action = actionOf(table, event);
  if (!action) return;
  event.preventDefault();
  if (!event.repeat || Object.hasOwn(ARROWS, event.key)) action();
}

/**
 * @param {FreeTable} table
 * @param {KeyboardEvent} event
 * @returns {(() => unknown) | undefined}
 */
function actionOf(table, event) {
  const { selection } = table;
  const { pile } = selection;
  const key = event.key.toLowerCase();
  const thing = thingAt(event.target);
  if (key === "?") return showHelp;
  if (key === "n") return () => table.passTurn();
  if (key === "escape") return () => selection.choose({});
  if (thing && ["enter", " "].includes(key)) {
    return () => {
      selection.choose(thing);
      selection.showMenu();
    };
  }
  if (Object.hasOwn(ARROWS, event.key)) return arrowAction(table, ARROWS[event.key]);
  if (pile && /^[1-9]$/.test(key)) return () => table.drawFrom(pile, Number(key));
  return selection.commands.find((command) => command.key === key)?.run;
}

/**
 * A key that is held down comes faster than the server answers, so each step starts where the last ended.
 * @param {FreeTable} table
 * @param {import("./types.js").Point} direction
 */
function arrowAction({ state, selection, felt }, direction) {
  const { pile, handCard } = selection;
  if (pile) {
    const step = Math.ceil(STEP_PIXELS / felt.camera.scale);
    const slide = () => {
      const { x, y } = state.table.piles.find((each) => each.number === pile.number) ?? pile;
      return { pile: pile.number, x: x + direction.x * step, y: y + direction.y * step };
    };
    return () => state.send("slide", slide);
  }
  if (handCard && direction.x) {
    const seat = state.table.turn;
    const reorder = () => {
      const place = state.hand?.findIndex((each) => each.number === handCard.number) ?? 0;
      return { cards: [handCard.number], seat, place: Math.max(0, place + direction.x) };
    };
    return () => state.send("to-hand", reorder);
  }
  return undefined;
}
