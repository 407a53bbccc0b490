// The control that takes a picture, with its framing.

import { asFailure, query } from "../data/server.js";
import { at } from "../data/store.js";
import { button, fill, h, problemList, explanation, select } from "../dom.js";
import { t } from "../words.js";
import { fileInput, PHOTOS, takingDrops, upload } from "./files.js";
import { followDrag, framingOf, isDrawing, pictureValue, pointWithin } from "./framing.js";

/** @typedef {import("../forms/slot.js").Slot} Slot */
/** @typedef {import("./framing.js").Framing} Framing */
/** @typedef {import("./framing.js").PictureValue} PictureValue */
/**
 * What these controls need of a form's slot. Outside a form, any object with these will do.
 * @typedef {Pick<Slot, "value" | "set"> & {form: {redraw: () => void}, own: Partial<Slot["own"]>}} FileSlot
 */

const STEP = 4; // percent, for an arrow key
const MOST_ZOOM = 4;
const FITS = ["crop", "portrait", "whole"];
/** @type {Record<string, {across: number, down: number}>} */
const ARROWS = {
  ArrowLeft: { across: -STEP, down: 0 },
  ArrowRight: { across: STEP, down: 0 },
  ArrowUp: { across: 0, down: -STEP },
  ArrowDown: { across: 0, down: STEP },
};

/**
 * Returns the control for a picture: a card's, a back's or the box's.
 * @param {FileSlot} slot
 */
export function pictureControl(slot) {
  /** @param {PictureValue | undefined} value */
  const replace = (value) => {
    slot.set(value);
    slot.form.redraw();
  };
  const label = t(slot.value ? "picture.change" : "picture.choose");
  const { take, trouble, controls } = chooser(slot, label, replace);
  if (!slot.value) {
    return [takingDrops(h(".drop", {}, h("span", {}, t("picture.drop")), controls), take), trouble];
  }
  const { photo, settings } = framingControls(slot);
  const remove = button(".quiet", t("remove"), () => replace(undefined));
  const beside = h(".framing", {}, settings, h(".row", {}, controls, remove));
  return [takingDrops(h(".drop.filled", {}, photo, beside), take), trouble];
}

/**
 * @param {FileSlot} slot
 * @param {string} label
 * @param {(value: PictureValue) => void} use
 */
function chooser({ own }, label, use) {
  const trouble = h(".trouble", { role: "alert" });
  /** @param {File[]} files */
  const take = async ([file]) => {
    fill(trouble, h("p.note", {}, t("uploading")));
    try {
      use(await upload("picture", file));
      fill(trouble);
    } catch (caught) {
      const failure = asFailure(caught);
      fill(trouble, problemList(failure.problems, { placed: false }) || explanation(failure));
    }
  };
  const { id, ...ofButton } = own;
  const input = fileInput({ id, accept: PHOTOS }, take);
  return { take, trouble, controls: [button("", label, () => input.click(), ofButton), input] };
}

/** @param {FileSlot} slot */
function framingControls(slot) {
  let framing = framingOf(slot.value);
  const marker = h("i.marker");
  const placeMarker = () => {
    const [across, down] = framing.focus;
    marker.style.left = `${across}%`;
    marker.style.top = `${down}%`;
  };
  /** @param {Partial<Framing>} changes */
  const change = (changes) => {
    const value = changes.fit === "automatic" ? framing.file : pictureValue({ ...framing, ...changes });
    framing = framingOf(value);
    slot.set(value);
    placeMarker();
    fitChoice.value = framing.fit;
    zoom.value = framing.zoom;
  };
  placeMarker();

  const name = slot.own["data-focus"];
  const photo = focusPicker(() => framing, change);
  photo.dataset.focus = `${name}.focus`;
  photo.append(marker);
  const zoom = h("input", { type: "range", min: 1, max: MOST_ZOOM, step: 0.1, "data-focus": `${name}.zoom` });
  zoom.value = framing.zoom;
  zoom.oninput = () => change({ zoom: Number(zoom.value) });
  const offered = isDrawing(framing.file) ? ["automatic", ...FITS] : FITS;
  const fits = offered.map((fit) => [fit, t(`picture.fit.${fit}`)]);
  const ofFit = { "aria-label": t("picture.fit"), "data-focus": `${name}.fit` };
  const fitChoice = select(fits, framing.fit, (/** @type {string} */ fit) => change({ fit }), ofFit);
  const settings = [
    h("small", {}, t("picture.frame")),
    h("label.row", {}, t("picture.zoom"), zoom),
    fitChoice,
  ];
  return { photo, settings };
}

/**
 * Returns the whole photo, on which a pointer or the arrow keys move the focus.
 * @param {() => Framing} current
 * @param {(changes: Partial<Framing>) => void} change
 * @returns {HTMLElement}
 */
function focusPicker(current, change) {
  const src = `/api${at("/picture")}?${query({ name: current().file })}`;
  /** @type {HTMLElement} */
  const photo = h(
    ".photo",
    { tabIndex: 0, role: "application", "aria-label": t("picture.frame") },
    h("img", { alt: "", draggable: false, src }),
  );
  photo.onkeydown = (event) => {
    const step = ARROWS[event.key];
    if (!step || photo.closest("fieldset:disabled")) return;
    event.preventDefault();
    const [across, down] = current().focus;
    change({ focus: [across + step.across, down + step.down] });
  };
  /** @param {import("./framing.js").Shares} point */
  const focusOn = ({ across, down }) => change({ focus: [100 * across, 100 * down] });
  photo.onpointerdown = (event) => {
    if (photo.closest("fieldset:disabled")) return;
    focusOn(pointWithin(photo, event));
    followDrag(photo, event, focusOn);
  };
  return photo;
}
