// Tells the second half of a double click, or of a double tap, from a click of its own.

const WITHIN_MS = 400;
const WITHIN_PIXELS = 12;

/** @type {MouseEvent | null} */
let previous = null;

/**
 * Notes a click, and returns whether it repeats the last. Not every browser counts taps, so they are timed too.
 * @param {MouseEvent} click
 */
export function isRepeat(click) {
  const earlier = previous;
  const isByKeyboard = click.detail === 0;
  if (isByKeyboard) return false;
  previous = click;
  if (click.detail > 1) return true;
  if (!earlier || click.timeStamp - earlier.timeStamp > WITHIN_MS) return false;
  return Math.hypot(click.clientX - earlier.clientX, click.clientY - earlier.clientY) <= WITHIN_PIXELS;
}
