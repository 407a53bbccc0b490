// Lets the file that keeps a deck from opening be mended in the page. What is typed is remembered until saved.

import { remember, remembered } from "../data/memory.js";
import { at, saveChange, store } from "../data/store.js";
import { button, fill, h, toast } from "../dom.js";
import { t } from "../words.js";

/** @typedef {{name: string, shown_as: string, text: string, digest: string}} FileToMend */
/** @typedef {{text: string, digest: string}} Typed The digest is that of the file when the typing began. */

const TOPIC = "mending";
const LINES_ABOVE = 5; // that are in view, above the one to mend

export class FileMender {
  /** @type {HTMLTextAreaElement} */
  #text = h("textarea", { dir: "ltr", wrap: "off", spellcheck: false, autocapitalize: "off" });
  #numbers = h("pre.line-numbers", { "aria-hidden": true });
  #help = h("p");
  #trouble = h(".trouble", { role: "alert" });
  /** @type {HTMLElement} */
  element = h(
    "section.panel.mender",
    { hidden: true },
    h("h2", {}, t("broken.mend")),
    this.#help,
    h(".lines", {}, this.#numbers, this.#text),
    this.#trouble,
    button(".primary", t("broken.save"), () => this.#save()),
  );
  /** @type {FileToMend | null} */
  #file = null;
  #wrongLine = 0;

  constructor() {
    this.#text.oninput = () => this.#noteTyping();
    this.#text.onscroll = () => {
      this.#numbers.scrollTop = this.#text.scrollTop;
    };
  }

  /**
   * Shows a file, with any typing that is not yet saved, at the first line that is wrong.
   * @param {FileToMend | null} file
   * @param {import("../data/server.js").Problem[]} problems
   */
  show(file, problems) {
    this.#file = file;
    this.element.hidden = !file;
    if (!file) return;
    if (this.#typed()?.text === file.text) remember(TOPIC, file.name, null);
    const typed = this.#typed();
    const error = problems.find((problem) => problem.file === file.shown_as && problem.severity === "error");
    this.#wrongLine = error?.line ?? 1;
    this.#help.textContent = t("broken.mend.help", { file: file.name, line: this.#wrongLine });
    this.#text.setAttribute("aria-label", file.name);
    this.#text.value = typed?.text ?? file.text;
    fill(this.#trouble, typed && typed.digest !== file.digest && this.#conflictNotice(file));
    this.#drawNumbers();
    this.#goToWrongLine();
  }

  /** @returns {Typed | undefined} */
  #typed() {
    return remembered(TOPIC)[this.#file?.name ?? ""];
  }

  #noteTyping() {
    if (!this.#file) return;
    const digest = this.#typed()?.digest ?? this.#file.digest;
    remember(TOPIC, this.#file.name, { text: this.#text.value, digest });
    this.#drawNumbers();
  }

  /** @param {FileToMend} file */
  #conflictNotice(file) {
    const useTheirs = () => {
      remember(TOPIC, file.name, null);
      this.show(file, store.deck.broken ?? []);
    };
    return h(".conflict", {}, h("p", {}, t("broken.conflict")), button("", t("broken.use-file"), useTheirs));
  }

  #drawNumbers() {
    const numbers = this.#text.value.split("\n").map((_, index) => `${index + 1}\n`);
    const wrong = this.#wrongLine - 1;
    const [before, after] = [numbers.slice(0, wrong), numbers.slice(wrong + 1)];
    fill(this.#numbers, before.join(""), h("mark", {}, numbers[wrong]), after.join(""), "\n");
    this.#numbers.scrollTop = this.#text.scrollTop;
  }

  #goToWrongLine() {
    const endOfLine = this.#text.value.split("\n").slice(0, this.#wrongLine).join("\n").length;
    this.#text.setSelectionRange(endOfLine, endOfLine);
    const lineHeight = parseFloat(getComputedStyle(this.#text).lineHeight);
    this.#text.scrollTop = (this.#wrongLine - 1 - LINES_ABOVE) * lineHeight;
  }

  async #save() {
    if (!this.#file || this.#text.readOnly) return;
    const { name, digest } = this.#file;
    const deck = store.key;
    this.#text.readOnly = true;
    try {
      await saveChange(at("/mending/file"), { name, digest, text: this.#text.value });
    } finally {
      this.#text.readOnly = false;
    }
    remember(TOPIC, name, null, deck);
    if (store.key === deck) toast(t(store.deck.broken ? "broken.still" : "broken.mended"));
  }
}
