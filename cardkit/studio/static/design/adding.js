// What can be added to a card: each thing is clicked, or dragged to its place.

import { fileInput, PHOTOS, takingDrops, upload } from "../cards/files.js";
import { button, h, update } from "../dom.js";
import { askForIcon } from "../icons/picker.js";
import { t } from "../words.js";
import { fieldLabel } from "./labels.js";
import { sign } from "./svg.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {{sort: string, name?: string}} Thing */
/** @typedef {{at?: import("./types.js").Point, onto?: string}} Spot */

const DRAGGED_THING = "application/x-cardkit-thing";

/**
 * Returns the name of a picture's file, once it is in the deck.
 * @param {File} file
 */
export async function uploadedName(file) {
  const picture = await upload("picture", file);
  return typeof picture === "string" ? picture : picture.file;
}

export class Adding {
  /** @type {HTMLElement} */
  element = h("section.design-adding");
  /** @type {Spot} Where the picture goes that is being chosen. */
  #spot = {};
  #files = fileInput({ accept: PHOTOS }, ([file]) => this.#addPicture(file, this.#spot));
  #session;
  #canvas;
  /** Is called when words have been added, which the user will want to replace. */
  onNewWords = () => {};

  /**
   * @param {Session} session
   * @param {import("./canvas.js").Canvas} canvas
   * @param {import("./gestures.js").Gestures} gestures
   */
  constructor(session, canvas, gestures) {
    this.#session = session;
    this.#canvas = canvas;
    /** @type {Spot} */
    let dropped = {};
    canvas.element.addEventListener("drop", (event) => {
      dropped = { at: canvas.pointOf(event), onto: gestures.layerUnder(event)?.id };
      const thing = event.dataTransfer?.getData(DRAGGED_THING);
      if (thing) this.#add(JSON.parse(thing), dropped);
    });
    if (session.isEditable) takingDrops(canvas.element, ([file]) => this.#addPicture(file, dropped));
  }

  draw() {
    const session = this.#session;
    const { surroundings, language } = session;
    if (!surroundings || !language) return;
    const things = [
      this.#tool({ sort: "text", name: t("design.new-text") }, "text", t("design.add.text")),
      this.#tool({ sort: "picture" }, "image", t("design.add.picture")),
      this.#tool({ sort: "icon" }, "icon", t("design.add.icon")),
    ];
    const shapes = Object.keys(language.shapes).map((name) => {
      const label = t(`design.shape.${name}`);
      return this.#button(".tool", { sort: "shape", name }, sign(name), {
        title: label,
        "aria-label": label,
      });
    });
    const fields = surroundings.fields.map(({ id }) => {
      const isMissed = surroundings.unprinted.includes(id);
      const title = t(isMissed ? "design.field-missed" : "design.field-help");
      return this.#button(
        isMissed ? ".chip.missed" : ".chip",
        { sort: "field", name: id },
        fieldLabel(session, id),
        { title },
      );
    });
    const parts = surroundings.is_from_a_look ? [] : surroundings.components;
    update(
      this.element,
      h("h2", {}, t("add")),
      h(".things", {}, things),
      h(".shapes", {}, shapes),
      h("h2", {}, t("design.fields"), h("small", {}, t("design.fields-help"))),
      h(".chips", {}, fields),
      parts.length > 0 &&
        h(
          "details",
          {},
          h("summary", {}, t("design.parts")),
          h(
            ".chips",
            {},
            parts.map((name) => this.#button(".chip", { sort: "component", name }, name)),
          ),
        ),
      this.#files,
    );
  }

  /**
   * @param {Thing} thing
   * @param {string} signName
   * @param {string} label
   */
  #tool(thing, signName, label) {
    return this.#button(".tool", thing, [sign(signName), label]);
  }

  /**
   * @param {string} look
   * @param {Thing} thing
   * @param {unknown} content
   */
  #button(look, thing, content, more = {}) {
    const written = JSON.stringify(thing);
    /** @param {DragEvent} event */
    const ondragstart = (event) => event.dataTransfer?.setData(DRAGGED_THING, written);
    const marks = {
      draggable: true,
      ondragstart,
      "data-thing": written,
      disabled: !this.#session.isEditable,
    };
    return button(look, content, () => this.#add(thing, {}), { ...marks, ...more });
  }

  /**
   * @param {Thing} thing
   * @param {Spot} spot
   */
  async #add({ sort, name }, spot) {
    if (sort === "picture" && !name) {
      this.#spot = spot;
      this.#files.click();
      return;
    }
    const chosen = sort === "icon" ? await askForIcon() : name;
    if (!chosen) return;
    this.#canvas.element.focus({ preventScroll: true });
    await this.#session.act({ do: "add", sort, name: chosen, ...spot });
    if (sort === "text") this.onNewWords();
  }

  /**
   * @param {File} file
   * @param {Spot} spot
   */
  async #addPicture(file, spot) {
    await this.#add({ sort: "picture", name: await uploadedName(file) }, spot);
  }
}
