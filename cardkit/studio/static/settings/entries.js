// Lists the deck's colours, kinds or own fields, each with its form, and adds new ones.

import { change } from "../data/queue.js";
import { at, saveEdits } from "../data/store.js";
import { ask, button, h, labelled } from "../dom.js";
import { fields } from "../forms/fields.js";
import { fieldAt } from "../forms/problems.js";
import { t } from "../words.js";
import { askToRemove, nameOfEntry } from "./removal.js";

/** @typedef {import("../forms/slot.js").Form} Form */
/** @typedef {import("../forms/slot.js").Schema} Schema */
/** @typedef {import("./removal.js").Section} Section */

const NEW_INKS = ["#6b4597", "#0d7490", "#b5542d", "#4f7a28", "#a8325e"];
const KIND_KEYS = ["name", "plural", "ink", "icon"];
const SELDOM_KIND_KEYS = ["size", "orientation", "shape", "corner_radius", "back"];
const FIELD_KEYS = ["label", "type", "print"];

/**
 * Returns the entries of a section, and the button that adds one.
 * @param {Form} form
 * @param {Section} section
 * @param {Schema} schema That of each entry.
 */
export function entries(form, section, schema) {
  const ids = Object.keys(form.draft.values[section] ?? {});
  const listed = ids.map((id) => entry(form, section, id, schema));
  const add = button("", t(`add.${section}`), () => askToAdd(form, section), {
    "data-focus": `add.${section}`,
  });
  return [h(".entries", {}, listed), add];
}

/**
 * @param {Form} form
 * @param {Section} section
 * @param {string} id
 * @param {Schema} schema
 */
function entry(form, section, id, schema) {
  const steps = [section, id];
  const startRemoving = async () => {
    if (remove.ariaBusy) return; // a second click would open a second dialog
    remove.ariaBusy = "true";
    await askToRemove(form, section, id);
    remove.ariaBusy = null;
  };
  const remove = button(".quiet.remove", "×", startRemoving, {
    title: t("removal.confirm"),
    "aria-label": t(`remove.${section}`, { name: nameOfEntry(section, id) }),
    "data-focus": `remove.${section}.${id}`,
  });
  const seldom =
    section === "kinds" &&
    h(
      "details",
      { "data-entry": id },
      h("summary", {}, t("kind.more")),
      fields(form, schema, steps, SELDOM_KIND_KEYS),
    );
  return h(
    "section.entry",
    {
      "data-steps": JSON.stringify(steps),
      css: { "--ink": form.draft.values[section][id].ink ?? "var(--line)" },
    },
    fields(form, schema, steps, keysShown(form, section, schema)),
    seldom,
    h(".field-problems"),
    remove,
  );
}

/**
 * @param {Form} form
 * @param {Section} section
 * @param {Schema} schema
 */
function keysShown(form, section, schema) {
  if (section === "kinds") return KIND_KEYS;
  if (section === "fields") return FIELD_KEYS;
  const keys = Object.keys(schema.properties ?? {});
  // With a set of drawings, each property has its own, and a colour's only says which of them it takes.
  return form.draft.values.scenery ? keys.filter((key) => key !== "scene") : keys;
}

/**
 * @param {Form} form
 * @param {Section} section
 */
async function askToAdd(form, section) {
  const input = h("input", { required: true, pattern: ".*\\S.*" });
  const add = async () => {
    const name = input.value.trim();
    await form.draft.save();
    const { id } = await change(at("/ids"), { section, name });
    await saveEdits([{ steps: [section, id], new: newEntry(form, section, name) }]);
    return id;
  };
  const body = labelled(t("field.name"), input);
  const id = await ask({ title: t(`add.${section}`), body, yes: t("add"), act: add });
  if (id) fieldAt(document.body, [section, id])?.querySelector("input")?.focus();
}

/**
 * A new colour starts as a copy of the first, since a game may need more of it than a name and an ink.
 * @param {Form} form
 * @param {Section} section
 * @param {string} name
 */
function newEntry(form, section, name) {
  if (section === "kinds") return { name };
  if (section === "fields") return { label: name };
  const colours = Object.values(form.draft.values.colours ?? {});
  const unused = NEW_INKS.find((ink) => !colours.some((colour) => colour.ink === ink));
  return { ...colours[0], name, ink: unused ?? NEW_INKS[0] };
}
