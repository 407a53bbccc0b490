// Shows both sides of a card beside the deck's settings, so that each change can be seen.

import { cardNamed, face, store } from "../data/store.js";
import { fill, h } from "../dom.js";
import { t } from "../words.js";

const WIDTH = 480;

export class Samples {
  element = h(".samples");
  #shown = "";

  constructor() {
    this.refresh();
  }

  /** Turns to the deck's first card, if the one that was shown has gone. */
  refresh() {
    if (!cardNamed(this.#shown)) this.#show(store.deck.cards.find((card) => card.copies > 0));
  }

  /**
   * Turns to a card that has a colour, a kind or a field, if there is one.
   * @param {string[]} steps The entry's section and its id.
   */
  showCardOf([section, id]) {
    const card = store.deck.cards.find(({ colours, values }) => {
      if (section === "colours") return colours.includes(id);
      if (section === "kinds") return values.kind === id;
      return id in values;
    });
    this.#show(card);
  }

  /** @param {import("../data/deck.js").Card | undefined} card */
  #show(card) {
    if (!card || card.id === this.#shown) return;
    this.#shown = card.id;
    const front = face(card.id, { width: WIDTH, alt: card.name });
    const back = face(card.id, { width: WIDTH, back: 1, alt: t("field.back") });
    fill(this.element, front, back);
  }
}
