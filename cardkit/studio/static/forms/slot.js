// Describes one value of a form to the control that edits it.

import { store } from "../data/store.js";
import { valueAt } from "../data/values.js";
import { t } from "../words.js";

/** @typedef {import("../data/values.js").Values} Values */
/**
 * The parts of a JSON Schema that forms read.
 * @typedef {{
 *   type?: string | string[], format?: string, pattern?: string, enum?: string[], const?: unknown,
 *   default?: unknown, minimum?: number, maximum?: number, items?: Schema, "x-length"?: string,
 *   properties?: Record<string, Schema>, required?: string[], allOf?: Schema[], if?: Schema, then?: Schema,
 *   else?: Schema, not?: Schema, maxItems?: number, examples?: unknown[]
 * }} Schema
 */
/**
 * @typedef {object} Form
 * @property {import("../data/draft.js").Draft} draft
 * @property {() => void} redraw Draws the fields again, and keeps the focus.
 */
/**
 * @typedef {object} Slot
 * @property {Form} form
 * @property {Schema} schema
 * @property {Record<string, Schema>} siblings The schemas of the values beside it, by key.
 * @property {string[]} steps
 * @property {string} key The last of the steps.
 * @property {string} label
 * @property {boolean} isRequired
 * @property {Values[string]} value
 * @property {(value: unknown) => void} set Undefined removes the value.
 * @property {{id: string, "data-focus": string, "aria-describedby": string}} own The control's attributes.
 */

let serial = 0;

/**
 * Returns the slot for the value to which the steps lead. `group` is the schema of what holds that value.
 * @param {Form} form
 * @param {Schema} group
 * @param {string[]} steps
 * @returns {Slot}
 */
export function slotFor(form, group, steps) {
  const key = steps[steps.length - 1];
  const siblings = propertiesOf(group, valueAt(form.draft.values, steps.slice(0, -1)));
  serial += 1;
  const id = `field-${serial}`;
  return {
    form,
    schema: siblings[key],
    siblings,
    steps,
    key,
    label: labelOf(form, steps),
    isRequired: Boolean(group.required?.includes(key)),
    value: valueAt(form.draft.values, steps),
    set: (value) => form.draft.set(steps, value),
    own: { id, "data-focus": steps.join("."), "aria-describedby": `${id}-problems` },
  };
}

/**
 * Returns the schemas of a group's values, with those that its present values call for.
 * @param {Schema} schema
 * @param {Values | undefined} values
 * @returns {Record<string, Schema>}
 */
export function propertiesOf(schema, values) {
  const properties = { ...schema.properties };
  for (const branch of schema.allOf ?? []) {
    const tests = Object.entries(branch.if?.properties ?? {});
    const holds = tests.every(([key, test]) => values?.[key] === test.const);
    if (holds) Object.assign(properties, branch.then?.properties, schema.properties);
  }
  return properties;
}

/**
 * Tells whether a form is a card's, rather than the deck's.
 * @param {Form} form
 */
export function isCardForm(form) {
  return form.draft.steps[0] === "cards";
}

/**
 * Returns what the user calls a value. A word for the place where it stands comes before the general one.
 * @param {Form} form
 * @param {string[]} steps
 * @returns {string}
 */
export function labelOf(form, steps) {
  const key = steps[steps.length - 1];
  let place = steps[0];
  if (steps.length === 1) {
    const ownField = isCardForm(form) && store.deck.settings.fields?.[key];
    if (ownField) return String(ownField.label ?? key);
    place = placeOfTopValues(form);
  }
  const isOwnRule = place === "rules" && !store.deck.ruleset;
  const plainKey = key.replace(/[_-]/g, " ").replace(/^./, (letter) => letter.toUpperCase());
  if (isOwnRule) return valueAt(store.deck.rule_names, [key]) ?? plainKey;
  return t(`field.${place}.${key}`, {}, "") || t(`field.${key}`, {}, plainKey);
}

/** @param {Form} form */
function placeOfTopValues(form) {
  if (!isCardForm(form)) return "deck";
  return store.deck.ruleset ? form.draft.values.kind : "cards";
}
