// The list of layers, with the topmost first. Rows are selected, hidden, and dragged into another order.

import { button, fill, h, keepingFocus, tick } from "../dom.js";
import { t } from "../words.js";
import { layerCommands } from "./commands.js";
import { commandButtons } from "./controls.js";
import { layerLabel, shapeOf } from "./labels.js";
import { sign } from "./svg.js";
import { isInside, layersIn, toggled } from "./tree.js";

/** @typedef {import("./types.js").Layer} Layer */

const DRAGGED_LAYER = "application/x-cardkit-layer";
const DEEPEST_INDENT = 7;

export class LayerList {
  /** @type {HTMLElement} */
  #rows = h("ul.layer-rows", { "aria-label": t("design.layers") });
  /** @type {HTMLElement} */
  #foot = h(".layer-foot");
  /** @type {HTMLElement} */
  element = h("section.design-layers", {}, h("h2", {}, t("design.layers")), this.#rows, this.#foot);
  /** @type {Map<string, boolean>} By id, where the user has opened or closed one. */
  #opened = new Map();
  #showsAll = false;
  /** @type {Node | null} A copy of what was last drawn. */
  #drawn = null;
  #selected = "";
  #session;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Draws the list, unless it would look the same: a row that is replaced in mid-click loses the click. */
  draw() {
    const session = this.#session;
    const { layers, selected, surroundings } = session;
    const isNewSelection = selected.join() !== this.#selected;
    this.#selected = selected.join();
    for (const { id } of layers) {
      if (isNewSelection && selected.some((each) => isInside(each, id))) this.#opened.set(id, true);
    }
    const rows = this.#rowsIn(layers, "");
    const hasOthers = layers.some((layer) => this.#isOfOtherCards(layer));
    const foot = [
      commandButtons(layerCommands(session)),
      surroundings?.is_from_a_look &&
        hasOthers &&
        tick(t("design.all-layers"), this.#showsAll, this.#showAll),
    ];
    const drawn = h("", {}, rows, foot);
    if (!isNewSelection && drawn.isEqualNode(this.#drawn)) return;
    this.#drawn = drawn.cloneNode(true);
    keepingFocus(this.element, () => {
      fill(this.#rows, rows);
      fill(this.#foot, foot);
    });
    if (isNewSelection) this.#scrollToSelection();
  }

  /** @param {boolean} showsAll */
  #showAll = (showsAll) => {
    this.#showsAll = showsAll;
    this.draw();
  };

  #scrollToSelection() {
    const row = this.#rows.querySelector(".selected")?.getBoundingClientRect();
    const list = this.#rows.getBoundingClientRect();
    if (row && (row.top < list.top || row.bottom > list.bottom))
      this.#rows.scrollTop += row.top - list.top - list.height / 2;
  }

  /**
   * A bundled look has many layers for other sorts of card, and gaps, which would bury those of this one.
   * @param {Layer} layer
   */
  #isOfOtherCards({ id, is_shown, values, component }) {
    const { selected, view } = this.#session;
    if (component === null || values.hidden || selected.includes(id)) return false;
    const holdsLayers = values.type === "group" || values.type === "component";
    return !is_shown || (holdsLayers && !view?.layers.some((each) => isInside(each.id, id)));
  }

  /**
   * Returns the layers to list inside another. In a look, a group of one stands aside for that one.
   * @param {Layer[]} layers
   * @param {string} outer
   * @returns {Layer[]}
   */
  #listedIn(layers, outer) {
    const inner = layersIn(layers, outer);
    if (this.#showsAll || !this.#session.surroundings?.is_from_a_look) return inner;
    const ofThisCard = inner.filter((layer) => !this.#isOfOtherCards(layer));
    return ofThisCard.flatMap((layer) => {
      const within = this.#listedIn(layers, layer.id);
      const isOnlyAWrapper = within.length === 1 && !this.#session.selected.includes(layer.id);
      return isOnlyAWrapper && !layer.values.hidden ? within : [layer];
    });
  }

  /**
   * @param {Layer[]} layers
   * @param {string} outer
   * @param {number} depth
   * @returns {HTMLElement[]}
   */
  #rowsIn(layers, outer, depth = 0) {
    const listed = this.#listedIn(layers, outer);
    return listed.toReversed().flatMap((layer) => {
      const hasInner = layers.some(({ id }) => isInside(id, layer.id));
      const isOpen = hasInner && (this.#opened.get(layer.id) ?? listed.length < 3);
      const row = this.#row(layer, hasInner, isOpen);
      row.style.setProperty("--depth", String(Math.min(depth, DEEPEST_INDENT)));
      return [row, ...(isOpen ? this.#rowsIn(layers, layer.id, depth + 1) : [])];
    });
  }

  /**
   * @param {Layer} layer
   * @param {boolean} hasInner
   * @param {boolean} isOpen
   */
  #row(layer, hasInner, isOpen) {
    const session = this.#session;
    const { id, values } = layer;
    const isSelected = session.selected.includes(id);
    const label = layerLabel(session, layer);
    /** @param {MouseEvent} event */
    const choose = ({ shiftKey, ctrlKey, metaKey }) =>
      session.select(shiftKey || ctrlKey || metaKey ? toggled(session.selected, id) : [id]);
    const fold = () => {
      this.#opened.set(id, !isOpen);
      this.draw();
    };
    const hide = () => {
      session.edit([[id, { values: { hidden: values.hidden ? null : true } }]]);
      session.finish();
    };
    const hideLabel = t(values.hidden ? "design.show" : "design.hide", { name: label });
    const row = h(
      "li",
      {
        draggable: session.isEditable,
        "data-id": id,
      },
      hasInner
        ? button(".fold", "", fold, {
            "aria-expanded": isOpen,
            "aria-label": t("design.open", { name: label }),
            "data-focus": `fold ${id}`,
          })
        : h("span.fold"),
      button(".name", [sign(shapeOf(session, layer)), h("span", {}, label)], choose, {
        "aria-pressed": isSelected,
        "data-focus": `layer ${id}`,
        title: layer.is_shown || values.hidden ? label : t("design.not-on-this-card"),
      }),
      button(".eye", sign(values.hidden ? "hidden" : "shown"), hide, {
        title: hideLabel,
        "aria-label": hideLabel,
        "data-focus": `eye ${id}`,
        disabled: !session.isEditable,
      }),
    );
    row.classList.toggle("selected", isSelected);
    row.classList.toggle("absent", !layer.is_shown);
    row.classList.toggle("is-hidden", Boolean(values.hidden));
    if (layer.trouble) row.classList.add(layer.trouble);
    this.#letDrag(row, layer);
    return row;
  }

  /**
   * @param {HTMLElement} row
   * @param {Layer} layer
   */
  #letDrag(row, { id, values }) {
    /** @param {DragEvent} event */
    const whereOn = ({ clientY }) => {
      const { top, height } = row.getBoundingClientRect();
      const share = (clientY - top) / height;
      if (values.type === "group" && share > 0.3 && share < 0.7) return "inside";
      return share < 0.5 ? "above" : "below";
    };
    row.ondragstart = (event) => event.dataTransfer?.setData(DRAGGED_LAYER, id);
    row.ondragover = (event) => {
      if (event.dataTransfer?.types.includes(DRAGGED_LAYER)) row.dataset.drop = whereOn(event);
    };
    row.ondragleave = () => delete row.dataset.drop;
    row.ondrop = (event) => {
      delete row.dataset.drop;
      const dragged = event.dataTransfer?.getData(DRAGGED_LAYER);
      if (dragged && dragged !== id)
        return this.#session.act({ do: "move", where: whereOn(event) }, [dragged, id]);
    };
  }
}
