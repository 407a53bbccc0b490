// The felt, with the piles that lie on it.

import { button, fill, h } from "../dom.js";
import { t } from "../words.js";
import { Camera } from "./camera.js";
import { emptyPlace, showCards } from "./cards.js";
import { boxBeneath, boxOf, freeSpot, isInside, isWithin, joins, lengthened, overlap } from "./geometry.js";
import { pileDescription, placeName } from "./names.js";

/** @typedef {import("./types.js").Pile} Pile */
/** @typedef {import("./types.js").Point} Point */
/** @typedef {{box: HTMLElement, cards: HTMLElement, tag: HTMLElement}} PileElements */

const ZOOM_STEP = 1.3;
const HEIGHTS_ABOVE_THE_HAND = 0.8; // to the centre of a card that is played
const TAG_PIXELS = 34; // from a pile to the bottom of its label
const THICKEST_PIXELS = 7;

/** Each pile keeps its elements from one drawing to the next, and with them the keyboard's focus. */
export class Felt {
  /** @type {Map<number, PileElements>} By the pile's number. */
  #drawn = new Map();
  #surface = h(".table-surface");
  #zoom = this.#zoomButtons();
  #resizing = new ResizeObserver(() => this.#fitIfAutomatic());
  #state;

  /** @param {import("./state.js").TableState} state */
  constructor(state) {
    this.#state = state;
    /** @type {HTMLElement} */
    this.element = h("section.table-felt", { "aria-label": t("table.title"), tabIndex: -1 });
    this.camera = new Camera(this.element, this.#surface);
    fill(this.element, this.#surface, this.#zoom);
    this.#resizing.observe(this.element);
  }

  /** Draws the piles as they now lie. */
  draw() {
    const { piles } = this.#state.table;
    const hadFocus = this.element.contains(document.activeElement);
    for (const [number, { box }] of this.#drawn) {
      if (piles.some((pile) => pile.number === number)) continue;
      box.remove();
      this.#drawn.delete(number);
    }
    piles.forEach((pile, level) => this.#drawPile(pile, level));
    if (hadFocus && !this.element.contains(document.activeElement)) this.element.focus();
    const { sight } = this.camera;
    if (!piles.every((pile) => isWithin(pile, sight))) this.#fitIfAutomatic();
  }

  /** Stops watching the felt's size. */
  close() {
    this.#resizing.disconnect();
  }

  /** Brings every pile into sight, and out from under the buttons that zoom. */
  fit() {
    this.camera.fit(this.#boxes());
    const buttons = this.camera.boxUnder(this.#zoom);
    if (this.#boxesWithTags().some((box) => overlap(box, buttons))) {
      this.camera.fit(this.#boxes(), this.#zoom.offsetHeight);
    }
  }

  /**
   * Moves the view to a pile, unless that is in sight.
   * @param {Pile} pile
   */
  bringIntoSight(pile) {
    if (!isWithin(pile, this.camera.sight)) this.camera.centreOn(pile);
  }

  /**
   * Returns the element of a pile, if that is still on the table.
   * @param {number} pile
   */
  elementOf(pile) {
    return this.#drawn.get(pile)?.box;
  }

  /**
   * Returns where a card can be put down without covering anything.
   * @param {import("./types.js").Size} size
   * @param {Pile} [near] Without one, the spot is near the player's hand.
   */
  freeSpot(size, near) {
    const { sight } = this.camera;
    let wanted = {
      ...size,
      x: sight.x,
      y: sight.y + sight.height / 2 - size.height * HEIGHTS_ABOVE_THE_HAND,
    };
    if (near) wanted = boxBeneath(this.#boxWithTag(near), size);
    const taken = [...this.#boxesWithTags(), this.camera.boxUnder(this.#zoom)];
    return freeSpot(wanted, taken, sight);
  }

  /** Makes room for a pile that has just been put down, if that is not wholly in sight. */
  showNewPile() {
    const newest = this.#boxesWithTags().at(-1);
    if (!newest) return;
    if (isInside(newest, this.camera.sight) && !overlap(newest, this.camera.boxUnder(this.#zoom))) return;
    if (this.camera.isAutomatic) this.fit();
    else this.camera.centreOn(newest);
  }

  /**
   * Returns the pile that a card would join if it were dropped with its centre here.
   * @param {Point} centre
   * @param {number | null} lifted A pile that is in the air.
   */
  pileAt(centre, lifted) {
    const { piles, usual_outline } = this.#state.table;
    const lying = piles.filter((pile) => pile.number !== lifted);
    return lying.findLast((pile) => joins(centre, boxOf(pile, usual_outline), Boolean(placeName(pile))));
  }

  #fitIfAutomatic() {
    if (this.camera.isAutomatic) this.fit();
  }

  /** @param {Pile} pile */
  #boxWithTag(pile) {
    const box = boxOf(pile, this.#state.table.usual_outline);
    return hasTag(pile) ? lengthened(box, TAG_PIXELS / this.camera.scale) : box;
  }

  #boxesWithTags() {
    return this.#state.table.piles.map((pile) => this.#boxWithTag(pile));
  }

  #boxes() {
    const { piles, usual_outline } = this.#state.table;
    return piles.map((pile) => boxOf(pile, usual_outline));
  }

  /**
   * @param {Pile} pile
   * @param {number} level
   */
  #drawPile(pile, level) {
    const { usual_outline } = this.#state.table;
    const { box, cards, tag } = this.#drawn.get(pile.number) ?? this.#addPile(pile.number);
    const { width, height } = boxOf(pile, usual_outline);
    const css = {
      "--x": pile.x,
      "--y": pile.y,
      "--across": width,
      "--down": height,
      "--angle": `${pile.angle}deg`,
      "--thickness": `${Math.min(Math.sqrt(pile.count), THICKEST_PIXELS)}px`,
      "z-index": pile.count ? level + 1 : 0,
    };
    for (const [name, value] of Object.entries(css)) box.style.setProperty(name, String(value));
    box.classList.toggle("several", pile.count > 1);
    cards.ariaLabel = pileDescription(pile);
    if (pile.count) showCards(cards, pile.cards);
    else fill(cards, emptyPlace(usual_outline));
    const name = placeName(pile);
    tag.hidden = !hasTag(pile);
    fill(tag, name && h("span", {}, name), pile.count > 0 && h("b", {}, String(pile.count)));
  }

  /** @param {number} number */
  #addPile(number) {
    const cards = h("button.table-pile-cards", { type: "button" });
    const tag = h(".table-pile-tag", { title: t("table.drag-whole-pile"), "aria-hidden": true });
    const box = h(".table-pile", { "data-pile": number, "data-holder": `pile ${number}` }, cards, tag);
    this.#surface.append(box);
    this.#drawn.set(number, { box, cards, tag });
    return { box, cards, tag };
  }

  #zoomButtons() {
    /** @param {string} label */
    const named = (label) => ({ title: label, "aria-label": label });
    return h(
      ".table-zoom",
      {},
      button("", "−", () => this.camera.zoom(1 / ZOOM_STEP), named(t("table.zoom-out"))),
      button("", "+", () => this.camera.zoom(ZOOM_STEP), named(t("table.zoom-in"))),
      button("", t("table.fit"), () => this.fit()),
    );
  }
}

/** @param {Pile} pile */
function hasTag(pile) {
  return pile.count > 1 || placeName(pile) !== "";
}
