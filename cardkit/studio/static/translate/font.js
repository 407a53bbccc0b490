// The dialog that gives a language a font of its own.

import { fileInput, upload } from "../cards/files.js";
import { asFailure, get } from "../data/server.js";
import { at, saveChange } from "../data/store.js";
import { ask, button, explanation, fill, h, tick, toast } from "../dom.js";
import { languageName, t } from "../words.js";

/**
 * @typedef {object} FontOptions
 * @property {{name: string | null, is_fallback: boolean}} chosen
 * @property {{name: string, has_letters: boolean}[]} fonts
 * @property {string} suggestion
 */

/**
 * Asks which font a language is to print in: the usual one, another of the deck's, or an upload.
 * @param {string} lang
 */
export async function askForFont(lang) {
  const path = at(`/languages/${lang}/font`);
  /** @type {FontOptions} */
  let options;
  try {
    options = await get(path);
  } catch (caught) {
    toast(explanation(asFailure(caught)));
    return;
  }
  let isFallback = options.chosen.is_fallback;
  const fallback = tick(t("font.fallback"), isFallback, (/** @type {boolean} */ isTicked) => {
    isFallback = isTicked;
  });
  const list = h(".font-list", { role: "radiogroup", "aria-label": t("field.font") });
  const chosenName = () => list.querySelector(":checked").value;
  const showFonts = (/** @type {string | null} */ name) => {
    fill(list, fontRadios(options, name));
    fallback.hidden = !chosenName();
  };
  list.addEventListener("change", () => {
    fallback.hidden = !chosenName();
  });
  showFonts(options.chosen.name);

  const uploader = fontUploader(async (name) => {
    options = await get(path);
    showFonts(name);
  });
  await ask({
    title: t("font.title", { language: languageName(lang) }),
    body: [list, fallback, uploader, h("p.note", {}, t("font.help", { font: options.suggestion }))],
    yes: t("font.use"),
    act: () => saveChange(path, { name: chosenName(), is_fallback: isFallback }),
  });
}

/**
 * @param {FontOptions} options
 * @param {string | null} chosen
 */
function fontRadios({ fonts }, chosen) {
  const radio = (/** @type {string} */ value, /** @type {boolean} */ checked) =>
    h("input", { type: "radio", name: "font", value, checked });
  const isUsual = !fonts.some((font) => font.name === chosen);
  return [
    h("label", {}, radio("", isUsual), h("span", {}, t("font.usual"))),
    fonts.map(({ name, has_letters }) =>
      h(
        "label",
        {},
        radio(name, name === chosen),
        h("span", {}, name.replace(/^.*\/|\.ttf$/gi, "")),
        h("small", {}, t(has_letters ? "font.has-letters" : "font.lacks-letters")),
      ),
    ),
  ];
}

/**
 * Returns a button that takes a font's file into the deck.
 * @param {(name: string) => Promise<void>} onstored
 */
function fontUploader(onstored) {
  const status = h("", { role: "status" });
  const input = fileInput({ accept: ".ttf" }, async ([file]) => {
    fill(status, h("p.note", {}, t("uploading")));
    try {
      await onstored(String(await upload("font", file)));
      fill(status);
    } catch (caught) {
      fill(status, explanation(asFailure(caught)));
    }
  });
  const choose = button("", t("font.upload"), () => input.click());
  return h("", {}, choose, input, status);
}
