// Takes an ink apart into what it comes from and its last filter, as "{ink|tint 40}" is the card's, lighter.

/** @typedef {{source: string, filter: string, amount: number}} InkParts The filter is empty if it has none. */

export const FILTERS_WITH_AN_AMOUNT = ["tint", "shade"];

const LAST_FILTER = /\s*\|\s*(?:(tint|shade)\s+(\d+)|(contrast|readable))\s*(\}?)$/;
const USUAL_AMOUNT = 40;

/**
 * Returns the parts of an ink. Its source keeps all that comes before the last filter.
 * @param {string} ink
 * @returns {InkParts}
 */
export function partsOfInk(ink) {
  const found = LAST_FILTER.exec(ink);
  if (!found) return { source: ink, filter: "", amount: USUAL_AMOUNT };
  const [, withAmount, amount, plain, brace] = found;
  return {
    source: ink.slice(0, found.index) + brace,
    filter: withAmount ?? plain,
    amount: withAmount ? Number(amount) : USUAL_AMOUNT,
  };
}

/**
 * Returns the ink that some parts make.
 * @param {InkParts} parts
 */
export function inkOf({ source, filter, amount }) {
  if (!filter) return source;
  const written = FILTERS_WITH_AN_AMOUNT.includes(filter) ? `|${filter} ${amount}` : `|${filter}`;
  return source.startsWith("{") ? `${source.slice(0, -1)}${written}}` : source + written;
}
