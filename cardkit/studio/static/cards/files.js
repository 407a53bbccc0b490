// Takes files from the user, dropped or chosen, and sends them to the deck.

import { query } from "../data/server.js";
import { at, saveChange } from "../data/store.js";
import { h } from "../dom.js";

/** @typedef {(files: File[]) => unknown} TakeFiles */

/** What a file dialog offers when it asks for photos. */
export const PHOTOS = "image/*,.heic,.heif,.svgz";

/**
 * Stores a file in the deck, and returns the value by which the deck can use it.
 * @param {"picture" | "font"} sort
 * @param {File} file
 * @returns {Promise<import("./framing.js").PictureValue>}
 */
export async function upload(sort, file) {
  const reply = await saveChange(at(`/uploads/${sort}?${query({ name: file.name })}`), file);
  return reply.picture ?? reply.name;
}

/**
 * Lets files be dropped on an element, which is returned. Of two such elements, the inner one takes them.
 * @param {HTMLElement} element
 * @param {TakeFiles} take
 */
export function takingDrops(element, take) {
  const isDisabled = () => Boolean(element.closest("fieldset:disabled"));
  element.addEventListener("dragover", (event) => {
    const isOurs = !event.defaultPrevented && Boolean(event.dataTransfer?.types.includes("Files"));
    element.classList.toggle("over", isOurs && !isDisabled());
    event.preventDefault();
  });
  element.addEventListener("dragleave", () => element.classList.remove("over"));
  element.addEventListener("drop", (event) => {
    element.classList.remove("over");
    if (event.defaultPrevented) return;
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0 && !isDisabled()) take(files);
  });
  return element;
}

/**
 * Returns a hidden input, whose `click` opens the system's file dialog.
 * @param {{accept: string, multiple?: boolean, id?: string}} properties
 * @param {TakeFiles} take
 * @returns {HTMLInputElement}
 */
export function fileInput(properties, take) {
  const input = h("input", { type: "file", hidden: true, ...properties });
  input.onchange = () => {
    const files = [...input.files];
    input.value = ""; // so that the same file can be chosen again
    if (files.length > 0) take(files);
  };
  return input;
}
