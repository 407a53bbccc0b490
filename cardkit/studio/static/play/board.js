// Draws the felt of a scripted game, which has its shared zones and its variables in the middle.

import { h } from "../dom.js";
import { t } from "../words.js";
import { prompt } from "./prompt.js";
import { hand, ownSeat, rivals, statuses } from "./seats.js";
import { zone } from "./zones.js";

/** @typedef {import("./seats.js").Scene} Scene */

/**
 * Returns the rows of the felt. Those that the game has no use for are left out, or given no room.
 * @param {Scene} scene
 * @param {import("./prompt.js").Actions} actions
 */
export function scriptedRows(scene, actions) {
  const { seats } = scene.page.table;
  const hasHands = seats.some((seat) => seat.hand_size > 0);
  const hasZones = seats.some((seat) => seat.zones.length > 0 || seat.known_cards.length > 0);
  const players = [rivals(scene), ownSeat(scene)];
  for (const row of players) row.classList.toggle("zoneless", !hasZones);
  const [others, own] = players;
  return [others, board(scene), h(".middle", {}, prompt(scene, actions)), own, hasHands && hand(scene)];
}

/**
 * Returns a card that has come face up to a shared zone between two moments, if one has.
 * @param {import("./types.js").Table} before
 * @param {import("./types.js").Table} after
 */
export function cardLaid(before, after) {
  const grown = after.piles.find((pile, index) => pile.cards.length > before.piles[index]?.cards.length);
  return grown?.cards.at(-1);
}

/**
 * It is made like a seat, so that its cards are fitted in the same way.
 * @param {Scene} scene
 */
function board(scene) {
  const { table } = scene.page;
  const zones = table.piles.map((pile) => zone(scene, pile, null));
  const contents = [statuses(table.statuses), h(".zones", { tabIndex: -1 }, zones)];
  return h(".board", {}, h("section.seat", { "aria-label": t("game.board") }, contents));
}
