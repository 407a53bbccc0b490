// The controls that bind a layer to the cards' fields: its words, its conditions, its repeats and its bar.

import { button, h, tick } from "../dom.js";
import { askForIcon } from "../icons/picker.js";
import { t } from "../words.js";
import {
  choiceControl,
  menuControl,
  numberControl,
  removeButton,
  tickControl,
  wide,
  writtenControl,
} from "./controls.js";
import { fieldLabel } from "./labels.js";
import { converted, entrySetting, innerSetting, layerSetting, valueOf } from "./settings.js";
import { piecesOf, textOf } from "./text-pieces.js";
import { isInside } from "./tree.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./settings.js").Setting} Setting */
/** @typedef {import("./text-pieces.js").Piece} Piece */

const TEXTS = ["title", "long-text", "short-text"];
const IN_A_REPEAT = ["item", "item.label", "item.value", "number", "count"];
const FIRST_REPEATS = 3;
const TESTS = ["has", "lacks", "is", "not", "within"];

/**
 * Returns the ids of the fields of some sorts.
 * @param {Session} session
 * @param {string[]} sorts
 */
export function fieldsOf({ surroundings }, sorts) {
  return (surroundings?.fields ?? []).filter(({ sort }) => sorts.includes(sort)).map(({ id }) => id);
}

/**
 * Returns a setting that names a field. If only some cards have that field, the layer is shown only on those.
 * @param {Session} session
 * @param {Setting} setting
 * @returns {Setting}
 */
export function needingItsField(session, setting) {
  /** @param {unknown} value */
  const set = (value) => {
    const [before, now] = [setting.get(), value].map((each) => String(each).replace(/^\{|\}$/g, ""));
    setting.set(value);
    requireField(session, now, before);
  };
  return { ...setting, set };
}

/**
 * @param {Session} session
 * @param {string} id
 * @param {string} [replaced] The field that the layer named before.
 */
function requireField(session, id, replaced) {
  const when = conditionsSetting(session);
  /** @type {import("./types.js").Values[]} */
  const conditions = when.get();
  const wanted = conditions.filter(({ has }) => has === undefined || has !== replaced);
  const isLacking = session.surroundings?.fields.some((field) => field.id === id && !field.is_on_all);
  if (isLacking && !wanted.some(({ has }) => has === id)) wanted.push({ has: id });
  if (JSON.stringify(wanted) !== JSON.stringify(conditions)) when.set(wanted);
}

/**
 * Returns a layer's conditions as a list, though one alone is written without it.
 * @param {Session} session
 * @returns {Setting}
 */
function conditionsSetting(session) {
  const written = layerSetting(session, "when");
  return {
    ...written,
    get: () => [written.get() ?? []].flat(),
    set: (list) => written.set(list.length > 1 ? list : list[0]),
  };
}

/**
 * Returns a menu of fields, and inside a repeat, of its values too.
 * @param {Session} session
 * @param {Setting} setting
 * @param {string[]} ids
 * @param {[any, string][]} [first] Options to put before the fields.
 */
function fieldMenu(session, setting, ids, first = []) {
  const [{ id, values }] = session.selection;
  const isInARepeat = session.layers.some((each) => each.values.repeat && isInside(id, each.id));
  const isRepeated = isInARepeat || (values.repeat && setting.id !== "repeat.over");
  /** @type {[string, string][]} */
  const options = [...ids, ...(isRepeated ? IN_A_REPEAT : [])].map((each) => [
    each,
    fieldLabel(session, each),
  ]);
  return menuControl(setting, [...first, ...options], (other) => fieldLabel(session, String(other)));
}

/**
 * Returns the controls for what a text layer says.
 * @param {Session} session
 */
export function wordsControls(session) {
  const pieces = converted(layerSetting(session, "text"), (text) => piecesOf(String(text)), textOf);
  /** @type {Piece[]} */
  const listed = pieces.get();
  const printable = [
    ...fieldsOf(session, [...TEXTS, "number", "list"]),
    ...(session.side.isBack ? [] : ["paragraphs"]),
  ];
  /** @param {Piece} piece */
  const append = (piece) => pieces.set([...pieces.get(), piece]);
  const addIcon = async () => {
    const icon = await askForIcon();
    if (icon) append({ icon });
  };
  const rows = listed.map((piece, index) => {
    const entry = entrySetting(pieces, index);
    if ("words" in piece) return typedWords(entry, index, listed.length);
    const remove = removeButton(() => entry.set(undefined));
    if ("icon" in piece) return h(".fields.entry.wide", {}, remove, h("span.wide", {}, `★ ${piece.icon}`));
    const field = fieldMenu(session, needingItsField(session, innerSetting(entry, "field")), printable);
    const format = innerSetting(entry, "filter", { label: t("design.key.format") });
    const formats = ["", "money", "list"].map((name) => [name, t(`design.format.${name || "none"}`)]);
    return h(".fields.entry.wide", {}, remove, field, menuControl(format, /** @type {any} */ (formats)));
  });
  const addField = button(".link", t("design.insert-field"), () =>
    append({ field: printable[0], filter: "" }),
  );
  return [rows, h(".actions.wide", {}, addField, button(".link", t("icons.insert"), addIcon))];
}

