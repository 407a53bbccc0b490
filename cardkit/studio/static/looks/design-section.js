// The part of the Deck screen in which the look is chosen, and the fields that fill its slots.

import { addressOf, at, saveChange, store } from "../data/store.js";
import { valueAt } from "../data/values.js";
import { h, labelled, select, toast } from "../dom.js";
import { t } from "../words.js";
import { lookChooser } from "./gallery.js";

/** @typedef {import("../forms/slot.js").Form} Form */
/**
 * One of the template's slots, as services/looks.py describes it.
 * @typedef {object} SlotView
 * @property {string} name
 * @property {string | null} default The key that fills it if the deck does not say.
 * @property {{key: string, fits: boolean}[]} choices
 */

const EMPTY = "none";

/** The kind whose slots are shown. It is empty for those of the whole deck. */
let shownKind = "";

/**
 * Returns the contents of the section.
 * @param {Form} form
 */
export function designSection(form) {
  const { looks, slots, version } = store.deck;
  /** @param {string} look */
  const choose = async (look) => {
    await form.draft.save();
    await saveChange(at("/look"), { look });
    toast(t("looks.chosen", { name: t(`look.${look}`) }));
  };
  return [
    looks && lookChooser({ looks, path: at(), version, choose }),
    h("p.to-designer", {}, h("a", { href: addressOf("design") }, t("design.from-deck"))),
    slots.length > 0 && slotsForm(form),
  ];
}

/** @param {Form} form */
function slotsForm(form) {
  const kinds = Object.entries(store.deck.kinds);
  if (!(shownKind in store.deck.kinds)) shownKind = "";
  /** @param {string} kind */
  const showKind = (kind) => {
    shownKind = kind;
    form.redraw();
  };
  const kindMenu = select([["", t("slots.all-cards")], ...kinds], shownKind, showKind, {
    "data-focus": "slots.for",
  });
  return h(
    ".slots",
    {},
    h("h3", {}, t("field.slots")),
    h("p.note", {}, t("slots.help")),
    h(
      ".fields",
      {},
      kinds.length > 1 && labelled(t("slots.for"), kindMenu),
      store.deck.slots.map((slot) => slotField(form, slot)),
    ),
  );
}

/**
 * @param {Form} form
 * @param {SlotView} slot
 */
function slotField(form, slot) {
  const steps = shownKind ? ["kinds", shownKind, "slots", slot.name] : ["slots", slot.name];
  const options = [[EMPTY, t("slots.empty")], ...slot.choices.map(choiceOption)];
  let unsaid = slot.choices.find(({ key }) => key === slot.default)?.key ?? EMPTY;
  if (shownKind) {
    unsaid = "";
    options.unshift([unsaid, t("slots.as-the-deck")]);
  }
  /** @param {string} key */
  const fillWith = (key) => {
    leaveOtherSlots(form, steps, key);
    form.draft.set(steps, key || undefined);
    form.redraw();
    form.draft.save();
  };
  const value = valueAt(form.draft.values, steps) ?? unsaid;
  const menu = select(options, value, fillWith, { "data-focus": steps.join(".") });
  return labelled(t(`slot.${slot.name}`, {}, slot.name), menu);
}

/** @param {{key: string, fits: boolean}} choice */
function choiceOption({ key, fits }) {
  const field = store.deck.settings.fields?.[key];
  const name = field ? String(field.label ?? key) : t(`field.${key}`);
  return [key, fits ? name : t("slots.too-long", { name })];
}

/**
 * A field that is put in one slot leaves any other, or it would be printed twice.
 * @param {Form} form
 * @param {string[]} steps
 * @param {string} key
 */
function leaveOtherSlots(form, steps, key) {
  for (const { name } of store.deck.slots) {
    const others = [...steps.slice(0, -1), name];
    if (key !== EMPTY && valueAt(form.draft.values, others) === key) form.draft.set(others, undefined);
  }
}
