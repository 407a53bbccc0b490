// The bar at the top: the deck's title, its tabs, whether all is saved, undoing, and the studio's language.

import { allDrafts } from "../data/draft.js";
import { connection, inTurn } from "../data/queue.js";
import { addressOf, reload, store } from "../data/store.js";
import { button, h, keepingFocus, select, update } from "../dom.js";
import { language, languages, t } from "../words.js";
import { loadLanguage } from "./language.js";
import { addressed, remakeScreen, screensHistory } from "./router.js";
import { PARENT_TABS, TABS } from "./screens.js";
import { canRedo, canUndo, redo, undo } from "./undo.js";

const bar = /** @type {HTMLElement} */ (document.getElementById("bar"));

/** On a narrow screen, the tabs and the language are in a menu. */
let isMenuOpen = false;

/** Tells whether any of the user's work is still on its way to the server. */
export function isSaving() {
  return connection.waiting > 0 || allDrafts().some((draft) => draft.isSaving);
}

/** Draws the bar as things now stand. */
export function drawBar() {
  const title = store.key ? store.deck.title : "cardkit";
  const logo = h("img", { src: "/static/logo.svg", alt: t("all-decks") });
  const brand = h("a.brand", { href: "#/", title: t("all-decks") }, logo, h("span", {}, title));
  const isEditable = Boolean(store.key) && !store.deck.is_bundled;
  const arrows = !screensHistory() && [undoButton(), redoButton()];
  const tools = h(".tools", {}, isEditable && [savingMark(), arrows], languageMenu());
  bar.classList.toggle("has-deck", Boolean(store.key));
  bar.classList.toggle("menu-open", isMenuOpen);
  keepingFocus(bar, () => update(bar, brand, store.key && [menuButton(), tabs()], tools));
  document.title = store.key ? `${title} · cardkit` : title;
}

/** Closes the menu of a narrow screen, unless an event happened in it. @param {Event} event */
export function closeMenu(event) {
  const isWithin = event.type === "click" && event.composedPath().includes(bar);
  if (!isMenuOpen || isWithin) return;
  isMenuOpen = false;
  drawBar();
}

function currentTab() {
  const { name } = addressed();
  return PARENT_TABS[name] ?? name;
}

function tabs() {
  const current = currentTab();
  const links = TABS.map((name) => {
    const marks = { "data-focus": name, "aria-current": name === current ? "page" : null };
    return h("a", { href: addressOf(name), ...marks }, t(`tab.${name}`));
  });
  return h("nav", {}, links);
}

function menuButton() {
  const name = currentTab();
  const toggle = () => {
    isMenuOpen = !isMenuOpen;
    drawBar();
  };
  const label = TABS.includes(name) ? t(`tab.${name}`) : t("menu");
  const marks = { "aria-label": t("menu"), "aria-expanded": isMenuOpen, "data-focus": "menu" };
  return button(".menu-button", label, toggle, marks);
}

function savingMark() {
  if (isSaving()) return h("span.saving-mark.waiting", {}, t("status.saving"));
  if (allDrafts().some((draft) => draft.needsMending))
    return h("span.saving-mark.unsaved", {}, t("bar.unsaved"));
  return h("span.saving-mark", {}, t("bar.saved"));
}

function undoButton() {
  return arrowButton("undo", "↶", undo, canUndo());
}

function redoButton() {
  return arrowButton("redo", "↷", redo, canRedo());
}

/**
 * @param {string} name
 * @param {string} arrow
 * @param {() => unknown} act
 * @param {boolean} isPossible
 */
function arrowButton(name, arrow, act, isPossible) {
  const marks = { disabled: !isPossible, title: t(name), "aria-label": t(name), "data-focus": name };
  return button(".quiet", h("span", { "aria-hidden": true }, arrow), act, marks);
}

function languageMenu() {
  const marks = { "aria-label": t("studio-language"), "data-focus": "language" };
  return select(languages, language, changeLanguage, marks);
}

/** @param {string} code */
async function changeLanguage(code) {
  await loadLanguage(code);
  await inTurn(reload); // its problems were worded in the old language
  isMenuOpen = false;
  await remakeScreen();
}
