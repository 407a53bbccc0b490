// Charts how many cards the deck has of each kind and of each colour.

import { store } from "../data/store.js";
import { h } from "../dom.js";
import { t } from "../words.js";

/** @typedef {{name: string, count: number, ink: string}} Bar */

/**
 * Adds up the copies of some cards.
 * @param {{copies: number}[]} cards
 */
export function copiesOf(cards) {
  return cards.reduce((total, card) => total + card.copies, 0);
}

/**
 * Returns the charts that have something to tell.
 * @param {import("./screen.js").Contents} contents
 */
export function charts({ cards, kinds, colours }) {
  const byKind = [...Map.groupBy(cards, (card) => card.kind)].map(([id, its]) => ({
    name: kinds[id] ?? t("audit.no-kind"),
    count: copiesOf(its),
    ink: "var(--blue)",
  }));
  const byColour = Object.entries(store.deck.colours).map(([id, colour]) => ({
    name: colours[id] ?? colour.name,
    count: copiesOf(store.deck.cards.filter((card) => card.colours.includes(id))),
    ink: colour.ink,
  }));
  const shown = [];
  if (Object.keys(kinds).length > 0) shown.push(chart(t("audit.by-kind"), byKind));
  if (byColour.length > 0) shown.push(chart(t("audit.by-colour"), byColour));
  return shown;
}

/**
 * @param {string} title
 * @param {Bar[]} bars
 */
function chart(title, bars) {
  const most = Math.max(1, ...bars.map((bar) => bar.count));
  const rows = bars.map(({ name, count, ink }) => {
    const bar = h("i", { css: { "--share": count / most, "--ink": ink } });
    return h("tr", {}, h("th", { scope: "row" }, name), h("td", {}, bar, count));
  });
  return h("section", {}, h("h3", {}, title), h("table.audit-chart", {}, rows));
}
