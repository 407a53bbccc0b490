// Leaves alone a word that is being composed with an input method, as Chinese, Japanese and Korean are.

const CHECK_MS = 100;
const COMPOSING_KEY_CODE = 229; // Safari ends a composition before it sends the key that ended it

/** @type {EventTarget | null} */
let composingIn = null;

/** Starts to watch the page. Enter, Escape and the arrows belong to the input method while it composes. */
export function watchComposing() {
  const first = { capture: true };
  addEventListener("compositionstart", (event) => (composingIn = event.target), first);
  addEventListener("compositionend", () => (composingIn = null), first);
  addEventListener("keydown", keepFromThePage, first);
}

/** @param {KeyboardEvent} event */
function keepFromThePage(event) {
  if (event.isComposing || event.keyCode === COMPOSING_KEY_CODE) event.stopImmediatePropagation();
}

/** Waits until no word is being composed. Drawing its field again would end the word half written. */
export async function untilComposed() {
  // A field that is taken off the page sends no event, so its focus is watched instead.
  while (composingIn !== null && composingIn === document.activeElement) {
    await new Promise((resolve) => setTimeout(resolve, CHECK_MS));
  }
}
