// Shows cards that are missing, surplus or changed: each with its face, its name and what is the matter.

import { face } from "../data/store.js";
import { button, h } from "../dom.js";
import { t } from "../words.js";

/**
 * @typedef {object} Figure
 * @property {string} name
 * @property {string[]} lines What is the matter.
 * @property {HTMLElement} picture
 * @property {HTMLElement | false} [action]
 */

const AT_A_TIME = 48;

/**
 * Brings a part of the screen to its top, and the keyboard with it.
 * @param {HTMLElement} part
 */
export function goTo(part) {
  part.scrollIntoView();
  part.focus({ preventScroll: true });
}

/**
 * Returns a card's face for a figure.
 * @param {string} id
 * @param {string} lang
 */
export function smallFace(id, lang) {
  return face(id, { width: 240, lang });
}

/**
 * Returns a heading and its figures, of which more are shown on request.
 * @template Item
 * @param {string} heading
 * @param {Item[]} items
 * @param {(item: Item) => Figure} figureOf
 */
export function figureGroup(heading, items, figureOf) {
  if (items.length === 0) return null;
  const list = h("ul.audit-cards");
  const more = button("", t("print.show-more"), addFigures);

  function addFigures() {
    const shown = list.children.length;
    list.append(...items.slice(shown, shown + AT_A_TIME).map((item) => figure(figureOf(item))));
    more.hidden = list.children.length === items.length;
  }

  addFigures();
  return h("section.audit-group", { "aria-label": heading }, h("h3", {}, heading), list, more);
}

/** @param {Figure} shown */
function figure({ name, lines, picture, action }) {
  return h(
    "li",
    {},
    picture,
    h("b", {}, name),
    lines.map((line) => h("small", {}, line)),
    action,
  );
}
