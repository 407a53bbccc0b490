// Makes the fields of a form from a JSON Schema, and chooses the control for each value.

import { store } from "../data/store.js";
import { valueAt } from "../data/values.js";
import { h, tick } from "../dom.js";
import { pictureControl } from "../cards/picture.js";
import { effectControl } from "../effects/builder.js";
import { isEffect } from "../effects/step-schema.js";
import { fontControl } from "../fonts/deck-fonts.js";
import { iconControl, insertIconButton } from "../icons/controls.js";
import { sweepOffer } from "../playtest/sweep-offer.js";
import { t } from "../words.js";
import { colourControl, coloursControl, enumControl, inkControl } from "./choices.js";
import { numberField, numbersField } from "./number-fields.js";
import { kindControl } from "./reshaping-controls.js";
import { sceneControl, sceneryControl } from "./scenes.js";
import { setAside, whatIsSetAside } from "./set-aside.js";
import { isCardForm, propertiesOf, slotFor } from "./slot.js";
import { currencyControl, isLongText, sizeControl, textControl } from "./texts.js";

/** @typedef {import("./slot.js").Form} Form */
/** @typedef {import("./slot.js").Schema} Schema */
/** @typedef {import("./slot.js").Slot} Slot */
/**
 * A control, and the width of its field. A "switch" carries its own label.
 * @typedef {{draw: (slot: Slot) => unknown, look: "half" | "wide" | "switch"}} Control
 */

const WIDE_TEXTS = ["name", "title", "heading"];
const BACK_KEYS = ["picture", "text", "ink"];
const ANSWER = "answer"; // the design of a back that is made to be read

/**
 * Returns the fields for some of the values in a group, or for all of them.
 * @param {Form} form
 * @param {Schema} schema The group's.
 * @param {string[]} steps Those that lead from the draft's values to the group.
 * @param {string[]} [keys]
 * @returns {HTMLElement}
 */
export function fields(form, schema, steps, keys) {
  const known = Object.keys(propertiesOf(schema, valueAt(form.draft.values, steps)));
  const shown = (keys ?? known).filter((key) => known.includes(key));
  return fieldsOf(shown.map((key) => slotFor(form, schema, [...steps, key])));
}

/** @param {Slot[]} slots */
function fieldsOf(slots) {
  const others = slots.filter((slot) => !isSwitch(slot));
  const switches = slots.filter(isSwitch); // they look best together, at the end
  return h(".fields", {}, others.map(field), switches.map(field));
}

/**
 * @param {Slot} slot
 * @returns {HTMLElement}
 */
function field(slot) {
  const { draw, look } = controlFor(slot);
  const help = slot.steps.length === 1 && t(`help.${slot.key}`, {}, "");
  return h(
    `.field.${look}`,
    { "data-steps": JSON.stringify(slot.steps) },
    look !== "switch" && h("label.label", { htmlFor: slot.own.id }, slot.label),
    draw(slot),
    help && h("small", {}, help),
    h(".field-problems", { id: `${slot.own.id}-problems` }),
  );
}

/**
 * @param {Slot} slot
 * @returns {Control}
 */
function controlFor(slot) {
  return controlForKey(slot) ?? controlForSchema(slot);
}

/**
 * Returns the control that is made for this very value, if there is one.
 * @param {Slot} slot
 * @returns {Control | undefined}
 */
function controlForKey({ key, schema, steps, form }) {
  const isUsersKey = isCardForm(form) ? key in (store.deck.settings.fields ?? {}) : steps[0] === "rules";
  if (isUsersKey) return undefined;
  if (key === "font") return { draw: fontControl, look: "wide" };
  if (key === "back") return { draw: backControl, look: "wide" };
  if (key === "size") return { draw: sizeControl, look: "half" };
  if (key === "currency") return { draw: currencyControl, look: "half" };
  if (key === "scene") return { draw: sceneControl, look: "wide" };
  if (key === "scenery") return { draw: sceneryControl, look: "wide" };
  if (isEffect(schema)) return { draw: (slot) => effectControl(slot, field), look: "wide" };
  if (key === "kind" && Object.keys(store.deck.kinds).length > 0) return { draw: kindControl, look: "half" };
  return undefined;
}

/**
 * @param {Slot} slot
 * @returns {Control}
 */
