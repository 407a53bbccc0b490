// Opens things over the table: a card seen large, a menu of commands, and the help.

import { button, h } from "../dom.js";
import { t } from "../words.js";
import { cardPicture } from "./cards.js";
import { cardName } from "./names.js";

const HELP = ["choose", "drag", "whole", "stack", "double", "view", "keys"];

/**
 * Opens a dialog that a click beside it closes, and returns it.
 * @param {string} look Its class.
 * @param {string} title
 * @param {unknown} content
 * @param {unknown} [footer]
 * @returns {HTMLDialogElement}
 */
export function openDialog(look, title, content, footer) {
  const dialog = h(
    `dialog.table-dialog${look}`,
    { "aria-label": title, onclose: () => dialog.remove() },
    h(
      "header",
      {},
      h("h2", {}, title),
      button("", t("game.close"), () => dialog.close()),
    ),
    h(".table-dialog-body", {}, content),
    footer && h("footer", {}, footer),
  );
  // The finger that opened it by a long press is lifted beside it, and that must not close it.
  let isPressedOutside = false;
  dialog.onpointerdown = (/** @type {Event} */ event) => (isPressedOutside = event.target === dialog);
  dialog.onclick = (/** @type {Event} */ event) => {
    if (isPressedOutside && event.target === dialog) dialog.close();
  };
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Shows one card as large as the window allows.
 * @param {import("./types.js").Card} card
 */
export function showLarge(card) {
  openDialog(".table-large", cardName(card), cardPicture(card, { isLarge: true }));
}

/**
 * Offers some commands, each with its key.
 * @param {string} title
 * @param {import("./commands.js").Command[]} commands
 */
export function showMenu(title, commands) {
  const buttons = commands.map(({ label, key, run }, place) => {
    const choose = () => {
      dialog.close();
      return run();
    };
    const content = [h("span", {}, label), key && h("kbd", { "aria-hidden": true }, key.toUpperCase())];
    return button("", content, choose, { autofocus: place === 0, "aria-keyshortcuts": key });
  });
  const dialog = openDialog(".table-menu", title, buttons);
}

/** Explains the mouse, the fingers and the keys. */
export function showHelp() {
  const lines = HELP.map((name) => h("li", {}, t(`table.help-${name}`)));
  openDialog(".table-help", t("table.help"), h("ul", {}, lines));
}
