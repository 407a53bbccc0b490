// Follows the free table on the server: sends the players' changes, and notices those of other tabs.

import { remember, remembered } from "../data/memory.js";
import { deliver, inTurn, savingInTurn } from "../data/queue.js";
import { asFailure, get, query } from "../data/server.js";
import { at, store } from "../data/store.js";
import { pause } from "../data/waiting.js";
import { nearestLanguage } from "../words.js";

/** @typedef {import("./types.js").TablePage} TablePage */
/** @typedef {import("../data/server.js").Failure} Failure */

/** The topic under which the table's choices are remembered. */
export const CHOICES = "free-table";
const POLL_MS = 700;
const NO_SEAT = 0;

/** Returns the language in which the table shows the cards. */
export function cardsLanguage() {
  const { lang } = remembered(CHOICES);
  return String(store.deck.languages.includes(lang) ? lang : nearestLanguage(store.deck));
}

/** The open deck's table, as the page last heard of it. Requests take turns, so none overtakes another. */
export class TableState {
  /** @type {TablePage | null} */
  #page = null;
  /** The seat that has asked to see its hidden hand. Only this tab knows, so a reload hides it again. */
  #viewer = NO_SEAT;
  #path = at("/table");
  #language = cardsLanguage();
  #deckVersion = store.deck.version;
  #isStale = true;
  #isClosed = false;
  #listener;

  /** @param {{show: () => void, fail: (failure: Failure) => void}} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#keepInStep();
  }

  /** All that the server said. Ask for it only once it has been shown. */
  get page() {
    if (!this.#page) throw new Error("the table has not been read");
    return this.#page;
  }

  /** The table itself. Ask for it only while one is set. */
  get table() {
    if (!this.page.table) throw new Error("no table is set");
    return this.page.table;
  }

  /** The hand of the seat whose turn it is, or null while that is hidden. */
  get hand() {
    const { hides_hands, turn, hand } = this.table;
    return hides_hands && this.#viewer !== turn ? null : hand;
  }

  /**
   * Makes a change, and shows the table as it then is. Rejects with a Failure if the server refuses it.
   * @param {string} name
   * @param {object | (() => object)} details A function is called once the earlier changes have been made.
   */
  send(name, details = {}) {
    return savingInTurn(async () => {
      const body = typeof details === "function" ? details() : details;
      this.#adopt(await deliver(this.#address(`/${name}`), body));
    });
  }

  /**
   * Returns all the cards of a pile, from the top down, with their faces.
   * @param {number} pile
   * @returns {Promise<{card: import("./types.js").Card, words: string}[]>}
   */
  async search(pile) {
    const reply = await inTurn(() => get(this.#address(`/piles/${pile}`)));
    return reply.found;
  }

  /** Shows the hidden hand of the seat whose turn it is. */
  showHand() {
    this.#viewer = this.table.turn;
    return this.#reload();
  }

  /** Hides that hand at once. */
  hideHand() {
    this.#viewer = NO_SEAT;
    this.#listener.show();
  }

  /** @param {string} language */
  chooseLanguage(language) {
    remember(CHOICES, "lang", language);
    this.followDeck();
  }

  /** Reads the table again if the deck, or the choice of its language, has changed. */
  followDeck() {
    if (store.deck.version === this.#deckVersion && cardsLanguage() === this.#language) return;
    this.#deckVersion = store.deck.version;
    this.#language = cardsLanguage();
    this.#reload();
  }

  /** Stops following the table. Changes that are on their way are still made. */
  close() {
    this.#isClosed = true;
  }

  async #keepInStep() {
    while (!this.#isClosed) {
      if (!document.hidden || this.#isStale) await inTurn(() => this.#read());
      await pause(POLL_MS);
    }
  }

  #reload() {
    return inTurn(() => {
      this.#isStale = true;
      return this.#read();
    });
  }

  /** If the studio is away, the next poll tries again. */
  async #read() {
    try {
      if (!this.#isStale) {
        const { revision } = await get(`${this.#path}/revision`);
        if (revision === this.#page?.revision) return;
      }
      this.#adopt(await get(this.#address("")));
      this.#isStale = false;
    } catch (caught) {
      const failure = asFailure(caught);
      if (!failure.isUnreachable && !this.#isClosed) this.#listener.fail(failure);
    }
  }

  /** @param {TablePage} page */
  #adopt(page) {
    this.#page = page;
    if (page.table?.turn !== this.#viewer) this.#viewer = NO_SEAT;
    if (!this.#isClosed) this.#listener.show();
  }

  /** @param {string} path */
  #address(path) {
    return `${this.#path}${path}?${query({ lang: this.#language, viewer: this.#viewer })}`;
  }
}
