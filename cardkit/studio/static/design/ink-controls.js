// The control for an ink: swatches, any other colour, a lighter or darker form of it, or a gradient.

import { addressOf } from "../data/store.js";
import { button, h, tick } from "../dom.js";
import { t } from "../words.js";
import { foldable, menuControl, numberControl, removeButton, wide, writtenControl } from "./controls.js";
import { FILTERS_WITH_AN_AMOUNT, inkOf, partsOfInk } from "./ink-values.js";
import { inkLabel } from "./labels.js";
import { asPercentage, converted, entrySetting, innerSetting, isGroup, valueOf } from "./settings.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./settings.js").Setting} Setting */
/** @typedef {{mayBeNone?: boolean, mayBeGradient?: boolean, mayBeClear?: boolean}} Options */

const CLEAR = "clear";
const FILTERS = ["", "tint", "shade", "contrast", "readable"];

/**
 * @param {Session} session
 * @param {Setting} setting
 * @param {Options} [options]
 * @returns {HTMLElement}
 */
export function inkControl(session, setting, options = {}) {
  const value = valueOf(setting);
  const isGradient = isGroup(value);
  /** @param {boolean} isWanted */
  const blend = (isWanted) => {
    const first = isGradient ? asStop((value.linear ?? value.radial)[0]).ink : (value ?? "white");
    if (isWanted) setting.set({ linear: [first, inkOf({ ...partsOfInk(first), filter: "shade" })] });
    else setting.set(first === CLEAR ? "white" : first);
  };
  const content = h(
    ".fields",
    {},
    isGradient ? gradientControls(session, setting) : plainControls(session, setting, options),
    options.mayBeGradient &&
      wide(tick(t("design.gradient"), isGradient, blend, { "data-focus": `${setting.id} blend` })),
  );
  const summary = h(
    "summary",
    {},
    h("span.label", {}, setting.label),
    swatch(session, value),
    h("span", {}, nameOf(session, value)),
  );
  return foldable(`ink ${setting.id}`, "ink.wide", summary, content);
}

/**
 * @param {Session} session
 * @param {Setting} setting
 * @param {Options} options
 */
function plainControls(session, setting, { mayBeNone, mayBeClear }) {
  const { palette = {}, card_inks = {}, other_inks = [] } = session.surroundings ?? {};
  const parts = () => partsOfInk(valueOf(setting) ?? "");
  const sources = [...Object.keys(card_inks), ...Object.keys(palette), "#000000", ...other_inks];
  /** @param {string | undefined} source */
  const offer = (source) => {
    const name = nameOf(session, source);
    const marks = { title: name, "aria-label": name, "aria-pressed": (source ?? "") === parts().source };
    const content = source?.startsWith("{") ? [swatch(session, source), name] : swatch(session, source);
    return button("", content, () => setting.set(source), {
      ...marks,
      "data-focus": `${setting.id} ${source}`,
    });
  };
  const picker = h("input", {
    type: "color",
    value: colourOf(session, parts().source) ?? "#ffffff",
    "data-focus": `${setting.id} own`,
  });
  picker.oninput = () => setting.set(picker.value);
  /** @param {"filter" | "amount"} part */
  const partSetting = (part) => ({
    ...converted(
      setting,
      (ink) => partsOfInk(ink)[part],
      (value) => inkOf({ ...parts(), [part]: value }),
    ),
    id: `${setting.id}.${part}`,
    label: t(`design.key.ink-${part}`),
    schema: { type: "integer", minimum: 0, maximum: 100 },
  });
  const amount = partSetting("amount");
  return [
    h(".swatches.wide", {}, mayBeNone && offer(undefined), mayBeClear && offer(CLEAR), sources.map(offer)),
    h("label.row.wide", {}, picker, t("design.other-colour")),
    parts().source in card_inks && h("a.wide", { href: addressOf("deck", "kinds") }, t("design.kinds-inks")),
    parts().source &&
      parts().source !== CLEAR &&
      menuControl(
        withoutUsual(partSetting("filter")),
        FILTERS.map((name) => [name, t(`design.filter.${name || "none"}`)]),
      ),
    FILTERS_WITH_AN_AMOUNT.includes(parts().filter) &&
      numberControl({ ...amount, set: (value) => amount.set(value ?? 0) }, 10),
  ];
}

