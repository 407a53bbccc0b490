// Invites to the free table, from the lobby of the Play screen.

import { addressOf } from "../data/store.js";
import { h } from "../dom.js";
import { t } from "../words.js";

/**
 * Returns a panel that leads to the open deck's free table.
 * @returns {HTMLElement}
 */
export function freeTableOffer() {
  return h(
    "section.panel.free-table-offer",
    {},
    h("h2", {}, t("table.title")),
    h("p", {}, t("table.offer")),
    h("a.button", { href: addressOf("table"), "data-focus": "free table" }, t("table.go")),
  );
}
