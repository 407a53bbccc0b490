// The list of font families in the picker: each with a sample, and whether it has the deck's letters.

import { fill, folded, h } from "../dom.js";
import { t } from "../words.js";

/**
 * @typedef {object} Family
 * @property {string} id
 * @property {string} name
 * @property {boolean} is_in_deck
 * @property {string[]} styles
 * @property {string} usual_style The one that suits the use that was asked for.
 * @property {string | null} lacks Some of the deck's letters that it does not have. Null if none are needed.
 */

export class FamilyList {
  /** @type {HTMLElement} */
  element = h(".font-list", { role: "radiogroup", "aria-label": t("field.font") });
  /** @type {Family | null} Null stands for the usual font. */
  selected = null;

  /** @type {{family: Family, row: HTMLElement}[]} */
  #rows = [];
  #nothingFound = h("p.note", { hidden: true }, t("font.none-found"));
  #sampleOf;
  #onselect;

  /**
   * @param {(family: Family, style: string) => string} sampleOf Gives the address of a sample.
   * @param {() => void} onselect
   */
  constructor(sampleOf, onselect) {
    this.#sampleOf = sampleOf;
    this.#onselect = onselect;
    fill(this.element, h("p.note", {}, t("font.looking")));
  }

  /**
   * @param {Family[]} families
   * @param {string | null} selectedId
   * @param {string | null} usual What the choice of no font is called, if it is offered.
   */
  show(families, selectedId, usual) {
    this.selected = families.find(({ id }) => id === selectedId) ?? null;
    this.#rows = families.map((family) => ({ family, row: this.#row(family) }));
    const group = (/** @type {boolean} */ isInDeck, /** @type {string} */ title) => {
      const rows = this.#rows.filter(({ family }) => family.is_in_deck === isInDeck);
      return h(
        "section",
        {},
        h("h3", {}, title),
        rows.map(({ row }) => row),
      );
    };
    fill(
      this.element,
      usual && h("label.usual", {}, this.#radio(null), h("span", {}, usual)),
      group(true, t("font.in-deck")),
      group(false, t("font.on-computer")),
      this.#nothingFound,
    );
    this.element.querySelector(":checked")?.closest("label")?.scrollIntoView({ block: "nearest" });
  }

  /**
   * Shows only the families whose names hold some words.
   * @param {string} words
   */
  search(words) {
    const wanted = folded(words.trim());
    for (const { family, row } of this.#rows) row.hidden = !folded(family.name).includes(wanted);
    this.#nothingFound.hidden = this.#rows.some(({ row }) => !row.hidden);
  }

  /**
   * Draws the selected family's sample in one of its styles.
   * @param {string} style
   */
  showStyle(style) {
    const sample = this.#rows.find(({ family }) => family === this.selected)?.row.querySelector("img");
    if (sample && this.selected) sample.src = this.#sampleOf(this.selected, style);
  }

  /** @param {Family} family */
  #row(family) {
    const sample = h("img.font-sample", { alt: "", loading: "lazy" });
    sample.src = this.#sampleOf(family, family.usual_style);
    return h("label", {}, this.#radio(family), h("span", {}, family.name), lettersNote(family), sample);
  }

  /** @param {Family | null} family */
  #radio(family) {
    const onchange = () => {
      this.selected = family;
      this.#onselect();
    };
    return h("input", { type: "radio", name: "font", checked: family === this.selected, onchange });
  }
}

/** @param {Family} family */
function lettersNote({ lacks }) {
  if (lacks === null) return null;
  if (lacks === "") return h("small", {}, t("font.has"));
  return h("small.lacks", {}, t("font.lacks", { letters: [...lacks].join(" ") }));
}
