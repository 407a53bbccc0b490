// The control for the deck's fonts: one for its text, one for its titles, and any for the letters they lack.

import { takingDrops } from "../cards/files.js";
import { asFailure, get } from "../data/server.js";
import { at, saveChange, store } from "../data/store.js";
import { untilAnswered } from "../data/waiting.js";
import { button, fill, h, keepingFocus } from "../dom.js";
import { t } from "../words.js";
import { askForDeckFont, sampleAddress, USES } from "./picker.js";

/** @typedef {import("./picker.js").Use} Use */
/**
 * A font that the deck names. One that cannot be opened has no family.
 * @typedef {{setting: string, label: string, family: string | null, style: string}} FontInUse
 */

/**
 * Returns the control. Its buttons save by themselves, since a choice also copies files into the deck.
 * @param {import("../forms/slot.js").Slot} slot
 */
export function fontControl({ value, own }) {
  const rows = USES.map((use) => ({ use, names: h(".font-names") }));
  /** @param {Partial<Record<Use, FontInUse[]>>} inUse */
  const show = (inUse) => {
    for (const { use, names } of rows)
      keepingFocus(names, () => fill(names, fontNames(use, inUse[use] ?? [])));
  };
  const path = at("/fonts/in-use");
  if (value) untilAnswered(() => get(path)).then(show, asFailure);
  else show({});
  const drawn = rows.map(({ use, names }) => fontRow(use, names));
  return h("fieldset.inner.deck-fonts", { id: own.id }, drawn);
}

/**
 * @param {Use} use
 * @param {HTMLElement} names
 */
function fontRow(use, names) {
  const title = t(`font.use.${use}`);
  const label = t(use === "fallback" ? "font.add" : "font.change");
  const name = `font.${use}`;
  const askAndReturn = async () => {
    await askForDeckFont(use);
    // A new font draws the form again, so the dialog cannot give the focus back by itself.
    /** @type {HTMLElement | null} */
    const drawnAgain = document.querySelector(`[data-focus="${name}"]`);
    drawnAgain?.focus();
  };
  const choose = button("", label, askAndReturn, { "data-focus": name });
  const row = h(
    ".font-row",
    { role: "group", "aria-label": title },
    h("span.label", {}, title),
    names,
    choose,
  );
  return takingDrops(row, (files) => askForDeckFont(use, files));
}

/**
 * @param {Use} use
 * @param {FontInUse[]} fonts
 */
function fontNames(use, fonts) {
  if (fonts.length === 0) return h("span.note", {}, t(`font.usual.${use}`));
  return fonts.map(({ setting, label, family, style }) => {
    const remove = () => saveChange(at("/fonts/remove"), { use, setting });
    return h(
      ".font-name",
      {},
      h("span", {}, label),
      button(".link", t("remove"), remove),
      family && h("img.font-sample", { alt: "", src: sampleAddress(family, style, store.deck.title) }),
    );
  });
}
