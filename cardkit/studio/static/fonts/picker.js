// The dialog that chooses a font: one of the deck's, one that is installed on the computer, or an upload.

import { fileInput, takingDrops, upload } from "../cards/files.js";
import { asFailure, get, query } from "../data/server.js";
import { at, saveChange } from "../data/store.js";
import { untilAnswered } from "../data/waiting.js";
import { ask, button, choices, explanation, fill, h, problemList, select } from "../dom.js";
import { languageName, t } from "../words.js";
import { FamilyList } from "./family-list.js";

/** @typedef {"text" | "title" | "fallback"} Use */
/** @typedef {(font: {family: string, style: string}) => Promise<unknown>} TakeFont */
/**
 * @typedef {object} Offer
 * @property {import("./family-list.js").Family[]} families
 * @property {{family: string | null, style: string} | null} chosen
 * @property {string} sample_words
 * @property {number} left_out How many of the computer's files cannot be used.
 * @property {string[]} endings Those of the files that can be uploaded.
 */

/** @type {Use[]} */
export const USES = ["text", "title", "fallback"];

/**
 * Asks for the deck's font for one use.
 * @param {Use} use
 * @param {File[]} [files] Some that were dropped, to be added first.
 */
export function askForDeckFont(use, files = []) {
  const picker = new Picker(use, "");
  if (files.length > 0) picker.add(files);
  return picker.ask(t(`font.title.${use}`));
}

/**
 * Asks for a font for one of the deck's translations, and what to use it for.
 * @param {string} lang
 */
export function askForFont(lang) {
  return new Picker("text", lang).ask(t("font.title", { language: languageName(lang) }));
}

/**
 * Asks for a font that is not to be the deck's.
 * @param {string} title
 * @param {TakeFont} take
 */
export function askForTypeface(title, take) {
  return new Picker("text", "", take).ask(title);
}

/**
 * Returns the address of a picture of some words in a font.
 * @param {string} family
 * @param {string} style
 * @param {string} words
 */
export function sampleAddress(family, style, words) {
  return `/api${at(`/fonts/${family}/sample`)}?${query({ style, words })}`;
}

class Picker {
  #use;
  #lang;
  #take;
  #style = "";
  #sampleWords = "";
  /** Uploads and listings take turns, and saving waits for them. */
  #work = Promise.resolve();
  #isLoaded = false;
  #list = new FamilyList(
    (family, style) => sampleAddress(family.id, style, this.#sampleWords),
    () => this.#showStyles(),
  );
  #search = h("input", { type: "search", placeholder: t("search"), "aria-label": t("font.search") });
  #files = fileInput({ accept: "", multiple: true }, (files) => this.add(files));
  #styles = h("label.row.font-styles");
  #status = h(".trouble", { role: "status" });
  #leftOut = h("span");

  /**
   * @param {Use} use
   * @param {string} lang A translation's language. It is empty for the deck itself.
   * @param {TakeFont} [take] Is given the font, in place of the deck.
   */
  constructor(use, lang, take) {
    this.#take = take;
    this.#use = use;
    this.#lang = lang;
    this.#search.oninput = () => this.#list.search(this.#search.value);
    this.#search.onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (event.key === "Enter") event.preventDefault(); // it would save a font that is out of sight
    };
    this.#inTurn(() => this.#load(null));
  }

  /** @param {string} title */
  ask(title) {
    const add = button("", t("font.upload"), () => this.#files.click());
    const body = h(
      ".font-picker",
      {},
      this.#lang && this.#useChoices(),
      h(".row", {}, this.#search, add, this.#files),
      this.#status,
      this.#list.element,
      this.#styles,
      h("small", {}, t("font.copied"), " ", this.#leftOut),
    );
    takingDrops(body, (files) => this.add(files));
    return ask({ title, body, yes: t("font.use"), act: () => this.#save() });
  }

  /**
   * Takes the files of a font into the deck, and selects it.
   * @param {File[]} files
   */
  add(files) {
    this.#inTurn(() => this.#upload(files));
  }

  /** @param {() => Promise<void>} task */
  #inTurn(task) {
    this.#work = this.#work.then(task);
  }

  /** @param {File[]} files */
  async #upload(files) {
    fill(this.#status, h("p.note", {}, t("uploading")));
    const refusals = [];
    let added = null;
    for (const file of files) {
      try {
        added = String(await upload("font", file));
      } catch (caught) {
        const failure = asFailure(caught);
        refusals.push(problemList(failure.problems, { placed: false }) || explanation(failure));
      }
    }
    fill(this.#status, refusals);
    if (!added) return;
    this.#search.value = "";
    await this.#load(added);
  }

  #useChoices() {
    const options = USES.map((use) => [use, t(`font.use.${use}`)]);
    return choices(t("font.used-for"), options, this.#use, (/** @type {Use} */ use) => {
      this.#use = use;
      this.#inTurn(() => this.#load(null));
    });
  }

  /**
   * Lists the families, and selects that of a file that was just added, or else the one in use.
   * @param {string | null} added
   */
  async #load(added) {
    this.#isLoaded = false;
    const path = `${at("/fonts")}?${query({ use: this.#use, lang: this.#lang, added })}`;
    /** @type {Offer} */
    let offer;
    try {
      offer = await untilAnswered(() => get(path));
    } catch (caught) {
      fill(this.#list.element, explanation(asFailure(caught)));
      return;
    }
    this.#sampleWords = offer.sample_words;
    this.#files.accept = offer.endings.join();
    this.#leftOut.textContent = offer.left_out > 0 ? t("font.left-out", { count: offer.left_out }) : "";
    this.#list.show(offer.families, offer.chosen?.family ?? null, this.#usualName());
    this.#list.search(this.#search.value);
    this.#showStyles(offer.chosen?.style);
    this.#isLoaded = true;
  }

  /** The deck's fonts for other letters are a list, from which each is removed by its own button. */
  #usualName() {
    if (this.#lang) return t("font.usual.translation");
    return this.#use === "fallback" || this.#take ? null : t(`font.usual.${this.#use}`);
  }

  /** @param {string} [style] */
  #showStyles(style) {
    const family = this.#list.selected;
    /** @param {string} chosen */
    const choose = (chosen) => {
      this.#style = chosen;
      this.#list.showStyle(chosen);
    };
    choose(style ?? family?.usual_style ?? "");
    const options = (family?.styles ?? []).map((name) => [name, name]);
    fill(this.#styles, options.length > 1 && [t("font.style"), select(options, this.#style, choose)]);
  }

  async #save() {
    await this.#work;
    if (!this.#isLoaded) return;
    const family = this.#list.selected;
    const place = { use: this.#use, lang: this.#lang };
    if (family && this.#take) await this.#take({ family: family.id, style: this.#style });
    else if (family) await saveChange(at("/fonts"), { ...place, family: family.id, style: this.#style });
    else if (this.#usualName()) await saveChange(at("/fonts/remove"), place);
  }
}