/**
 * @param {Setting} entry
 * @param {number} index
 * @param {number} count
 */
function typedWords(entry, index, count) {
  let name = index === 0 ? "before" : "after";
  if (count === 1) name = "alone";
  const label = t(`design.words.${name}`);
  const input = h("textarea.wide.words", {
    rows: 1,
    value: entry.get().words,
    placeholder: label,
    "aria-label": label,
    "data-focus": entry.id,
  });
  input.oninput = () => entry.set({ words: input.value });
  return input;
}

/**
 * Returns the controls for a layer's conditions.
 * @param {Session} session
 */
export function conditionControls(session) {
  const conditions = conditionsSetting(session);
  const fields = session.surroundings?.fields ?? [];
  const likeliest = fields.find((field) => !field.is_on_all) ?? fields[0];
  const add = () => conditions.set([...conditions.get(), { has: likeliest.id }]);
  const rows = conditions
    .get()
    .map((/** @type {unknown} */ _, /** @type {number} */ index) =>
      conditionRow(session, entrySetting(conditions, index)),
    );
  return [rows, button(".link.wide", t("design.add-condition"), add)];
}

/**
 * @param {Session} session
 * @param {Setting} condition
 */
function conditionRow(session, condition) {
  const present = condition.get();
  const test = TESTS.find((name) => name in present) ?? "within";
  const path = present.has ?? present.lacks ?? present.field;
  /** @param {string} field */
  const optionsOf = (field) => session.surroundings?.fields.find(({ id }) => id === field)?.options ?? {};
  /** @param {string} field @param {string} name */
  const rewrite = (field, name) => {
    const compared = field === path ? (present.is ?? present.not) : undefined;
    if (name === "has" || name === "lacks") condition.set({ [name]: field });
    else if (name === "within") condition.set({ field, least: present.least ?? 1, most: present.most });
    else condition.set({ field, [name]: compared ?? Object.keys(optionsOf(field))[0] ?? 1 });
  };
  const field = {
    ...innerSetting(condition, "field"),
    get: () => path,
    set: (/** @type {string} */ id) => rewrite(id, test),
  };
  const tested = {
    ...innerSetting(condition, "test"),
    get: () => test,
    set: (/** @type {string} */ name) => rewrite(path, name),
  };
  const ids = (session.surroundings?.fields ?? []).map(({ id }) => id);
  const lengths = fieldsOf(session, ["title", "long-text"])
    .filter((id) => !id.includes("."))
    .map((id) => `${id}.length`);
  return h(
    ".fields.entry.wide",
    {},
    removeButton(() => condition.set(undefined)),
    fieldMenu(session, field, [...ids, ...lengths]),
    menuControl(
      tested,
      TESTS.map((name) => [name, t(`design.test.${name}`)]),
    ),
    test === "within" && ["least", "most"].map((key) => numberControl(innerSetting(condition, key), 1)),
    (test === "is" || test === "not") &&
      comparedControl(innerSetting(condition, test, { label: t("design.key.compared") }), optionsOf(path)),
  );
}

/**
 * @param {Setting} setting
 * @param {Record<string, string>} options
 */
function comparedControl(setting, options) {
  const chosen = [setting.get()].flat().map((value) => String(value).toLowerCase());
  /** @param {string[]} list */
  const shortest = (list) => (list.length === 1 ? list[0] : list);
  if (Object.keys(options).length === 0) {
    const typed = converted(
      setting,
      (value) => [value].flat().join("; "),
      (text) => (typeof text === "string" ? shortest(text.split(/\s*;\s*/)) : text),
    );
    return wide(writtenControl(typed));
  }
  const ticks = [...new Set([...Object.keys(options), ...chosen])].map((key) => {
    /** @param {boolean} isTicked */
    const set = (isTicked) =>
      setting.set(shortest(isTicked ? [...chosen, key] : chosen.filter((each) => each !== key)));
    return tick(options[key] ?? key, chosen.includes(key), set, { "data-focus": `${setting.id} ${key}` });
  });
  return h(".wide", {}, ticks);
}

