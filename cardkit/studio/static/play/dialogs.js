// Opens things over the table: a card or some zones seen large, the rulebook, and a script's error.

import { asFailure, get } from "../data/server.js";
import { button, explanation, fill, h } from "../dom.js";
import { t } from "../words.js";
import { scriptError } from "./script-error.js";

/** @typedef {import("./faces.js").Faces} Faces */

const RULE_PAGE_WIDTH = 1600;

/**
 * Shows one card as large as the window allows.
 * @param {Faces} faces
 * @param {import("./types.js").Card} card
 */
export function showCard(faces, card) {
  const element = faces.card(card, { isLarge: true });
  open(card.label, [element, h("p.spoken", {}, card.text)]);
}

/**
 * Shows all the cards of some zones. Each can then be seen larger still.
 * @param {Faces} faces
 * @param {string} title
 * @param {import("./types.js").Zone[]} zones
 */
export function showZones(faces, title, zones) {
  const sections = zones.map((zone) => {
    const cards = zone.cards.map((card) => {
      const element = faces.card(card, { tag: "button" });
      element.onclick = () => showCard(faces, card);
      return element;
    });
    const heading = h("h3", {}, zone.label, " ", h("small", {}, zone.note));
    return h("section", {}, zone.label !== title && heading, h(".large-cards", {}, cards));
  });
  open(title, h(".large-zones", {}, sections));
}

/**
 * Shows what has gone wrong in the game's script.
 * @param {import("../data/server.js").Failure} failure
 */
export function showScriptError(failure) {
  open(t("game.script-error"), scriptError(failure));
}

/**
 * Shows the pages of the game's rulebook.
 * @param {Faces} faces
 */
export async function showRules(faces) {
  const pages = h(".rule-pages", {}, h("progress"));
  const larger = button("", t("game.zoom"), () => {
    larger.setAttribute("aria-pressed", pages.classList.toggle("larger"));
  });
  open(t("game.rules"), pages, larger);
  try {
    const { pages: count } = await get(faces.address("/rules"));
    const images = Array.from({ length: count }, (_, index) => rulePage(faces, index));
    fill(pages, count ? images : h("p", {}, t("game.no-rulebook")));
  } catch (caught) {
    fill(pages, explanation(asFailure(caught)));
  }
}

/**
 * @param {Faces} faces
 * @param {number} index
 */
function rulePage(faces, index) {
  const src = `/api${faces.address(`/rules/${index}`, { width: RULE_PAGE_WIDTH })}`;
  return h("img", { loading: "lazy", src, alt: t("game.rules-page", { number: index + 1 }) });
}

/**
 * @param {string} title
 * @param {Node | Node[]} content
 * @param {Node} [tool]
 */
function open(title, content, tool) {
  const close = () => dialog.close();
  const dialog = h(
    "dialog.game-dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    h("header", {}, h("h2", {}, title), tool, button("", t("game.close"), close)),
    h(".dialog-body", { tabIndex: -1, autofocus: true }, content),
  );
  dialog.onclick = (/** @type {MouseEvent} */ event) => {
    const isOutside = event.target === dialog;
    if (isOutside) close();
  };
  document.querySelector(".game-table")?.append(dialog);
  dialog.showModal();
}
