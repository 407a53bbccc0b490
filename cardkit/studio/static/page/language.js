// Gets the studio's own words, without which nothing can be shown.

import { Failure } from "../data/server.js";
import { untilAnswered } from "../data/waiting.js";
import { useLanguage } from "../words.js";

/**
 * Turns to a language, or to the one that was last chosen. While the studio is away, it waits.
 * @param {string} [code]
 */
export function loadLanguage(code) {
  return untilAnswered(async () => {
    try {
      await useLanguage(code);
    } catch {
      throw new Failure(0, { error: "offline" });
    }
  });
}
