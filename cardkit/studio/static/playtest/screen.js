// The Playtest screen: its reports and, for a deck that is not Deal's, its script or the examples for one.

import { addressOf, store } from "../data/store.js";
import { fill, h, keepingFocus } from "../dom.js";
import { ScriptEditor } from "../script/editor.js";
import { examplesPage } from "../script/examples.js";
import { SCRIPT } from "../script/problems.js";
import { t } from "../words.js";
import { ReportsPage } from "./reports-page.js";

/** @typedef {import("../page/screens.js").Screen} Screen */

const REPORTS = "reports";
const EXAMPLES = "examples";

/** @type {Record<string, () => Screen>} */
const PAGES = {
  [REPORTS]: () => new ReportsPage(),
  [SCRIPT]: () => new ScriptEditor(),
  [EXAMPLES]: examplesPage,
};

/**
 * Makes the Playtest screen.
 * @returns {Screen}
 */
export function playtestScreen() {
  const links = h("nav.playtest-pages", { "aria-label": t("tab.playtest") });
  const element = h(".screen.playtest-screen");
  /** @type {{name: string, page: Screen} | null} */
  let shown = null;
  /** @type {string | undefined} */
  let visited;

  /** @param {string | undefined} detail */
  function visit(detail) {
    visited = detail;
    const { name, place } = pageAt(detail);
    if (shown?.name !== name) {
      shown?.page.leave?.();
      shown?.page.element.remove();
      shown = { name, page: PAGES[name]() };
      element.append(shown.page.element);
    }
    links.hidden = !store.deck.is_scripted;
    keepingFocus(links, () => fill(links, pageLinks(name)));
    shown.page.visit?.(place);
  }

  /** The deck may have gained its script or lost it, as by Undo. */
  function refresh() {
    if (pageAt(visited).name !== shown?.name) visit(visited);
    else shown.page.refresh?.();
    links.hidden = !store.deck.is_scripted;
  }

  element.append(links);
  return { element, visit, refresh, leave: () => shown?.page.leave?.() };
}

/**
 * Returns the page that the rest of the address names, and the report or the line that it is to show.
 * @param {string | undefined} detail
 */
function pageAt(detail) {
  if (!store.deck.has_game) return { name: EXAMPLES };
  const [name, line] = (detail ?? "").split(":");
  if (store.deck.is_scripted && [SCRIPT, EXAMPLES].includes(name)) return { name, place: line };
  return { name: REPORTS, place: detail };
}

/** @param {string} present */
function pageLinks(present) {
  const names = store.deck.is_bundled ? [REPORTS, SCRIPT] : [REPORTS, SCRIPT, EXAMPLES];
  return names.map((name) => {
    const href = name === REPORTS ? addressOf("playtest") : addressOf("playtest", name);
    const current = name === present ? "page" : null;
    return h("a", { href, "aria-current": current, "data-focus": name }, t(`playtest.page-${name}`));
  });
}
