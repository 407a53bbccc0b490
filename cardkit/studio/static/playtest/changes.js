// Lists the ways in which two decks play differently.

import { h } from "../dom.js";
import { t } from "../words.js";

/**
 * Returns a list of the first changes, which says how many more there are.
 * @param {string[]} changes
 * @param {number} most
 */
export function changeList(changes, most) {
  const shown = changes.length > most ? changes.slice(0, most - 1) : changes;
  const count = changes.length - shown.length;
  const items = shown.map((change) => h("li", {}, change));
  return h("ul.playtest-changes", {}, items, count > 0 && h("li.more", {}, t("playtest.more", { count })));
}