function controlForSchema(slot) {
  const { schema, steps, key } = slot;
  const types = [schema.type ?? []].flat();
  if (isSwitch(slot)) return { draw: switchControl, look: "switch" };
  if (schema.format === "picture") return { draw: pictureControl, look: "wide" };
  if (schema.format === "colour") return { draw: colourControl, look: "half" };
  if (schema.format === "icon") return { draw: iconControl, look: "half" };
  if (schema.items?.format === "colour") return { draw: coloursControl, look: "wide" };
  if (schema.enum) return { draw: enumControl, look: steps[0] === "rules" ? "wide" : "half" };
  if (schema.pattern?.startsWith("^#")) return { draw: inkControl, look: "half" };
  if (schema.properties) return { draw: groupControl, look: "wide" };
  if (types.includes("array")) return { draw: numbersField, look: "wide" };
  if (types.includes("integer") || types.join() === "number") return { draw: numberField, look: "half" };
  if (isLongText(slot)) return { draw: longTextControl, look: "wide" };
  if (steps[0] === "rules" && typeof slot.value === "number") return { draw: ownRuleControl, look: "half" };
  const isWide = WIDE_TEXTS.includes(key) && steps.length === 1;
  return { draw: textControl, look: isWide ? "wide" : "half" };
}

/**
 * A rule that the deck has made up may hold any text. While it holds a number, others can be tried.
 * @param {Slot} slot
 */
function ownRuleControl(slot) {
  return [textControl(slot), sweepOffer(slot)];
}

/** @param {Slot} slot */
function longTextControl(slot) {
  const field = textControl(slot);
  return [field, insertIconButton(field)];
}

/** @param {Slot} slot */
function isSwitch({ schema, value }) {
  return schema.type === "boolean" || (typeof value === "boolean" && !schema.format);
}

/** @param {Slot} slot */
function switchControl({ label, value, schema, set, own }) {
  return tick(label, value ?? schema.default, set, own);
}

/** @param {Slot} slot */
function groupControl({ form, schema, steps, own }) {
  return h("fieldset.inner", { id: own.id }, fields(form, schema, steps));
}

/**
 * A back is the word "none", a picture's file, or a group of settings. It is edited as a group.
 * @param {Slot} slot
 */
function backControl({ value, set, schema, form, steps, own }) {
  const isNone = String(value).toLowerCase() === "none";
  const back = typeof value === "string" ? { picture: value } : { ...value };
  const isOfCard = isCardForm(form);
  if (isOfCard && value === undefined && store.deck.has_answers) back.design = ANSWER;
  const isAnswer = back.design === ANSWER;
  const slots = backKeys(back).map((key) => ({
    ...slotFor(form, schema, [...steps, key]),
    label: t(`field.back.${key}`, {}, "") || t(`field.${key}`),
    value: back[key],
    /** @param {unknown} part */
    set(part) {
      if (part === undefined) delete back[key];
      else back[key] = part;
      set(shortestBack(back));
    },
  }));
  /** @param {boolean} isBlank */
  const setBlank = (isBlank) => {
    if (isBlank) setAside(form, { [steps.join(".")]: valueAt(form.draft.values, steps) });
    set(isBlank ? "none" : whatIsSetAside(form)[steps.join(".")]);
    form.redraw();
  };
  const blank = tick(t("no-back"), isNone, setBlank, { "data-focus": own["data-focus"] });
  /** @param {boolean} isWanted */
  const setAnswer = (isWanted) => {
    if (isWanted) back.design = ANSWER;
    else delete back.design;
    set(shortestBack(back) ?? (store.deck.has_answers ? {} : undefined));
    form.redraw();
  };
  const mayBeAnswer = isOfCard && !isNone && !back.face && (isAnswer || !back.design);
  const answer =
    mayBeAnswer && tick(t("back-is-answer"), isAnswer, setAnswer, { "data-focus": "back.design" });
  return h("fieldset.inner", { id: own.id }, !isNone && fieldsOf(slots), answer, blank);
}

/**
 * Returns the keys that a back's form shows. An answer seldom has a picture or an ink.
 * @param {Record<string, unknown>} back
 */
function backKeys(back) {
  const usual = back.design === ANSWER ? ["text", "note"] : BACK_KEYS;
  return [...new Set([...usual, ...[...BACK_KEYS, "note"].filter((key) => key in back)])];
}

/** @param {Record<string, unknown>} back */
function shortestBack(back) {
  const keys = Object.keys(back);
  if (keys.length === 0) return undefined;
  if (keys.length === 1 && typeof back.picture === "string") return back.picture;
  return back;
}
