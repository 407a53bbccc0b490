// One row of a sheet as it was read. A click shows its card, and a row with an error can be corrected.

import { ask, button, h, labelled } from "../dom.js";
import { t } from "../words.js";

/** @typedef {import("./pending-import.js").PendingImport} PendingImport */
/** @typedef {import("./view.js").Sheet} Sheet */
/** @typedef {import("./view.js").Row} Row */

/**
 * Returns the row for a table.
 * @param {PendingImport} pending
 * @param {Sheet} sheet
 * @param {Row} row
 * @param {import("./live-card.js").LiveCard} card
 */
export function tableRow(pending, sheet, row, card) {
  const cells = row.cells.map((cell, index) =>
    h("td", { "data-use": sheet.columns[index].use }, h("div", { dir: "auto" }, cell)),
  );
  const head = h("th", { scope: "row" }, row.number);
  const element = h("tr", {}, head, cells);
  element.classList.toggle("import-faulty", row.has_error);
  if (row.is_left_out) {
    element.classList.add("import-left-out");
    element.title = t("import.left-out");
  }
  const id = row.card;
  if (id) {
    element.dataset.card = id;
    element.onclick = () => card.show(id);
    // The button is for the keyboard: its click reaches the row.
    const more = { "aria-label": t("import.show-row", row), "data-focus": `row ${sheet.name} ${row.number}` };
    head.replaceChildren(button(".link", row.number, null, more));
  }
  if (row.correction_keys.length > 0) {
    const more = {
      "aria-label": t("import.correct-row", row),
      "data-focus": `correct ${sheet.name} ${row.number}`,
    };
    head.append(
      button(".import-correct", t("import.correct"), () => askToCorrect(pending, sheet, row), more),
    );
  }
  return element;
}

/**
 * @param {PendingImport} pending
 * @param {Sheet} sheet
 * @param {Row} row
 */
async function askToCorrect(pending, sheet, row) {
  const inputs = row.cells.map((value) => h(value.includes("\n") ? "textarea" : "input", { value }));
  const fields = sheet.columns.map((column, index) =>
    labelled(column.heading || column.letters, inputs[index]),
  );
  const body = [h("p.note", {}, t("import.correct-help")), fields];
  if (!(await ask({ title: t("import.correct-row", row), body, yes: t("import.correct") }))) return;
  /** @type {Record<string, string>} */
  const cells = {};
  for (const [index, input] of inputs.entries()) {
    if (input.value !== row.cells[index]) cells[row.correction_keys[index]] = input.value;
  }
  pending.send("/cells", { sheet: sheet.name, cells });
}
