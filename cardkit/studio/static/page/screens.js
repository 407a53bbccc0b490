// The screens, by the name that each has in the page's address.

import { auditScreen } from "../audit/screen.js";
import { brokenScreen } from "../cards/broken.js";
import { cardsScreen } from "../cards/screen.js";
import { designScreen } from "../design/screen.js";
import { freeTableScreen } from "../free-table/screen.js";
import { homeScreen } from "../home/home-screen.js";
import { importScreen } from "../importing/import-screen.js";
import { playScreen } from "../play/screen.js";
import { playtestScreen } from "../playtest/screen.js";
import { printScreen } from "../print/screen.js";
import { rulebookScreen } from "../rulebook/screen.js";
import { settingsScreen } from "../settings/screen.js";
import { translateScreen } from "../translate/screen.js";

export { askForCopy } from "../home/copy-dialog.js";

/**
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {() => unknown} [refresh] Is called when the deck, its problems or its memory have changed.
 * @property {(detail: string | undefined) => unknown} [visit] Is called with the rest of the address.
 * @property {() => unknown} [leave] Is called before it goes. Its drafts are closed for it.
 * @property {{undo: () => unknown, redo: () => unknown}} [history] Its own, in place of the deck's.
 */

/** The screens that have a tab, in their order. */
export const TABS = [
  "cards",
  "deck",
  "design",
  "rulebook",
  "translate",
  "audit",
  "print",
  "play",
  "playtest",
];

/** @type {Record<string, string>} For a screen that has no tab: the one from which it is reached. */
export const PARENT_TABS = { table: "play" };

/** @type {Record<string, () => Screen>} Those at #/KEY/NAME. */
export const DECK_SCREENS = {
  cards: cardsScreen,
  deck: settingsScreen,
  design: designScreen,
  rulebook: rulebookScreen,
  translate: translateScreen,
  audit: auditScreen,
  print: printScreen,
  play: playScreen,
  playtest: playtestScreen,
  table: freeTableScreen,
  import: importScreen,
};

/** @type {Record<string, () => Screen>} Those at #/NAME, which have no deck. */
export const OTHER_SCREENS = {
  "": homeScreen,
  import: importScreen,
};

/** @type {() => Screen} What takes the place of any screen while the deck cannot be read. */
export const BROKEN_SCREEN = brokenScreen;
