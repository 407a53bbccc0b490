// Follows the server's download of the fonts for other scripts, which it starts when a deck needs them.

import { announce } from "./events.js";
import { change } from "./queue.js";

/** @typedef {"none" | "running" | "done" | "failed"} State */

export const fontsDownload = {
  /** @type {State} */
  state: "none",
};

/**
 * Takes in the state that a poll brought.
 * @param {State} state
 */
export function noteFontsDownload(state) {
  const before = fontsDownload.state;
  if (state === before) return;
  fontsDownload.state = state;
  announce("saving");
  if (state === "done" && before !== "none") announce("fonts");
}

/** Starts again a download that failed. */
export async function downloadFontsAgain() {
  noteFontsDownload("running");
  await change("/fonts-download");
}
