// Lets cards glide to their new places, so that the eye can follow a change.

/** @typedef {{picture: HTMLElement, card: string, holder: string, box: DOMRect}} Place */

const GLIDE = { duration: 320, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };
const SHAKE = { duration: 160, iterations: 3 };
const MOST_GLIDING = 40;

/**
 * Returns where each card is drawn: on a pile, in the hand, beside a name or in the air.
 * @param {HTMLElement} root
 * @returns {Place[]}
 */
export function placesOfCards(root) {
  const pictures = /** @type {NodeListOf<HTMLElement>} */ (
    root.querySelectorAll("[data-holder] [data-card]")
  );
  const places = [...pictures].map((picture) => ({
    picture,
    card: picture.dataset.card ?? "",
    holder: picture.closest("[data-holder]")?.getAttribute("data-holder") ?? "",
    box: picture.getBoundingClientRect(),
  }));
  return places.filter(({ box }) => box.width > 0 && box.right > 0 && box.left < innerWidth);
}

/**
 * Sets the cards that have a new holder in motion.
 * @param {HTMLElement} root
 * @param {Place[]} before
 * @param {string} sourceHolder The holder from which a card comes that could not be seen before.
 */
export function glide(root, before, sourceHolder) {
  if (prefersStillness()) return;
  const wereThere = new Set(before.map(({ card, holder }) => `${card} ${holder}`));
  const moved = placesOfCards(root).filter(({ card, holder }) => !wereThere.has(`${card} ${holder}`));
  // All is measured before anything is changed, or the browser would lay the page out for each card.
  const flights = [];
  for (const place of moved.slice(-MOST_GLIDING)) {
    const source =
      before.findLast(({ card }) => card === place.card) ??
      before.find(({ holder }) => holder === sourceHolder);
    if (source && source.holder !== place.holder) {
      flights.push({ place, copy: copyOf(place.picture), from: source.box });
    }
  }
  for (const { place, copy, from } of flights) {
    root.append(copy);
    fly(copy, from, place.box);
    place.picture.animate({ opacity: [0, 0] }, GLIDE);
  }
}

/**
 * Shakes a pile, to show that it has been shuffled.
 * @param {HTMLElement | undefined} pile
 */
export function shake(pile) {
  if (prefersStillness()) return;
  pile?.querySelectorAll(".table-card").forEach((card, level) => {
    const way = level ? 1 : -1;
    card.animate({ transform: ["none", `translateX(${way * 22}%) rotate(${way * 7}deg)`, "none"] }, SHAKE);
  });
}

function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * A copy makes the journey, since the card's holder would cut off all of it but the end.
 * @param {HTMLElement} picture
 */
function copyOf(picture) {
  const copy = /** @type {HTMLElement} */ (picture.cloneNode(true));
  const { width, rotate } = getComputedStyle(picture);
  Object.assign(copy.style, { width, rotate });
  copy.classList.add("flying");
  copy.ariaHidden = "true";
  return copy;
}

/**
 * @param {HTMLElement} copy
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
function fly(copy, from, to) {
  const frames = { translate: [centredOn(from), centredOn(to)], scale: [from.height / to.height, 1] };
  copy.animate(frames, GLIDE).onfinish = () => copy.remove();
}

/** @param {DOMRect} box */
function centredOn(box) {
  return `calc(${box.x + box.width / 2}px - 50%) calc(${box.y + box.height / 2}px - 50%)`;
}
