// Turns what the pointer does on the canvas into selections and edits.

import {
  boundsOf,
  boxAround,
  handlePoint,
  isUpright,
  movedBox,
  resizedBox,
  turnTowards,
} from "./geometry.js";
import { fillsTheCard, isInFrame, layerAt, layersWithin, wholeBadge } from "./picking.js";
import { snappedTurn, snappedWay, targetsFor } from "./snapping.js";
import { isInside, isMovable, layersIn, outerId, outermost, toggled } from "./tree.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Layer} Layer */
/** @typedef {Layer & {place: import("./types.js").Place}} PlacedLayer */
/** @typedef {(way: Point, event: PointerEvent) => void} Drag Is told how far the pointer has come. */

// In pixels.
const LEAST_DRAG = 3;
const SNAP_REACH = 5;
const PICK_REACH = 2;

const KEEPING_THEIR_SHAPE = ["ellipse", "icon", "wedge", "path"];

export class Gestures {
  isSnapping = true;
  /** @type {{start: Point, drag: Drag, click: () => void, hasMoved: boolean} | null} */
  #press = null;
  #session;
  #canvas;

  /**
   * @param {import("./session.js").Session} session
   * @param {import("./canvas.js").Canvas} canvas
   */
  constructor(session, canvas) {
    this.#session = session;
    this.#canvas = canvas;
    const { element } = canvas;
    element.onpointerdown = (event) => this.#onPress(event);
    element.onpointermove = (event) => this.#onMove(event);
    element.onpointerup = () => this.#end(true);
    element.onpointercancel = () => this.#end(false);
    element.ondragstart = () => false; // the browser would drag any text that is selected on the page
    element.onpointerleave = () => this.#mark({});
  }

  /** Takes back the drag that is under way, and tells whether there was one. */
  cancel() {
    const wasPressed = this.#press !== null;
    this.#end(false);
    return wasPressed;
  }

  /**
   * Returns the layer that has drawn what is under the pointer.
   * @param {MouseEvent} event
   */
  layerUnder(event) {
    return layerAt(this.#session.layers, this.#canvas.pointOf(event), PICK_REACH / this.#canvas.scale);
  }

  /** @param {PointerEvent} event */
  #onPress(event) {
    const { element } = this.#canvas;
    const isOnScrollBar =
      event.target === element &&
      (event.offsetX > element.clientWidth || event.offsetY > element.clientHeight);
    if (event.button !== 0 || !event.isPrimary || !this.#session.view || isOnScrollBar) return;
    const handle = event.target instanceof SVGElement ? event.target.dataset.handle : undefined;
    element.focus({ preventScroll: true });
    element.setPointerCapture(event.pointerId);
    this.#session.finish();

    const start = this.#canvas.pointOf(event);
    const [first] = this.#session.selection.filter(isMovable);
    if (handle && first) {
      const [across, down] = handle.split(",").map(Number);
      const drag = handle === "turn" ? this.#turning(first, start) : this.#resizing(first, [across, down]);
      this.#press = { start, drag, click: () => {}, hasMoved: false };
      return;
    }
    const hit = this.layerUnder(event);
    const isAdding = event.shiftKey || event.ctrlKey || event.metaKey;
    const dragged = isAdding ? [] : this.#draggedFrom(start, hit);
    const drag = dragged.length > 0 ? this.#moving(dragged) : this.#marquee(start, isAdding);
    this.#press = { start, drag, click: () => this.#click(hit, isAdding), hasMoved: false };
  }

  /** @param {PointerEvent} event */
  #onMove(event) {
    const press = this.#press;
    if (!press) {
      const hovered = this.layerUnder(event);
      if (hovered?.id !== this.#canvas.marks.hovered?.id) this.#mark({ hovered });
      return;
    }
    const [x, y] = this.#canvas.pointOf(event);
    /** @type {Point} */
    const way = [x - press.start[0], y - press.start[1]];
    press.hasMoved ||= Math.hypot(...way) * this.#canvas.scale >= LEAST_DRAG;
    if (press.hasMoved) press.drag(way, event);
  }

  /** @param {boolean} isKept */
  #end(isKept) {
    const press = this.#press;
    if (!press) return;
    this.#press = null;
    this.#session.finish(isKept);
    this.#canvas.marks = {};
    if (isKept && !press.hasMoved) press.click();
    else this.#session.select(this.#session.selected);
  }

