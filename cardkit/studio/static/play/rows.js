// Decides how a zone of a scripted game lies, since a script does not say whether it is a row or a pile.
// It has no DOM.

/** @typedef {import("./types.js").Card} Card */

const LONGEST_ROW = 12; // any more cards are a pile
const SHOWN_OF_A_PILE = 3;
const STEP_IN_A_PILE = 0.16;
export const SIDE_BY_SIDE = 1.06;

/**
 * Returns the cards to draw, and how far each lies from the last. Lengths are in widths of a card.
 * Every card that is wanted is drawn. A row, unlike a pile, may lie further apart where there is room.
 * @param {Card[]} cards Those that are face up, from the bottom.
 * @param {(card: Card) => boolean} isWanted
 * @param {number} room How far the last card of a row may lie from the first.
 */
export function rowOf(cards, isWanted, room) {
  if (cards.length <= LONGEST_ROW) {
    return { cards, step: Math.min(SIDE_BY_SIDE, room / Math.max(1, cards.length - 1)), isPile: false };
  }
  const distinct = [...new Map(cards.map((card) => [card.id, card])).values()];
  const wanted = distinct.filter(isWanted);
  const shown = wanted.length > 0 ? wanted : cards.slice(-SHOWN_OF_A_PILE);
  return { cards: shown, step: STEP_IN_A_PILE, isPile: true };
}
