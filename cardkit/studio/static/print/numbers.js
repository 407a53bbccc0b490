// The numbers of the Print screen: how each is read from what was typed, and what is said of a bad one.

import { get } from "../data/server.js";
import { readNumber, writeNumber } from "../forms/number-text.js";
import { t } from "../words.js";
import { typedOption } from "./choices.js";

/** @type {Record<string, import("../forms/number-text.js").Range & {usual: number | null}>} */
let ranges = {};

/** Asks the server what each number may be. Nothing else here works until it has answered. */
export async function loadRanges() {
  ranges = await get("/print-numbers");
}

/**
 * Returns what one of the numbers may be.
 * @param {string} name
 */
export function rangeOf(name) {
  return ranges[name];
}

/**
 * Returns what the field of one of the options holds.
 * @param {string} name
 */
export function textOfNumber(name) {
  const { usual } = ranges[name];
  return typedOption(name) ?? (usual === null ? "" : writeNumber(usual));
}

/**
 * Returns the values of some options for a request, or a sentence about the first that is no number.
 * @param {string[]} names
 */
export function numbersRequest(names) {
  /** @type {Record<string, number | undefined>} */
  const values = {};
  for (const name of names) {
    const { value, trouble } = readNumber(textOfNumber(name), ranges[name]);
    if (trouble) return { values, fault: `${t(`print.${name}`)}: ${trouble}` };
    values[name] = value;
  }
  return { values, fault: "" };
}
