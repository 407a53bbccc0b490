// Reads, changes and compares nested values, such as a card's. It knows nothing of the page.

/** @typedef {Record<string, any>} Values */
/**
 * A change to one value. A value that is absent is undefined.
 * @typedef {{steps: string[], old?: unknown, new?: unknown, after?: string}} Edit
 */

/**
 * @param {unknown} value
 * @returns {value is Values}
 */
function isGroup(value) {
  return value !== null && typeof value === "object" && !Array.isArray(value);
}

/**
 * Returns the value to which the steps lead, or undefined.
 * @param {unknown} values
 * @param {string[]} steps
 * @returns {any}
 */
export function valueAt(values, steps) {
  let value = values;
  for (const step of steps) {
    if (!isGroup(value) || !Object.hasOwn(value, step)) return undefined;
    value = value[step];
  }
  return value;
}

/**
 * Puts a copy of a value where the steps lead. Undefined removes what is there.
 * @param {Values} values
 * @param {string[]} steps
 * @param {unknown} value
 */
export function put(values, steps, value) {
  const [step, ...rest] = steps;
  if (step === "__proto__") return; // a stranger's deck could have such a key
  if (rest.length > 0) {
    if (!isGroup(valueAt(values, [step]))) values[step] = {};
    put(values[step], rest, value);
  } else if (value === undefined) {
    delete values[step];
  } else {
    values[step] = structuredClone(value);
  }
}

/**
 * Returns the edits that turn `old` into `now`. A list counts as one value.
 * @param {unknown} old
 * @param {unknown} now
 * @param {string[]} steps
 * @returns {Edit[]}
 */
export function differences(old, now, steps = []) {
  if (isGroup(old) && isGroup(now)) {
    const keys = [...new Set([...Object.keys(old), ...Object.keys(now)])];
    return keys.flatMap((key) => differences(valueAt(old, [key]), valueAt(now, [key]), [...steps, key]));
  }
  if (JSON.stringify(old) === JSON.stringify(now)) return [];
  return [{ steps, old: structuredClone(old), new: structuredClone(now) }];
}

/**
 * Tells whether two values are equal, whatever the order of their keys.
 * @param {unknown} one
 * @param {unknown} other
 */
export function isSame(one, other) {
  return differences(one, other).length === 0;
}

/**
 * Tells whether some steps lead to the same value as `start` does, or into it.
 * @param {(string | number)[]} steps
 * @param {(string | number)[]} start
 */
export function startsWith(steps, start) {
  return start.every((step, index) => steps[index] === step);
}

/**
 * Tells whether two values are the same one, or one lies within the other.
 * @param {(string | number)[]} steps
 * @param {(string | number)[]} otherSteps
 */
export function overlap(steps, otherSteps) {
  return startsWith(steps, otherSteps) || startsWith(otherSteps, steps);
}
