// The grid of the deck's cards.

import { addressOf, face, store, titled } from "../data/store.js";
import { fill, h, keepingFocus } from "../dom.js";
import { t } from "../words.js";
import { takingDrops } from "./files.js";

/** @typedef {import("../data/deck.js").Card} Card */
/**
 * @typedef {object} Tile
 * @property {HTMLAnchorElement} link
 * @property {HTMLElement} caption
 * @property {string} drawn What its caption was last drawn from.
 */

const NEAR = "600px"; // how far beyond the window a tile has its picture

/** Only the tiles near the window have pictures, so a save renews a few dozen however large the deck is. */
export class Gallery {
  /** @type {HTMLElement} */
  element = h(".gallery");
  /** @type {Map<string, Tile>} They are kept, so that their pictures do not flicker. */
  #tiles = new Map();
  #watcher = new IntersectionObserver((entries) => entries.forEach((entry) => this.#showOrHide(entry)), {
    rootMargin: NEAR,
  });
  #ondrop;

  /** @param {(id: string, files: File[]) => unknown} ondrop */
  constructor(ondrop) {
    this.#ondrop = ondrop;
  }

  /**
   * Shows these cards.
   * @param {Card[]} cards
   * @param {Set<unknown>} faulty The ids of those that have a problem.
   * @param {string} [openId]
   */
  draw(cards, faulty, openId) {
    const unique = new Map(cards.map((card) => [card.id, card])); // a deck with an error may repeat an id
    const links = [...unique.values()].map((card) =>
      this.#tile(card, faulty.has(card.id), card.id === openId),
    );
    const { children } = this.element;
    const isInPlace = links.length === children.length && links.every((link, at) => link === children[at]);
    if (isInPlace && links.length > 0) return;
    const nothing = links.length === 0 && h("p.note", {}, t("no-cards"));
    keepingFocus(this.element, () => fill(this.element, links, nothing));
  }

  /**
   * Returns a card's tile, if it has ever been shown.
   * @param {string} [id]
   */
  tileOf(id = "") {
    return this.#tiles.get(id)?.link;
  }

  /** Stops watching the window. */
  close() {
    this.#watcher.disconnect();
  }

  /**
   * @param {Card} card
   * @param {boolean} isFaulty
   * @param {boolean} isOpen
   */
  #tile(card, isFaulty, isOpen) {
    const tile = this.#tiles.get(card.id) ?? this.#newTile(card.id);
    const drawn = JSON.stringify([titled(card), card.copies, card.values.copies, isFaulty, isOpen]);
    if (drawn === tile.drawn) return tile.link;
    tile.drawn = drawn;
    tile.link.title = titled(card);
    tile.link.setAttribute("aria-current", String(isOpen));
    tile.link.classList.toggle("unprinted", card.values.copies === 0);
    const copies = card.values.copies ?? 1;
    fill(
      tile.caption,
      h("span", {}, card.name),
      copies !== 1 && h("b", {}, `×${copies}`),
      isFaulty && h("i.flag", { title: t("has-problem"), role: "img", "aria-label": t("has-problem") }, "!"),
    );
    return tile.link;
  }

  /** @param {string} id */
  #newTile(id) {
    const caption = h("span.caption");
    const link = h("a.tile", { href: addressOf("cards", id), "data-focus": id }, h(".place"), caption);
    if (!store.deck.is_bundled) takingDrops(link, (files) => this.#ondrop(id, files));
    const tile = { link, caption, drawn: "" };
    this.#tiles.set(id, tile);
    this.#watcher.observe(link);
    return tile;
  }

  /** @param {IntersectionObserverEntry} entry */
  #showOrHide({ target, isIntersecting }) {
    const place = /** @type {HTMLElement} */ (target.firstElementChild);
    if (!isIntersecting) {
      fill(place);
      return;
    }
    if (place.firstChild) return;
    const image = face(target.getAttribute("data-focus") ?? "");
    image.addEventListener("load", () => {
      // A tile keeps its card's shape once the picture has gone, and those not yet seen take the first one's.
      const shape = `${image.naturalWidth} / ${image.naturalHeight}`;
      place.style.setProperty("--shape", shape);
      if (!this.element.style.getPropertyValue("--shape")) this.element.style.setProperty("--shape", shape);
    });
    fill(place, image);
  }
}
