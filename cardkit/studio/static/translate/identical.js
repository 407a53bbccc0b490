// Texts that have the very same source need translating only once.

import { asFailure } from "../data/server.js";
import { explanation, toast } from "../dom.js";
import { t } from "../words.js";

/** @typedef {import("./states.js").Text} Text */
/** @typedef {import("./translation.js").Translation} Translation */

/**
 * Returns the identical texts that wait for this one: they are missing, or are stale as it was.
 * @param {Translation} translation
 * @param {Text} text
 * @param {string} wordsBefore What its translation was when the user came to it.
 */
export function followers(translation, text, wordsBefore) {
  return translation.identicalTo(text).filter((other) => {
    const words = translation.typed(other);
    return (other.state === "missing" && !words) || (other.state === "stale" && words === wordsBefore);
  });
}

/**
 * Returns the identical texts whose translation is another than this one's.
 * @param {Translation} translation
 * @param {Text} text
 */
export function differing(translation, text) {
  const words = translation.typed(text).trim();
  if (!words) return [];
  return translation.identicalTo(text).filter((other) => translation.typed(other).trim() !== words);
}

/**
 * Returns the translation that an identical text has already, if one has.
 * @param {Translation} translation
 * @param {Text} text
 */
export function ready(translation, text) {
  const done = (/** @type {Text} */ other) => other.text && other.state !== "stale";
  return translation.identicalTo(text).find((other) => done(other) && other.key !== translation.activeKey)
    ?.text;
}

/**
 * Gives some identical texts the translation of this one, and says so.
 * @param {Translation} translation
 * @param {Text} text
 * @param {Text[]} others
 */
export async function copyTo(translation, text, others) {
  const words = translation.typed(text).trim();
  const draft = translation.draftOf(text.key);
  if (!words || others.length === 0 || draft?.needsMending) return;
  draft?.save();
  try {
    await translation.fill(others, words);
    toast(t("identical.filled", { count: others.length }));
  } catch (caught) {
    const failure = asFailure(caught);
    if (!draft?.needsMending) toast(explanation(failure)); // else its own row says what is wrong
  }
}
