// Draws a card in its own shape, with the side that can be seen. Its place decides how large it is.

import { markedIfAbsent } from "../data/pictures.js";
import { query } from "../data/server.js";
import { at, face, store } from "../data/store.js";
import { h } from "../dom.js";
import { cardsLanguage } from "./state.js";

/** @typedef {import("./types.js").Card} Card */

const USUAL_WIDTH = 480;
const LARGE_WIDTH = 1100;
const PLAIN_CORNER = 0.045; // of the shorter side, as the rest of the studio rounds a square corner

/**
 * Returns a picture of a card.
 * @param {Card} card
 * @param {{isLarge?: boolean}} options
 * @returns {HTMLElement}
 */
export function cardPicture(card, { isLarge = false } = {}) {
  const element = outlined(card.outline, side(card, isLarge ? LARGE_WIDTH : USUAL_WIDTH));
  element.dataset.card = String(card.number);
  if (card.counter) element.append(h("span.table-card-counter", {}, String(card.counter)));
  return element;
}

/**
 * Returns the mark of a place where no card lies.
 * @param {import("./types.js").Outline} outline
 */
export function emptyPlace(outline) {
  const element = outlined(outline, null);
  element.classList.add("empty");
  return element;
}

/**
 * Has an element show these cards, and leaves alone the pictures that it has already, so that none flickers.
 * @param {HTMLElement} holder
 * @param {Card[]} cards
 */
export function showCards(holder, cards) {
  const pictures = /** @type {HTMLElement[]} */ ([...holder.children]);
  const wanted = cards.map((card) => {
    const look = lookOf(card);
    const picture = pictures.find((each) => each.dataset.look === look) ?? cardPicture(card);
    picture.dataset.look = look;
    return picture;
  });
  arrange(holder, wanted);
}

/**
 * Gives an element these children. Those that are in place stay untouched, which keeps a large hand quick.
 * @param {HTMLElement} holder
 * @param {HTMLElement[]} children
 */
export function arrange(holder, children) {
  /** @type {Set<Element>} */
  const wanted = new Set(children);
  for (const child of [...holder.children]) {
    if (!wanted.has(child)) child.remove();
  }
  let next = holder.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else holder.insertBefore(child, next);
  }
}

/** A face keeps up with the deck by itself, but a back does not. @param {Card} card */
function lookOf(card) {
  return JSON.stringify([card, cardsLanguage(), card.face ? "" : store.deck.version]);
}

/**
 * @param {import("./types.js").Outline} outline
 * @param {Node | null} content
 * @returns {HTMLElement}
 */
function outlined({ width, height, shape, corner_radius }, content) {
  const corner = corner_radius || PLAIN_CORNER * Math.min(width, height);
  const css = { "--width": width, "--height": height, "--corner": corner };
  const element = h(`span.table-card.${shape}`, { css }, h("span.table-paper", {}, content));
  element.classList.toggle("landscape", width > height);
  return element;
}

/**
 * @param {Card} card
 * @param {number} width
 */
function side(card, width) {
  const lang = cardsLanguage();
  if (card.face?.has_error) return h("span.table-card-name", {}, card.face.label);
  if (card.face) return face(card.face.id, { width, lang, alt: card.face.label });
  if (card.back === null) return null;
  const src = `/api${at(`/table/backs/${card.back}`)}?${query({ width, lang, v: store.deck.version })}`;
  return markedIfAbsent(h("img", { src, alt: "", draggable: false }));
}
