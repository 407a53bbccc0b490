// What stands above the texts when something needs attention: errors, letters that lack a font, stray typing.

import { draftOf } from "../data/draft.js";
import { at, store } from "../data/store.js";
import { allUnsaved, nameOf } from "../data/unsaved.js";
import { button, explanation, h } from "../dom.js";
import { askForFont } from "../fonts/picker.js";
import { linkedProblems } from "../page/problems.js";
import { discardTyping } from "../page/undo.js";
import { t } from "../words.js";

/** @typedef {import("./translation.js").Translation} Translation */
/** @typedef {import("../data/unsaved.js").Unsaved} Unsaved */

/**
 * Returns the notices for the language that is shown, if one is.
 * @param {Translation | null} translation
 */
export function notices(translation) {
  const stray = allUnsaved().filter((unsaved) => hasLostItsText(unsaved, translation));
  if (!translation) return stray.map(strayTyping);
  return [
    translation.failure && explanation(translation.failure),
    linkedProblems(translation.problems),
    fontNotice(translation),
    stray.map(strayTyping),
  ];
}

/** @param {Translation} translation */
function fontNotice(translation) {
  const texts = [...translation.texts.values()];
  const count = texts.filter((text) => translation.statesOf(text).includes("glyph")).length;
  if (count === 0 || store.deck.is_bundled) return null;
  const choose = button(".primary", t("font.choose"), () => askForFont(translation.lang));
  return h(
    "section.translate-notice",
    { "data-lang": translation.lang },
    h("p", {}, t("font.lacking", { count })),
    choose,
  );
}

/**
 * Tells whether some typing was for a text, or a language, that has since been removed.
 * @param {Unsaved} unsaved
 * @param {Translation | null} translation
 */
function hasLostItsText({ path, steps }, translation) {
  if (!path.startsWith(at("/texts/"))) return false;
  if (translation?.editsPath === path) return translation.isLoaded && !translation.texts.has(steps[0]);
  return !store.deck.languages.some((lang) => path.startsWith(at(`/texts/${lang}/`)));
}

/** @param {Unsaved} unsaved */
function strayTyping(unsaved) {
  return h(
    "section.translate-notice.stray",
    { "data-name": nameOf(unsaved) },
    h("p", {}, t("translate.stray", { label: unsaved.label })),
    h("blockquote", {}, String(unsaved.values.text)),
    button("", t("unsaved.discard"), () => discardTyping(draftOf(unsaved))),
  );
}
