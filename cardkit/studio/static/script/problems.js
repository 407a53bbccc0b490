// Tells the problems of a deck's script from all others, and finds their place in the studio.

import { addressOf } from "../data/store.js";

/** @typedef {import("../data/server.js").Problem} Problem */

/** The place on the Playtest screen. A colon and the number of a line may follow. */
export const SCRIPT = "script";

const SCRIPT_FILE = /(^|[\\/])game\.lua$/i;

/** @param {Problem} problem */
export function isInScript(problem) {
  return SCRIPT_FILE.test(problem.file);
}

/**
 * Returns the page's address for the script, or for one of its lines.
 * @param {number | null} [line]
 */
export function addressOfScript(line) {
  return addressOf("playtest", line ? `${SCRIPT}:${line}` : SCRIPT);
}
