// Sums up the games in which a script was tried.

import { h } from "../dom.js";
import { language, t } from "../words.js";

/**
 * @typedef {object} Summary
 * @property {number} games
 * @property {number} finished The others were stopped at the turn limit.
 * @property {number} mean_turns
 * @property {number[]} wins_by_seat
 * @property {string[]} findings
 */

/**
 * Returns the summary of games that all went without an error.
 * @param {Summary} summary
 */
export function summaryOf({ games, finished, mean_turns, wins_by_seat, findings }) {
  const turns = mean_turns.toLocaleString(language, { maximumFractionDigits: 1 });
  const seats = wins_by_seat.map((wins, seat) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, t("script.seat", { number: seat + 1 })),
      h("td", {}, h("meter", { max: games, value: wins, "aria-hidden": true })),
      h("td", {}, String(wins)),
    ),
  );
  const items = findings.map((finding) => h("li", {}, finding));
  return h(
    ".script-summary",
    {},
    h("p.status.matches", {}, h("b", {}, t("script.no-error", { games }))),
    h("p", {}, t("playtest.turns", { turns })),
    finished < games && h("p.note.error", {}, t("script.unfinished", { count: games - finished })),
    h("table", {}, h("caption", {}, t("script.wins")), seats),
    h("details", {}, h("summary", {}, t("script.findings")), h("ul", {}, items)),
  );
}
