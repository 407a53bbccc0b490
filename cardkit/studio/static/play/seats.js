// Draws what lies on the felt: the seats with their zones, the shared piles, and the hand.

import { h } from "../dom.js";
import { t } from "../words.js";
import { HAND } from "./choice.js";
import { cards, knownZone, lossesZone, marked, pips, zone } from "./zones.js";

/** @typedef {import("./types.js").Card} Card */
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

const MOST_IN_A_ROW = 5;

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
