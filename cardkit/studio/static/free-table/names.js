// What the table calls its players, piles and cards.

import { t } from "../words.js";

/** @typedef {import("./types.js").Pile} Pile */

/**
 * Returns a player's name. One who has none goes by their place in the order.
 * @param {import("./types.js").Table} table
 * @param {number} seat
 */
export function seatName(table, seat) {
  const place = table.seats.findIndex((each) => each.number === seat);
  return table.seats[place].name || t("table.player", { number: place + 1 });
}

/**
 * Returns the name of a pile's marked place, which is empty if it has none.
 * @param {Pile} pile
 */
export function placeName(pile) {
  if (pile.name) return pile.name;
  if (pile.is_for_discards) return t("table.discards");
  return pile.is_starting_pile ? t("table.draw-pile") : "";
}

/**
 * Returns a name for any pile: that of its place, or else that of its top card.
 * @param {Pile} pile
 */
export function pileName(pile) {
  const top = pile.cards.at(-1);
  if (placeName(pile) || !top) return placeName(pile);
  if (pile.count === 1) return cardName(top);
  return top.face ? t("table.pile-under", { card: top.face.label }) : t("table.face-down-pile");
}

/**
 * Returns all that can be seen of a pile, for one who cannot see it.
 * @param {Pile} pile
 */
export function pileDescription(pile) {
  const top = pile.cards.at(-1);
  const parts = [pileName(pile)];
  if (placeName(pile) || pile.count > 1) parts.push(t("cards", { count: pile.count }));
  if (placeName(pile) && top?.face) parts.push(top.face.label);
  if (top?.counter) parts.push(t("table.card-counter", { value: top.counter }));
  if (pile.angle) parts.push(t("table.turned", { degrees: pile.angle }));
  return parts.join(", ");
}

/** @param {import("./types.js").Card} card */
export function cardName(card) {
  return card.face?.label ?? t("table.face-down-card");
}
