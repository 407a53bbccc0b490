// The list of the players, each with a glimpse of their hand and their counters.

import { button, h } from "../dom.js";
import { t } from "../words.js";
import { cardPicture } from "./cards.js";
import { counterControl } from "./counters.js";
import { seatName } from "./names.js";

/** @typedef {import("./table.js").FreeTable} FreeTable */

/**
 * Returns a box for each player, and one for the counters that all share.
 * @param {FreeTable} table
 */
export function seatBoxes(table) {
  const { seats, counters } = table.state.table;
  const shared = counters.map((counter) => counterControl(table.state, counter));
  return [
    seats.map((seat) => seatBox(table, seat)),
    shared.length > 0 && h(".table-seat.shared", {}, h("b", {}, t("table.shared-counters")), shared),
  ];
}

/**
 * @param {FreeTable} table
 * @param {import("./types.js").Seat} seat
 */
function seatBox(table, seat) {
  const { state } = table;
  const name = seatName(state.table, seat.number);
  const hasTurn = seat.number === state.table.turn;
  const label = [h("b", {}, name), " ", h("small", {}, t("cards", { count: seat.count }))];
  const marks = {
    "data-focus": `seat ${seat.number}`,
    "aria-pressed": hasTurn,
    title: t("table.give-turn", { name }),
  };
  const glimpse = seat.cards.map((card) => h("span", {}, cardPicture(card)));
  return h(
    ".table-seat",
    { "data-seat": seat.number, "data-holder": `seat ${seat.number}` },
    button(".table-seat-name", label, () => table.giveTurn(seat.number), marks),
    h(".table-glimpse", { "aria-hidden": true }, glimpse),
    seat.counters.map((counter) => counterControl(state, counter, seat.number)),
  );
}
