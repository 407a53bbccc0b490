// Tells the page when something that it shows has changed.

/**
 * "deck": the open deck, its problems or its memory. "saving": what waits to be saved, or can be undone.
 * "reconnected": the studio answers again, after it was away. "fonts": more were downloaded.
 * @typedef {"deck" | "saving" | "reconnected" | "fonts"} Subject
 */

const target = new EventTarget();

/**
 * Calls `listener` after each change to the subject.
 * @param {Subject} subject
 * @param {() => void} listener
 */
export function listen(subject, listener) {
  target.addEventListener(subject, listener);
}

/**
 * Calls all who listen to the subject.
 * @param {Subject} subject
 */
export function announce(subject) {
  target.dispatchEvent(new Event(subject));
}
