// Follows one game on the server: sends the person's moves, has the bots play, and notices other tabs' moves.
//
// Each request that plays names the moment that it is meant for, so the server makes no move twice.

import { remembered } from "../data/memory.js";
import { change } from "../data/queue.js";
import { asFailure, get, post } from "../data/server.js";
import { at } from "../data/store.js";
import { CHOICES } from "./games.js";
import { isScriptError } from "./script-error.js";

/** @typedef {import("./types.js").GamePage} GamePage */
/** @typedef {import("../data/server.js").Failure} Failure */

/** @type {Record<string, number>} How much longer than usual each pace shows a bot's move. */
export const PACES = { slow: 1.8, normal: 1, quick: 0.15 };

const POLL_MS = 700;
const MOVE_SHOWN_MS = 1500;
const MINOR_MOVE_SHOWN_MS = 600;
const LETTER_SHOWN_MS = 25; // so that a move that takes several sentences can be read

/** Returns the name of the pace that the person has chosen for the bots. */
export function chosenPace() {
  const { pace } = remembered(CHOICES);
  return Object.hasOwn(PACES, pace) ? String(pace) : "normal";
}

/** One game, as the page last heard of it. */
export class Game {
  /** @type {GamePage | null} */
  page = null;
  /** Whether the script has failed in a move of a bot's, which is then not asked for again. */
  isStopped = false;
  #path;
  #listener;
  #timer = 0;
  #requests = 0;
  #isSending = false;
  #isClosed = false;

  /**
   * @param {string} id
   * @param {{show: (page: GamePage) => void, fail: (failure: Failure) => void}} listener
   */
  constructor(id, listener) {
    this.#path = at(`/games/${id}`);
    this.#listener = listener;
    this.load();
  }

  /** Reads the game again, unless a move is on its way, whose reply will do that. */
  async load() {
    if (!this.#isSending) await this.#request(() => get(this.#path));
  }

  /**
   * Does something for the person. Anything else that they ask for meanwhile is dropped.
   * @param {"move" | "payment" | "undo"} action
   * @param {object} details
   */
  async send(action, details = {}) {
    if (this.#isSending) return;
    this.#isSending = true;
    await this.#request(() => change(`${this.#path}/${action}`, { mark: this.page?.mark, ...details }));
    this.#isSending = false;
  }

  /**
   * Returns the notation of a good move, or of each card to pay with.
   * @returns {Promise<string[]>}
   */
  async hint() {
    return (await get(`${this.#path}/hint`)).moves;
  }

  /** Stops following the game. The bots then wait. */
  close() {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }

  /** Whether the game waits for a bot. */
  get isBotsMove() {
    return this.page?.standing.status === "playing" && this.page.decider !== this.page.table.viewer;
  }

  /**
   * Shows the reply to a request, unless a later one has overtaken it, and plans the next.
   * @param {() => Promise<GamePage>} ask
   */
  async #request(ask) {
    clearTimeout(this.#timer);
    const number = ++this.#requests;
    const reply = await ask().catch(asFailure);
    if (this.#isClosed || number !== this.#requests) return;
    if (reply instanceof Error) {
      if (isScriptError(reply) && (!this.page || this.isBotsMove)) this.isStopped = true;
      else if (reply.error !== "no-game") this.#plan(POLL_MS);
      if (!reply.isUnreachable) this.#listener.fail(reply);
      return;
    }
    if (reply.mark !== this.page?.mark) this.isStopped = false;
    const isNew = reply.mark !== this.page?.mark || reply.has_deck_changed !== this.page.has_deck_changed;
    if (isNew) this.page = reply;
    this.#plan(this.isBotsMove ? shownFor(reply) : POLL_MS);
    if (isNew) this.#listener.show(reply);
  }

  /** @param {number} milliseconds */
  #plan(milliseconds) {
    this.#timer = setTimeout(() => this.#goOn(), milliseconds);
  }

  /** The bots play only while their moves can be seen. */
  #goOn() {
    const isWatched = !document.querySelector("dialog[open]");
    if (document.hidden && this.page) this.#plan(POLL_MS);
    else if (this.isBotsMove && isWatched && !this.isStopped) this.#request(() => this.#botsMove());
    else this.#request(() => this.#latestPage());
  }

  #botsMove() {
    return post(`${this.#path}/bot-move`, { mark: this.page?.mark });
  }

  async #latestPage() {
    const { mark } = await get(`${this.#path}/mark`);
    if (mark === this.page?.mark) return this.page;
    return get(this.#path);
  }
}

/**
 * Returns how long the latest move is shown before a bot makes the next, in milliseconds.
 * @param {GamePage} page
 */
function shownFor(page) {
  const latest = page.told.at(-1);
  const pace = PACES[chosenPace()];
  if (!latest || latest.deed.is_minor) return MINOR_MOVE_SHOWN_MS * pace;
  const shortest = latest.seat === page.table.viewer ? MINOR_MOVE_SHOWN_MS : MOVE_SHOWN_MS;
  return Math.max(shortest, latest.text.length * LETTER_SHOWN_MS) * pace;
}
