// What is wrong with the card on the canvas, and why the last edit was not saved.

import { button, explanation, h, sentence, update } from "../dom.js";
import { t } from "../words.js";
import { layerLabel } from "./labels.js";

const MOST_LISTED = 2;

export class Notices {
  /** @type {HTMLElement} */
  element = h(".design-notices", { role: "status" });
  #session;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  draw() {
    const { view, refusal } = this.#session;
    const problems = (view?.problems ?? []).filter(isAboutTheCard);
    const items = [...problems, ...this.#faintTexts()]
      .slice(0, MOST_LISTED)
      .map(({ code, severity, message, hint }) => {
        const remedy = t(`design.remedy.${code}`, {}, sentence(hint));
        return h(`li.${severity}`, {}, h("b", {}, sentence(message)), h("span", {}, remedy));
      });
    const content = refusal
      ? this.#refused(refusal.failure)
      : items.length > 0 && h("ul.problems", {}, items);
    update(this.element, content);
  }

  #faintTexts() {
    const session = this.#session;
    const faint = session.layers.filter(({ id }) => session.surroundings?.hard_to_read.includes(id));
    return faint.map((layer) => {
      const message = t("design.hard-to-read", { name: layerLabel(session, layer) });
      return { code: "low-contrast", severity: "warning", message, hint: "" };
    });
  }

  /** @param {import("../data/server.js").Failure} failure */
  #refused(failure) {
    const session = this.#session;
    if (failure.error !== "conflict")
      return h(".conflict", {}, h("b", {}, t("design.refused")), explanation(failure));
    const theirs = button("", t("conflict.theirs"), () => session.select(session.selected));
    const mine = button("", t("conflict.mine"), () => session.load().then(() => session.insist()));
    return h(
      ".conflict",
      { role: "alert" },
      h("p", {}, t("design.conflict")),
      h(".actions", {}, theirs, mine),
    );
  }
}

/**
 * A field that has no place yet is marked in the list of fields, and a name that nothing uses does no harm.
 * @param {import("../data/server.js").Problem} problem
 */
function isAboutTheCard({ code, severity }) {
  return code !== "not-printed" && !(code === "template" && severity === "warning");
}
