// Finds what on the table an element of the page stands for.

import { isInHand } from "./choice.js";
import { KNOWN, knownZone, LOSSES, lossesZone } from "./zones.js";

/** @typedef {import("./types.js").GamePage} GamePage */
/** @typedef {import("./types.js").Spot} Spot */

/**
 * Returns the spots that an element lies in, the innermost first: a card, its zone, its seat.
 * @param {EventTarget | null} target
 * @returns {Spot[]}
 */
export function spotsAround(target) {
  const element = target instanceof Element && target.closest("[data-spot]");
  if (!element) return [];
  const [seat, zone, card] = JSON.parse(element.getAttribute("data-spot") ?? "");
  return [{ seat, zone, card }, ...spotsAround(element.parentElement)];
}

/**
 * Returns which of the equal cards of its spot an element lies in.
 * @param {EventTarget | null} target
 */
export function copyAround(target) {
  if (!(target instanceof Element)) return 0;
  return Number(target.closest("[data-copy]")?.getAttribute("data-copy") ?? 0);
}

/**
 * Returns the zone at a spot. A hand is not one.
 * @param {GamePage} page
 * @param {Spot} spot
 */
export function zoneAt(page, spot) {
  if (spot.zone === LOSSES) return lossesZone(page);
  if (spot.zone === KNOWN && spot.seat !== null) return knownZone(page.table.seats[spot.seat]);
  const zones = spot.seat === null ? page.table.piles : page.table.seats[spot.seat].zones;
  return zones.find((zone) => zone.key === spot.zone);
}

/**
 * Returns the card at a spot, if it names one.
 * @param {GamePage} page
 * @param {Spot | null | undefined} spot
 */
export function cardAt(page, spot) {
  if (!spot) return undefined;
  const cards = isInHand(spot, page.table) ? page.table.hand : zoneAt(page, spot)?.cards;
  return cards?.find((card) => card.id === spot.card);
}
