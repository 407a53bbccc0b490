// A setting is one value of the selected layers, however deep it lies, with the way to change it.

import { t } from "../words.js";

/** @typedef {import("./session.js").Session} Session */
/**
 * @typedef {object} Setting
 * @property {string} id Its keys, joined by dots.
 * @property {string} label
 * @property {() => any} get What is written, or undefined.
 * @property {(value: any) => void} set Undefined removes it.
 * @property {any} usual What holds if nothing is written.
 * @property {any} schema
 */

/** Text settings that the template language has, beside those of the server's TextStyle. */
const USUAL_FOR_TEXT = { ink: "#000000" };

/**
 * Returns one of the keys of the selected layers. It shows the first one's value, and sets that of all.
 * @param {Session} session
 * @param {string} key
 * @param {unknown} [usual]
 * @returns {Setting}
 */
export function layerSetting(session, key, usual) {
  const [{ values }] = session.selection;
  const style = session.surroundings?.styles[values.style];
  const ofText =
    values.type === "text" ? { ...session.language?.usual_text, ...USUAL_FOR_TEXT, ...style } : {};
  return {
    id: key,
    label: t(`design.key.${values.type}.${key}`, {}, t(`design.key.${key}`)),
    get: () => session.selection[0]?.values[key],
    set: (value) => session.edit(session.selected.map((id) => [id, { values: { [key]: value ?? null } }])),
    usual: /** @type {Record<string, unknown>} */ (ofText)[key] ?? usual,
    schema: session.language?.schemas.layer.properties[key],
  };
}

/**
 * Returns what a setting is, whether or not that is written.
 * @param {Setting} setting
 */
export function valueOf({ get, usual }) {
  return get() ?? usual;
}

/**
 * Returns a key of a setting that is a group of keys. Its other keys stay as they are.
 * @param {Setting} outer
 * @param {string} key
 * @param {{usual?: unknown, schema?: any, label?: string}} [more]
 * @returns {Setting}
 */
export function innerSetting(outer, key, { usual, schema = outer.schema, label } = {}) {
  const group = () => (isGroup(valueOf(outer)) ? valueOf(outer) : {});
  return {
    id: `${outer.id}.${key}`,
    label: label ?? t(`design.key.${outer.id}.${key}`, {}, t(`design.key.${key}`)),
    get: () => group()[key],
    set: (value) => {
      const entries = Object.entries({ ...group(), [key]: value });
      outer.set(Object.fromEntries(entries.filter(([, each]) => each !== undefined)));
    },
    usual,
    schema: schema?.properties?.[key],
  };
}

/**
 * Returns an entry of a setting that is a list. Undefined puts its usual value there, or else removes it.
 * @param {Setting} outer
 * @param {number} index
 * @param {string} [label]
 * @returns {Setting}
 */
export function entrySetting(outer, index, label = outer.label) {
  const usual = outer.usual?.[index];
  return {
    id: `${outer.id}.${index}`,
    label,
    get: () => outer.get()?.[index],
    set: (value) => {
      const entry = value ?? usual;
      outer.set(valueOf(outer).toSpliced(index, 1, ...(entry === undefined ? [] : [entry])));
    },
    usual,
    schema: outer.schema?.items,
  };
}

/**
 * Returns a setting that is shown in another form than it is written in.
 * @param {Setting} setting
 * @param {(written: any) => any} shown
 * @param {(shown: any) => any} written
 * @returns {Setting}
 */
export function converted(setting, shown, written) {
  /** @param {any} value @param {(value: any) => any} convert */
  const unlessAbsent = (value, convert) => (value === undefined ? undefined : convert(value));
  return {
    ...setting,
    get: () => unlessAbsent(setting.get(), shown),
    set: (value) => setting.set(unlessAbsent(value, written)),
    usual: unlessAbsent(setting.usual, shown),
  };
}

/**
 * Shows a share, which is written as "60%" or as 0.6, as the number 60.
 * @param {Setting} setting
 * @returns {Setting}
 */
export function asPercentage(setting) {
  /** @param {string | number} share */
  const shown = (share) => (typeof share === "number" ? Math.round(share * 100) : parseFloat(share));
  return { ...converted(setting, shown, (percent) => `${percent}%`), schema: { minimum: 0, maximum: 100 } };
}

/**
 * Tells whether a value is a group of keys.
 * @param {unknown} value
 */
export function isGroup(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
