// The Play screen: the lobby, or the table of the game that the address names.

import { fill, h } from "../dom.js";
import { lobby } from "./lobby.js";
import { GameTable } from "./table.js";

/** @typedef {import("../page/screens.js").Screen} Screen */

/**
 * Makes the Play screen.
 * @returns {Screen}
 */
export function playScreen() {
  const element = h(".play-screen");
  /** @type {Screen | null} */
  let shown = null;

  /** @param {string | undefined} game */
  function visit(game) {
    shown?.leave?.();
    shown = game ? new GameTable(game) : lobby();
    fill(element, shown.element);
  }

  return { element, visit, refresh: () => shown?.refresh?.(), leave: () => shown?.leave?.() };
}
