// Shows a form's problems, each beside the field that it is about.

import { fill, problemList } from "../dom.js";
import { linkedProblems } from "../page/problems.js";

/** @typedef {import("../data/server.js").Problem} Problem */

/**
 * Returns the field or entry that some steps lead to, or else the nearest one that holds that value.
 * @param {HTMLElement} root
 * @param {(string | number)[]} steps
 * @returns {HTMLElement | null}
 */
export function fieldAt(root, steps) {
  for (let length = steps.length; length > 0; length -= 1) {
    const found = root.querySelector(`[data-steps="${CSS.escape(JSON.stringify(steps.slice(0, length)))}"]`);
    if (found instanceof HTMLElement) return found;
  }
  return null;
}

/**
 * Puts each problem beside its field within `root`. Those that have no field there go in `rest`.
 * @param {HTMLElement} root
 * @param {HTMLElement} rest
 * @param {Problem[]} problems
 */
export function showProblems(root, rest, problems) {
  const byField = Map.groupBy(problems, (problem) => fieldAt(root, problem.steps));
  for (const field of root.querySelectorAll("[data-steps]")) {
    const found = byField.get(/** @type {HTMLElement} */ (field)) ?? [];
    fill(field.querySelector(":scope > .field-problems"), problemList(found, { placed: false }));
    const hasError = found.some((problem) => problem.severity === "error");
    const input = field.querySelector(
      ":scope > :is(input, textarea, select), :scope > .number > input:valid",
    );
    input?.setAttribute("aria-invalid", String(hasError));
  }
  for (const flawed of root.querySelectorAll(".field-problems:not(:empty), .number-trouble:not(:empty)")) {
    flawed.closest("details")?.setAttribute("open", "");
  }
  fill(rest, linkedProblems(byField.get(null) ?? []));
}
