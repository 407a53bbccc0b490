// Draws a zone and its cards, wherever on the felt they lie.
//
// Whatever can be clicked carries its spot as `data-spot`. The table handles the clicks.

import { h } from "../dom.js";
import { t } from "../words.js";
import { isInHand, spotKey } from "./choice.js";
import { rowOf } from "./rows.js";

/** @typedef {import("./seats.js").Scene} Scene */
/** @typedef {import("./types.js").Card} Card */
/** @typedef {import("./types.js").Spot} Spot */
/** @typedef {import("./types.js").Zone} Zone */

export const LOSSES = "losses";
export const KNOWN = "known";

const MOST_PIPS = 6;
// For a row of a scripted game, in widths of a card.
const ROOM_IN_THE_MIDDLE = 3.2;
const ROOM_AT_A_SEAT = 1.2;

/**
 * Returns a count as a row of dots, or in figures if there would be too many.
 * @param {import("./types.js").Progress} progress
 */
export function pips({ count, out_of }) {
  if (out_of > MOST_PIPS || count > out_of) return h("span.pips", {}, `${count}/${out_of}`);
  const dots = Array.from({ length: out_of }, (_, index) => h(index < count ? "i.full" : "i"));
  return h("span.pips", { "aria-hidden": true }, dots);
}

/**
 * Returns the cards that the person has just lost, as a zone.
 * @param {import("./types.js").GamePage} page
 * @returns {Zone}
 */
export function lossesZone({ losses }) {
  return plainZone(LOSSES, t("game.losses"), losses);
}

/**
 * Returns the cards that the person has seen go into a rival's hand, as a zone.
 * @param {import("./types.js").Seat} rival
 */
export function knownZone({ known_cards }) {
  return plainZone(KNOWN, t("game.known"), known_cards);
}

/**
 * @param {string} key
 * @param {string} label
 * @param {Card[]} held
 * @returns {Zone}
 */
function plainZone(key, label, held) {
  return {
    key,
    label,
    cards: held,
    size: held.length,
    note: "",
    ink: null,
    is_complete: false,
    progress: null,
    total: "",
  };
}

/**
 * Returns a zone of a seat, or a shared one, which has no owner.
 * @param {Scene} scene
 * @param {Zone} shown
 * @param {number | null} owner
 * @param {string} look
 */
export function zone(scene, shown, owner, look = "") {
  const { page, choice, faces } = scene;
  const spot = { seat: owner, zone: shown.key };
  const isWantedHere = (/** @type {Card} */ card) => isWanted(choice, { ...spot, card: card.id });
  const room = owner === null ? ROOM_IN_THE_MIDDLE : ROOM_AT_A_SEAT;
  const row = page.is_scripted ? rowOf(shown.cards, isWantedHere, room) : null;
  const lying = cards(scene, row?.cards ?? shown.cards, spot);
  const hasHiddenCards = shown.size > shown.cards.length;
  if (hasHiddenCards && (row || !lying.length)) lying.unshift(faces.card(null, { back: shown.back }));
  if (!lying.length) lying.push(h("span.no-card"));

  const title = [shown.label, shown.note].filter(Boolean).join(": ");
  const element = h(
    `.zone${look}`,
    { title, css: { "--ink": shown.ink, "--step": row?.step } },
    h(".lying", {}, lying),
    zoneName(row ? { ...shown, total: String(shown.size) } : shown),
  );
  element.classList.toggle("spread", shown.cards.some(isWantedHere));
  element.classList.toggle("in-a-row", row !== null && !row.isPile);
  element.classList.toggle("complete", shown.is_complete);
  element.classList.toggle("plain", !shown.progress);
  return marked(element, scene, spot);
}

/**
 * Returns the strip below a zone's cards.
 * @param {Zone} shown
 */
export function zoneName({ label, progress, total }) {
  return h(
    ".zone-name",
    {},
    h("span.zone-label", {}, label),
    progress && [pips(progress), h("span.zone-count", {}, `${progress.count}/${progress.out_of}`)],
    total && h("b.zone-total", {}, total),
  );
}

/**
 * Returns the cards of one place.
 * @param {Scene} scene
 * @param {Card[]} all
 * @param {Spot} place
 */
export function cards(scene, all, place) {
  return all.map((each, index) => {
    const copy = all.slice(0, index).filter((other) => other.id === each.id).length;
    return card(scene, each, { ...place, card: each.id }, copy);
  });
}

/**
 * @param {Scene} scene
 * @param {Card} shown
 * @param {Spot} spot
 * @param {number} copy
 */
function card({ page, choice, faces }, shown, spot, copy) {
  const isHeld = isInHand(spot, page.table);
  const isChosen = choice.isChosen(spot, copy);
  const isMarked = isWanted(choice, spot);
  const isPlayable = choice.startsAt(spot) && (isHeld || (!choice.hasBegun && !isMarked));
  const isButton = isHeld || isChosen || isPlayable || isMarked;
  const element = faces.card(shown, { tag: isButton ? "button" : "span" });
  Object.assign(element.dataset, { spot: spotKey(spot), copy, focus: `${spotKey(spot)} ${copy}` });
  if (isChosen || isPlayable || isMarked) element.setAttribute("aria-pressed", String(isChosen));
  element.classList.toggle("chosen", isChosen);
  element.classList.toggle("playable", isPlayable);
  element.classList.toggle("marked", isMarked);
  element.classList.toggle("hinted", choice.isHinted(spot) && copy === 0);
  const payment = choice.paymentAt(spot);
  if (payment) element.append(h("b.worth", {}, payment.value_in_words));
  return element;
}

/**
 * Whether the person is being asked for this card, as against being free to start a move with it.
 * @param {import("./choice.js").Choice} choice
 * @param {Spot} spot
 */
function isWanted(choice, spot) {
  if (choice.paymentAt(spot) || choice.isOnOffer(spot)) return true;
  return choice.isNext(spot) && (choice.hasBegun || !choice.startsAt(spot));
}

/**
 * Gives an element its spot, and marks it if the next pick can be made there.
 * @param {HTMLElement} element
 * @param {Scene} scene
 * @param {Spot} spot
 */
export function marked(element, { choice }, spot) {
  element.dataset.spot = spotKey(spot);
  element.classList.toggle("marked", choice.isNext(spot));
  element.classList.toggle("hinted", choice.isHinted(spot));
  return element;
}
