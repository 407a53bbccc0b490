// Shows both sides of a card, or of the box, beside the deck's settings, so that each change can be seen.

import { asFailure, post } from "../data/server.js";
import { at, cardNamed, face, store } from "../data/store.js";
import { fill, h, latest } from "../dom.js";
import { t } from "../words.js";

const WIDTH = 480;

export class Samples {
  element = h(".samples");
  #shown = "";
  #isOfBox = false;
  /** The deck's version when the box was last drawn. */
  #boxVersion = "";

  constructor() {
    this.refresh();
  }

  /** Draws the box anew, or turns to the deck's first card if the one that was shown has gone. */
  refresh() {
    if (this.#isOfBox) this.#drawBox();
    else if (!cardNamed(this.#shown)) this.#show(store.deck.cards.find((card) => card.copies > 0));
  }

  /**
   * Turns to the box or a card, whichever shows the setting that the user has reached.
   * @param {Element} control
   */
  follow(control) {
    this.#isOfBox = control.closest(".section-gift") !== null;
    const entry = control.closest(".entry");
    if (entry instanceof HTMLElement) this.#showCardOf(JSON.parse(entry.dataset.steps ?? "[]"));
    this.refresh();
  }

  #drawBox = latest(async () => {
    const { version } = store.deck;
    if (version === this.#boxVersion || !this.element.isConnected) return;
    const preview = await post(at("/rulebook/preview"), { edits: [] }).catch(asFailure);
    /** @type {string[] | undefined} */
    const walls = preview.box;
    if (!walls || !this.#isOfBox) return;
    this.#shown = "";
    this.#boxVersion = version;
    const titles = [t("rulebook.box.front"), t("rulebook.box.back")];
    const pictures = walls.map((name, index) => {
      return h("img.face", {
        alt: titles[index],
        src: `/api${at("/rulebook/pages/")}${name}?width=${WIDTH}`,
      });
    });
    fill(this.element, pictures);
  });

  /**
   * Turns to a card that has a colour, a kind or a field, if there is one.
   * @param {string[]} steps The entry's section and its id.
   */
  #showCardOf([section, id]) {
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
    this.#boxVersion = "";
    const front = face(card.id, { width: WIDTH, alt: card.name });
    const back = face(card.id, { width: WIDTH, back: 1, alt: t("field.back") });
    fill(this.element, front, back);
  }
}
