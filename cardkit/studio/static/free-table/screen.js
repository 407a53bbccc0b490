// The free table's screen: the choices for setting a table, and then the table itself.

import { explanation, fill, h } from "../dom.js";
import { t } from "../words.js";
import { settingPanel } from "./setting.js";
import { TableState } from "./state.js";
import { FreeTable } from "./table.js";

/**
 * Makes the screen.
 * @returns {import("../page/screens.js").Screen}
 */
export function freeTableScreen() {
  const element = h("div", {}, h("p.table-waiting", {}, t("game.loading")));
  const state = new TableState({ show, fail });
  /** @type {FreeTable | null} */
  let table = null;

  function show() {
    if (!state.page.table) {
      closeTable();
      if (!element.querySelector(".table-setting")) fill(element, settingPanel(state));
      return;
    }
    if (!table) {
      table = new FreeTable(state);
      fill(element, table.element);
    }
    table.draw();
  }

  /** @param {import("../data/server.js").Failure} failure */
  function fail(failure) {
    closeTable();
    fill(element, h(".table-waiting", { role: "alert" }, explanation(failure)));
  }

  function closeTable() {
    table?.close();
    table = null;
  }

  function leave() {
    state.close();
    closeTable();
  }

  const history = { undo: () => table?.undo(), redo: () => table?.redo() };
  return { element, history, leave, refresh: () => state.followDeck() };
}
