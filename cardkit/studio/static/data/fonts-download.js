// Follows the server's download of the fonts for other scripts, which it starts when a deck needs them.

import { announce } from "./events.js";
import { change } from "./queue.js";

/** @typedef {{state: "none" | "running" | "done" | "failed" | "by-hand", command?: string}} Status */

/** @type {Status} */
export const fontsDownload = { state: "none" };

/**
 * Takes in the status that a poll brought, and returns whether the fonts have just arrived.
 * @param {Status} status
 */
export function noteFontsDownload(status) {
  const before = fontsDownload.state;
  if (status.state === before) return false;
  Object.assign(fontsDownload, status);
  announce("saving");
  const haveArrived = status.state === "done" && before !== "none";
  if (haveArrived) announce("fonts");
  return haveArrived;
}

/**
 * Returns whether an answer may miss letters only because their fonts were still on the way.
 * @param {Status["state"]} before The state when it was asked for.
 */
export function wereFontsOnTheWay(before) {
  const { state } = fontsDownload;
  return state === "running" || (state === "done" && before !== "done");
}

/** Starts again a download that failed. */
export async function downloadFontsAgain() {
  noteFontsDownload({ state: "running" });
  await change("/fonts-download");
}
