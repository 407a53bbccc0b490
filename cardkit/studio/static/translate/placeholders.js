// Explains placeholders, and puts one into a text at a click. It serves any textarea.

import { ask, button, h, labelled } from "../dom.js";
import { t } from "../words.js";
import { writtenIn } from "../writing/scripts.js";

/**
 * A placeholder, as translate/placeholder_help.py explains it.
 * @typedef {object} Placeholder
 * @property {string} markup As it is typed, with its braces.
 * @property {string} meaning
 * @property {string | null} prints
 * @property {Plural | null} [plural]
 */
/** @typedef {{name: string, numbers: number[], forms: string[]}} Plural */

/**
 * Returns a button for each placeholder, which says what it is and what it prints now.
 * @param {HTMLTextAreaElement} textarea
 * @param {Placeholder[]} placeholders
 * @returns {HTMLElement}
 */
export function placeholderButtons(textarea, placeholders) {
  const buttons = placeholders.map((placeholder) => {
    const { markup, meaning, prints } = placeholder;
    const words = [
      h("code", {}, markup),
      h("span", {}, meaning),
      prints && h("b", {}, t("placeholder.prints", { words: prints })),
    ];
    return button(".placeholder", words, () => choose(textarea, placeholder), {
      disabled: textarea.readOnly,
    });
  });
  return h(".placeholders", {}, buttons);
}

/**
 * @param {HTMLTextAreaElement} textarea
 * @param {Placeholder} placeholder
 */
async function choose(textarea, { markup, plural }) {
  const chosen = plural ? await askForPlural(plural, textarea.lang) : markup;
  if (!chosen) return;
  textarea.focus();
  // Unlike setRangeText, this is taken for typing: it sends an input event, and Ctrl-Z takes it back.
  document.execCommand("insertText", false, chosen);
}

/**
 * Asks for the words that go with each number, and returns the placeholder that holds them.
 * @param {Plural} plural
 * @param {string} lang
 * @returns {Promise<string | undefined>}
 */
function askForPlural({ name, numbers, forms }, lang) {
  /** @type {HTMLInputElement[]} */
  const inputs = forms.map((value) =>
    h("input", {
      value,
      ...writtenIn(lang),
      required: true,
      pattern: "[^\\/\\|\\{\\}]+",
      title: t("plural.signs"),
    }),
  );
  const fields = inputs.map((input, index) => {
    const number = numbers[index];
    const example = h("small");
    const showExample = () => {
      example.textContent = t("plural.example", { words: input.value.replaceAll("#", String(number)) });
    };
    input.addEventListener("input", showExample);
    showExample();
    const label = numbers.length === 1 ? t("plural.any") : t("plural.with", { number });
    return h("", {}, labelled(label, input), example);
  });
  return ask({
    title: t("plural.title"),
    body: [h("p", {}, t("plural.help")), fields],
    yes: t("plural.insert"),
    act: () => `{${name}|plural ${inputs.map((input) => input.value.trim()).join("/")}}`,
  });
}