/**
 * Returns the controls for drawing a layer several times.
 * @param {Session} session
 */
export function repeatControls(session) {
  const repeat = layerSetting(session, "repeat");
  if (!repeat.get()) return [wide(tickControl({ ...repeat, set: () => startRepeating(session, repeat) }))];
  const over = innerSetting(repeat, "over");
  const isFixed = typeof over.get() === "number";
  const lists = [...fieldsOf(session, ["number", "list"]), ...(session.side.isBack ? [] : ["fields"])];
  const times = {
    ...over,
    id: "repeat.times",
    label: t("design.key.times"),
    schema: { type: "integer", minimum: 1 },
  };
  const isRing = repeat.get().as === "ring";
  return [
    wide(tickControl(repeat)),
    fieldMenu(session, needingItsField(session, over), lists, [
      [isFixed ? over.get() : FIRST_REPEATS, t("design.fixed-number")],
    ]),
    isFixed && numberControl(times, 1),
    choiceControl(innerSetting(repeat, "as")),
    isRing && numberControl(innerSetting(repeat, "arc"), 5),
    !isRing && [
      numberControl(innerSetting(repeat, "gap", { usual: 0 }), 0.5),
      numberControl(innerSetting(repeat, "most"), 1),
      choiceControl(innerSetting(repeat, "align", { usual: "centre" })),
    ],
  ];
}

/**
 * The repeats share the layer's box, so that is widened for them to keep their size, as far as there is room.
 * @param {Session} session
 * @param {Setting} repeat
 */
function startRepeating(session, repeat) {
  const [{ id, place }] = session.selection;
  const isSmall = place && session.selected.length === 1 && place.box[2] * FIRST_REPEATS < place.parent[2];
  if (!isSmall) return repeat.set({ over: FIRST_REPEATS, as: "row" });
  const [x, y, width, height] = place.box;
  const left = Math.min(x, place.parent[0] + place.parent[2] - width * FIRST_REPEATS);
  repeat.set({ over: FIRST_REPEATS, as: "row", most: Math.round(width * 10) / 10, align: "start" });
  session.edit([[id, { box: [left, y, width * FIRST_REPEATS, height] }]]);
}

/**
 * Returns the controls for taking a layer's length from a field.
 * @param {Session} session
 */
export function barControls(session) {
  const bar = { ...layerSetting(session, "bar"), schema: session.language?.schemas.bar };
  const numbers = fieldsOf(session, ["number"]);
  const start = () => {
    bar.set({ field: numbers[0], most: 10 });
    requireField(session, numbers[0]);
  };
  if (!bar.get()) return numbers.length > 0 && wide(tickControl({ ...bar, set: start }));
  const bounds = [innerSetting(bar, "least", { usual: 0 }), innerSetting(bar, "most")].map((bound) => {
    const isFixed = typeof valueOf(bound) === "number";
    const fixed = { ...bound, id: `${bound.id}.number`, label: t("design.fixed-number") };
    const menu = fieldMenu(session, bound, numbers, [
      [isFixed ? valueOf(bound) : 10, t("design.fixed-number")],
    ]);
    return isFixed ? [menu, numberControl(fixed, 1)] : wide(menu);
  });
  return [
    wide(tickControl(bar)),
    fieldMenu(session, needingItsField(session, innerSetting(bar, "field")), numbers),
    choiceControl(innerSetting(bar, "from", { usual: "left" })),
    bounds,
  ];
}

/**
 * Returns the controls for the values that a layer gives names to.
 * @param {Session} session
 */
export function namedValueControls(session) {
  const written = layerSetting(session, "with");
  const entries = converted(written, Object.entries, (list) =>
    list.length > 0 ? Object.fromEntries(list) : undefined,
  );
  const listed = entries.get() ?? [];
  const rows = listed.map((/** @type {unknown} */ _, /** @type {number} */ index) => {
    const entry = entrySetting(entries, index);
    const [name, value] = [t("field.name"), t("design.key.compared")].map((label, part) => ({
      ...entrySetting(entry, part, label),
      set: (/** @type {unknown} */ typed) => entry.set(entry.get().with(part, typed ?? "")),
    }));
    return h(
      ".fields.entry.wide",
      {},
      removeButton(() => entry.set(undefined)),
      writtenControl(name),
      writtenControl(value),
    );
  });
  const add = () => entries.set([...listed, [`value${listed.length + 1}`, "gold"]]);
  return [rows, button(".link.wide", t("design.add-named-value"), add)];
}
