// The pile or the card that is chosen: the buttons that act on it, and its picture beside the table.

import { button, h, keepingFocus, update } from "../dom.js";
import { t } from "../words.js";
import { showCards } from "./cards.js";
import { handCardCommands, pileCommands } from "./commands.js";
import { showLarge, showMenu } from "./dialogs.js";
import { cardName, pileName } from "./names.js";

/** @typedef {import("./types.js").Card} Card */
/** @typedef {import("./types.js").Pile} Pile */
/** @typedef {{pile?: number, card?: number}} Thing A pile, a card of the hand, or nothing. */

const MOST_BUTTONS = 7;

/**
 * Returns the thing that an element belongs to.
 * @param {EventTarget | null} target
 * @returns {Thing | null}
 */
export function thingAt(target) {
  const holder = target instanceof Element && target.closest("[data-pile], [data-hand-card]");
  if (!(holder instanceof HTMLElement)) return null;
  const { pile, handCard } = holder.dataset;
  return pile ? { pile: Number(pile) } : { card: Number(handCard) };
}

/** It keeps only numbers, and so never shows a card that has been hidden since. */
export class Selection {
  /** @type {Thing} */
  #chosen = {};
  /** @type {Thing} What the mouse is over. */
  #pointed = {};
  #table;
  /** @type {HTMLElement} */
  bar = h(".table-commands");
  /** @type {HTMLElement} */
  spotlight = h(".table-spotlight", { "aria-hidden": true, onclick: () => this.#enlarge() });

  /** @param {import("./table.js").FreeTable} table */
  constructor(table) {
    this.#table = table;
    this.spotlight.dataset.hint = t("table.spotlight");
  }

  /** The pile that is chosen, if one is. */
  get pile() {
    return this.#pileOf(this.#chosen);
  }

  /** The card of the hand that is chosen, if one is. */
  get handCard() {
    return this.#handCardOf(this.#chosen);
  }

  /** What can be done with the chosen thing. */
  get commands() {
    if (this.pile) return pileCommands(this.#table, this.pile);
    return this.handCard ? handCardCommands(this.#table, this.handCard) : [];
  }

  /** @param {Thing} thing */
  choose(thing) {
    this.#chosen = thing;
    this.#pointed = {};
    this.draw();
  }

  /** @param {Thing} thing */
  pointAt(thing) {
    this.#pointed = thing;
    this.#drawSpotlight();
  }

  /** Offers all that can be done with the chosen thing. */
  showMenu() {
    if (this.#name) showMenu(this.#name, this.commands);
  }

  /** Marks the chosen thing, and offers its first commands. */
  draw() {
    const { element, felt, hand } = this.#table;
    element.querySelector(".chosen")?.classList.remove("chosen");
    if (this.pile) felt.elementOf(this.pile.number)?.classList.add("chosen");
    if (this.handCard) hand.elementOf(this.handCard.number)?.classList.add("chosen");
    keepingFocus(this.bar, () => update(this.bar, this.#barContent()));
    this.#drawSpotlight();
  }

  get #name() {
    if (this.pile) return pileName(this.pile);
    return this.handCard ? cardName(this.handCard) : "";
  }

  #barContent() {
    const { commands } = this;
    if (!commands.length) return h("p", {}, t("table.hint"));
    // A button may outlast this drawing, so it looks its command up when it is pressed.
    const buttons = commands.slice(0, MOST_BUTTONS).map(({ label, key }) => {
      const run = () => this.commands.find((command) => command.label === label)?.run();
      const title = key && t("table.key", { key: key.toUpperCase() });
      return button("", label, run, { title, "data-focus": label, "aria-keyshortcuts": key });
    });
    const more = button("", t("table.more"), () => this.showMenu(), { "data-focus": "more" });
    return [buttons, commands.length > MOST_BUTTONS && more];
  }

  #drawSpotlight() {
    const card = this.#spotlit;
    showCards(this.spotlight, card ? [card] : []);
  }

  #enlarge() {
    if (this.#spotlit) showLarge(this.#spotlit);
  }

  get #spotlit() {
    return this.#cardOf(this.#pointed) ?? this.#cardOf(this.#chosen);
  }

  /** @param {Thing} thing */
  #cardOf(thing) {
    return this.#pileOf(thing)?.cards.at(-1) ?? this.#handCardOf(thing);
  }

  /** @param {Thing} thing */
  #pileOf(thing) {
    return this.#table.state.table.piles.find((pile) => pile.number === thing.pile);
  }

  /** @param {Thing} thing */
  #handCardOf(thing) {
    return this.#table.state.hand?.find((card) => card.number === thing.card);
  }
}
