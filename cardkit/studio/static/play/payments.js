// Remembers the cards that the person has chosen to pay with, until the payment is made.

import { remember, remembered } from "../data/memory.js";

const TOPIC = "payments";

/**
 * Returns the notation of each card that was chosen at this moment of a game.
 * @param {string} game
 * @param {string} mark
 * @returns {string[]}
 */
export function keptPayments(game, mark) {
  const kept = remembered(TOPIC)[game];
  return kept?.mark === mark ? kept.payments : [];
}

/**
 * Keeps the cards that are chosen now. With none, the game's entry is forgotten.
 * @param {string} game
 * @param {string} mark
 * @param {string[]} payments
 */
export function keepPayments(game, mark, payments) {
  if (payments.length > 0) remember(TOPIC, game, { mark, payments });
  else if (game in remembered(TOPIC)) remember(TOPIC, game, null);
}
