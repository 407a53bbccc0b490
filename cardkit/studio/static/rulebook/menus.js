// The dialogs in which the user picks a part to add, or a placeholder to insert.

import { button, fill, folded, h } from "../dom.js";
import { t } from "../words.js";
import { coverPaths } from "./bodies.js";
import { choosePictures } from "./pictures.js";
import { typeInto } from "./typing.js";

/** @typedef {import("./editor.js").Editor} Editor */

const MOST_OFFERS_SHOWN = 80; // of one group; searching finds the others
/** @type {Record<string, string>} The sorts that can be added, each with a sign of what it looks like. */
const SIGNS = {
  paragraph: "¶",
  heading: "H",
  subheading: "h",
  bullet: "•",
  number: "1.",
  note: "!",
  picture: "▣",
  figure: "▯▯",
  table: "▦",
  page: "⋯",
};
/** @type {Record<string, Partial<import("./parts.js").Part>>} */
const AT_FIRST = {
  figure: { figure: "gallery", paths: ["deck.cards"] },
  table: {
    rows: [
      ["", ""],
      ["", ""],
    ],
  },
};

/**
 * Asks what to add below the active part, and adds it.
 * @param {Editor} editor
 */
export function askWhatToAdd(editor) {
  const dialog = menuDialog(t("rulebook.add.title"));
  /** @param {string} sort */
  function add(sort) {
    dialog.close();
    if (sort === "picture") choosePictures(editor.pictureAdder(editor.activeId), { multiple: true });
    else editor.focus(editor.parts.add(editor.activeId, { sort, ...AT_FIRST[sort] }));
  }
  const buttons = Object.entries(SIGNS).map(([sort, sign]) => {
    const label = [h("i", { "aria-hidden": "true" }, sign), t(`rulebook.sort.${sort}`)];
    return button("", label, () => add(sort));
  });
  show(dialog, h(".sorts", {}, buttons));
}

/**
 * Asks for a placeholder, and types it at the caret.
 * @param {Editor} editor
 * @param {import("./typing.js").TextField} field
 */
export function askWhatToInsert(editor, field) {
  const dialog = menuDialog(t("rulebook.insert.title"));
  const groups = h(".offers");
  const search = h("input", { type: "search", "aria-label": t("rulebook.insert.search") });
  search.placeholder = t("rulebook.insert.search");

  /** @param {import("./parts.js").Offer} offer */
  function offerButton({ typed, label }) {
    return button("", label, () => {
      dialog.close();
      typeInto(field, typed);
    });
  }
  function showGroups() {
    const sections = Object.entries(editor.offers.placeholders).map(([group, offers]) => {
      const found = offers.filter(({ label }) => folded(label).includes(folded(search.value)));
      const buttons = h(".actions", {}, found.slice(0, MOST_OFFERS_SHOWN).map(offerButton));
      return found.length > 0 && [h("h3", {}, t(`rulebook.offers.${group}`)), buttons];
    });
    fill(groups, sections);
  }
  search.oninput = showGroups;
  showGroups();
  show(dialog, [h("p.note", {}, t("rulebook.insert.why")), search, groups]);
}

/**
 * Adds the first parts of a new rulebook. They hold no words, so they suit a deck in any language.
 * @param {Editor} editor
 */
export function startRulebook(editor) {
  const { parts } = editor;
  parts.add("", { sort: "figure", figure: "cover", paths: coverPaths() });
  const heading = parts.add("", { sort: "heading" });
  parts.add("", { sort: "paragraph" });
  editor.focus(heading);
}

/**
 * @param {string} title
 * @returns {HTMLDialogElement}
 */
function menuDialog(title) {
  const dialog = h("dialog.rulebook-menu", { "aria-label": title }, h("h2", {}, title));
  dialog.onclose = () => dialog.remove();
  return dialog;
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {unknown} content
 */
function show(dialog, content) {
  const cancel = button("", t("cancel"), () => dialog.close());
  fill(dialog, [...dialog.children], content, h(".actions", {}, cancel));
  document.body.append(dialog);
  dialog.showModal();
}
