// Words a moment for the reader.

import { language } from "../words.js";

/**
 * Returns a moment as its day and time, in the studio's language.
 * @param {number} seconds Since 1970.
 */
export function dayAndTime(seconds) {
  /** @type {Intl.DateTimeFormatOptions} */
  const parts = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };
  return new Date(seconds * 1000).toLocaleString(language, parts);
}
