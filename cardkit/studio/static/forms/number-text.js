// Reads a number as people type it, with a decimal point or a decimal comma. What could be two different
// numbers is not guessed at.

import { language, t } from "../words.js";

/** @typedef {{isWhole?: boolean, min?: number, max?: number}} Range */
/**
 * An empty text has neither a value nor trouble.
 * @typedef {{value?: number, trouble?: string}} Reading
 */

const MOST_DIGITS = 15; // which a number holds exactly
const PLAIN = /^(?<whole>\d*)(?:[.,](?<decimals>\d*))?$/;
const GROUPED =
  /^(?<whole>[1-9]\d{0,2}(?<gap>[.,\s'’])\d{3}(?:\k<gap>\d{3})*)(?:(?!\k<gap>)[.,](?<decimals>\d*))?$/;
const THOUSANDS_OR_DECIMALS = /^(?<whole>[1-9]\d{0,2})(?<mark>[.,])(?<decimals>\d{3})$/;

/**
 * Returns the number that a text means, or a sentence that says why it cannot be taken.
 * @param {string} typed
 * @param {Range} range
 * @returns {Reading}
 */
export function readNumber(typed, range = {}) {
  const text = typed.trim();
  if (!text) return {};
  const digits = text.replace(/^[-−]\s*/, "");
  const { value, trouble } = readDigits(digits, Boolean(range.isWhole));
  if (value === undefined) return { trouble };
  const isNegative = digits !== text && value !== 0;
  return withinRange(isNegative ? -value : value, range);
}

/**
 * Returns a number as the studio's language writes it.
 * @param {number} number
 */
export function writeNumber(number) {
  return String(number).replace(".", decimalMark());
}

function decimalMark() {
  return (0.5).toLocaleString(language).charAt(1);
}

/**
 * @param {string} digits
 * @param {boolean} isWhole
 * @returns {Reading}
 */
function readDigits(digits, isWhole) {
  const doubtful = THOUSANDS_OR_DECIMALS.exec(digits)?.groups;
  if (doubtful && !isWhole) return readDoubtful(doubtful);
  const parts = (GROUPED.exec(digits) ?? PLAIN.exec(digits))?.groups;
  const count = digits.replace(/\D/g, "").length;
  if (!parts || count === 0) return { trouble: t(isWhole ? "number.not-whole" : "number.not-one") };
  if (count > MOST_DIGITS) return { trouble: t("number.too-long") };
  return { value: Number(`${parts.whole.replace(/\D/g, "")}.${parts.decimals ?? ""}`) };
}

/**
 * 1.500 may be fifteen hundred or one and a half. Only decimals that need all three places are taken as such.
 * @param {Record<string, string>} parts
 * @returns {Reading}
 */
function readDoubtful({ whole, mark, decimals }) {
  const small = Number(`${whole}.${decimals}`);
  if (mark === decimalMark() && !decimals.endsWith("0")) return { value: small };
  return { trouble: t("number.doubtful", { large: whole + decimals, small: writeNumber(small) }) };
}

/**
 * @param {number} value
 * @param {Range} range
 * @returns {Reading}
 */
function withinRange(value, { isWhole, min, max }) {
  if (isWhole && !Number.isInteger(value)) return { trouble: t("number.not-whole") };
  if (min !== undefined && value < min) return { trouble: t("number.too-small", { min: writeNumber(min) }) };
  if (max !== undefined && value > max) return { trouble: t("number.too-large", { max: writeNumber(max) }) };
  return { value };
}
