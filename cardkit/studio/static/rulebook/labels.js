// Fields for the phrases that come with cardkit. What is typed in one becomes the deck's own label.

import { store } from "../data/store.js";
import { h, labelled } from "../dom.js";
import { writtenIn } from "../writing/scripts.js";
import { showText } from "./typing.js";

export class LabelField {
  #draft;
  #name;
  /** @type {HTMLTextAreaElement} */
  #field = h("textarea", { rows: 1, ...writtenIn(), readOnly: store.deck.is_bundled });

  /**
   * @param {import("../data/draft.js").Draft} draft That of the deck's own labels.
   * @param {string} key Such as labels.rent.
   * @param {string} title
   */
  constructor(draft, key, title) {
    this.#draft = draft;
    this.#name = key.slice(key.indexOf(".") + 1);
    this.#field.oninput = () => draft.set([this.#name], this.#field.value);
    /** @type {HTMLElement} */
    this.element = labelled(title, this.#field);
  }

  /** @param {string} printed What the label says, which counts while the deck has none of its own. */
  show(printed) {
    showText(this.#field, this.#draft.values[this.#name] ?? printed);
  }
}
