// The hand of the player whose turn it is, or the cover over it while the screen is passed on.

import { button, h, keepingFocus, update } from "../dom.js";
import { t } from "../words.js";
import { arrange, showCards } from "./cards.js";
import { handCommands } from "./commands.js";
import { showMenu } from "./dialogs.js";
import { cardName, seatName } from "./names.js";

/** @typedef {import("./types.js").Card} Card */

/** Each card keeps its button from one drawing to the next, and with it the keyboard's focus. */
export class Hand {
  /** @type {Map<number, HTMLElement>} By the card's number. */
  #buttons = new Map();
  /** @type {HTMLElement} */
  #row = h(".table-hand-cards", { "data-holder": "hand" });
  #head = h(".table-hand-head");
  #cover = h(".table-hand-cover");
  #table;

  /** @param {import("./table.js").FreeTable} table */
  constructor(table) {
    this.#table = table;
    /** @type {HTMLElement} */
    this.element = h("section.table-hand", {}, this.#head, this.#row, this.#cover);
  }

  /** Draws the hand as it now is. */
  draw() {
    const { table, hand } = this.#table.state;
    const name = seatName(table, table.turn);
    this.element.ariaLabel = t("table.hand-of", { name });
    this.element.style.setProperty("--usual-height", String(table.usual_outline.height));
    keepingFocus(this.element, () => {
      update(this.#head, this.#heading(name));
      update(this.#cover, this.#coverContent(name));
    });
    this.#drawCards(hand ?? []);
  }

  /**
   * Returns the button of a card, if that is in the hand.
   * @param {number} card
   */
  elementOf(card) {
    return this.#buttons.get(card);
  }

  /**
   * Returns the place among the other cards of one that is dropped this far across the window.
   * @param {number} x The pointer's.
   * @param {number} card
   */
  placeAt(x, card) {
    const others = [...this.#row.children].filter((each) => each !== this.#buttons.get(card));
    return others.filter((each) => each.getBoundingClientRect().left < x).length;
  }

  /** @param {string} name */
  #heading(name) {
    const { state } = this.#table;
    const { hides_hands, seats } = state.table;
    const openMenu = () => showMenu(String(this.element.ariaLabel), handCommands(this.#table));
    const menuMarks = { "data-focus": "hand menu", disabled: handCommands(this.#table).length === 0 };
    const mayHide = hides_hands && state.hand !== null;
    return [
      h("h2", {}, name),
      h(
        ".table-hand-tools",
        {},
        button("", t("table.hand-menu"), openMenu, menuMarks),
        mayHide && button("", t("table.hide-hand"), () => state.hideHand(), { "data-focus": "cover" }),
      ),
      seats.length > 1 &&
        button(".primary", t("table.next-player"), () => this.#table.passTurn(), { "data-focus": "next" }),
    ];
  }

  /** @param {string} name */
  #coverContent(name) {
    const { state } = this.#table;
    if (state.hand?.length) return null;
    if (state.hand) return h("p", {}, t("table.empty-hand"));
    const show = () => state.showHand();
    return [
      h("p", {}, t("table.pass-screen", { name })),
      button(".primary", t("table.show-hand"), show, { "data-focus": "cover" }),
    ];
  }

  /** @param {Card[]} cards */
  #drawCards(cards) {
    const earlier = [...this.#buttons.values()];
    const focused = earlier.findIndex((each) => each === document.activeElement);
    this.#buttons = new Map(cards.map((card) => [card.number, this.#buttonFor(card)]));
    const buttons = [...this.#buttons.values()];
    arrange(this.#row, buttons);

    const last = buttons.at(-1);
    if (last && !earlier.includes(last) && earlier.includes(buttons[0])) {
      this.#row.scrollLeft = this.#row.scrollWidth; // to the card that was drawn
    }
    this.#row.classList.toggle("scrolls", this.#row.scrollWidth > this.#row.clientWidth);

    // The keyboard stays on its card, or goes to the one that has taken its place.
    if (focused < 0 || this.#row.contains(document.activeElement)) return;
    if (earlier[focused].isConnected) earlier[focused].focus();
    else (buttons[focused] ?? last)?.focus();
  }

  /** @param {Card} card */
  #buttonFor(card) {
    const marks = { type: "button", "data-hand-card": card.number };
    const element = this.#buttons.get(card.number) ?? h("button.table-hand-card", marks);
    element.ariaLabel = cardName(card);
    showCards(element, [card]);
    return element;
  }
}
