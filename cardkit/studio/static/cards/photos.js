// Photos that were dropped together. They wait above the gallery until each has its card.

import { reloadMemory, remember, remembered, sendMemory } from "../data/memory.js";
import { change, inTurn } from "../data/queue.js";
import { asFailure, query } from "../data/server.js";
import { at, cardNamed, saveChange, saveEdits, store, titled } from "../data/store.js";
import { button, fill, h, keepingFocus, select, toast, update } from "../dom.js";
import { capitalised } from "../page/problems.js";
import { t } from "../words.js";
import { faceShows } from "./card-fields.js";
import { upload } from "./files.js";

/** @typedef {{photo: string, name: string, card: string}} Waiting `card` is empty until one is chosen. */

const TOPIC = "photos";

/**
 * Puts one photo straight on a card.
 * @param {string} id
 * @param {File} file
 */
export async function putPhotoOn(id, file) {
  if (!faceShows(cardNamed(id)?.kind ?? "", "picture")) {
    toast(t("photos.no-place"));
    return;
  }
  const deck = store.key;
  const picture = await upload("picture", file);
  const card = store.key === deck && cardNamed(id);
  if (card) await saveEdits([{ steps: ["cards", id, "picture"], old: card.values.picture, new: picture }]);
}

/** @returns {Waiting[]} */
function waitingPhotos() {
  return Object.entries(remembered(TOPIC)).map(([photo, { name, card }]) => {
    return { photo, name, card: cardNamed(card) ? card : "" };
  });
}

export class PhotoTray {
  #list = h("ul.waiting");
  #summary = h("p.note", { role: "status" });
  #refusals = h(".rest", { role: "alert" });
  #actions = h(".actions");
  /** @type {HTMLElement} */
  element = h(
    "section.panel.photo-tray",
    { hidden: true, "aria-label": t("photos.title") },
    h("h2", {}, t("photos.title")),
    this.#summary,
    this.#refusals,
    this.#list,
    this.#actions,
  );
  /** How many files are still on their way. */
  #arriving = 0;
  /** @type {string[]} Why each file that is no photo was refused. */
  #reasons = [];
  /** @type {Map<string, {drawn: string, element: HTMLElement}>} By photo. */
  #items = new Map();

  /**
   * Takes in some files. One that is refused does not stop the others.
   * @param {File[]} files
   */
  async take(files) {
    this.#arriving += files.length;
    this.draw();
    this.element.scrollIntoView({ block: "nearest" });
    await Promise.all(files.map((file) => this.#takeOne(file)));
  }

  /** Shows the photos that wait, if there are any. */
  draw() {
    const waiting = waitingPhotos();
    this.element.hidden = waiting.length + this.#arriving + this.#reasons.length === 0;
    const count = waiting.filter(({ card }) => card).length;
    this.#summary.textContent = this.#summaryOf(waiting.length, count);
    const reasons = this.#reasons.map((reason) => h("li.error", {}, reason));
    update(this.#refusals, reasons.length > 0 && h("ul.problems", {}, reasons));
    this.#drawList(waiting);
    const isReady = count > 0 && this.#arriving === 0;
    const place = button(".primary", t("photos.place", { count }), () => this.#place(), {
      disabled: !isReady,
    });
    const dismissal = t(waiting.length > 0 ? "photos.discard-all" : "ok");
    const dismiss = button("", dismissal, () => this.#dismiss(), { disabled: this.#arriving > 0 });
    update(this.#actions, dismiss, waiting.length > 0 && place);
  }

  /** @param {File} file */
  async #takeOne(file) {
    const deck = store.key;
    try {
      await change(at(`/photos?${query({ name: file.name })}`), file);
      await reloadMemory();
    } catch (caught) {
      this.#reasons.push(reasonFor(file, asFailure(caught)));
    }
    this.#arriving -= 1;
    if (store.key === deck) this.draw();
  }

  /**
   * @param {number} waiting
   * @param {number} matched
   */
  #summaryOf(waiting, matched) {
    if (this.#arriving > 0) return t("photos.arriving", { count: this.#arriving });
    if (waiting === 0) return "";
    if (matched === waiting) return t("photos.all-matched");
    return t("photos.unmatched", { count: waiting - matched });
  }

  /** @param {Waiting[]} waiting */
  #drawList(waiting) {
    const items = waiting.map((entry) => {
      const drawn = JSON.stringify([entry, store.deck.version]);
      let item = this.#items.get(entry.photo);
      if (item?.drawn !== drawn) item = { drawn, element: this.#item(entry) };
      this.#items.set(entry.photo, item);
      return item.element;
    });
    const { children } = this.#list;
    if (items.length === children.length && items.every((item, index) => item === children[index])) return;
    keepingFocus(this.#list, () => fill(this.#list, items));
  }

  /** @param {Waiting} entry */
  #item(entry) {
    const { photo, name, card } = entry;
    const cards = store.deck.cards.filter(({ kind }) => faceShows(kind, "picture"));
    const options = [["", t("photos.choose-card")], ...cards.map((each) => [each.id, titled(each)])];
    const ofMenu = { "aria-label": t("photos.card-for", { name }), "data-focus": photo };
    const ofButton = { "aria-label": t("photos.discard", { name }), title: t("photos.discard", { name }) };
    return h(
      card ? "li" : "li.unmatched",
      {},
      h("img", { alt: "", loading: "lazy", src: `/api${at(`/photos/${photo}`)}` }),
      button(".discard", "×", () => this.#discard([photo]), ofButton),
      h("small", { title: name }, name),
      select(options, card, (/** @type {string} */ chosen) => this.#assign(entry, chosen), ofMenu),
      cardNamed(card)?.values.picture && h("small", {}, t("photos.replaces")),
    );
  }

  /**
   * A card has one photo, so any other that had this card gives it up.
   * @param {Waiting} entry
   * @param {string} card
   */
  #assign({ photo, name }, card) {
    for (const other of waitingPhotos()) {
      if (card && other.card === card) remember(TOPIC, other.photo, { name: other.name, card: "" });
    }
    remember(TOPIC, photo, { name, card });
    this.draw();
  }

  async #place() {
    const matched = waitingPhotos().filter(({ card }) => card);
    const cards = Object.fromEntries(matched.map(({ photo, card }) => [photo, card]));
    sendMemory();
    await saveChange(at("/photos/placing"), { cards });
    toast(t("photos.placed", { count: matched.length }));
    this.#reasons = [];
    await this.#reload();
  }

  #dismiss() {
    this.#reasons = [];
    return this.#discard(waitingPhotos().map(({ photo }) => photo));
  }

  /** @param {string[]} photos */
  async #discard(photos) {
    sendMemory();
    await change(at("/photos/discarding"), { photos });
    await this.#reload();
  }

  async #reload() {
    await inTurn(() => reloadMemory());
    if (this.element.isConnected) this.draw();
  }
}

/**
 * @param {File} file
 * @param {import("../data/server.js").Failure} failure
 */
function reasonFor(file, failure) {
  const [problem] = failure.problems;
  if (!problem) return `${file.name}: ${failure.message || t(`error.${failure.error}`)}`;
  const reason = `${capitalised(problem.message)}. ${capitalised(problem.hint)}.`;
  return problem.message.includes(file.name) ? reason : `${file.name}: ${reason}`;
}
