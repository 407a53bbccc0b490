// The Translate screen: each text beside its translation, and what it prints on.
//
// Its address ends in a language, or in a language and a text's key, as in "de:cards.hotel.name".

import { remember, remembered } from "../data/memory.js";
import { store } from "../data/store.js";
import { button, fill, h, toast, update } from "../dom.js";
import { languageName, t } from "../words.js";
import { askForLanguage } from "./languages.js";
import { TextList } from "./list.js";
import { notices } from "./notices.js";
import { Stage } from "./stage.js";
import { FILTERS, isIn } from "./states.js";
import { Toolbar } from "./toolbar.js";
import { Translation } from "./translation.js";

/** @typedef {import("./list.js").View} View */

const TOPIC = "translate";

/** @returns {import("../page/screens.js").Screen} */
export function translateScreen() {
  const element = h(".screen.translating");
  /** @type {LanguageView | null} */
  let shown = null;

  /** @param {string} [wanted] */
  function showLanguage(wanted) {
    const translations = store.deck.languages.slice(1);
    const candidates = [wanted, shown?.lang, remembered(TOPIC).language, ...translations];
    const lang = candidates.find((code) => translations.includes(code));
    if (shown && shown.lang === lang) return;
    const hadKeyboard = element.contains(document.activeElement);
    shown?.close();
    shown = lang ? new LanguageView(lang) : null;
    if (!shown) {
      update(element, h(".translate-notices", {}, notices(null)), invitation());
      return;
    }
    remember(TOPIC, "language", lang);
    fill(element, shown.parts);
    shown.refresh();
    if (hadKeyboard) element.querySelector("select").focus();
  }

  return {
    element,
    visit(detail = "") {
      const [lang, ...key] = detail.split(":");
      showLanguage(lang);
      if (key.join(":") && shown?.lang === lang) shown.reveal(key.join(":"));
    },
    refresh() {
      showLanguage();
      shown?.refresh();
    },
    leave() {
      shown?.close();
    },
  };
}

/** Returns what a deck with no translation shows. */
function invitation() {
  const language = languageName(store.deck.languages[0]);
  const wayOn = store.deck.is_bundled
    ? h("p.note", {}, t("translate.copy-first"))
    : button(".primary", t("language.add"), askForLanguage);
  return h(
    "section.panel.translate-invitation",
    {},
    h("h1", {}, t("translate.invitation")),
    h("p", {}, t("translate.invitation-help", { language })),
    wayOn,
  );
}

/** All that the screen shows of one language. */
class LanguageView {
  /** @type {View} */
  #view;
  #translation;
  #toolbar;
  #list;
  #notices = h(".translate-notices");
  #waiting = h("p.note", {}, t("loading"));
  /** The key of a text to show once the texts have come. */
  #wantedKey = "";

  /** @param {string} lang */
  constructor(lang) {
    const { part = "printed", filter } = remembered(TOPIC);
    this.lang = lang;
    this.#view = { part, filter: Object.hasOwn(FILTERS, filter) ? filter : "all", words: "" };
    this.#translation = new Translation(lang, (key) => (key ? this.#list.drawRow(key) : this.#draw()));
    this.#toolbar = new Toolbar(this.#translation, (change) => this.#changeView(change));
    const stage = new Stage(this.#translation);
    this.#list = new TextList(this.#translation, stage, this.#view);
    const texts = h("", {}, this.#toolbar.filterBar, this.#waiting, this.#list.element);
    this.parts = [
      this.#toolbar.languageBar,
      this.#notices,
      h(".translate-columns", {}, texts, stage.element),
    ];
  }

  /** Takes in what has changed in the deck, or in the typing that is remembered. */
  refresh() {
    this.#translation.refresh();
    this.#drawAroundTheList();
  }

  /**
   * Shows one text, and gives it the keyboard.
   * @param {string} key
   */
  reveal(key) {
    this.#wantedKey = key;
    this.#draw();
  }

  close() {
    this.#list.leaveRow();
    this.#translation.close();
  }

  /** @param {Partial<View>} change */
  #changeView(change) {
    this.#view = { ...this.#view, ...change };
    if (change.part) remember(TOPIC, "part", change.part);
    if (change.filter) remember(TOPIC, "filter", change.filter);
    this.#list.setView(this.#view);
    this.#toolbar.draw(this.#view);
    scrollTo(0, 0);
  }

  #drawAroundTheList() {
    const { isLoaded, failure } = this.#translation;
    this.#waiting.hidden = isLoaded || failure !== null;
    this.#list.element.hidden = !isLoaded;
    this.#toolbar.draw(this.#view);
    update(this.#notices, notices(this.#translation));
  }

  #draw() {
    this.#drawAroundTheList();
    const { isLoaded, texts } = this.#translation;
    if (!isLoaded) return;
    const isPartGone = ![...texts.values()].some((text) => isIn(text, this.#view.part));
    if (isPartGone && this.#view.part !== "printed") this.#changeView({ part: "printed" });
    this.#list.draw();
    if (this.#wantedKey) this.#revealWantedText();
  }

  #revealWantedText() {
    const text = this.#translation.texts.get(this.#wantedKey);
    this.#wantedKey = "";
    if (!text) {
      toast(t("translate.no-such-text"));
      return;
    }
    if (!isIn(text, this.#view.part))
      this.#changeView({ part: isIn(text, "printed") ? "printed" : text.group });
    this.#list.reveal(text.key);
  }
}
