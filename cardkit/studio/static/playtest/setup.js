// The choices for the next playtest. The server remembers them.

import { remember, remembered } from "../data/memory.js";
import { addressOf, store } from "../data/store.js";
import { h, labelled, select } from "../dom.js";
import { dayAndTime } from "../page/times.js";
import { language, t } from "../words.js";
import { changeList } from "./changes.js";

/** @typedef {import("./types.js").Baseline} Baseline */

const TOPIC = "playtest";
const GAMES = [200, 1000, 5000];
const USUAL_GAMES = 1000;
const LAST = "last"; // stands for whichever version came before the present one
const MOST_CHANGES = 6;

/**
 * Returns the baselines that are worth choosing, by the name under which a choice is remembered.
 * @param {Baseline[]} baselines
 */
function choosable(baselines) {
  const different = baselines.filter((baseline) => baseline.changes.length > 0);
  return new Map(different.map((each, index) => [index === 0 && each.until ? LAST : each.id, each]));
}

/**
 * Returns the choices as the request that starts the playtest.
 * @param {Baseline[]} baselines
 */
export function chosen(baselines) {
  const { players: wanted, games = USUAL_GAMES, against } = remembered(TOPIC);
  const players = store.deck.players.includes(wanted) ? wanted : store.deck.players[0];
  return { players, games, against: choosable(baselines).get(against)?.id ?? "" };
}

/**
 * Returns the controls for the choices.
 * @param {Baseline[]} baselines
 * @param {() => void} onchange
 */
export function setupControls(baselines, onchange) {
  return [countControls(onchange), comparisonControls(choosable(baselines), onchange)];
}

/**
 * Returns the menus for the numbers of players and of games.
 * @param {() => void} onchange
 */
export function countControls(onchange) {
  const games = labelled(t("playtest.games"), numberMenu("games", GAMES, chosen([]).games, onchange));
  return h(".playtest-counts", {}, playersMenu(onchange), games);
}

/**
 * Returns the menu for the number of players.
 * @param {() => void} onchange
 */
export function playersMenu(onchange) {
  const counts = numberMenu("players", store.deck.players, chosen([]).players, onchange);
  return labelled(t("playtest.players"), counts);
}

/**
 * @param {string} name
 * @param {number[]} numbers
 * @param {number} value
 * @param {() => void} onchange
 */
function numberMenu(name, numbers, value, onchange) {
  const options = numbers.map((number) => [String(number), number.toLocaleString(language)]);
  return menu(name, options, String(value), (picked) => {
    remember(TOPIC, name, Number(picked));
    onchange();
  });
}

/**
 * @param {string} name
 * @param {string[][]} options
 * @param {string} value
 * @param {(picked: string) => void} onchange
 */
function menu(name, options, value, onchange) {
  return select(options, value, onchange, { "data-focus": name, "data-value": value });
}

/**
 * @param {Map<string, Baseline>} baselines
 * @param {() => void} onchange
 */
function comparisonControls(baselines, onchange) {
  if (baselines.size === 0) {
    if (store.deck.is_bundled) return null;
    if (store.deck.is_scripted) return h("p.note", {}, t("playtest.no-earlier"));
    const link = h("a", { href: addressOf("deck") }, t("playtest.change-rules"));
    return h("p.note", {}, t("playtest.same"), " ", link);
  }
  const { against = "" } = remembered(TOPIC);
  const options = [...baselines].map(([name, baseline]) => [name, baselineName(name, baseline)]);
  const choice = menu("against", [["", t("playtest.alone")], ...options], against, (picked) => {
    remember(TOPIC, "against", picked);
    onchange();
  });
  const baseline = baselines.get(against);
  const heading = h("span.label", {}, t("playtest.differences"));
  return [
    labelled(t("playtest.against"), choice),
    baseline && h(".playtest-differences", {}, heading, changeList(baseline.changes, MOST_CHANGES)),
  ];
}

/**
 * @param {string} name
 * @param {Baseline} baseline
 */
function baselineName(name, { until }) {
  if (name === LAST) return t("playtest.last");
  return until ? t("playtest.earlier", { time: dayAndTime(until) }) : t("playtest.original");
}
