// Lists the sentences of the whole deck that still hold an old name, and leads to each.

import { allDrafts } from "../data/draft.js";
import { asFailure } from "../data/server.js";
import { addressOf, at, saveChange, store } from "../data/store.js";
import { button, explanation, h, toast, update } from "../dom.js";
import { t } from "../words.js";
import { LabelField } from "./labels.js";

/** @typedef {import("./parts.js").OldName} OldName */
/** @typedef {import("./editor.js").Editor} Editor */

/**
 * Returns the button which says that a text is right in spite of the old names in it.
 * @param {string} key
 */
export function approvalButton(key) {
  async function approve() {
    try {
      await Promise.all(allDrafts().map((draft) => draft.save())); // it is the typed text that is meant
      await saveChange(at("/old-names/approve"), { key });
    } catch (caught) {
      toast(explanation(asFailure(caught)));
    }
  }
  return (
    !store.deck.is_bundled && button(".link", t("rulebook.old-names.right"), approve, { "data-key": key })
  );
}

export class OldNames {
  #editor;
  #summary = h("summary");
  #list = h("ul");
  #labels = h(".labels");
  /** @type {Map<string, LabelField>} One stays when it is mended, since it may be in the middle of typing. */
  #labelFields = new Map();
  /** @type {HTMLDetailsElement} */
  element = h("details.old-names", { hidden: true }, this.#summary, this.#list, this.#labels);

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
  }

  /** @param {OldName[]} found */
  show(found) {
    this.element.hidden = found.length === 0 && !this.#labels.contains(document.activeElement);
    this.#summary.textContent = t("rulebook.old-names", { count: found.length });
    update(
      this.#list,
      found.map((each) => this.#item(each)),
    );
    for (const { key, markup } of found) {
      if (!key.startsWith("labels.") || this.#editor.idOf(key)) continue;
      const field =
        this.#labelFields.get(key) ?? new LabelField(this.#editor.labels, key, t("rulebook.label.other"));
      this.#labelFields.set(key, field);
      field.show(markup);
      if (field.element.parentNode !== this.#labels) this.#labels.append(field.element);
    }
  }

  /**
   * Opens the list, at the field of a label if it has one for this key.
   * @param {string} key
   */
  open(key) {
    this.element.open = true;
    const field = this.#labelFields.get(key)?.element.querySelector("textarea");
    (field ?? this.#summary).focus();
  }

  /** @param {OldName} found */
  #item({ key, problem }) {
    const [section, ...steps] = key.split(".");
    let way = h("a", { href: addressOf("deck", key) }, t("rulebook.old-names.go"));
    if (section === "cards") way.href = addressOf("cards", steps.join("."));
    if (["rulebook", "labels"].includes(section)) {
      const visit = () => this.#editor.visit(key) || this.open(key);
      way = button(".link", t("rulebook.old-names.go"), visit, { "data-key": key });
    }
    return h("li", {}, h("p", {}, problem.message), h(".actions", {}, way, approvalButton(key)));
  }
}
