// Tells the person that the deck's script has failed, and leads to the line that is wrong.

import { store } from "../data/store.js";
import { h } from "../dom.js";
import { linkedProblems } from "../page/problems.js";
import { addressOfScript, isInScript } from "../script/problems.js";
import { t } from "../words.js";

/** @typedef {import("../data/server.js").Failure} Failure */

/**
 * Tells whether a request failed in the script, and so would fail again.
 * @param {Failure} failure
 */
export function isScriptError(failure) {
  return failure.problems.some(isInScript);
}

/**
 * Returns the error, and a link to the script if the deck still has one.
 * @param {Failure} failure
 */
export function scriptError(failure) {
  const href = addressOfScript(failure.problems.find(isInScript)?.line);
  return h(
    ".script-error",
    {},
    linkedProblems(failure.problems),
    store.deck.is_scripted && h("a.button", { href }, t("game.open-script")),
  );
}
