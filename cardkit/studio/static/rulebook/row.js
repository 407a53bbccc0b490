// One part of the rulebook on the screen: its controls, what its placeholders mean, and its problems.

import { h, problemList, update } from "../dom.js";
import { placeholderButtons } from "../translate/placeholders.js";
import { t } from "../words.js";
import { bodyOf } from "./bodies.js";
import { LabelField } from "./labels.js";
import { approvalButton } from "./old-names.js";
import { familyOf } from "./parts.js";

/** @typedef {import("./editor.js").Editor} Editor */

export class Row {
  #editor;
  #id;
  #body;
  #placeholders = h(".explained");
  #labels = h(".labels");
  #problems = h(".beside");
  /** @type {Map<string, LabelField>} */
  #labelFields = new Map();

  /**
   * @param {Editor} editor
   * @param {string} id
   */
  constructor(editor, id) {
    this.#editor = editor;
    this.#id = id;
    this.#body = bodyOf(editor, id);
    this.family = familyOf(editor.parts.get(id));
    /** @type {HTMLElement} */
    this.element = h(
      ".part",
      { "data-id": id },
      this.#body.element,
      this.#placeholders,
      this.#labels,
      this.#problems,
    );
  }

  /**
   * Shows the part as it is now.
   * @param {string} marker Its dot or its number, if it is an item of a list.
   * @param {import("./parts.js").Preview | null} preview
   */
  show(marker, preview) {
    const part = this.#editor.parts.get(this.#id);
    const printed = preview?.parts[this.#id];
    this.element.dataset.sort = part.sort;
    this.#body.element.dataset.marker = marker;
    this.element.style.setProperty("--level", String(part.level));
    this.#body.show(part, printed);
    const field = this.#body.element.querySelector("textarea");
    update(this.#placeholders, field && printed && placeholderButtons(field, printed.placeholders));
    this.#showLabels(printed?.labels ?? {});

    const keys = [...(printed?.keys ?? []), ...this.#labelFields.keys()];
    const oldNames = (preview?.old_names ?? []).filter(({ key }) => keys.includes(key));
    const problems = [...(printed?.problems ?? []), ...oldNames.map(({ problem }) => problem)];
    const approvals = [...new Set(oldNames.map(({ key }) => key))].map(approvalButton);
    update(this.#problems, problemList(problems, { placed: false }), approvals);
    this.element.classList.toggle(
      "has-old-label",
      oldNames.some(({ key }) => this.#labelFields.has(key)),
    );
  }

  /**
   * Gives the keyboard to the part, or to the field of a phrase that it quotes.
   * @param {{caret?: number, key?: string}} where
   */
  focus({ caret, key = "" }) {
    const holder = this.#labelFields.get(key)?.element ?? this.element;
    this.element.classList.add("active"); // a hidden field could not take the focus
    const fields = [
      ...holder.querySelectorAll("textarea, input"),
      ...holder.querySelectorAll("select, [tabindex]"),
    ];
    const field = /** @type {HTMLElement | undefined} */ (fields.find((each) => each.checkVisibility()));
    field?.focus({ preventScroll: true });
    if (field instanceof HTMLTextAreaElement) {
      field.setSelectionRange(caret ?? field.value.length, caret ?? field.value.length);
    }
  }

  /** @param {Record<string, string>} labels */
  #showLabels(labels) {
    for (const [key, field] of this.#labelFields) {
      if (key in labels) continue;
      field.element.remove();
      this.#labelFields.delete(key);
    }
    for (const [key, markup] of Object.entries(labels)) {
      const field =
        this.#labelFields.get(key) ?? new LabelField(this.#editor.labels, key, t("rulebook.label"));
      this.#labelFields.set(key, field);
      field.show(markup);
      if (field.element.parentNode !== this.#labels) this.#labels.append(field.element);
    }
  }
}
