// The wide dialog in which a design is chosen.

import { asFailure } from "../data/server.js";
import { button, explanation, fill, h } from "../dom.js";
import { t } from "../words.js";

/** @typedef {(choose: () => unknown) => Promise<void>} Run Closes the dialog, or says what went wrong. */

/**
 * Opens the dialog. `offersFor` returns what it offers, each of which hands its work to `run`.
 * @param {{title: string, help?: string}} words
 * @param {(run: Run) => unknown} offersFor
 */
export function openLooksDialog({ title, help }, offersFor) {
  const dialog = h("dialog.looks", { "aria-label": title });
  const trouble = h(".trouble", { role: "alert" });
  const offers = h("fieldset");
  /** @type {Run} */
  const run = async (choose) => {
    offers.disabled = true;
    try {
      await choose();
      dialog.close();
    } catch (caught) {
      fill(trouble, explanation(asFailure(caught)));
    }
    offers.disabled = false;
  };
  fill(offers, offersFor(run));
  const close = button("", t("looks.close"), () => dialog.close());
  fill(dialog, h("header", {}, h("h2", {}, title), close), help && h("p.note", {}, help), trouble, offers);
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
}
