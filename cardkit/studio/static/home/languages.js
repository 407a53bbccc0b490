// The languages that are offered for a new deck, whose texts the user will write.

import { language } from "../words.js";

const USUAL_LANGUAGES = ["en", "es", "ca", "de", "fr", "it", "pt", "nl", "pl"];

/**
 * Returns their codes, starting with the likeliest.
 * @param {string} likeliest
 * @returns {string[]}
 */
export function languagesForNewDeck(likeliest = language) {
  return [...new Set([likeliest, language, ...USUAL_LANGUAGES])];
}
