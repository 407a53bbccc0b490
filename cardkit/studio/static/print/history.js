// Shows the recent downloads, and when the deck was last printed.

import { remembered } from "../data/memory.js";
import { asFailure, Failure, get, query } from "../data/server.js";
import { at, store } from "../data/store.js";
import { untilAnswered } from "../data/waiting.js";
import { button, fill, h, keepingFocus, latest } from "../dom.js";
import { dayAndTime } from "../page/times.js";
import { languageName, t } from "../words.js";
import { chosenOptions } from "./choices.js";
import { changeRecord, fileLink, printedButton } from "./jobs.js";

/** @typedef {{job: import("./jobs.js").Job, is_outdated: boolean, is_printed: boolean, can_record: boolean}} Download */
/** @typedef {{mark: string, seconds: number, total: number}} Printing */

/** What was downloaded and printed. The screen puts its elements where they belong. */
export class PrintHistory {
  downloads = h("section.panel.print-recent", { hidden: true });
  printed = h("p.print-printed", { hidden: true });
  reminder = h(".print-step.print-reminder", { hidden: true });

  #wanted = "";

  /** Asks for the history again, if it may have changed. */
  update() {
    const { lang } = chosenOptions();
    const wanted = JSON.stringify([lang, store.deck.version, remembered("downloads"), remembered("printed")]);
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.#load(at(`/downloads?${query({ lang })}`), lang);
  }

  #load = latest(async (/** @type {string} */ address, /** @type {string} */ language) => {
    const reply = await untilAnswered(() => get(address)).catch(asFailure);
    if (reply instanceof Failure || !this.downloads.isConnected) return; // the sheets say what is wrong
    this.#showDownloads(reply.downloads);
    this.#showPrinting(reply.printed, language);
    this.#showReminder(reply.downloads, language);
  });

  /** @param {Download[]} downloads */
  #showDownloads(downloads) {
    this.downloads.hidden = downloads.length === 0;
    const list = h("ul", {}, downloads.map(downloadItem));
    keepingFocus(this.downloads, () => fill(this.downloads, h("h2", {}, t("print.recent")), list));
  }

  /**
   * One who printed a download and then changed the deck must not record today's sheets in its place.
   * @param {Download[]} downloads
   * @param {string} language
   */
  #showReminder(downloads, language) {
    const last = downloads.find(({ job }) => job.to === "sheets" && job.language === language);
    this.reminder.hidden = !(last?.is_outdated && last.can_record);
    if (!last) return;
    const words = t("print.unrecorded", { when: dayAndTime(last.job.seconds) });
    fill(this.reminder, h("p", {}, words), printedButton(last.job, t("print.record-earlier")));
  }

  /**
   * @param {Printing | null} printing
   * @param {string} lang
   */
  #showPrinting(printing, lang) {
    this.printed.hidden = !printing;
    if (!printing) return;
    const takeBack = () =>
      changeRecord("/printings/take-back", { lang, mark: printing.mark }, t("print.taken-back"));
    const words = t("print.last-printed", { when: dayAndTime(printing.seconds), count: printing.total });
    const control = button(".link", t("print.take-back"), takeBack, { "data-focus": "take-back" });
    keepingFocus(this.printed, () => fill(this.printed, words, " ", control));
  }
}

/** @param {Download} download */
function downloadItem({ job, is_outdated, is_printed, can_record }) {
  const isSheets = job.to === "sheets";
  const facts = [dayAndTime(job.seconds)];
  if (job.total > 0) facts.push(t("cards", { count: job.total }));
  if (store.deck.languages.length > 1) facts.push(languageName(job.language));
  const links = job.files.map((name) => fileLink(job, name, isSheets ? t(`file.${name}`) : t("download")));
  return h(
    "li",
    {},
    h("b", {}, isSheets ? t(`print.recent.${job.which}`) : t(`export.${job.to}`)),
    h("small", {}, facts.join(" · ")),
    is_outdated && h("small.print-outdated", {}, t("print.outdated")),
    is_printed && h("small.status.saved", {}, t("print.is-printed")),
    h(".actions", {}, links, can_record && printedButton(job, t("print.record"), { look: ".link" })),
  );
}
