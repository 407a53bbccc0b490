// The controls of each sort of part. `show` brings them up to date, and leaves alone what is being typed.

import { query } from "../data/server.js";
import { at, store } from "../data/store.js";
import { button, fill, h, keepingFocus, labelled, select, update } from "../dom.js";
import { t } from "../words.js";
import { writtenIn } from "../writing/scripts.js";
import { HEADINGS, PROSE } from "./parts.js";
import { choosePictures } from "./pictures.js";
import { tableBody } from "./table.js";
import { pasteInProse, pressInProse, showText } from "./typing.js";

/** @typedef {import("./editor.js").Editor} Editor */
/** @typedef {import("./parts.js").Part} Part */
/** @typedef {import("./parts.js").Printed} Printed */
/** @typedef {{element: HTMLElement, show: (part: Part, printed?: Printed) => void}} Body */

/** @type {Record<string, string[]>} The figures that show something other than a group of cards. */
const FIXED_PATHS = { contents: ["kinds"], ladders: ["deck.colours"], table: [] };
const CARDS_ON_A_COVER = 4;

/**
 * Returns the controls for a part. Those of prose serve for all its sorts.
 * @param {Editor} editor
 * @param {string} id
 * @returns {Body}
 */
export function bodyOf(editor, id) {
  const { sort } = editor.parts.get(id);
  if (PROSE.includes(sort)) return proseBody(editor, id);
  if (sort === "picture") return pictureBody(editor, id);
  if (sort === "figure") return figureBody(editor, id);
  if (sort === "table") return tableBody(editor, id);
  return { element: h(".page-break", { tabIndex: 0 }, t("rulebook.sort.page")), show() {} };
}

/** Returns the paths of a few cards for a cover. They name no card, so any card can be removed. */
export function coverPaths() {
  const printed = store.deck.cards.filter((card) => card.copies > 0).slice(0, CARDS_ON_A_COVER);
  return printed.map((_, index) => `deck.cards.${index + 1}`);
}

/**
 * @param {Editor} editor
 * @param {string} id
 * @returns {HTMLTextAreaElement}
 */
function textField(editor, id) {
  const field = h("textarea", { rows: 1, ...writtenIn(), readOnly: store.deck.is_bundled });
  field.oninput = () => editor.parts.change(id, { text: field.value });
  return field;
}

/**
 * The text shows as it prints. Its field lies over it unseen, until it has the focus.
 * @param {Editor} editor
 * @param {string} id
 * @returns {Body}
 */
function proseBody(editor, id) {
  const field = textField(editor, id);
  field.onkeydown = (event) => pressInProse(event, editor, id);
  field.onpaste = (event) => pasteInProse(event, editor, id);
  const asPrinted = h(".as-printed", { "aria-hidden": "true", ...writtenIn() });
  const asTyped = h(".as-typed", { "aria-hidden": "true" }); // unseen, it gives the field its height
  return {
    element: h(".prose", writtenIn(), asPrinted, asTyped, field),
    show(part, printed) {
      showText(field, part.text);
      field.ariaLabel = t(`rulebook.sort.${part.sort}`);
      field.placeholder = HEADINGS.includes(part.sort) ? t("rulebook.empty.heading") : t("rulebook.empty");
      asTyped.textContent = `${part.text} `;
      const pieces = printed?.text === part.text.trim() && printed.pieces;
      if (pieces) update(asPrinted, pieces.map(pieceElement));
      else update(asPrinted, part.text || h("span.note", {}, field.placeholder));
    },
  };
}

/** @param {NonNullable<Printed["pieces"]>[number]} piece */
function pieceElement(piece) {
  const element = h(piece.is_filled_in ? "mark" : "span");
  element.textContent = piece.text; // a piece takes the direction of its paragraph
  element.classList.toggle("bold", piece.bold);
  element.classList.toggle("italic", piece.italic);
  return element;
}

/**
 * @param {Editor} editor
 * @param {string} id
 * @returns {Body}
 */
function pictureBody(editor, id) {
  const caption = textField(editor, id);
  const image = h("img", { alt: "" });
  const choose = () => choosePictures((file) => editor.parts.change(id, { file }), { multiple: false });
  const change = !store.deck.is_bundled && button("", t("rulebook.picture.change"), choose);
  return {
    element: h(".picture-part", {}, image, h("", {}, labelled(t("rulebook.caption"), caption), change)),
    show(part) {
      showText(caption, part.text);
      const address = `/api${at("/picture")}?${query({ name: part.file })}`;
      if (image.getAttribute("src") !== address) image.src = address;
    },
  };
}

/**
 * @param {Editor} editor
 * @param {string} id
 * @returns {Body}
 */
function figureBody(editor, id) {
  const words = textField(editor, id);
  const wordsField = labelled(t("rulebook.figure.text"), words);
  const choices = h("fieldset.figure-choices", { disabled: store.deck.is_bundled });
  let drawnFor = "";
  return {
    element: h(".figure-part", {}, choices, wordsField),
    show(part, printed) {
      showText(words, part.text);
      wordsField.hidden = part.figure !== "cover" && !part.text && document.activeElement !== words;
      const wanted = JSON.stringify([part.figure, part.paths, printed?.shows, editor.offers.groups]);
      if (wanted === drawnFor) return;
      drawnFor = wanted;
      keepingFocus(choices, () => fill(choices, figureChoice(editor, id), shownChoice(editor, id, printed)));
    },
  };
}

/**
 * @param {Editor} editor
 * @param {string} id
 */
function figureChoice(editor, id) {
  const { figure, paths } = editor.parts.get(id);
  const names = [...new Set([...editor.offers.figures, figure])];
  const options = names.map((name) => [name, t(`rulebook.figure.${name}`, {}, name)]);
  /** @param {string} chosen */
  const choose = (chosen) => {
    let cards = figure in FIXED_PATHS ? ["deck.cards"] : paths;
    if (chosen === "cover") cards = coverPaths();
    editor.parts.change(id, { figure: chosen, paths: FIXED_PATHS[chosen] ?? cards });
  };
  return labelled(t("rulebook.figure"), select(options, figure, choose, { "data-focus": "figure" }));
}

/**
 * @param {Editor} editor
 * @param {string} id
 * @param {Printed} [printed]
 */
function shownChoice(editor, id, printed) {
  const { figure, paths } = editor.parts.get(id);
  if (figure in FIXED_PATHS) return null;
  const present = paths.join(" ");
  const options = editor.offers.groups.map(({ typed, label }) => [typed, label]);
  if (!options.some(([typed]) => typed === present)) options.unshift([present, printed?.shows ?? "…"]);
  /** @param {string} chosen */
  const choose = (chosen) => editor.parts.change(id, { paths: chosen.split(" ").filter(Boolean) });
  return labelled(t("rulebook.figure.shows"), select(options, present, choose, { "data-focus": "shows" }));
}
