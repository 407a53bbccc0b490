// The list in which the user says how many copies to print of each card.

import { asFailure, get, query } from "../data/server.js";
import { at, face, store, titled } from "../data/store.js";
import { untilAnswered } from "../data/waiting.js";
import { button, fill, folded, h } from "../dom.js";
import { readNumber } from "../forms/number-text.js";
import { t } from "../words.js";
import { chooseCopies, chosenCopies } from "./choices.js";
import { rangeOf } from "./numbers.js";

/** @typedef {import("../data/deck.js").Card} Card */

const ROWS_AT_A_TIME = 80;

/** The deck's cards, each with a number. Those that were chosen before the list was drawn come first. */
export class Picks {
  #search = h("input", { type: "search", placeholder: t("search"), "aria-label": t("search") });
  #list = h("ul.print-picks");
  #fault = h("small.note.error", { role: "alert" });
  element = h(
    ".print-fields",
    {},
    this.#search,
    this.#list,
    this.#fault,
    h(
      ".actions",
      {},
      button("", t("print.pick-listed"), () => this.#chooseListed()),
      button("", t("print.pick-none"), () => this.#chooseNone()),
    ),
  );

  /** @type {Map<string, HTMLInputElement>} */
  #inputs = new Map();
  /** @type {Card[]} */
  #matching = [];
  #drawnFor = "";
  #language = "";
  /** @type {Card[]} The deck's cards, named as they are in that language. */
  #cards = [];
  #onChange;

  /** @param {() => unknown} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#search.oninput = () => this.#draw();
  }

  /**
   * Shows the chosen copies, and draws the list again if the deck has changed.
   * @param {string} language
   */
  update(language) {
    this.#language = language;
    if (this.#drawnFor !== `${store.deck.version} ${language}`) this.#drawAnew();
    const copies = chosenCopies();
    for (const [id, input] of this.#inputs) {
      const count = copies.get(id) ?? 0;
      input.closest("li")?.classList.toggle("chosen", count > 0);
      const typed = readNumber(input.value, rangeOf("copies"));
      if (!typed.trouble && (typed.value ?? 0) !== count) input.value = String(count);
    }
  }

  async #drawAnew() {
    const drawnFor = `${store.deck.version} ${this.#language}`;
    this.#drawnFor = drawnFor;
    let cards = store.deck.cards;
    if (this.#language !== store.deck.languages[0]) cards = await translated(cards, this.#language);
    if (drawnFor !== this.#drawnFor) return;
    this.#cards = cards;
    this.#draw();
  }

  #draw() {
    const copies = chosenCopies();
    const wanted = folded(this.#search.value.trim());
    this.#matching = this.#cards
      .filter((card) => folded(searchedText(card)).includes(wanted))
      .toSorted((one, other) => Number(copies.has(other.id)) - Number(copies.has(one.id)));
    this.#inputs.clear();
    fill(this.#fault);
    fill(this.#list, this.#matching.length === 0 && h("li.note", {}, t("print.no-match")));
    this.#addRows();
  }

  #addRows() {
    const copies = chosenCopies();
    const cards = this.#matching.slice(this.#inputs.size, this.#inputs.size + ROWS_AT_A_TIME);
    this.#list.append(...cards.map((card) => this.#row(card, copies.get(card.id) ?? 0)));
    if (this.#inputs.size === this.#matching.length) return;
    const more = h("li");
    const showMore = () => {
      const next = this.#matching[this.#inputs.size];
      more.remove();
      this.#addRows();
      this.#inputs.get(next.id)?.focus();
    };
    this.#list.append(fill(more, button(".link", t("print.show-more"), showMore)));
  }

  /**
   * @param {Card} card
   * @param {number} copies
   */
  #row(card, copies) {
    const name = titled(card);
    const input = h("input", { type: "text", inputMode: "numeric", value: copies, "aria-label": name });
    input.onfocus = () => input.select();
    input.oninput = () => this.#takeTyped(card, input);
    this.#inputs.set(card.id, input);
    const step = (/** @type {number} */ by) => {
      input.value = Math.max(0, (chosenCopies().get(card.id) ?? 0) + by);
      this.#takeTyped(card, input);
    };
    return h(
      copies > 0 ? "li.chosen" : "li",
      {},
      face(card.id, { width: 120, lang: this.#language }),
      h("span", {}, card.name, h("small", {}, card.details)),
      button("", "−", () => step(-1), { "aria-label": t("audit.fewer", { name }), tabIndex: -1 }),
      input,
      button("", "+", () => step(1), { "aria-label": t("audit.more", { name }), tabIndex: -1 }),
    );
  }

  /**
   * @param {Card} card
   * @param {HTMLInputElement} input
   */
  #takeTyped(card, input) {
    const { value, trouble } = readNumber(input.value, rangeOf("copies"));
    input.setAttribute("aria-invalid", String(Boolean(trouble)));
    fill(this.#fault, trouble && `${titled(card)}: ${trouble}`);
    if (trouble) return;
    chooseCopies(card.id, value ?? 0);
    this.#onChange();
  }

  #chooseListed() {
    for (const card of this.#matching) chooseCopies(card.id, card.copies);
    this.#onChange();
  }

  #chooseNone() {
    for (const id of chosenCopies().keys()) chooseCopies(id, 0);
    this.#draw();
    this.#onChange();
  }
}

/**
 * Returns cards with their names in one of the deck's translations, or as they are if it cannot be read.
 * @param {Card[]} cards
 * @param {string} lang
 */
async function translated(cards, lang) {
  const path = at(`/contents?${query({ lang })}`);
  try {
    /** @type {{cards: {id: string, name: string}[]}} */
    const contents = await untilAnswered(() => get(path));
    const names = new Map(contents.cards.map((card) => [card.id, card.name]));
    return cards.map((card) => ({ ...card, name: names.get(card.id) ?? card.name, details: "" }));
  } catch (caught) {
    asFailure(caught);
    return cards;
  }
}

/**
 * A search for a kind or a colour finds all its cards.
 * @param {Card} card
 */
function searchedText(card) {
  const { kinds, colours } = store.deck;
  const colourNames = card.colours.map((id) => colours[id].name);
  return [titled(card), kinds[String(card.values.kind)], ...colourNames].join(" ");
}
