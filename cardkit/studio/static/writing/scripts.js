// Shows the user's words in their own direction and letter forms, among the studio's left-to-right ones.

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;
const HAN = /\p{sc=Han}/u;
const HAN_LANGUAGE = /^(zh|yue|ja|ko)(-|$)/;
const START_ISOLATE = "\u2068";
const END_ISOLATE = "\u2069";
const ISOLATED = /\u2068[^\u2069]*\u2069/g;

/** @type {{languages?: string[], right_to_left?: string[]}} */
let deck = {};

/**
 * Notes the languages of the deck that is open.
 * @param {typeof deck | null} opened
 */
export function followLanguagesOf(opened) {
  deck = opened ?? {};
}

/**
 * Returns the properties of an element whose text is in one of the deck's languages: by default, its own.
 * @param {string} [lang]
 */
export function writtenIn(lang = deck.languages?.[0] ?? "") {
  return { lang, dir: deck.right_to_left?.includes(lang) ? "rtl" : "auto" };
}

/**
 * Returns words that can stand in a sentence without disturbing the order of the signs around them.
 * @param {string} words
 */
export function isolated(words) {
  return RIGHT_TO_LEFT.test(words) ? START_ISOLATE + words + END_ISOLATE : words;
}

/**
 * Returns one of the server's sentences with the words that it quotes isolated.
 * @param {string} sentence
 */
export function withQuotesIsolated(sentence) {
  return sentence.replace(/"([^"]*)"/g, (_, words) => `"${isolated(words)}"`);
}

/**
 * Gives an element that holds only a text, such as a name in a list, the direction and language that it needs.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function markScript(element, text) {
  if (RIGHT_TO_LEFT.test(text) && isMostlyRightToLeft(text)) element.dir = "rtl";
  // Chinese, Japanese and Korean draw the same letter differently.
  const hanLanguage = HAN.test(text) && deck.languages?.find((code) => HAN_LANGUAGE.test(code));
  if (hanLanguage && !/\p{sc=Latin}/u.test(text)) element.lang = hanLanguage;
}

/** @param {string} text */
function isMostlyRightToLeft(text) {
  const letters = text.replace(ISOLATED, "").match(/\p{L}/gu) ?? [];
  return letters.filter((letter) => RIGHT_TO_LEFT.test(letter)).length > letters.length / 2;
}
