// The rows that the filter lets through, a page at a time, under the headings of their groups.

import { store } from "../data/store.js";
import { button, folded, h, keepingFocus, update } from "../dom.js";
import { languageName, t } from "../words.js";
import { Row } from "./row.js";
import { isIn, passes } from "./states.js";

/** @typedef {import("./states.js").Text} Text */
/** @typedef {{part: string, filter: string, words: string}} View */

const PAGE_SIZE = 60;

export class TextList {
  /** @type {Row | null} The row that the user is at. */
  active = null;

  #translation;
  #stage;
  /** @type {View} */
  #view;
  /** @type {Set<string>} The keys that have passed the filter. They stay until the view is changed. */
  #admitted = new Set();
  /** @type {Text[]} */
  #found = [];
  #page = 0;
  /** @type {Map<string, Row>} */
  #rows = new Map();
  /** @type {Map<string, HTMLElement>} */
  #headings = new Map();
  #body = h(".text-rows");
  #foot = h(".text-foot");

  /**
   * @param {import("./translation.js").Translation} translation
   * @param {import("./stage.js").Stage} stage
   * @param {View} view
   */
  constructor(translation, stage, view) {
    this.#translation = translation;
    this.#stage = stage;
    this.#view = view;
    /** @type {HTMLElement} */
    this.element = h(".text-list", {}, this.#body, this.#foot);
  }

  /**
   * Shows other texts, from their first page.
   * @param {View} view
   */
  setView(view) {
    this.#view = view;
    this.#admitted.clear();
    this.#turnTo(0);
  }

  /**
   * Brings a text into view, whatever the filter, and gives it the keyboard.
   * @param {string} key
   */
  reveal(key) {
    this.#admitted.add(key);
    this.draw();
    this.#turnTo(Math.floor(this.#found.findIndex((text) => text.key === key) / PAGE_SIZE));
    const row = this.#rows.get(key);
    row?.input.focus({ preventScroll: true });
    if (row) this.#enter(row); // a window in the background sends no focus event
    row?.element.scrollIntoView({ block: "center" });
  }

  /** Ends the work on the row that the user is at. */
  leaveRow() {
    const row = this.active;
    this.active = null;
    this.#translation.activeKey = "";
    row?.leave();
  }

  /** @param {string} key */
  drawRow(key) {
    this.#rows.get(key)?.draw();
  }

  /** Shows the texts as they now are. */
  draw() {
    const texts = [...this.#translation.texts.values()];
    for (const text of texts) {
      if (!this.#admitted.has(text.key) && this.#isWanted(text)) this.#admitted.add(text.key);
    }
    this.#found = texts.filter((text) => this.#admitted.has(text.key));

    // Texts that were added above must not push the one that is being typed off the page.
    const activeIndex = this.#found.findIndex((text) => text.key === this.active?.text.key);
    if (activeIndex >= 0) this.#page = Math.floor(activeIndex / PAGE_SIZE);
    else this.leaveRow();
    this.#page = Math.max(0, Math.min(this.#page, Math.ceil(this.#found.length / PAGE_SIZE) - 1));

    const shown = this.#found.slice(this.#page * PAGE_SIZE, (this.#page + 1) * PAGE_SIZE);
    const elements = [];
    for (const [group, ofGroup] of Map.groupBy(shown, (text) => text.group)) {
      elements.push(this.#heading(group), ...ofGroup.map((text) => this.#drawnRow(text).element));
    }
    arrange(this.#body, elements);
    keepingFocus(this.#foot, () => update(this.#foot, this.#footer(shown.length)));
    this.#stage.show(this.active ?? this.#rows.get(shown[0]?.key) ?? null);
  }

  /** @param {Text} text */
  #isWanted(text) {
    const { part, filter, words } = this.#view;
    if (!isIn(text, part) || !passes(this.#translation.statesOf(text), filter)) return false;
    return !words || folded(`${text.title} ${text.source} ${text.text}`).includes(folded(words));
  }

  /** @param {Text} text */
  #drawnRow(text) {
    const row =
      this.#rows.get(text.key) ??
      new Row(this.#translation, text, {
        onenter: (entered) => this.#enter(entered),
        ontype: (typedIn) => this.#stage.redraw(typedIn),
        onnext: (left) => this.#goOnFrom(left),
      });
    this.#rows.set(text.key, row);
    row.draw();
    return row;
  }

  /** @param {string} group */
  #heading(group) {
    const languages = [store.deck.languages[0], this.#translation.lang].map(languageName);
    const help = t(`group.${group}.help`, {}, "");
    const heading =
      this.#headings.get(group) ??
      h(
        ".text-heading",
        {},
        h("h2", {}, t(`group.${group}`)),
        h("small", {}, languages.join(" → ")),
        help && h("p.note", {}, help),
      );
    this.#headings.set(group, heading);
    return heading;
  }

  /** @param {number} shownCount */
  #footer(shownCount) {
    const total = this.#found.length;
    if (total === 0) {
      const { filter, words } = this.#view;
      return h("p.note", {}, t(filter === "all" || words ? "translate.no-texts" : "translate.none-left"));
    }
    if (total <= PAGE_SIZE) return null;
    const first = this.#page * PAGE_SIZE + 1;
    const last = first + shownCount - 1;
    return [
      button("", t("translate.previous"), () => this.#turnBy(-1), { disabled: first === 1 }),
      h("span", {}, t("translate.range", { first, last, total })),
      button("", t("translate.next"), () => this.#turnBy(1), { disabled: last === total }),
    ];
  }

  /** @param {number} pages */
  #turnBy(pages) {
    this.#turnTo(this.#page + pages);
    this.#rows.get(this.#found[this.#page * PAGE_SIZE].key)?.input.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** @param {number} page */
  #turnTo(page) {
    this.leaveRow();
    this.#page = page;
    this.draw();
  }

  /** @param {Row} row */
  #enter(row) {
    if (row === this.active) return;
    const left = this.active;
    const top = row.input.getBoundingClientRect().top;
    this.active = row;
    this.#translation.activeKey = row.text.key;
    row.enter();
    left?.leave();
    this.#stage.show(row);
    // The row that was left has shrunk, which must not move this one from under the pointer.
    scrollBy(0, row.input.getBoundingClientRect().top - top);
  }

  /** @param {Row} row */
  #goOnFrom(row) {
    const index = this.#found.findIndex((text) => text.key === row.text.key) + 1;
    const next = this.#found[index];
    if (!next) {
      this.leaveRow();
      this.#enter(row);
    } else if (index % PAGE_SIZE === 0) {
      this.#turnBy(1);
    } else {
      const nextRow = this.#rows.get(next.key);
      nextRow?.input.focus({ preventScroll: true });
      nextRow?.element.scrollIntoView({ block: "center" });
    }
  }
}

/**
 * Gives an element these children, and moves none that is in its place: that would take the keyboard from it.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
function arrange(parent, children) {
  /** @type {Set<Element>} */
  const wanted = new Set(children);
  for (const child of [...parent.children]) {
    if (!wanted.has(child)) child.remove();
  }
  for (const [index, child] of children.entries()) {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  }
}
