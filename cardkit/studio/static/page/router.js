// Shows the screen that the page's address names.

import { allDrafts, saveLeftTyping } from "../data/draft.js";
import { announce } from "../data/events.js";
import { asFailure } from "../data/server.js";
import { openDeck, store } from "../data/store.js";
import { pause, RETRY_MS } from "../data/waiting.js";
import { fill, latest, toast } from "../dom.js";
import { t } from "../words.js";
import { BROKEN_SCREEN, DECK_SCREENS, OTHER_SCREENS } from "./screens.js";

/** @typedef {import("./screens.js").Screen} Screen */

const main = /** @type {HTMLElement} */ (document.getElementById("screen"));

/** @type {{make: () => Screen, screen: Screen, deck: string} | null} */
let shown = null;

/** Returns what the address names: a deck's key, a screen, and a place on that screen. */
export function addressed() {
  const steps = location.hash.split("/").slice(1).map(decoded);
  const [first = "", ...rest] = steps;
  if (Object.hasOwn(OTHER_SCREENS, first)) return { deck: "", name: first, detail: rest[0] || undefined };
  const name = Object.hasOwn(DECK_SCREENS, rest[0]) ? rest[0] : "cards";
  return { deck: first, name, detail: rest[1] || undefined };
}

/** @param {string} step */
function decoded(step) {
  try {
    return decodeURIComponent(step);
  } catch {
    return step; // it was typed by hand, with a stray %
  }
}

/** Shows the addressed screen. One that is shown already is only told of the new place. */
export const route = latest(async () => {
  const { deck, name, detail } = addressed();
  if (deck !== store.key) {
    leaveScreen();
    fill(main);
    if (!(await open(deck))) return;
  }
  const make = makerOf(name);
  if (shown?.make !== make) {
    leaveScreen();
    shown = { make, screen: make(), deck };
    fill(main, shown.screen.element);
    scrollTo(0, 0);
  }
  shown.screen.visit?.(detail);
  announce("saving");
});

/** Makes the screen anew, as after a change of the studio's language. */
export function remakeScreen() {
  leaveScreen();
  return route();
}

/** Tells the screen of a change to the deck. A deck that breaks or is mended gets another screen. */
export function refreshScreen() {
  if (!shown || shown.deck !== store.key) return;
  const isBrokenShown = shown.make === BROKEN_SCREEN;
  if (store.key && isBrokenShown !== Boolean(store.deck.broken)) route();
  else shown.screen.refresh?.();
}

/** Returns the shown screen's own way to undo and redo, if it has one. */
export function screensHistory() {
  return shown?.screen.history;
}

/** @param {string} name */
function makerOf(name) {
  if (!store.key) return OTHER_SCREENS[name];
  return store.deck.broken ? BROKEN_SCREEN : DECK_SCREENS[name];
}

function leaveScreen() {
  shown?.screen.leave?.();
  shown = null;
  for (const draft of allDrafts()) draft.close();
}

/**
 * Returns whether the deck could be opened. If not, another attempt or another address follows.
 * @param {string} deck
 */
async function open(deck) {
  try {
    await openDeck(deck);
  } catch (caught) {
    if (asFailure(caught).status === 404) {
      toast(t("error.no-deck"));
      location.hash = "#/";
    } else {
      await pause(RETRY_MS);
      route();
    }
    return false;
  }
  if (deck) saveLeftTyping();
  return true;
}
