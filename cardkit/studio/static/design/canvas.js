// The card as the server drew it, under its lines and the frames of the selected layers.

import { writeNumber } from "../forms/number-text.js";
import { h } from "../dom.js";
import { t } from "../words.js";
import { cornersOf, handlePoint, HANDLES } from "./geometry.js";
import { isEmptyWindow } from "./picking.js";
import { svg } from "./svg.js";
import { isMovable } from "./tree.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Layer} Layer */
/** @typedef {import("./types.js").Lines} Lines */
/**
 * What a gesture adds to the drawing.
 * @typedef {{guides?: (number | null)[], marquee?: import("./types.js").Box, hovered?: Layer}} Marks
 */

// In pixels.
const AROUND_THE_CARD = 22;
const HANDLE_SIDE = 9;
const TURN_HANDLE_REACH = 20;
const SHORTEST_WITH_A_MIDDLE_HANDLE = 30;

export class Canvas {
  /** How many times larger the card is than when it just fits. */
  zoom = 1;
  showsLines = true;
  /** @type {Marks} */
  marks = {};
  /** In pixels to a millimetre. */
  scale = 6;

  /** @type {HTMLImageElement} */
  #picture = h("img", { alt: "", draggable: false });
  #overlay = svg("svg");
  /** @type {HTMLElement} */
  #sheet = h(".design-sheet", {}, this.#picture, this.#overlay);
  /** @type {HTMLElement} */
  element = h(
    ".design-canvas",
    { tabIndex: 0, role: "application", "aria-label": t("design.canvas") },
    this.#sheet,
  );
  #session;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /**
   * Returns where the pointer is on the card.
   * @param {MouseEvent} event
   * @returns {Point}
   */
  pointOf({ clientX, clientY }) {
    const { left, top } = this.#picture.getBoundingClientRect();
    const bleed = this.#session.view?.lines.bleed ?? 0;
    return [(clientX - left) / this.scale - bleed, (clientY - top) / this.scale - bleed];
  }

