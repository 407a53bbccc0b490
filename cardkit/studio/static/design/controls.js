// The plain controls for a setting: a number, a tick, a menu and a line of text.

import { button, fill, h, labelled, select, tick } from "../dom.js";
import { readNumber, writeNumber } from "../forms/number-text.js";
import { t } from "../words.js";
import { valueOf } from "./settings.js";
import { sign } from "./svg.js";

/** @typedef {import("./settings.js").Setting} Setting */

/** The ids of the folds that are open. They stay so for the next layer. */
const openFolds = new Set(["content", "place", "letters", "paint", "contents"]);

/**
 * Returns a field for a number, between buttons that lower and raise it.
 * @param {Setting} setting
 * @param {number} step
 */
export function numberControl(setting, step) {
  const { minimum: min, maximum: max, type } = setting.schema ?? {};
  const range = { min, max, isWhole: type === "integer" };
  /** @param {unknown} value */
  const shown = (value) => (typeof value === "number" ? writeNumber(value) : "");
  const trouble = h("span.number-trouble");
  const input = h("input", {
    inputMode: "decimal",
    value: shown(setting.get()),
    placeholder: shown(setting.usual),
    "aria-label": setting.label,
    "data-focus": setting.id,
  });
  input.dir = "ltr";
  input.oninput = () => {
    const reading = readNumber(input.value, range);
    fill(trouble, reading.trouble);
    if (!reading.trouble) setting.set(reading.value);
  };
  /** @param {number} steps */
  const change = (steps) => {
    const wanted = Math.round(((Number(valueOf(setting)) || 0) + steps * step) * 100) / 100;
    const value = Math.min(max ?? Infinity, Math.max(min ?? -Infinity, wanted));
    input.value = shown(value);
    setting.set(value);
  };
  input.onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const steps = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!steps) return;
    event.preventDefault();
    change(steps);
  };
  /** @param {string} mark @param {number} steps @param {string} word */
  const stepper = (mark, steps, word) =>
    button("", mark, () => change(steps), { tabIndex: -1, "aria-label": t(word, { name: setting.label }) });
  const row = h(".stepper", {}, stepper("−", -1, "design.less"), input, stepper("+", 1, "design.more"));
  return h(".field", {}, h("span.label", {}, setting.label), row, trouble);
}

/**
 * Returns a tick. What holds anyway is not written.
 * @param {Setting} setting
 * @param {unknown} [whenTicked] The value that a tick writes.
 */
export function tickControl(setting, whenTicked = true) {
  /** @param {boolean} isTicked */
  const set = (isTicked) => {
    if (isTicked === Boolean(setting.usual)) setting.set(undefined);
    else setting.set(isTicked && whenTicked);
  };
  return tick(setting.label, Boolean(valueOf(setting)), set, { "data-focus": setting.id });
}

/**
 * Returns a menu. A value that is none of its options is added to them, so that it is kept.
 * @param {Setting} setting
 * @param {[any, string][]} options Each value with its name. Undefined stands for none.
 * @param {(value: any) => string} [nameOfOther]
 */
export function menuControl(setting, options, nameOfOther = String) {
  const value = valueOf(setting);
  const all = [...options];
  if (!all.some(([each]) => each === value)) all.push([value, value === undefined ? "" : nameOfOther(value)]);
  const numbered = all.map(([, name], index) => [String(index), name]);
  const chosen = String(all.findIndex(([each]) => each === value));
  /** @param {string} index */
  const choose = (index) => {
    const [wanted] = all[Number(index)];
    setting.set(wanted === setting.usual ? undefined : wanted);
  };
  const marks = { "data-focus": setting.id, "aria-label": setting.label };
  return labelled(setting.label, select(numbered, chosen, choose, marks));
}

/**
 * Returns a menu of the words that the schema allows.
 * @param {Setting} setting
 * @param {string} [none] The name of the option that leaves it out, if it has no usual value.
 */
export function choiceControl(setting, none) {
  /** @type {[string | undefined, string][]} */
  const options = setting.schema.enum.map((/** @type {string} */ word) => [word, t(`design.value.${word}`)]);
  return menuControl(setting, none ? [[undefined, none], ...options] : options);
}

/**
 * Returns a line for a value that is typed as the template has it, such as the length "50% - 4".
 * @param {Setting} setting
 */
export function writtenControl(setting) {
  const input = h("input", {
    value: setting.get() ?? "",
    placeholder: setting.usual ?? "",
    spellcheck: false,
    "data-focus": setting.id,
  });
  input.onchange = () => {
    const typed = input.value.trim();
    setting.set(typed ? (readNumber(typed).value ?? typed) : undefined);
  };
  return labelled(setting.label, input);
}

/**
 * Gives a control a whole row.
 * @param {HTMLElement} control
 */
export function wide(control) {
  control.classList.add("wide");
  return control;
}

/**
 * Returns some controls under a heading that opens and closes, or false if there are none.
 * @param {string} id
 * @param {unknown[]} controls
 * @param {boolean} [isInUse] Whether the layer has any of them set, which the heading then marks.
 */
export function fold(id, controls, isInUse = false) {
  const shown = controls.flat(Infinity).filter(Boolean);
  const heading = h(
    "summary",
    {},
    t(`design.section.${id}`),
    isInUse && h("span.in-use", { title: t("design.in-use") }),
  );
  return shown.length > 0 && foldable(id, "section", heading, h(".fields", {}, shown));
}

/**
 * Returns something that opens and closes, and remembers which it was.
 * @param {string} id
 * @param {string} look
 * @param {HTMLElement} summary
 * @param {HTMLElement} content
 */
export function foldable(id, look, summary, content) {
  summary.dataset.focus = `fold ${id}`;
  summary.onclick = () => {
    if (!openFolds.delete(id)) openFolds.add(id);
  };
  return h(`details.${look}`, { open: openFolds.has(id) }, summary, content);
}

/**
 * Returns a small button that takes something away.
 * @param {() => void} remove
 */
export function removeButton(remove) {
  return button(".quiet.remove", "✕", remove, { title: t("remove"), "aria-label": t("remove") });
}

/**
 * Returns a row of buttons, each with a sign.
 * @param {import("./commands.js").Command[]} commands
 */
export function commandButtons(commands) {
  const buttons = commands.map(({ name, label, run }) =>
    button("", sign(name), run, { title: label, "aria-label": label, disabled: !run, "data-focus": name }),
  );
  return h(".commands", {}, buttons);
}