/**
 * A part of an ink cannot be left out by itself.
 * @param {Setting} setting
 * @returns {Setting}
 */
function withoutUsual(setting) {
  return { ...setting, get: () => valueOf(setting), usual: undefined };
}

/**
 * @param {Session} session
 * @param {Setting} setting
 */
function gradientControls(session, setting) {
  const { gradient: schema, stops: limits } = session.language?.schemas ?? {};
  const sort = "radial" in valueOf(setting) ? "radial" : "linear";
  const stops = innerSetting(setting, sort);
  const count = stops.get().length;
  /** @type {Setting} */
  const sortSetting = {
    ...stops,
    label: t("design.key.gradient"),
    get: () => sort,
    set: (other) => setting.set({ [other]: stops.get() }),
  };
  const centre = innerSetting(setting, "centre", { usual: ["50%", "50%"] });
  const add = () => stops.set([...stops.get(), "white"]);
  return [
    menuControl(
      sortSetting,
      ["linear", "radial"].map((name) => [name, t(`design.value.${name}`)]),
    ),
    sort === "linear" && numberControl(innerSetting(setting, "angle", { usual: 180, schema }), 15),
    sort === "radial" && [
      writtenControl(innerSetting(setting, "radius", { label: t("design.key.reach") })),
      writtenControl(entrySetting(centre, 0, t("design.key.centre-across"))),
      writtenControl(entrySetting(centre, 1, t("design.key.centre-down"))),
    ],
    Array.from({ length: count }, (_, index) =>
      stopControls(session, entrySetting(stops, index), index, count > limits.minItems),
    ),
    count < limits.maxItems && button(".link.wide", t("design.add-stop"), add),
  ];
}

/**
 * @param {Session} session
 * @param {Setting} written
 * @param {number} index
 * @param {boolean} mayGo
 */
function stopControls(session, written, index, mayGo) {
  const stop = converted(written, asStop, (group) => (Object.keys(group).length === 1 ? group.ink : group));
  const ink = innerSetting(stop, "ink", { label: t("design.key.stop", { number: index + 1 }) });
  return h(
    ".fields.entry.wide",
    {},
    mayGo && removeButton(() => written.set(undefined)),
    inkControl(session, ink, { mayBeClear: true }),
    numberControl(asPercentage(innerSetting(stop, "at")), 10),
    numberControl(asPercentage(innerSetting(stop, "opacity", { usual: 1 })), 10),
  );
}

/** @param {any} stop */
function asStop(stop) {
  return isGroup(stop) ? stop : { ink: stop };
}

/**
 * @param {Session} session
 * @param {any} ink
 */
function nameOf(session, ink) {
  if (ink === undefined) return t("design.no-ink");
  if (isGroup(ink)) return t("design.gradient");
  const { source, filter } = partsOfInk(ink);
  const name = inkLabel(session, source);
  return filter ? `${name} · ${t(`design.filter.${filter}`)}` : name;
}

/**
 * A swatch shows the ink before any filter: only the server works those out.
 * @param {Session} session
 * @param {any} ink
 */
function swatch(session, ink) {
  const stops = isGroup(ink) ? (ink.linear ?? ink.radial) : [ink ?? CLEAR];
  const colours = stops.map((/** @type {any} */ stop) =>
    colourOf(session, partsOfInk(asStop(stop).ink).source),
  );
  const css = {
    background: `linear-gradient(${[...colours, ...colours.slice(-1)].map((each) => each ?? "transparent")})`,
  };
  if (colours.some(Boolean)) return h("span.ink-swatch", { css });
  return h(ink === undefined || ink === CLEAR ? "span.ink-swatch.none" : "span.ink-swatch.varying");
}

/**
 * @param {Session} session
 * @param {string} source
 * @returns {string | undefined}
 */
function colourOf({ surroundings }, source) {
  if (/^#[0-9a-f]{6}$/i.test(source)) return source;
  if (/^#[0-9a-f]{3}$/i.test(source)) return source.replace(/\w/g, "$&$&");
  return surroundings?.palette[source] ?? surroundings?.card_inks[source.replace(/\|.*\}$/, "}")];
}
