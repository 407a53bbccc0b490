// The design on the hardest cards, and the count of the cards that do not fit.

import { asFailure, get } from "../data/server.js";
import { at, cardNamed, face, store, titled } from "../data/store.js";
import { pause, untilAnswered } from "../data/waiting.js";
import { button, fill, h, latest } from "../dom.js";
import { t } from "../words.js";

/** @typedef {import("./types.js").SideName} SideName */
/** @typedef {{checked: number, total: number, count: number, misfits: {card: string, is_back: boolean}[]}} Fit */

const PICTURE_WIDTH = 160;
const WAIT_MS = 150;

export class Strip {
  /** @type {HTMLElement} */
  #count = h("p.fit-count", { role: "status" });
  /** @type {HTMLElement} */
  #misfits = h("ul.misfits");
  /** @type {HTMLElement} */
  #tiles = h(".hard-cards");
  /** @type {HTMLElement} */
  element = h(
    "section.design-strip",
    { "aria-label": t("design.strip") },
    this.#count,
    this.#misfits,
    this.#tiles,
  );
  /** @type {Fit | null} */
  #fit = null;
  #checkedVersion = "";
  #drawn = { misfits: "", tiles: "" };
  #session;
  #show;

  /**
   * @param {import("./session.js").Session} session
   * @param {(side: SideName) => void} show
   */
  constructor(session, show) {
    this.#session = session;
    this.#show = show;
  }

  /** Counts again if the deck has changed. It holds back while a picture is waited for. */
  check = latest(async () => {
    const { version } = store.deck;
    const path = at("/design/fit");
    while (this.#checkedVersion !== version && this.element.isConnected && store.deck.version === version) {
      if (this.#session.isBusy) {
        await pause(WAIT_MS);
        continue;
      }
      const fit = await untilAnswered(() => get(path)).catch(asFailure);
      if (fit instanceof Error || !this.element.isConnected) return;
      this.#fit = fit;
      if (fit.checked === fit.total) this.#checkedVersion = version;
      this.draw();
    }
  });

  draw() {
    const { side, surroundings } = this.#session;
    const fit = this.#fit;
    const isDone = fit !== null && fit.checked === fit.total;
    const count = fit?.count ?? 0;
    let words = t("design.checking");
    if (count > 0) words = t("design.misfits", { count }) + (isDone ? "" : "…");
    else if (isDone) words = t("design.all-fit", { count: fit.total });
    if (this.#count.textContent !== words) fill(this.#count, words);
    this.#count.classList.toggle("bad", count > 0);
    this.#count.classList.toggle("good", isDone && count === 0);

    const misfits = fit?.misfits ?? [];
    const hardest = surroundings?.hardest ?? [];
    const drawn = { misfits: JSON.stringify([misfits, side]), tiles: JSON.stringify([hardest, side.isBack]) };
    if (drawn.misfits !== this.#drawn.misfits)
      fill(
        this.#misfits,
        misfits.map((each) => this.#misfit(each)),
      );
    if (drawn.tiles !== this.#drawn.tiles)
      fill(
        this.#tiles,
        hardest.map((each) => this.#tile(each)),
      );
    this.#drawn = drawn;
    for (const tile of this.#tiles.querySelectorAll("button")) {
      tile.ariaCurrent = String(tile.dataset.card === side.card);
      tile.classList.toggle(
        "bad",
        misfits.some(({ card, is_back }) => card === tile.dataset.card && is_back === side.isBack),
      );
    }
  }

  /** @param {{card: string, is_back: boolean}} misfit */
  #misfit({ card, is_back }) {
    const name = nameOf(card);
    const isShown = card === this.#session.side.card;
    const show = () => this.#show({ card, isBack: is_back });
    return h("li", {}, button(".link", name, show, { title: name, "aria-current": isShown }));
  }

  /** @param {{card: string, reason: string}} hard */
  #tile({ card, reason }) {
    const { isBack } = this.#session.side;
    const content = [
      face(card, { width: PICTURE_WIDTH, back: isBack }),
      h("span", {}, t(`design.hard.${reason}`)),
    ];
    return button(".bare", content, () => this.#show({ card, isBack }), {
      title: nameOf(card),
      "data-card": card,
    });
  }
}

/** @param {string} id */
function nameOf(id) {
  const card = cardNamed(id);
  return card ? titled(card) : id;
}
