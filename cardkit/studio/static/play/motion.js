// Lets each card that a move has shifted glide from where it lay to where it lies.

import { HAND, spotKey } from "./choice.js";
import { spotsAround } from "./spots.js";
import { LOSSES } from "./zones.js";

/** @typedef {{element: HTMLElement, spot: import("./types.js").Spot, key: string, box: DOMRect}} Place */

const GLIDE = { duration: 480, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };

/**
 * Returns where each card on the felt lies. A card that is not drawn lies where its zone does.
 * @param {HTMLElement} felt
 * @returns {Place[]}
 */
export function placesOfCards(felt) {
  const cards = /** @type {NodeListOf<HTMLElement>} */ (felt.querySelectorAll(".game-card[data-spot]"));
  const places = [...cards].map((element) => {
    const drawn = element.offsetParent ? element : (element.closest(".zone") ?? element);
    const [spot] = spotsAround(element);
    return { element, spot, key: element.dataset.focus ?? "", box: drawn.getBoundingClientRect() };
  });
  return places.filter((place) => place.spot.zone !== LOSSES);
}

/**
 * Sets the cards that have come to a new place in motion, unless the user prefers less of that.
 * @param {HTMLElement} felt
 * @param {Place[]} before
 * @param {number | undefined} mover The seat from whose hand a card comes that lay nowhere.
 */
export function glide(felt, before, mover) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const after = placesOfCards(felt);
  const left = before.filter((old) => !after.some((place) => place.key === old.key));
  for (const place of after) {
    if (before.some((old) => old.key === place.key)) continue;
    const source = left.find((old) => old.spot.card === place.spot.card);
    const from = source?.box ?? hiddenSource(felt, place, mover);
    if (!place.element.offsetParent) place.element.closest(".zone")?.animate({ scale: [1.4, 1] }, GLIDE);
    else if (from) move(place, from);
  }
}

/**
 * @param {HTMLElement} felt
 * @param {Place} place
 * @param {number | undefined} mover
 */
function hiddenSource(felt, place, mover) {
  if (place.spot.zone === HAND)
    return felt.querySelector(":is(.piles, .board) .zone")?.getBoundingClientRect();
  const seats = [...felt.querySelectorAll(".seat")];
  const seat = seats.find((each) => each.getAttribute("data-spot") === spotKey({ seat: mover ?? null }));
  return seat?.querySelector(".seat-name")?.getBoundingClientRect();
}

/**
 * @param {Place} place
 * @param {DOMRect} from
 */
function move({ element, box }, from) {
  const right = from.x + from.width / 2 - (box.x + box.width / 2);
  const down = from.y + from.height / 2 - (box.y + box.height / 2);
  const frames = { transform: [`translate(${right}px, ${down}px) scale(1.15)`, "none"], zIndex: [5, 5] };
  element.classList.add("moving");
  element.animate(frames, GLIDE).onfinish = () => element.classList.remove("moving");
}
