// Searches a pile: shows all its faces, and takes out the cards that are chosen.

import { button, folded, h, tick } from "../dom.js";
import { t } from "../words.js";
import { cardPicture } from "./cards.js";
import { openDialog, showLarge } from "./dialogs.js";
import { cardName, pileName } from "./names.js";

/** @typedef {import("./types.js").Card} Card */

/**
 * Shows a pile's cards from the top down.
 * @param {import("./table.js").FreeTable} table
 * @param {import("./types.js").Pile} pile
 */
export async function searchPile(table, pile) {
  const { state } = table;
  const found = await state.search(pile.number);
  if (!table.element.isConnected || document.querySelector("dialog[open]")) return;
  /** @type {Card[]} */
  const chosen = [];
  let willShuffle = false;

  const entries = found.map(({ card, words }) => {
    const marks = { type: "button", "aria-label": cardName(card), "aria-pressed": false };
    const element = h("button.table-found", marks, cardPicture(card));
    element.onclick = () => toggle(card, element);
    return { element, words: folded(`${cardName(card)} ${words}`) };
  });
  const filter = h("input", { type: "search", placeholder: t("search"), "aria-label": t("search") });
  filter.oninput = showMatches;
  filter.autofocus = matchMedia("(hover: hover)").matches; // a phone's keyboard would cover the cards
  const summary = h("span.note", { role: "status" });
  const actions = [
    button(".primary", t("table.take"), take),
    button("", t("table.lay-out"), layOut),
    button("", t("table.put-on-top"), putOnTop),
    button("", t("game.see-large"), () => showLarge(chosen[chosen.length - 1])),
  ];

  /**
   * @param {Card} card
   * @param {HTMLElement} element
   */
  function toggle(card, element) {
    if (chosen.includes(card)) chosen.splice(chosen.indexOf(card), 1);
    else chosen.push(card);
    element.ariaPressed = String(chosen.includes(card));
    enableActions();
  }

  function enableActions() {
    for (const action of actions) action.disabled = chosen.length === 0;
  }

  function showMatches() {
    /** @type {string[]} */
    const wanted = folded(filter.value).split(/\s+/);
    for (const { element, words } of entries) element.hidden = !wanted.every((word) => words.includes(word));
    const count = entries.filter(({ element }) => !element.hidden).length;
    summary.textContent = t("table.found", { count });
  }

  function chosenCards() {
    return { cards: chosen.map((card) => card.number) };
  }

  function take() {
    dialog.close();
    return state.send("to-hand", { ...chosenCards(), seat: state.table.turn });
  }

  /** Only the rest of the pile may be shuffled, or the chosen cards would not stay on top. */
  function putOnTop() {
    const change = willShuffle ? "shuffle-under" : "to-pile";
    willShuffle = false;
    dialog.close();
    return state.send(change, { ...chosenCards(), onto: pile.number });
  }

  function layOut() {
    dialog.close();
    for (const card of chosen) table.putDown({ cards: [card.number] }, card, "up", pile);
  }

  function shuffleIfWanted() {
    if (willShuffle && chosen.length < found.length) table.shuffle(pile);
  }

  const shuffling = tick(t("table.shuffle-after"), false, (/** @type {boolean} */ isTicked) => {
    willShuffle = isTicked;
  });
  const cards = entries.map(({ element }) => element);
  const content = [h(".table-filter", {}, filter, summary), h(".table-found-cards", {}, cards)];
  const dialog = openDialog(".table-search", pileName(pile), content, [
    shuffling,
    h(".actions", {}, actions),
  ]);
  dialog.addEventListener("close", shuffleIfWanted);
  enableActions();
  showMatches();
}
