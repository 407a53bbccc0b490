// A field for a script, with numbered and coloured lines.
//
// It is an ordinary textarea with unseen letters, which lies exactly over a drawn copy of its text.

import { h } from "../dom.js";
import { t } from "../words.js";
import { piecesOf } from "./colouring.js";
import { indented, newLine, outdented } from "./indenting.js";

/** @typedef {import("./indenting.js").Replacement} Replacement */

const KEYS_HELP = "code-field-keys";

export class CodeField {
  /** @type {HTMLTextAreaElement} */
  #input = h("textarea", {
    dir: "ltr",
    wrap: "off",
    spellcheck: false,
    autocapitalize: "off",
    "aria-label": t("script.title"),
    "aria-describedby": KEYS_HELP,
  });
  /** @type {HTMLElement} */
  #lines = h(".code-lines", { "aria-hidden": true });
  /** @type {HTMLElement} */
  #window = h(".code-window", { tabIndex: -1 }, h(".code-sheet", {}, this.#lines, this.#input));
  /** @type {HTMLElement} */
  element = h(".code-field", {}, this.#window, h("small.code-keys", { id: KEYS_HELP }, t("script.keys")));

  /** @type {string[]} */
  #drawn = [];
  /** Tab indents only for someone who is typing here, so that anyone else can pass through. */
  #isTyping = false;

  /** @param {{isReadOnly: boolean, oninput: (text: string) => void}} options */
  constructor({ isReadOnly, oninput }) {
    const input = this.#input;
    input.readOnly = isReadOnly;
    input.setAttribute("autocorrect", "off");
    input.oninput = () => {
      this.#draw();
      oninput(input.value);
    };
    input.onkeydown = (event) => this.#onKey(event);
    input.onclick = () => {
      this.#isTyping = true;
    };
    input.onblur = () => {
      this.#isTyping = false;
    };
    // The browser scrolls the textarea itself when a text outgrows it, just before the copy makes room.
    input.onscroll = () => {
      this.#window.scrollBy(input.scrollLeft, input.scrollTop);
      input.scrollTo(0, 0);
    };
  }

  /**
   * Replaces the whole text, and keeps the caret where it was.
   * @param {string} text
   */
  show(text) {
    const caret = this.#input.selectionStart;
    if (this.#input.value !== text) {
      this.#input.value = text;
      this.#input.setSelectionRange(caret, caret);
    }
    this.#draw();
  }

  /**
   * Marks the lines of some errors and warnings, and no others.
   * @param {import("../data/server.js").Problem[]} problems
   */
  mark(problems) {
    for (const line of this.#lines.children) line.classList.remove("wrong", "doubtful");
    for (const { line, severity } of problems) {
      if (line) this.#line(line)?.classList.add(severity === "error" ? "wrong" : "doubtful");
    }
  }

  /**
   * Puts the caret at the end of a line, and brings that into view.
   * @param {number} number
   */
  goTo(number) {
    const end = this.#drawn.slice(0, number).join("\n").length;
    this.#input.setSelectionRange(end, end);
    this.#input.focus({ preventScroll: true });
    this.#window.scrollTo(0, (this.#line(number)?.offsetTop ?? 0) - this.#window.clientHeight / 3);
    this.#window.scrollIntoView({ block: "nearest" });
  }

  /**
   * An error at the very end of a script may be placed past its last line.
   * @param {number} number
   */
  #line(number) {
    const line = this.#lines.children[Math.min(number, this.#drawn.length) - 1];
    return /** @type {HTMLElement | undefined} */ (line);
  }

  /** Draws again only the lines between the first and the last that have changed. */
  #draw() {
    const old = this.#drawn;
    const lines = this.#input.value.split("\n");
    const shorter = Math.min(old.length, lines.length);
    let above = 0;
    while (above < shorter && old[above] === lines[above]) above += 1;
    let below = 0;
    while (above + below < shorter && old.at(-below - 1) === lines.at(-below - 1)) below += 1;

    const elements = [...this.#lines.children];
    const firstBelow = elements[old.length - below] ?? null;
    for (const element of elements.slice(above, old.length - below)) element.remove();
    for (const line of lines.slice(above, lines.length - below)) {
      this.#lines.insertBefore(h("div", {}, coloured(line)), firstBelow);
    }
    this.#drawn = lines;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { value: text, selectionStart: start, selectionEnd: end, readOnly } = this.#input;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift";
    if (readOnly || isShortcut || event.isComposing) return;
    if (event.key !== "Tab") this.#isTyping = event.key !== "Escape";
    if (event.key === "Enter") {
      event.preventDefault();
      this.#type(newLine({ text, start, end }));
    } else if (event.key === "Tab" && this.#isTyping) {
      event.preventDefault();
      const replacement = (event.shiftKey ? outdented : indented)({ text, start, end });
      this.#type(replacement);
      if (start !== end) this.#input.selectionStart = replacement.start;
    }
  }

  /**
   * Only `execCommand` changes a textarea in a way that Ctrl-Z takes back.
   * @param {Replacement} replacement
   */
  #type({ start, end, text }) {
    if (this.#input.value.slice(start, end) === text) return;
    this.#input.setSelectionRange(start, end);
    document.execCommand(text ? "insertText" : "delete", false, text);
  }
}

/**
 * Returns the nodes of a line of code.
 * @param {string} line
 */
export function coloured(line) {
  const nodes = piecesOf(line).map(({ text, sort }) =>
    sort ? h(`span.code-${sort}`, { textContent: text }) : text,
  );
  return h("code", { dir: "ltr" }, nodes);
}
