// The controls that the table's questions share. The browser checks them before anything is sent.

import { h } from "../dom.js";

/**
 * Returns a box for a whole number.
 * @param {number} value
 * @param {number} min
 * @param {number} max
 * @returns {HTMLInputElement}
 */
export function numberInput(value, min, max) {
  return selectedOnFocus(h("input", { type: "number", required: true, min, max, value }));
}

/**
 * Returns a box for a name, which may not be left blank.
 * @param {string} value
 * @param {import("./types.js").Limits} limits
 * @returns {HTMLInputElement}
 */
export function nameInput(value, limits) {
  return selectedOnFocus(h("input", { value, required: true, pattern: ".*\\S.*", maxLength: limits.name }));
}

/**
 * Returns a question with one answer to a line, and a way to read the one that is chosen.
 * @param {string} question
 * @param {Record<string, string>} answers Their words, by key.
 * @param {string} first The key that is chosen at first.
 */
export function radios(question, answers, first) {
  let chosen = first;
  const lines = Object.entries(answers).map(([key, words]) => {
    const choose = () => (chosen = key);
    const radio = h("input", { type: "radio", name: question, checked: key === first, onchange: choose });
    return h("label.tick", {}, radio, h("span", {}, words));
  });
  return { element: h("fieldset", {}, h("legend.label", {}, question), lines), chosen: () => chosen };
}

/** @param {HTMLInputElement} input */
function selectedOnFocus(input) {
  input.onfocus = () => input.select();
  return input;
}
