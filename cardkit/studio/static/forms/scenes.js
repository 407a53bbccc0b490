// The controls with which drawings are chosen by their pictures: the deck's set, and one property's own.

import { asFailure, get, query } from "../data/server.js";
import { store } from "../data/store.js";
import { valueAt } from "../data/values.js";
import { ask, button, explanation, fill, h } from "../dom.js";
import { language, t } from "../words.js";

/** @typedef {import("./slot.js").Slot} Slot */
/** @typedef {{id: string, name: string, picture?: string}} Drawing */
/** @typedef {Drawing & {scenes: Drawing[]}} Scenery */

const PICTURE_WIDTH = 280;

/** @type {Map<string, Scenery[]>} By the language of their names. */
const known = new Map();

/**
 * Fills an element with what `draw` makes of the sets of drawings, as soon as they are known.
 * @param {HTMLElement} element
 * @param {(sceneries: Scenery[]) => unknown} draw
 */
async function fillWithSceneries(element, draw) {
  try {
    const sceneries = known.get(language) ?? (await get("/sceneries")).sceneries;
    known.set(language, sceneries);
    fill(element, draw(sceneries));
  } catch (caught) {
    fill(element, explanation(asFailure(caught)));
  }
}

/**
 * Returns the control for the set from which the deck's properties take their drawings.
 * @param {Slot} slot
 */
export function sceneryControl({ value, set, own, form, label }) {
  const group = h("fieldset.drawings", { id: own.id, "aria-label": label });
  /** @param {string} id */
  const pick = (id) => {
    set(id || undefined);
    form.redraw();
  };
  const byColour = { id: "", name: t("scenery.by-colour") };
  fillWithSceneries(group, (sceneries) =>
    [...sceneries, byColour].map((scenery) => drawingChoice(scenery, { group: "scenery", value, pick })),
  );
  return group;
}

/**
 * Returns the control for one drawing, which opens all that there are.
 * @param {Slot} slot
 */
export function sceneControl(slot) {
  const { value, own, label } = slot;
  const name = value ? t(`icon.${value}`, {}, value) : t("scene.automatic");
  const choose = button("", t("scene.choose"), () => askForScene(slot), { ...own, "aria-label": label });
  return h(".row.scene", {}, h("span", {}, name), choose);
}

/** @param {Slot} slot */
async function askForScene(slot) {
  let picked = slot.value ?? "";
  const choice = {
    group: "scene",
    value: slot.value,
    ink: inkOf(slot),
    pick(/** @type {string} */ id) {
      picked = id;
    },
  };
  const body = h(".scene-list");
  await fillWithSceneries(body, (sceneries) => [
    !slot.isRequired && h(".drawings", {}, drawingChoice({ id: "", name: t("scene.automatic") }, choice)),
    decksOwnFirst(sceneries).map(({ name, scenes }) => [
      h("h3", {}, name),
      h(
        ".drawings",
        {},
        scenes.map((scene) => drawingChoice(scene, choice)),
      ),
    ]),
  ]);
  if (!(await ask({ title: slot.label, body, yes: t("scene.use") }))) return;
  slot.set(picked || undefined);
  slot.form.redraw();
}

/** @param {Scenery[]} sceneries */
function decksOwnFirst(sceneries) {
  const own = sceneries.filter(({ id }) => id === store.deck.settings.scenery);
  return [...own, ...sceneries.filter((scenery) => !own.includes(scenery))];
}

/**
 * Returns the ink of the colour that a drawing is for.
 * @param {Slot} slot
 * @returns {string | undefined}
 */
function inkOf({ form, steps }) {
  const owner = valueAt(form.draft.values, steps.slice(0, -1));
  return store.deck.colours[owner.colour]?.ink ?? owner.ink;
}

/**
 * @param {Drawing} drawing
 * @param {{group: string, value?: string, ink?: string, pick: (id: string) => void}} choice
 */
function drawingChoice({ id, name, picture }, { group, value = "", ink, pick }) {
  const radio = h("input", {
    type: "radio",
    name: group,
    checked: id === value,
    autofocus: group === "scene" && id === value, // which opens the dialog at the present drawing
    "data-focus": `${group}.${id}`,
    onchange: () => pick(id),
  });
  const address = `${picture}?${query({ width: PICTURE_WIDTH, ink })}`;
  return h(
    "label",
    {},
    picture && h("img", { loading: "lazy", alt: "", src: address }),
    h("span", {}, radio, name),
  );
}
