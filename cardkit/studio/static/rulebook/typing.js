// What the keys and the toolbar do within the text of a part.

import { HEADINGS, LISTS } from "./parts.js";

/** @typedef {import("./editor.js").Editor} Editor */
/** @typedef {HTMLTextAreaElement | HTMLInputElement} TextField */

/** @type {Record<string, string>} */
const STARS_BY_KEY = { b: "**", i: "*" };

/**
 * Sets what a field holds, unless it holds that already: setting it would move the caret.
 * @param {TextField} field
 * @param {string} text
 */
export function showText(field, text) {
  if (field.value !== text) field.value = text;
}

/**
 * Puts some text in the place of what is selected, as if it were typed.
 * @param {TextField} field
 * @param {string} text
 */
export function typeInto(field, text) {
  field.focus();
  document.execCommand("insertText", false, text); // unlike setRangeText, it can be undone within the field
}

/**
 * Puts stars around the selected words, or around the word at the caret; or takes them away again.
 * @param {TextField} field
 * @param {string} stars
 */
export function toggleStars(field, stars) {
  const { start, end } = selectedWords(field);
  const words = field.value.slice(start, end);
  if (!words) return field.focus();
  const starsBefore = field.value.slice(0, start).match(/\**$/)?.[0].length ?? 0;
  const hasThem = [stars.length, 3].includes(starsBefore) && field.value.startsWith(stars, end);
  if (hasThem) {
    field.setSelectionRange(start - stars.length, end + stars.length);
    typeInto(field, words);
    field.setSelectionRange(start - stars.length, end - stars.length);
  } else {
    field.setSelectionRange(start, end);
    typeInto(field, stars + words + stars);
    field.setSelectionRange(start + stars.length, end + stars.length);
  }
}

/**
 * Stars must touch their words, so the spaces at either end of a selection do not count.
 * @param {TextField} field
 */
function selectedWords({ value, selectionStart, selectionEnd }) {
  let start = selectionStart ?? 0;
  let end = selectionEnd ?? 0;
  if (start === end) {
    while (/[\p{L}\p{M}\p{N}]/u.test(value[start - 1] ?? "")) start -= 1;
    while (/[\p{L}\p{M}\p{N}]/u.test(value[end] ?? "")) end += 1;
  }
  while (start < end && /[\s*]/.test(value[start])) start += 1;
  while (start < end && /[\s*]/.test(value[end - 1])) end -= 1;
  return { start, end };
}

/**
 * Handles a key in a heading, a paragraph or an item, much as a word processor would.
 * @param {KeyboardEvent} event
 * @param {Editor} editor
 * @param {string} id
 */
export function pressInProse(event, editor, id) {
  const field = /** @type {HTMLTextAreaElement} */ (event.target);
  if (field.readOnly) return;
  const stars = (event.ctrlKey || event.metaKey) && STARS_BY_KEY[event.key];
  if (stars) {
    toggleStars(field, stars);
  } else if (event.key === "Enter" && !event.shiftKey) {
    split(field, editor, id);
  } else if (event.key === "Backspace" && field.selectionEnd === 0) {
    joinToPrevious(editor, id);
  } else {
    return;
  }
  event.preventDefault();
}

/**
 * Makes a part of each paragraph of a pasted text.
 * @param {ClipboardEvent} event
 * @param {Editor} editor
 * @param {string} id
 */
export function pasteInProse(event, editor, id) {
  const field = /** @type {HTMLTextAreaElement} */ (event.target);
  const lines = (event.clipboardData?.getData("text/plain") ?? "").split(/\s*\n\s*/).filter(Boolean);
  if (lines.length < 2 || field.readOnly) return;
  event.preventDefault();
  const rest = field.value.slice(field.selectionEnd);
  editor.parts.change(id, { text: field.value.slice(0, field.selectionStart) + lines[0] });
  let last = id;
  for (const text of lines.slice(1)) last = editor.parts.add(last, { ...followerOf(editor, id), text });
  const { text } = editor.parts.get(last);
  editor.parts.change(last, { text: text + rest });
  editor.focus(last, text.length);
}

/**
 * @param {HTMLTextAreaElement} field
 * @param {Editor} editor
 * @param {string} id
 */
function split(field, editor, id) {
  const { parts } = editor;
  const { sort, level, text } = parts.get(id);
  if (!text && LISTS.includes(sort)) {
    parts.change(id, { sort: "paragraph", level: 0 }); // an empty item ends its list
    editor.focus(id);
  } else if (text && field.selectionEnd === 0) {
    // The part stays whole, and so keeps its translations.
    parts.move(parts.add(id, { sort, level }), -1);
    editor.focus(id, 0);
  } else {
    const rest = text.slice(field.selectionEnd).trimStart();
    parts.change(id, { text: text.slice(0, field.selectionStart) });
    editor.focus(parts.add(id, { ...followerOf(editor, id), text: rest }), 0);
  }
}

/**
 * @param {Editor} editor
 * @param {string} id
 */
function followerOf(editor, id) {
  const { sort, level } = editor.parts.get(id);
  return HEADINGS.includes(sort) ? { sort: "paragraph" } : { sort, level };
}

/**
 * @param {Editor} editor
 * @param {string} id
 */
function joinToPrevious(editor, id) {
  const { parts } = editor;
  const previousId = parts.neighbour(id, -1);
  if (!previousId) return;
  const part = parts.get(id);
  const previous = parts.get(previousId);
  if (!part.text) {
    parts.remove(id);
    editor.focus(previousId);
  } else if (previous.sort === part.sort && !previous.text) {
    parts.remove(previousId);
  } else if (previous.sort === part.sort) {
    const start = `${previous.text.trimEnd()} `;
    parts.change(previousId, { text: start + part.text });
    parts.remove(id);
    editor.focus(previousId, start.length);
  }
}
