// Counters, such as points or lives: their buttons, and the questions that add and change one.

import { ask, button, h, labelled } from "../dom.js";
import { t } from "../words.js";
import { nameInput, numberInput, radios } from "./inputs.js";

/** @typedef {import("./state.js").TableState} TableState */
/** @typedef {import("./types.js").Counter} Counter */

/**
 * Returns a counter with its buttons.
 * @param {TableState} state
 * @param {Counter} counter
 * @param {number} [seat] None, if the counter is shared.
 */
export function counterControl(state, counter, seat) {
  const { number, name, value } = counter;
  /** @param {number} amount */
  const add = (amount) => state.send("count", { counter: number, seat, amount });
  /** @type {(part: string, label: string) => object} */
  const marks = (part, label) => ({ "data-focus": `${part} ${number} ${seat}`, "aria-label": label });
  const edit = () => askForValue(state, counter, add);
  return h(
    ".table-counter",
    {},
    h("span", { title: name }, name),
    button("", "−", () => add(-1), marks("less", t("table.counter-less", { name }))),
    button(".value", String(value), edit, marks("value", t("table.counter-value", { name, value }))),
    button("", "+", () => add(1), marks("more", t("table.counter-more", { name }))),
  );
}

/**
 * Asks for a new counter, and adds it.
 * @param {TableState} state
 */
export function askForCounter(state) {
  const { limits } = state.page;
  const name = nameInput(t("table.points"), limits);
  const start = numberInput(0, -limits.count, limits.count);
  const owners = { each: t("table.counter-for-each"), shared: t("table.counter-for-all") };
  const owner = radios(t("table.counter-for"), owners, "each");
  const act = () => {
    const is_shared = owner.chosen() === "shared";
    return state.send("add-counter", { name: name.value, start: start.valueAsNumber, is_shared });
  };
  const body = [labelled(t("table.name"), name), labelled(t("table.counter-start"), start), owner.element];
  return ask({ title: t("table.add-counter"), body, yes: t("add"), act });
}

/**
 * @param {TableState} state
 * @param {Counter} counter
 * @param {(amount: number) => Promise<void>} add
 */
function askForValue(state, counter, add) {
  const most = state.page.limits.count;
  const value = numberInput(counter.value, -most, most);
  const remove = () => {
    value.closest("dialog")?.close();
    return state.send("remove-counter", { counter: counter.number });
  };
  const body = [labelled(t("table.value"), value), button(".danger", t("table.remove-counter"), remove)];
  return ask({
    title: counter.name,
    body,
    yes: t("ok"),
    act: () => add(value.valueAsNumber - counter.value),
  });
}
