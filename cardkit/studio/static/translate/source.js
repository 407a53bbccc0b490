// Shows the source of a text, and what has changed in it since it was translated.

import { h } from "../dom.js";
import { t } from "../words.js";
import { writtenIn } from "../writing/scripts.js";

const PLACEHOLDER = /((?<!\\)\{[^{}\n]*\})/;
const TAGS = { kept: "span", removed: "del", added: "ins" };

/**
 * Returns a source's words, with its placeholders set apart from them.
 * @param {string} source
 */
export function sourceWords(source) {
  // The pattern has a group, so every second piece is a placeholder.
  return source
    .split(PLACEHOLDER)
    .map((piece, index) => (index % 2 ? h("code", { dir: "ltr" }, piece) : piece));
}

/**
 * Returns a stale text's source with the words that it has lost and gained, or says that they are unknown.
 * @param {import("./states.js").Stretch[] | null} changes
 * @param {string} lang The source's language.
 * @returns {HTMLElement}
 */
export function sourceChanges(changes, lang) {
  if (!changes) return h(".source-changes", {}, h("small", {}, t("translate.changes-unknown")));
  const stretches = changes.map(({ change, words }) => h(TAGS[change], { textContent: words }));
  return h(".source-changes", {}, h("small", {}, t("translate.changes")), h("p", writtenIn(lang), stretches));
}
