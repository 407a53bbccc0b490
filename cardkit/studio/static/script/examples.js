// Offers the scripts that a deck can start from.

import { inTurn } from "../data/queue.js";
import { asFailure, get } from "../data/server.js";
import { at, saveChange, store } from "../data/store.js";
import { untilAnswered } from "../data/waiting.js";
import { ask, button, explanation, fill, h, keepingFocus, latest } from "../dom.js";
import { askForCopy } from "../home/copy-dialog.js";
import { t } from "../words.js";
import { addressOfScript } from "./problems.js";

/**
 * @typedef {object} Example
 * @property {string} id
 * @property {string} title
 * @property {number} lines
 * @property {{fields: string[], kinds: string[], colours: string[]}} lacks What it reads and this deck has not.
 */

const SIMPLE = "simple";
const OWN = "own";

/**
 * Makes the page of examples.
 * @returns {import("../page/screens.js").Screen}
 */
export function examplesPage() {
  const element = h("section.script-examples", {}, h("p.note", {}, t("loading")));
  const paths = [at("/script/examples"), at("/script")];
  let shown = "";

  const load = latest(async () => {
    try {
      // A turn comes after any typing that is still being saved, which a replacement has to quote.
      const replies = await untilAnswered(() => inTurn(() => Promise.all(paths.map(get))));
      if (!element.isConnected || JSON.stringify(replies) === shown) return;
      shown = JSON.stringify(replies);
      const [{ examples }, { text }] = replies;
      keepingFocus(element, () => fill(element, contents(examples, text)));
    } catch (caught) {
      shown = "";
      fill(element, explanation(asFailure(caught)));
    }
  });
  load();
  return { element, refresh: load };
}

/**
 * @param {Example[]} examples
 * @param {string | null} script The one that the deck's folder has.
 */
function contents(examples, script) {
  const isInUse = script !== null && store.deck.is_scripted;
  const tiles = examples.map((example) => exampleTile(example, script));
  return [
    h("h1", {}, t(isInUse ? "script.start-again" : "script.write")),
    h("p.script-lead", {}, t("script.examples-help")),
    h(".example-tiles", {}, script !== null && !isInUse && ownTile(), tiles),
  ];
}

function ownTile() {
  return h(
    "article.panel",
    {},
    h("h2", {}, t("script.own")),
    h("p", {}, t("script.own-help")),
    button(".primary", t("script.use-own"), () => start(OWN, null)),
  );
}

/**
 * @param {Example} example
 * @param {string | null} script
 */
function exampleTile(example, script) {
  const lacks = Object.entries(example.lacks)
    .filter(([, names]) => names.length > 0)
    .map(([sort, names]) => h("li", {}, t(`script.lacking-${sort}`, { names: names.join(", ") })));
  let fit = h("p.status.matches", {}, t(example.id === SIMPLE ? "script.fits-any" : "script.fits"));
  if (lacks.length > 0) fit = h(".example-lacks", {}, t("script.lacks"), h("ul", {}, lacks));
  const onclick = () => choose(example, script);
  return h(
    "article.panel",
    { "aria-label": example.title },
    h("h2", {}, example.title),
    h("p.note", {}, t("script.lines", { count: example.lines })),
    fit,
    button(lacks.length > 0 ? "" : ".primary", t("script.start"), onclick, { "data-focus": example.id }),
  );
}

/**
 * @param {Example} example
 * @param {string | null} script
 */
function choose(example, script) {
  if (store.deck.is_bundled) return askForCopy(store.deck);
  if (script === null) return start(example.id, null);
  return ask({
    title: t("script.replace-title"),
    body: h("p", {}, t("script.replace-help", { title: example.title })),
    yes: t("script.replace"),
    act: () => start(example.id, script),
  });
}

/**
 * @param {string} example
 * @param {string | null} replaces
 */
async function start(example, replaces) {
  const address = location.hash;
  await saveChange(at("/script"), { example, replaces });
  if (location.hash === address) location.hash = addressOfScript();
}
