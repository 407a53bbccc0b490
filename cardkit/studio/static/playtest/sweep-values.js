// Proposes the values to try in place of a number. It has no DOM.

const STEP = 0.4; // of the number: enough for a difference to show, as in 3, 5 and 7

/**
 * Returns a number with a lower and a higher one. At an end of its range, both others are on one side.
 * @param {number} number
 * @param {import("../forms/number-text.js").Range} range
 * @returns {number[]}
 */
export function proposedValues(number, { min = number < 0 ? -Infinity : 0, max = Infinity }) {
  const step = Math.max(1, Math.round(Math.abs(number) * STEP));
  const nearestFirst = [0, -1, 1, -2, 2].map((steps) => number + steps * step);
  const allowed = nearestFirst.filter((value) => min <= value && value <= max);
  return allowed.slice(0, 3).sort((one, other) => one - other);
}
