// The list of the rulebook's parts, of which one at a time is active.

import { store } from "../data/store.js";
import { h } from "../dom.js";
import { familyOf, LISTS } from "./parts.js";
import { addPictures } from "./pictures.js";
import { Row } from "./row.js";

/** @typedef {import("./parts.js").Preview} Preview */

export class Editor {
  /** @type {HTMLElement} */
  element = h(".parts");
  /** The id of the part that the toolbar works on. */
  activeId = "";
  /** @type {import("./typing.js").TextField | null} The field of that part that last had the focus. */
  activeField = null;
  /** @type {Preview | null} */
  preview = null;
  /** @type {Map<string, Row>} */
  #rows = new Map();
  #onactivate;

  /**
   * @param {import("./parts.js").Parts} parts
   * @param {import("../data/draft.js").Draft} labels The draft of the deck's own labels.
   * @param {import("./parts.js").Offers} offers
   * @param {() => void} onactivate
   */
  constructor(parts, labels, offers, onactivate) {
    this.parts = parts;
    this.labels = labels;
    this.offers = offers;
    this.#onactivate = onactivate;
    this.element.addEventListener("focusin", (event) => this.#noteFocus(event));
    this.element.addEventListener("keydown", (event) => this.#moveByKey(event));
  }

  /** Brings the rows up to date. Those that stay are not made anew, so typing goes on undisturbed. */
  show() {
    const ids = this.parts.ids();
    for (const [id, row] of this.#rows) {
      if (this.parts.has(id) && familyOf(this.parts.get(id)) === row.family) continue;
      this.#rows.delete(id);
      row.element.remove();
    }
    const markers = listMarkers(ids.map((id) => this.parts.get(id)));
    const focused = document.activeElement;
    for (const [index, id] of ids.entries()) {
      const row = this.#rows.get(id) ?? new Row(this, id);
      this.#rows.set(id, row);
      row.show(markers[index], this.preview);
      row.element.classList.toggle("active", id === this.activeId);
      const inItsPlace = this.element.children[index];
      if (inItsPlace !== row.element) this.element.insertBefore(row.element, inItsPlace ?? null);
    }
    if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus();
  }

  /**
   * Gives a part the keyboard.
   * @param {string} id
   * @param {number} [caret] Where in its text, if not at the end.
   */
  focus(id, caret) {
    this.#rows.get(id)?.focus({ caret });
    this.reveal(id);
  }

  /** @param {string} id */
  reveal(id) {
    this.#rows.get(id)?.element.scrollIntoView({ block: "nearest" });
  }

  /**
   * Returns the id of the part that has or quotes the text of this key, or nothing.
   * @param {string} key
   */
  idOf(key) {
    const printed = Object.entries(this.preview?.parts ?? {});
    return printed.find(([, { keys, labels }]) => keys.includes(key) || key in labels)?.[0] ?? "";
  }

  /**
   * Goes to the text of this key, and returns whether the rulebook has it.
   * @param {string} key
   */
  visit(key) {
    const row = this.#rows.get(this.idOf(key));
    row?.focus({ key });
    row?.element.scrollIntoView({ block: "center" });
    return Boolean(row);
  }

  /**
   * Returns a function that adds pictures one after another, below a part.
   * @param {string} afterId
   */
  pictureAdder(afterId) {
    let last = afterId;
    return (/** @type {string} */ file) => {
      last = this.parts.add(last, { sort: "picture", file });
      this.focus(last);
    };
  }

  /**
   * Takes dropped files: in place of the picture that they fall on, or else below the part.
   * @param {DragEvent} event
   */
  drop(event) {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 || store.deck.is_bundled) return;
    event.preventDefault();
    const id = idAround(event.target) || this.activeId;
    const isOnPicture = event.target instanceof HTMLImageElement && idAround(event.target) !== "";
    if (isOnPicture && files.length === 1) addPictures(files, (file) => this.parts.change(id, { file }));
    else addPictures(files, this.pictureAdder(id));
  }

  /** @param {FocusEvent} event */
  #noteFocus({ target }) {
    if (target instanceof HTMLButtonElement) return; // rows would shift under a click that has begun
    this.activeId = idAround(target);
    const isTextField = target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement;
    this.activeField = isTextField ? target : null;
    for (const [id, row] of this.#rows) row.element.classList.toggle("active", id === this.activeId);
    this.#onactivate();
  }

  /** @param {KeyboardEvent} event */
  #moveByKey(event) {
    if (!event.altKey || !["ArrowUp", "ArrowDown"].includes(event.key) || store.deck.is_bundled) return;
    if (!this.parts.has(this.activeId) || event.target instanceof HTMLSelectElement) return;
    event.preventDefault();
    this.parts.move(this.activeId, event.key === "ArrowUp" ? -1 : 1);
    this.reveal(this.activeId);
  }
}

/** @param {EventTarget | null} target */
function idAround(target) {
  const row = target instanceof Element && target.closest(".part");
  return row instanceof HTMLElement ? (row.dataset.id ?? "") : "";
}

/**
 * Returns the dot or the number of each part, which is empty for one that is no item.
 * @param {import("./parts.js").Part[]} parts
 */
function listMarkers(parts) {
  /** @type {number[]} The last number at each level of the lists that are open. */
  let numbers = [];
  return parts.map(({ sort, level }) => {
    numbers = LISTS.includes(sort) ? numbers.slice(0, level + 1) : [];
    if (sort === "number") {
      numbers[level] = (numbers[level] ?? 0) + 1;
      return `${numbers[level]}.`;
    }
    if (sort !== "bullet") return "";
    numbers[level] = 0;
    return "•";
  });
}
