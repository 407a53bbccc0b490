// The dialogs that add a language to the deck, and take one out.

import { asFailure, get } from "../data/server.js";
import { at, go, saveChange, store } from "../data/store.js";
import { ask, button, explanation, fill, folded, h, labelled, sentence, toast } from "../dom.js";
import { undo } from "../page/undo.js";
import { languageName, t } from "../words.js";

/** @typedef {{code: string, is_printable: boolean}} Offered */
/** @typedef {Offered & {name: string, ownName: string}} Named */

const COMMONEST = "en es ca gl eu fr de it pt nl".split(" "); // these are listed first
const LANGUAGE_CODE = /^[a-z]{2,3}(-[a-z0-9]{2,8})*$/i;

/** Asks for a language by its name, starts its translation, and shows it. */
export async function askForLanguage() {
  /** @type {Offered[]} */
  let offered;
  try {
    offered = await get("/deck-languages");
  } catch (caught) {
    toast(explanation(asFailure(caught)));
    return;
  }
  const languages = offered.map(named).filter(({ code, name }) => name.toLowerCase() !== code.toLowerCase());
  languages.sort((one, other) => rank(one) - rank(other) || one.name.localeCompare(other.name));

  const list = h(".language-list", { role: "radiogroup", "aria-label": t("field.language") });
  const search = h("input", { type: "search", autofocus: true, required: true, autocomplete: "off" });
  const showFound = () => {
    const found = matching(languages, search.value.trim());
    const best = search.value.trim() && found.find(canBeAdded);
    fill(
      list,
      found.map((language) => option(language, language === best)),
      found.length === 0 && h("p.note", {}, t("language.none-found")),
    );
    search.required = !found.some(canBeAdded);
    search.setCustomValidity(search.required ? t("language.none-to-add") : "");
  };
  search.addEventListener("input", showFound);
  showFound();

  const added = await ask({
    title: t("language.add"),
    body: [labelled(t("language.search"), search), list],
    yes: t("add"),
    act: () => saveChange(at("/languages"), { lang: list.querySelector(":checked").value }),
  });
  if (!added) return;
  go("translate", added.lang);
  for (const { message, hint } of added.advice) toast([`${sentence(message)}. ${sentence(hint)}`]);
}

/**
 * Asks whether to remove a language, and then offers to undo that.
 * @param {string} lang
 * @param {number} translatedCount
 * @param {() => Promise<unknown>} saveTyping
 */
export async function askToRemove(lang, translatedCount, saveTyping) {
  const language = languageName(lang);
  const varieties = await get(at(`/languages/${lang}/varieties`)).catch(asFailure);
  const kept = Array.isArray(varieties) ? varieties.map(languageName) : [];
  const isRemoved = await ask({
    title: t("language.remove-title", { language }),
    body: [
      h("p", {}, t("language.remove-help", { count: translatedCount })),
      kept.map((variety) => h("p", {}, t("language.remove-variety", { variety }))),
    ],
    yes: t("language.remove"),
    act: async () => {
      await saveTyping();
      return saveChange(at(`/languages/${lang}/remove`));
    },
  });
  if (!isRemoved) return;
  const takeBack = button(".toast-undo", t("undo"), async () => {
    takeBack.closest(".toast").remove();
    await undo();
    go("translate", lang);
  });
  toast([t("language.removed", { language }), takeBack]);
}

/**
 * @param {Offered} offered
 * @returns {Named}
 */
function named(offered) {
  const { code } = offered;
  const isKnown = Intl.DisplayNames.supportedLocalesOf(code).length > 0;
  const ownName = isKnown ? new Intl.DisplayNames([code], { type: "language" }).of(code) : "";
  return { ...offered, name: languageName(code), ownName: ownName ?? "" };
}

/** @param {Named} language */
function rank({ code }) {
  return COMMONEST.includes(code) ? 0 : 1;
}

/** @param {Named} language */
function canBeAdded({ code, is_printable }) {
  return is_printable && !store.deck.languages.includes(code);
}

/**
 * Returns the languages that a search finds, the likeliest first. A rare one is found by its code alone.
 * @param {Named[]} languages
 * @param {string} words
 * @returns {Named[]}
 */
function matching(languages, words) {
  if (!words) return languages.filter(canBeAdded);
  const wanted = folded(words);
  const namesOf = (/** @type {Named} */ { name, ownName }) => [name, ownName].map(folded);
  const found = new Set([
    ...languages.filter((language) => language.code.toLowerCase() === wanted),
    ...languages.filter((language) => namesOf(language).some((name) => name.startsWith(wanted))),
    ...languages.filter((language) => namesOf(language).some((name) => name.includes(wanted))),
  ]);
  if (found.size > 0 || !LANGUAGE_CODE.test(words)) return [...found];
  return [{ code: words, is_printable: true, name: languageName(words), ownName: words }];
}

/**
 * @param {Named} language
 * @param {boolean} checked
 */
function option(language, checked) {
  const { code, name, ownName } = language;
  let note = folded(ownName) === folded(name) ? "" : ownName;
  if (!language.is_printable) note = t("language.unprintable");
  if (store.deck.languages.includes(code)) note = t("language.present");
  const disabled = !canBeAdded(language);
  const radio = h("input", {
    type: "radio",
    name: "language",
    value: code,
    required: true,
    checked,
    disabled,
  });
  return h("label", {}, radio, h("span", {}, name), h("small", {}, note));
}
