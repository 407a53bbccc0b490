// Lists problems, each with a link to the place in the studio where it is mended.

import { addressOf, store } from "../data/store.js";
import { h } from "../dom.js";
import { t } from "../words.js";
import { withQuotesIsolated } from "../writing/scripts.js";

/** @typedef {import("../data/server.js").Problem} Problem */
/** @typedef {{screen: string, detail: string}} Place A screen, and what it is to show. */
/** @typedef {Problem & {address?: Place | null}} PlacedProblem One of the deck's own list. */

const MOST_LISTED = 40;

/**
 * Returns the page's address for a place that the server has named.
 * @param {Place} place
 */
export function addressOfPlace({ screen, detail }) {
  return detail ? addressOf(screen, detail) : addressOf(screen);
}

/**
 * Returns the page's address at which a problem is mended, or null if the studio has no such place.
 * A problem that a build or a save reported is looked up in the deck's own list.
 * @param {PlacedProblem} problem
 */
function addressOfProblem(problem) {
  /** @type {PlacedProblem | undefined} */
  const listed = store.problems.find(({ file, line }) => file === problem.file && line === problem.line);
  const place = problem.address ?? listed?.address;
  return place ? addressOfPlace(place) : null;
}

/**
 * Returns a list of problems with the errors first, or false if there are none.
 * @param {Problem[]} problems
 */
export function linkedProblems(problems) {
  if (problems.length === 0) return false;
  const errors = problems.filter((problem) => problem.severity === "error");
  const warnings = problems.filter((problem) => problem.severity !== "error");
  const shown = [...errors, ...warnings].slice(0, MOST_LISTED);
  const count = problems.length - shown.length;
  return h("ul.problems", {}, shown.map(item), count > 0 && h("li", {}, t("problems.more", { count })));
}

/**
 * Returns a message of the server's, which may start in lower case, as a sentence.
 * @param {string} text
 */
export function capitalised(text) {
  return withQuotesIsolated(text).replace(/^[¿¡]?\p{L}/u, (start) => start.toUpperCase());
}

/** @param {Problem} problem */
function item(problem) {
  const headline = t(`problem.${problem.code}`, {}, "");
  const message = capitalised(problem.message);
  const address = addressOfProblem(problem);
  return h(
    `li.${problem.severity}`,
    {},
    h("b", {}, address ? h("a", { href: address }, headline || message) : headline || message),
    headline && h("span", {}, message),
    h("span", {}, capitalised(problem.hint)),
    !address && problem.line && h("span", {}, placeInFile(problem)),
  );
}

/** @param {Problem} problem */
function placeInFile({ file, line }) {
  return t("problems.in-file", { file: file.split(/[\\/]/).pop(), line });
}
