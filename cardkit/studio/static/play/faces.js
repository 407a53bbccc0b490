// Draws the cards of the deck that a game was dealt from.

import { query } from "../data/server.js";
import { at } from "../data/store.js";
import { h } from "../dom.js";

/** @typedef {import("./types.js").Card} Card */

const USUAL_WIDTH = 360;
const LARGE_WIDTH = 840;

/** One game's pictures. Those of one drawing of the table are used again in the next, so that none flickers. */
export class Faces {
  /** @type {Map<string, HTMLImageElement[]>} By their address. */
  #images = new Map();
  #path;
  #language;

  /** @param {import("./types.js").GamePage} page */
  constructor(page) {
    this.#path = at(`/dealt/${page.deck}`);
    this.#language = page.language;
  }

  /**
   * Returns the server's address for something of the dealt deck, in the game's language.
   * @param {string} path
   * @param {Record<string, string | number | undefined>} values
   */
  address(path, values = {}) {
    return `${this.#path}${path}?${query({ ...values, lang: this.#language })}`;
  }

  /**
   * Returns a card as it lies. With no card, it is the back of the card `back`, or of the pack.
   * @param {Card | null} card
   * @param {{tag?: string, isLarge?: boolean, back?: string | null}} options
   * @returns {HTMLElement}
   */
  card(card, { tag = "span", isLarge = false, back = null } = {}) {
    const width = isLarge ? LARGE_WIDTH : USUAL_WIDTH;
    const image = this.#image(card ? { card: card.id, width } : { back: back ?? undefined, width });
    image.alt = card?.label ?? "";
    const element = h(`${tag}.game-card`, { css: { "--card-ink": card?.ink } }, image);
    element.classList.toggle("turned", Boolean(card?.is_turned));
    element.classList.toggle("inked", Boolean(card?.ink));
    return element;
  }

  /** Frees the pictures that are no longer on the page for use again. Call it before drawing anything. */
  reuse() {
    for (const image of [...this.#images.values()].flat()) {
      if (!image.isConnected) image.remove();
    }
  }

  /** @param {{card?: string, back?: string, width: number}} wanted */
  #image(wanted) {
    const address = `/api${this.address("/face", wanted)}`;
    const images = this.#images.get(address) ?? [];
    const free = images.find((image) => !image.parentNode);
    if (free) return free;
    const image = h("img", { src: address, draggable: false });
    image.onerror = () => this.#images.delete(address); // so that the next drawing asks for it again
    this.#images.set(address, [...images, image]);
    return image;
  }
}
