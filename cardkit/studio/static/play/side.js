// The column beside the felt: a card seen large, what has happened, and the tools.

import { remember } from "../data/memory.js";
import { go } from "../data/store.js";
import { button, fill, h, select } from "../dom.js";
import { t } from "../words.js";
import { showCard, showRules } from "./dialogs.js";
import { chosenPace, PACES } from "./game.js";
import { CHOICES } from "./games.js";
import { cardInQuestion } from "./prompt.js";

/** @typedef {import("./seats.js").Scene} Scene */
/** @typedef {import("./types.js").GamePage} GamePage */

/** The column. Its controls stay in place while the bots play, so that they can be used meanwhile. */
export class Side {
  #spotlight = h(".spotlight");
  #log = h("ol.game-log", { tabIndex: 0, "aria-label": t("game.log") });
  #deckChanged = h("p.deck-changed", {}, t("game.deck-changed"));
  #more = button(".more-button", t("game.more"), () => this.#toggleMore(), { "aria-expanded": false });
  #rules = button("", t("game.rules"), null);
  #hint;
  #undo;
  #giveUp;
  #loggedMark = "";

  /** @param {{hint: () => void, undo: () => void, giveUp: () => void}} actions */
  constructor(actions) {
    this.#hint = button("", t("game.hint"), actions.hint);
    this.#undo = button("", t("undo"), actions.undo);
    this.#giveUp = button("", t("game.give-up"), actions.giveUp);
    const paces = Object.keys(PACES).map((name) => [name, t(`game.pace-${name}`)]);
    const keepPace = (/** @type {string} */ name) => remember(CHOICES, "pace", name);
    const pace = select(paces, chosenPace(), keepPace, { "aria-label": t("game.pace") });
    const leave = button("", t("game.leave"), () => go("play"));
    this.element = h(
      "aside.side",
      {},
      h(".game-tools", {}, this.#hint, this.#undo, this.#rules, this.#more),
      this.#deckChanged,
      this.#spotlight,
      h(".more-tools", {}, this.#log, h(".game-tools", {}, pace, leave, this.#giveUp)),
    );
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { page, choice, faces } = scene;
    const isPlaying = page.standing.status === "playing";
    this.#hint.disabled = !choice.isOpen;
    this.#undo.disabled = !isPlaying || !page.can_undo;
    this.#undo.hidden = page.is_scripted; // which has no move that can be taken back
    this.#giveUp.disabled = !isPlaying;
    this.#rules.onclick = () => showRules(faces);
    this.#deckChanged.hidden = !page.has_deck_changed;
    this.spotlight(scene);
    if (page.mark === this.#loggedMark) return;
    this.#loggedMark = page.mark;
    fill(this.#log, logLines(page));
    this.#showLatestLine();
  }

  /**
   * Shows a card large: the one pointed at, or else the one that the moment is about, or the last played.
   * @param {Scene} scene
   * @param {import("./types.js").Card} [pointedAt]
   */
  spotlight(scene, pointedAt) {
    const lastPlayed =
      scene.page.told.findLast((move) => move.deed.card)?.deed.card ?? scene.lastLaid ?? null;
    const card = pointedAt ?? cardInQuestion(scene) ?? lastPlayed;
    fill(this.#spotlight);
    scene.faces.reuse();
    const element = scene.faces.card(card);
    if (card) element.onclick = () => showCard(scene.faces, card);
    fill(this.#spotlight, element);
  }

  #toggleMore() {
    this.#more.setAttribute("aria-expanded", this.element.classList.toggle("open"));
    this.#showLatestLine();
  }

  #showLatestLine() {
    this.#log.scrollTop = this.#log.scrollHeight;
  }
}

/** @param {GamePage} page */
function logLines({ told, table }) {
  return told.map(({ turn, text, deed }, index) => {
    const line = h("li", {}, text);
    line.classList.toggle("new-turn", turn !== told[index - 1]?.turn);
    line.classList.toggle("against-you", deed.loser === table.viewer || deed.targets.includes(table.viewer));
    return line;
  });
}
