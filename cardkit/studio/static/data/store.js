// The open deck, as its files have it. Saving and reloading take turns, so that each sees the last.

import { h, latest } from "../dom.js";
import { untilComposed } from "../writing/composing.js";
import { followLanguagesOf, isolated } from "../writing/scripts.js";
import { announce } from "./events.js";
import { fontsDownload, noteFontsDownload } from "./fonts-download.js";
import { openMemory, reloadMemory } from "./memory.js";
import { markedIfAbsent } from "./pictures.js";
import { deliver, inTurn, noteTrouble, savingInTurn } from "./queue.js";
import { asFailure, get, query } from "./server.js";
import { noteSave } from "./undo-stack.js";
import { untilAnswered } from "./waiting.js";

/** @typedef {import("./server.js").Problem} Problem */
/** @typedef {import("./deck.js").Deck} Deck */
/** @typedef {import("./deck.js").Card} Card */

/** @type {Deck | null} */
let deck = null;
let areProblemsPaused = false;

export const store = {
  /** The key of the open deck. It is empty on a screen that has no deck. */
  key: "",
  /** @type {Problem[]} */
  problems: [],
  /** The open deck. Only a deck's screens may ask for it. */
  get deck() {
    if (!deck) throw new Error("no deck is open");
    return deck;
  },
};

/**
 * Returns the server's address for something of the open deck.
 * @param {string} path
 */
export function at(path = "") {
  return `/decks/${store.key}${path}`;
}

/**
 * Opens the deck that has this key, or none if the key is empty.
 * @param {string} key
 */
export async function openDeck(key) {
  if (key === store.key) return;
  await inTurn(async () => {
    let opened = null;
    if (key) {
      opened = await get(`/decks/${key}`);
      await openMemory(key);
    }
    deck = opened;
    followLanguagesOf(deck);
    store.key = key;
    store.problems = [];
    if (key) loadProblems();
  });
}

/** Reads the deck again. Call it in a turn. If the studio is away, the next poll does it. */
export async function reload() {
  if (!store.key) return;
  let fresh;
  try {
    fresh = await get(at());
  } catch (caught) {
    asFailure(caught);
    return;
  }
  await untilComposed();
  deck = fresh;
  followLanguagesOf(deck);
  if (!store.deck.broken) renewFaces();
  announce("deck");
  loadProblems();
}

/**
 * Stops the check of the whole deck after each change, for a screen that has its own; or resumes it.
 * @param {boolean} isPaused
 */
export function pauseProblems(isPaused) {
  areProblemsPaused = isPaused;
  if (!isPaused) loadProblems();
}

const loadProblems = latest(async () => {
  if (areProblemsPaused) return;
  const key = store.key;
  const path = at("/problems");
  const problems = await untilAnswered(() => get(path)).catch(asFailure);
  await untilComposed();
  if (key !== store.key || !Array.isArray(problems)) return;
  store.problems = problems;
  announce("deck");
});

/**
 * Makes a change to the deck's files, keeps its ticket for undoing, reloads the deck and returns the reply.
 * @param {string} path
 * @param {object} body
 */
export function saveChange(path, body = {}) {
  const key = store.key;
  return savingInTurn(async () => {
    const reply = await deliver(path, body);
    noteSave(key, reply.ticket);
    await reload();
    return reply;
  });
}

/**
 * Saves some edits to deck.yaml, as one change.
 * @param {import("./values.js").Edit[]} edits
 */
export function saveEdits(edits) {
  return saveChange(at("/edits"), { edits });
}

/** Takes in what was changed elsewhere, and returns whether the deck itself was. */
export async function poll() {
  const key = store.key;
  try {
    const versions = await get(key ? at("/versions") : "/running");
    noteTrouble(null);
    // New fonts give the deck a new version too, and may do so just before their download ends.
    const isForFonts = noteFontsDownload(versions.fonts_download) || fontsDownload.state === "running";
    return await inTurn(async () => {
      if (!key || key !== store.key) return false;
      const before = store.deck.version;
      if (versions.deck !== before) await reload();
      await reloadMemory(versions.memory);
      return store.deck.version !== before && !isForFonts;
    });
  } catch (caught) {
    noteTrouble(asFailure(caught));
    return false;
  }
}

/** @param {string} asked */
function faceAddress(asked) {
  return `/api${at("/face")}?${asked}&v=${store.deck.version}`;
}

/** Has every picture of a card show the deck as it is now. */
function renewFaces() {
  for (const image of document.images) {
    if (image.dataset.face) image.src = faceAddress(image.dataset.face);
  }
}

/**
 * Returns a picture of a card, which keeps up with the deck.
 * @param {string} card The card's id.
 * @param {{width?: number, alt?: string, lang?: string, back?: boolean | number}} options
 * @returns {HTMLImageElement}
 */
export function face(card, { width = 360, alt = "", ...more } = {}) {
  const asked = query({ card, width, ...more });
  const image = h("img.face", { alt, loading: "lazy", draggable: false, "data-face": asked });
  image.src = faceAddress(asked);
  return markedIfAbsent(image);
}

/**
 * Returns the card that has this id, if there is one.
 * @param {string} id
 */
export function cardNamed(id) {
  return store.deck.cards.find((card) => card.id === id);
}

/**
 * Returns the problems that are about one card.
 * @param {string} id
 */
export function problemsOfCard(id) {
  return store.problems.filter((problem) => problem.steps[0] === "cards" && problem.steps[1] === id);
}

/**
 * Returns a card's name, with what tells it from others of that name.
 * @param {{name: string, details: string}} card
 */
export function titled(card) {
  return card.details ? `${isolated(card.name)} (${isolated(card.details)})` : card.name;
}

/**
 * Returns the page's address for one of the open deck's screens, and perhaps a place on it.
 * @param {string[]} steps
 */
export function addressOf(...steps) {
  return ["#", store.key, ...steps.map(encodeURIComponent)].join("/");
}

/**
 * Goes to one of the open deck's screens, and perhaps to a place on it.
 * @param {string[]} steps
 */
export function go(...steps) {
  location.hash = addressOf(...steps);
}
