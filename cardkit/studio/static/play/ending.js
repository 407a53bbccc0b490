// Draws the end of a game over the felt: who won, and with what.

import { button, h } from "../dom.js";
import { t } from "../words.js";
import { outcome, ranking } from "./games.js";
import { afterwards } from "./prompt.js";
import { zoneName } from "./zones.js";

/** @typedef {import("./seats.js").Scene} Scene */
/** @typedef {import("./types.js").Zone} Zone */

const CONFETTI = 48;

/**
 * Returns the ending of a game that was played out.
 * @param {Scene} scene
 * @param {import("./prompt.js").Actions} actions
 * @param {() => void} dismiss
 */
export function ending(scene, actions, dismiss) {
  const { standing, winner, table } = scene.page;
  const sets = winner === null ? [] : table.seats[winner].zones.filter((zone) => zone.is_complete);
  const shownSets = sets.map((zone) => winningSet(scene, zone));
  const panel = h(
    ".ending-panel",
    {},
    h("h2", {}, outcome(standing)),
    h(".winning-sets", {}, shownSets),
    standing.scores.length > 0 && scores(standing),
    h("p.note", {}, t("game.length", { count: standing.turn })),
    h(".actions", {}, button("", t("game.see-table"), dismiss), afterwards(actions)),
  );
  return h(".ending", {}, panel, ["won", "tied"].includes(standing.status) && confetti(sets));
}

/** @param {import("./types.js").Standing} standing */
function scores(standing) {
  const rows = ranking(standing).map(({ name, shown, hasWon }) =>
    h(hasWon ? "tr.winner" : "tr", {}, h("th", { scope: "row" }, name), h("td", {}, shown)),
  );
  return h("table.scores", { "aria-label": t("game.scores") }, rows);
}

/**
 * @param {Scene} scene
 * @param {Zone} zone
 */
function winningSet({ faces }, zone) {
  const cards = zone.cards.map((card) => faces.card(card));
  return h(".zone.complete", { css: { "--ink": zone.ink } }, h(".lying", {}, cards), zoneName(zone));
}

/** @param {Zone[]} sets */
function confetti(sets) {
  const inks = ["var(--gold)", "#fff", ...sets.map((zone) => zone.ink)];
  return Array.from({ length: CONFETTI }, (_, index) => {
    const css = { "--ink": inks[index % inks.length], "--across": Math.random(), "--late": Math.random() };
    return h("i.confetti", { css });
  });
}