  /**
   * @param {Layer | undefined} hit
   * @param {boolean} isAdding
   */
  #click(hit, isAdding) {
    const { selected } = this.#session;
    if (!isAdding) this.#session.select(hit ? [hit.id] : []);
    else if (hit) this.#session.select(toggled(selected, hit.id));
  }

  /**
   * A press on the selection drags it, as does one on what shows through it. A ground is not dragged.
   * @param {Point} point
   * @param {Layer | undefined} hit
   */
  #draggedFrom(point, hit) {
    const { layers, selection, view, isEditable } = this.#session;
    if (!view || !isEditable) return [];
    /** @param {Layer | undefined} layer */
    const heightOf = (layer) => layers.findIndex(({ id }) => id === layer?.id);
    const isOnSelection = selection.some((layer) => {
      if (fillsTheCard(layer, view.lines)) return false;
      if (hit && (hit.id === layer.id || isInside(hit.id, layer.id))) return true;
      return isInFrame(layer, point) && heightOf(hit) < heightOf(layer);
    });
    if (isOnSelection) return outermost(selection).filter(isMovable);
    if (!hit || fillsTheCard(hit, view.lines)) return [];
    return wholeBadge(layers, hit, view.lines).filter(isMovable);
  }

  /**
   * @param {PlacedLayer[]} layers
   * @returns {Drag}
   */
  #moving(layers) {
    const bounds = boundsOf(...layers.map(({ place }) => place));
    const snap = this.#snapper(layers);
    return (pointerWay, event) => {
      this.#session.selected = layers.map(({ id }) => id);
      const { way, guides } = snap(bounds, pointerWay, event);
      this.#canvas.marks = { guides };
      this.#edit(layers.map(({ id, place }) => [id, { box: movedBox(place, way) }]));
    };
  }

  /**
   * @param {PlacedLayer} layer
   * @param {Point} handle
   * @returns {Drag}
   */
  #resizing(layer, handle) {
    const { id, place, values } = layer;
    const [x, y] = handlePoint(place, handle);
    const snap = this.#snapper(isUpright(place) ? [layer] : []);
    return (pointerWay, event) => {
      const { way, guides } = snap([x, y, 0, 0], pointerWay, event);
      const keepsShape = KEEPING_THEIR_SHAPE.includes(values.type) !== event.shiftKey;
      this.#canvas.marks = { guides: guides.map((guide, axis) => (handle[axis] ? guide : null)) };
      this.#edit([[id, { box: resizedBox(place, handle, [x + way[0], y + way[1]], keepsShape) }]]);
    };
  }

  /**
   * @param {PlacedLayer} layer
   * @param {Point} start
   * @returns {Drag}
   */
  #turning({ id, place, values, is_mirrored }, start) {
    return (way, event) => {
      const towards = turnTowards(place, [start[0] + way[0], start[1] + way[1]]);
      const turn = this.isSnapping && !event.altKey ? snappedTurn(towards) : Math.round(towards);
      const rotate = ((values.rotate ?? 0) + (turn - place.turn) * (is_mirrored ? -1 : 1)) % 360;
      this.#edit([[id, { values: { rotate: Math.round(rotate) || null } }]]);
    };
  }

  /**
   * @param {Point} start
   * @param {boolean} isAdding
   * @returns {Drag}
   */
  #marquee(start, isAdding) {
    const kept = isAdding ? this.#session.selected : [];
    return (way) => {
      const marquee = boxAround([start, [start[0] + way[0], start[1] + way[1]]]);
      const within = layersWithin(this.#session.layers, marquee).map(({ id }) => id);
      this.#session.selected = [...new Set([...kept, ...within])];
      this.#mark({ marquee });
    };
  }

  /**
   * Returns what snaps some layers to the card and to their neighbours. With no layers, nothing snaps.
   * @param {PlacedLayer[]} dragged
   * @returns {(box: import("./types.js").Box, way: Point, event: PointerEvent) => import("./snapping.js").Snapped}
   */
  #snapper(dragged) {
    const { layers, view } = this.#session;
    if (dragged.length === 0 || !view) return (_, way) => ({ way, guides: [] });
    const neighbours = layersIn(layers, outerId(dragged[0].id)).filter(isMovable);
    const others = neighbours.filter(({ id, is_shown, component }) => {
      return (is_shown || !component) && !dragged.some((layer) => layer.id === id);
    });
    const boxes = others.map(({ place }) => boundsOf(place));
    const targets = targetsFor(view.lines, dragged[0].place, boxes);
    return (box, way, event) => {
      if (!this.isSnapping || event.altKey) return { way, guides: [] };
      return snappedWay(box, way, targets, SNAP_REACH / this.#canvas.scale);
    };
  }

  /** @param {[string, import("./types.js").Edit][]} edits */
  #edit(edits) {
    this.#session.isDragging = true;
    this.#session.edit(edits);
  }

  /** @param {import("./canvas.js").Marks} marks */
  #mark(marks) {
    this.#canvas.marks = marks;
    this.#canvas.draw();
  }
}
