// The two bars above the texts: the language with its progress, and the choice of which texts to show.

import { addressOf, go, store } from "../data/store.js";
import { button, choices, h, keepingFocus, select, update } from "../dom.js";
import { askForFont } from "../fonts/picker.js";
import { languageOptions, t } from "../words.js";
import { askForLanguage, askToRemove } from "./languages.js";
import { FILTERS, UNPRINTED_GROUPS, isIn, isLeftToDo, passes } from "./states.js";

/** @typedef {import("./translation.js").Translation} Translation */
/** @typedef {import("./list.js").View} View */

export class Toolbar {
  #translation;
  #onview;
  #languageMenu = h(".language-menu");
  #progress = h(".translate-progress", { role: "status" });
  #parts = h(".part-menu");
  #filters = h(".state-filters");
  /** @type {HTMLInputElement} */
  #search;

  /**
   * @param {Translation} translation
   * @param {(change: Partial<View>) => void} onview
   */
  constructor(translation, onview) {
    this.#translation = translation;
    this.#onview = onview;
    this.#search = h("input", {
      type: "search",
      placeholder: t("search"),
      "aria-label": t("search"),
      oninput: () => onview({ words: this.#search.value }),
    });
    const actions = !store.deck.is_bundled && this.#actions();
    /** @type {HTMLElement} */
    this.languageBar = h(".toolbar.language-bar", {}, this.#languageMenu, this.#progress, actions);
    /** @type {HTMLElement} */
    this.filterBar = h(".toolbar.filter-bar", {}, this.#parts, this.#filters, this.#search);
  }

  /** @param {View} view */
  draw(view) {
    const { lang, isLoaded } = this.#translation;
    const options = languageOptions(store.deck.languages.slice(1));
    const choose = (/** @type {string} */ code) => go("translate", code);
    const menu = select(options, lang, choose, { "aria-label": t("field.language"), "data-focus": "lang" });
    keepingFocus(this.#languageMenu, () => update(this.#languageMenu, menu));
    this.filterBar.hidden = !isLoaded;
    if (!isLoaded) return;

    if (this.#search.value !== view.words) this.#search.value = view.words;
    update(this.#progress, this.#progressWords());
    keepingFocus(this.filterBar, () => {
      update(this.#parts, this.#partMenu(view.part));
      update(this.#filters, this.#filterChoices(view));
    });
    // `update` compares attributes, and what is chosen is not one.
    this.#parts.querySelector("select").value = view.part;
    const filterIndex = ["all", ...Object.keys(FILTERS)].indexOf(view.filter);
    this.#filters.querySelectorAll("input")[filterIndex].checked = true;
  }

  get #texts() {
    return [...this.#translation.texts.values()];
  }

  #actions() {
    const translation = this.#translation;
    const remove = () => {
      const translated = this.#texts.filter((text) => text.text && text.text !== text.default);
      const saveTyping = () => Promise.all(this.#texts.map((text) => translation.draftOf(text.key)?.save()));
      askToRemove(translation.lang, translated.length, saveTyping);
    };
    return h(
      ".actions",
      {},
      button("", t("language.add"), askForLanguage),
      button("", t("field.font"), () => askForFont(translation.lang)),
      button(".danger", t("language.remove"), remove),
    );
  }

  #progressWords() {
    const translation = this.#translation;
    const printed = this.#texts.filter((text) => isIn(text, "printed"));
    const count = printed.filter((text) => isLeftToDo(translation.statesOf(text))).length;
    if (count > 0) {
      const bar = h("progress", { max: printed.length, value: printed.length - count, "aria-hidden": true });
      return [bar, h("span", {}, t("translate.left", { count }))];
    }
    if (!translation.isLaidOut) return h("span.note", {}, t("translate.checking"));
    if (translation.problems.length > 0) return null;
    return [
      h("span.status.matches", {}, t("translate.ready")),
      h("a", { href: addressOf("print") }, t("translate.to-print")),
    ];
  }

  /** @param {string} part */
  #partMenu(part) {
    const groups = [...new Set(this.#texts.map((text) => text.group))];
    const optionsFor = (/** @type {string[]} */ names) =>
      names.map((value) => h("option", { value }, t(`group.${value}`)));
    const printed = groups.filter((group) => !UNPRINTED_GROUPS.includes(group));
    const unprinted = groups.filter((group) => UNPRINTED_GROUPS.includes(group));
    const choose = (/** @type {string} */ chosen) => this.#onview({ part: chosen });
    const menu = select([], part, choose, { "aria-label": t("translate.part"), "data-focus": "part" });
    menu.append(...optionsFor(["printed", ...printed]));
    if (unprinted.length > 0) {
      menu.append(h("optgroup", { label: t("translate.unprinted") }, optionsFor(unprinted)));
    }
    return menu;
  }

  /** @param {View} view */
  #filterChoices({ part, filter }) {
    const inPart = this.#texts.filter((text) => isIn(text, part));
    const states = inPart.map((text) => this.#translation.statesOf(text));
    const options = ["all", ...Object.keys(FILTERS)].map((name) => {
      const count = states.filter((ofText) => passes(ofText, name)).length;
      return [name, [t(`filter.${name}`), " ", h("b", {}, count)]];
    });
    const choose = (/** @type {string} */ chosen) => this.#onview({ filter: chosen });
    return choices(t("translate.filter"), options, filter, choose);
  }
}
