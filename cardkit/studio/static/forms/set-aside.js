// Keeps the values that a choice takes out of a form, so that they return if the choice is changed back.

import { remember, remembered } from "../data/memory.js";
import { isCardForm } from "./slot.js";

/** @typedef {import("./slot.js").Form} Form */
/** @typedef {import("../data/values.js").Values} Values */

/** @param {Form} form */
function placeInMemory(form) {
  if (isCardForm(form)) return { topic: "cards:set-aside", key: form.draft.steps[1] };
  return { topic: "set-aside", key: "deck" };
}

/**
 * Returns what has been set aside from a form, by name.
 * @param {Form} form
 * @returns {Values}
 */
export function whatIsSetAside(form) {
  const { topic, key } = placeInMemory(form);
  return remembered(topic)[key] ?? {};
}

/**
 * Adds to what is set aside from a form. An undefined value is forgotten.
 * @param {Form} form
 * @param {Values} values
 */
export function setAside(form, values) {
  const { topic, key } = placeInMemory(form);
  remember(topic, key, { ...whatIsSetAside(form), ...values });
}
