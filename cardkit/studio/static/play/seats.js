// Draws what lies on the felt: the seats with their zones, the shared piles, and the hand.
//
// Whatever can be clicked carries its spot as `data-spot`. The table handles the clicks.

import { h } from "../dom.js";
import { t } from "../words.js";
import { HAND, isInHand, spotKey } from "./choice.js";
import { rowOf } from "./rows.js";

/** @typedef {import("./types.js").Card} Card */
/** @typedef {import("./types.js").Spot} Spot */
/** @typedef {import("./types.js").Zone} Zone */

/**
 * All that the table is drawn from.
 * @typedef {object} Scene
 * @property {import("./types.js").GamePage} page
 * @property {import("./choice.js").Choice} choice
 * @property {import("./faces.js").Faces} faces
 * @property {Card} [lastLaid] In a scripted game, the last card that came to a shared zone.
 * @property {import("../data/server.js").Failure} [stoppedBy] The error past which the game cannot go.
 */

export const LOSSES = "losses";
export const KNOWN = "known";

const MOST_PIPS = 6;
const MOST_IN_A_ROW = 5;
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
 * Returns the seat whose turn it is said to be. One turn of a script may be a whole trick, in which all play.
 * @param {import("./types.js").GamePage} page
 */
export function activeSeat(page) {
  return page.is_scripted ? page.decider : page.table.turn_of;
}

/**
 * Returns the rivals' seats in the order of play. One whose card is to be chosen is shown alone.
 * In Deal, a shared pile from which a card is to be chosen is spread out in their place.
 * @param {Scene} scene
 */
export function rivals(scene) {
  const { viewer, seats } = scene.page.table;
  const { onOffer, next } = scene.choice;
  const pile = scene.page.table.piles.find(({ key }) =>
    onOffer.some((spot) => spot.seat === null && spot.zone === key),
  );
  const { is_scripted } = scene.page;
  if (pile && !is_scripted) return spreadPile(scene, pile);
  const all = seats.slice(1).map((_, index) => (viewer + index + 1) % seats.length);
  const spots = [...onOffer, ...next.filter((pick) => pick.is_card).map((pick) => pick.spot)];
  const chosen = all.filter((seat) => spots.some((spot) => spot?.seat === seat));
  const shown = chosen.length ? chosen : all;
  const rows = Math.ceil(shown.length / MOST_IN_A_ROW);
  const onAPhone = is_scripted ? Math.min(shown.length, 3) : phoneColumns(shown.length);
  const css = { "--columns": Math.ceil(shown.length / rows), "--phone-columns": onAPhone };
  return h(
    ".rivals",
    { css },
    shown.map((number) => seat(scene, number)),
  );
}

/**
 * Returns the row that shows one copy of each card that can be taken from a pile, the latest first.
 * @param {Scene} scene
 * @param {Zone} pile
 */
function spreadPile(scene, pile) {
  const distinct = new Map(pile.cards.toReversed().map((each) => [each.id, each]));
  const offered = [...distinct.values()].filter(({ id }) =>
    scene.choice.isOnOffer({ seat: null, zone: pile.key, card: id }),
  );
  const zones = h(".zones", { tabIndex: -1 }, zone(scene, { ...pile, cards: offered }, null));
  const name = h(".seat-name", {}, h("b", {}, pile.label));
  return h(
    ".rivals.spread-pile",
    { css: { "--columns": 1, "--phone-columns": 1 } },
    h("section.seat", {}, name, zones),
  );
}

/** @param {number} seats */
function phoneColumns(seats) {
  if (seats <= 3) return 1;
  return seats <= 8 ? 2 : 3;
}

/**
 * Returns the person's own seat.
 * @param {Scene} scene
 */
export function ownSeat(scene) {
  return h(".own", {}, seat(scene, scene.page.table.viewer));
}

/**
 * Returns the shared piles, each with its top card.
 * @param {Scene} scene
 */
export function piles(scene) {
  const drawn = scene.page.table.piles.map((pile) => {
    const isSpread = scene.choice.onOffer.some((spot) => spot.seat === null && spot.zone === pile.key);
    if (isSpread) return null;
    const top = { ...pile, cards: pile.cards.slice(-1), total: String(pile.size) };
    return zone(scene, top, null);
  });
  return h(".piles", {}, drawn);
}

/**
 * Returns the person's hand.
 * @param {Scene} scene
 */
export function hand(scene) {
  const { viewer, hand: held } = scene.page.table;
  const places = cards(scene, held, { seat: viewer, zone: HAND }).map((card) => h(".hand-place", {}, card));
  return h(".hand", { role: "group", "aria-label": t("game.hand") }, places);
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
 * @param {Scene} scene
 * @param {number} number
 */
function seat(scene, number) {
  const { page, choice } = scene;
  const player = page.table.seats[number];
  const isOwn = number === page.table.viewer;
  const inUse = player.zones.filter((each) => each.size > 0 || !page.is_scripted);
  const zones = inUse.map((each) => zone(scene, each, number));
  for (const { spot, new_zone } of choice.next) {
    if (new_zone && spot?.seat === number) zones.push(zone(scene, new_zone, number, ".new"));
  }
  if (isOwn && page.losses.length && !choice.bill && !choice.hasBegun) {
    zones.push(zone(scene, lossesZone(page), number, ".lost"));
  }
  if (player.known_cards.length) zones.push(zone(scene, knownZone(player), number, ".known"));
  const notes = player.note.split(" · ").filter((line) => !player.statuses.includes(line));

  const name = h(
    "button.seat-name",
    { type: "button", "aria-label": `${player.name}: ${player.note}`, "data-focus": `seat ${number}` },
    h("b", {}, player.name),
    player.progress && pips(player.progress),
    !isOwn && h("span.hand-size", {}, String(player.hand_size)),
    notes.map((line) => h("small", {}, line)),
  );
  const element = h(
    "section.seat",
    {},
    name,
    statuses(player.statuses),
    h(".zones", { tabIndex: -1 }, zones),
  );
  const isPlaying = page.standing.status === "playing";
  const latest = page.told.at(-1)?.deed;
  element.classList.toggle(
    "active",
    isPlaying ? number === activeSeat(page) : page.standing.winners.includes(number),
  );
  element.classList.toggle("hit", isPlaying && Boolean(latest?.targets.includes(number)));
  return marked(element, scene, { seat: number });
}

/**
 * Returns a badge for each thing that holds just now.
 * @param {string[]} texts
 */
export function statuses(texts) {
  const badges = texts.map((text) => h("span", { title: text }, text));
  return h(".statuses", {}, badges);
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
 * @param {Scene} scene
 * @param {Card[]} all
 * @param {Spot} place
 */
function cards(scene, all, place) {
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
 * @param {HTMLElement} element
 * @param {Scene} scene
 * @param {Spot} spot
 */
function marked(element, { choice }, spot) {
  element.dataset.spot = spotKey(spot);
  element.classList.toggle("marked", choice.isNext(spot));
  element.classList.toggle("hinted", choice.isHinted(spot));
  return element;
}