  /** Draws the card as things now stand. */
  draw() {
    const { view, layers, selection } = this.#session;
    this.#sheet.hidden = !view;
    if (!view) return;
    const { width, height, bleed } = view.lines;
    const [across, down] = [width + 2 * bleed, height + 2 * bleed];
    const room = [this.element.offsetWidth, this.element.offsetHeight].map(
      (side) => side - 2 * AROUND_THE_CARD,
    );
    this.scale = this.zoom * Math.max(1, Math.min(room[0] / across, room[1] / down));
    this.#sheet.style.width = `${across * this.scale}px`;
    this.#sheet.style.height = `${down * this.scale}px`;
    if (this.#picture.src !== view.image) this.#picture.src = view.image;

    this.#overlay.setAttribute("viewBox", `${-bleed} ${-bleed} ${across} ${down}`);
    this.#overlay.replaceChildren(
      ...layers.filter(isEmptyWindow).flatMap((layer) => this.#emptyWindow(layer)),
      ...this.#cardLines(view.lines),
      ...layers.flatMap((layer) => (layer.trouble ? frameOf(layer, layer.trouble) : [])),
      ...selection.flatMap((layer) => frameOf(layer, "selected")),
      ...this.#gestureMarks(view.lines),
      ...(selection.length === 1 && this.#session.isEditable ? this.#handles(selection[0]) : []),
    );
  }

  /** Brings the selection to the middle, or else the middle of the card. */
  scrollToSelection() {
    const target = (this.#overlay.querySelector("polygon.selected") ?? this.#sheet).getBoundingClientRect();
    const shown = this.element.getBoundingClientRect();
    const right = target.left + target.width / 2 - (shown.left + shown.width / 2);
    const down = target.top + target.height / 2 - (shown.top + shown.height / 2);
    this.element.scrollBy(right, down);
  }

  /** The width in pixels at which the picture is sharp. */
  get sharpWidth() {
    return Math.ceil(this.#sheet.offsetWidth * Math.max(1.25, devicePixelRatio));
  }

  /** @param {Lines} lines */
  #cardLines({ width, height, bleed, cut, safe }) {
    const [across, down] = [width + 2 * bleed, height + 2 * bleed];
    const outside = `M${-bleed} ${-bleed}h${across}v${down}h${-across}zM${cut.join(" ")}z`;
    if (!this.showsLines) return [svg("path.cut-off", { d: outside })];
    return [
      svg("path.bleed", { d: outside }),
      svg("polygon.cut", { points: cut.join(" ") }),
      svg("polygon.safe", { points: safe.join(" ") }),
    ];
  }

  /** @param {Layer} layer */
  #emptyWindow(layer) {
    if (!layer.place || !this.showsLines) return [];
    const [one, two, three, four] = cornersOf(layer.place);
    return [
      ...frameOf(layer, "empty-window"),
      svg("path.empty-window", { d: `M${one}L${three}M${two}L${four}` }),
    ];
  }

  /** @param {Lines} lines */
  #gestureMarks({ width, height, bleed }) {
    const { guides: [x = null, y = null] = [], marquee, hovered } = this.marks;
    const marks = hovered ? frameOf(hovered, "hovered") : [];
    if (x !== null) marks.push(svg("path.guide", { d: `M${x} ${-bleed}V${height + bleed}` }));
    if (y !== null) marks.push(svg("path.guide", { d: `M${-bleed} ${y}H${width + bleed}` }));
    if (marquee) {
      const [left, top, across, down] = marquee;
      marks.push(svg("rect.marquee", { x: left, y: top, width: across, height: down }));
    }
    return marks;
  }

  /** @param {Layer} layer */
  #handles(layer) {
    if (!isMovable(layer)) return [];
    const { place } = layer;
    const side = HANDLE_SIDE / this.scale;
    const drawn = [];
    for (const handle of HANDLES) {
      // On a thin box, the handles would leave nothing to drag it by.
      const [isNarrow, isLow] = [2, 3].map(
        (index) => place.box[index] * this.scale < SHORTEST_WITH_A_MIDDLE_HANDLE,
      );
      const isCrowded = (handle[0] === 0 && isNarrow) || (handle[1] === 0 && isLow && isNarrow);
      const isOfALine = handle[1] !== 0 && place.box[3] * this.scale < HANDLE_SIDE;
      if (isCrowded || isOfALine) continue;
      const [x, y] = handlePoint(place, handle);
      const square = { x: x - side / 2, y: y - side / 2, width: side, height: side };
      drawn.push(svg("rect.handle", { ...square, "data-handle": handle.join() }));
    }
    const top = handlePoint(place, [0, -1]);
    const [x, y] = handlePoint(place, [0, -1 - (2 * TURN_HANDLE_REACH) / this.scale / place.box[3]]);
    const turner = svg("circle.handle", { cx: x, cy: y, r: side * 0.6, "data-handle": "turn" });
    turner.append(svg("title", {}, t("design.turn-handle")));
    const all = [svg("path.selected", { d: `M${top}L${x} ${y}` }), turner, ...drawn];
    return this.#session.isDragging ? [...all, this.#measure(layer.place)] : all;
  }

  /** @param {import("./types.js").Place} place */
  #measure(place) {
    const [width, height] = place.box.slice(2).map((side) => writeNumber(Math.round(side * 10) / 10));
    const words = `${width} × ${height} mm${place.turn ? `, ${Math.round(place.turn)}°` : ""}`;
    const lowest = Math.max(...cornersOf(place).map(([, y]) => y));
    const at = { x: handlePoint(place, [0, 0])[0], y: lowest + 20 / this.scale };
    return svg("text.measure", { ...at, "font-size": 12 / this.scale }, words);
  }
}

/**
 * @param {Layer} layer
 * @param {string} look
 */
function frameOf({ place }, look) {
  return place ? [svg(`polygon.${look}`, { points: cornersOf(place).join(" ") })] : [];
}
