// The controls of a table: a field for each cell, and buttons for its rows and columns.

import { store } from "../data/store.js";
import { button, fill, h } from "../dom.js";
import { t } from "../words.js";
import { writtenIn } from "../writing/scripts.js";
import { showText } from "./typing.js";

/**
 * Returns the controls of the table that has this id.
 * @param {import("./editor.js").Editor} editor
 * @param {string} id
 * @returns {import("./bodies.js").Body}
 */
export function tableBody(editor, id) {
  const grid = h(".cells", writtenIn());
  const last = { row: 0, column: 0 }; // the cell that last had the focus
  const rows = () => editor.parts.get(id).rows;
  /** @param {string[][]} changed */
  const set = (changed) => editor.parts.change(id, { rows: changed });

  /**
   * @param {number} row
   * @param {number} column
   */
  function cell(row, column) {
    const label = t("rulebook.cell", { row: row + 1, column: column + 1 });
    const field = h("input", { "aria-label": label, ...writtenIn(), readOnly: store.deck.is_bundled });
    field.onfocus = () => Object.assign(last, { row, column });
    field.oninput = () => set(rows().with(row, rows()[row].with(column, field.value)));
    field.classList.toggle("bold", row === 0);
    return field;
  }

  const blankRow = () => rows()[0].map(() => "");
  const addRow = () => set(rows().toSpliced(last.row + 1, 0, blankRow()));
  const addColumn = () => set(rows().map((row) => row.toSpliced(last.column + 1, 0, "")));
  const removeRow = button(".link", t("rulebook.row.remove"), () => set(rows().toSpliced(last.row, 1)));
  const removeColumn = button(".link", t("rulebook.column.remove"), () => {
    set(rows().map((row) => row.toSpliced(last.column, 1)));
  });
  const actions = h(
    ".actions",
    { hidden: store.deck.is_bundled },
    button(".link", t("rulebook.row.add"), addRow),
    button(".link", t("rulebook.column.add"), addColumn),
    removeRow,
    removeColumn,
  );

  let shape = "";
  return {
    element: h(".table-part", {}, grid, actions),
    show(part) {
      const width = part.rows[0].length;
      if (shape !== `${part.rows.length} ${width}`) {
        shape = `${part.rows.length} ${width}`;
        fill(
          grid,
          part.rows.map((texts, row) => texts.map((_, column) => cell(row, column))),
        );
        grid.style.setProperty("--columns", width);
        removeRow.disabled = part.rows.length === 1;
        removeColumn.disabled = width === 1;
      }
      for (const [index, text] of part.rows.flat().entries()) showText(grid.children[index], text);
    },
  };
}
