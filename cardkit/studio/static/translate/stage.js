// Shows the card, the rulebook's page or the box on which a text prints, with its translation as it is typed.

import { asFailure, post } from "../data/server.js";
import { cardNamed, face, store, titled } from "../data/store.js";
import { pause } from "../data/waiting.js";
import { fill, h, latest, update } from "../dom.js";
import { languageName, t } from "../words.js";
import { STATES_BY_CODE } from "./states.js";

/** @typedef {import("./row.js").Row} Row */
/**
 * @typedef {object} Preview
 * @property {import("./placeholders.js").Placeholder[]} placeholders
 * @property {import("../data/server.js").Problem[]} problems
 * @property {{surface: string, card_id: string | null} | null} place Null if it is drawn on nothing.
 * @property {string} image
 * @property {number | null} page
 * @property {{x: number, y: number, width: number, height: number} | null} spot In shares of the page.
 */

const CARD_WIDTH = 560;
const SOURCE_CARD_WIDTH = 360;
const PAGE_PAUSE_MS = 400; // a whole rulebook is slow to lay out, and the saves must get their turn
const CLOSEST_ZOOM = 2.1; // at which one column of the rulebook fills the frame
const NARROW = matchMedia("(max-width: 960px)");

export class Stage {
  /** @type {HTMLElement} Where the picture goes on a wide screen. */
  element = h("aside.translate-stage");

  #translation;
  #picture = h(".translate-picture");
  /** @type {Row | null} */
  #row = null;
  /** What was last asked for, as JSON. */
  #asked = "";

  /** @param {import("./translation.js").Translation} translation */
  constructor(translation) {
    this.#translation = translation;
    NARROW.onchange = () => this.show(this.#row);
  }

  /**
   * Shows where a row's text prints.
   * @param {Row | null} row
   */
  show(row) {
    if (row !== this.#row) {
      this.#picture.classList.add("outdated");
      this.#asked = "";
    }
    this.#row = row;
    const isInRow = NARROW.matches && row !== null && this.#isActive(row);
    const holder = isInRow ? row.pictureSlot : this.element;
    if (this.#picture.parentElement !== holder) {
      fill(this.#picture);
      fill(holder, this.#picture);
      this.#asked = "";
    }
    if (row) this.#draw();
    else fill(this.#picture);
  }

  /**
   * Draws a row's text again, if it is the one that is shown.
   * @param {Row} row
   */
  redraw(row) {
    if (row === this.#row) this.#draw();
  }

  /** @param {Row} row */
  #isActive(row) {
    return row.text.key === this.#translation.activeKey;
  }

  #draw = latest(async () => {
    const row = this.#row;
    if (!row || !this.#picture.isConnected) return;
    const body = { key: row.text.key, text: row.input.value };
    const asked = JSON.stringify([body, store.deck.version, this.#isActive(row)]);
    if (asked === this.#asked) return;
    this.#asked = asked;
    try {
      const preview = await post(`${this.#translation.path}/preview?width=${CARD_WIDTH}`, body);
      if (row === this.#row && this.#picture.isConnected) this.#showPreview(row, preview);
      if (preview.page) await pause(PAGE_PAUSE_MS);
    } catch (caught) {
      asFailure(caught); // the list or the bar says what is wrong
      this.#asked = "";
    }
  });

  /**
   * @param {Row} row
   * @param {Preview} preview
   */
  #showPreview(row, preview) {
    update(this.#picture, this.#figures(row, preview));
    this.#picture.classList.remove("outdated");
    if (!this.#isActive(row)) return;
    row.showPreview(preview);
    const states = preview.problems.flatMap((problem) => STATES_BY_CODE[problem.code] ?? []);
    if (preview.place) this.#translation.noteLayout(row.text.key, states);
  }

  /**
   * @param {Row} row
   * @param {Preview} preview
   */
  #figures(row, preview) {
    const { place } = preview;
    if (!place) return h("p.note.nowhere", {}, t(`place.${row.text.group}`, {}, t("place.none")));
    if (place.card_id === null) {
      return [h("p.where", {}, t(`place.${place.surface}`, { page: preview.page })), pageDetail(preview)];
    }
    const card = cardNamed(place.card_id);
    const where = t(`place.${place.surface}`, { card: card ? titled(card) : "" });
    const source = face(place.card_id, { width: SOURCE_CARD_WIDTH, back: Number(place.surface === "back") });
    const translated = h("img.face", { src: preview.image, alt: where });
    return [
      h("p.where", {}, where),
      h(
        ".card-pair",
        {},
        h("figure", {}, translated, h("figcaption", {}, languageName(this.#translation.lang))),
        h("figure", {}, source, h("figcaption", {}, languageName(store.deck.languages[0]))),
      ),
    ];
  }
}

/**
 * Returns the part of a page around a text, with the text marked; or the whole page, if it was not found.
 * @param {Preview} preview
 */
function pageDetail({ image, spot }) {
  const picture = h("img", { src: image, alt: "" });
  if (!spot) return h(".page-whole", {}, picture);
  const zoom = Math.max(1, Math.min(CLOSEST_ZOOM, 0.9 / spot.width));
  const halfFrame = 0.5 / zoom;
  const centre = Math.max(halfFrame, Math.min(1 - halfFrame, spot.x + spot.width / 2));
  const css = {
    "--zoom": zoom,
    "--centre-x": centre,
    "--centre-y": spot.y + spot.height / 2,
    "--x": spot.x,
    "--y": spot.y,
    "--width": spot.width,
    "--height": spot.height,
  };
  return h(".page-detail", {}, h(".page-sheet", { css }, picture, h(".page-spot")));
}
