// The Play screen: the lobby, or the table of the game that the address names.

import { store } from "../data/store.js";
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
  /** @type {string | undefined} */
  let shownGame;
  let offeredPlayers = "";

  /** @param {string | undefined} game */
  function visit(game) {
    shownGame = game;
    offeredPlayers = playersOnOffer();
    shown?.leave?.();
    shown = game ? new GameTable(game) : lobby();
    fill(element, shown.element);
  }

  /** The lobby is made anew if the deck has gained or lost its game, or is for other numbers of players. */
  function refresh() {
    if (!shownGame && offeredPlayers !== playersOnOffer()) visit(undefined);
    else shown?.refresh?.();
  }

  return { element, visit, refresh, leave: () => shown?.leave?.() };
}

function playersOnOffer() {
  return store.deck.has_game ? store.deck.players.join() : "";
}
