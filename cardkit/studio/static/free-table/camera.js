// Decides which part of the table is in sight, and lets the player move that and zoom.

import { boxAround } from "./geometry.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./geometry.js").Box} Box */

/** Pixels to a millimetre. */
const SCALES = { least: 0.15, most: 8 };
const LEAST_SCALE_FOR_NAMES = 0.5;
/** Around the piles when they are fitted in, in pixels. Their names hang at the bottom. */
const MARGIN = { side: 14, top: 18, bottom: 40 };
/** The sight has room for at least this many cards, so that there is bare table to play on. */
const FEWEST_CARDS = { across: 4.4, down: 2.9 };
const FARTHEST_MM = 50_000;
const ZOOM_PER_WHEEL_PIXEL = 0.0015;
const PIXELS_PER_WHEEL_LINE = 30;

/** The view of the felt. It sets `--mm`, the length of a millimetre, by which the piles place themselves. */
export class Camera {
  /** Whether the player has left the view to the table, which then keeps every pile in sight. */
  isAutomatic = true;
  scale = 1;
  /** @type {Point} The point of the table that is in the felt's top left corner. */
  #corner = { x: 0, y: 0 };
  /** @type {Map<number, Point>} The pointers that are moving the table, by their ids. */
  #pointers = new Map();
  /** Whether the latest of them was pressed beside the cards. */
  #isOnBareFelt = false;
  #felt;
  #surface;

  /**
   * @param {HTMLElement} felt
   * @param {HTMLElement} surface What the piles lie on. It is moved within the felt.
   */
  constructor(felt, surface) {
    this.#felt = felt;
    this.#surface = surface;
    felt.addEventListener("pointerdown", (event) => this.#press(event));
    felt.addEventListener("pointermove", (event) => this.#move(event));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel", "lostpointercapture"])) {
      felt.addEventListener(type, (event) => this.#pointers.delete(event.pointerId));
    }
    felt.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /** @returns {Box} The part of the table that is in sight. */
  get sight() {
    const width = this.#felt.clientWidth / this.scale;
    const height = this.#felt.clientHeight / this.scale;
    return { x: this.#corner.x + width / 2, y: this.#corner.y + height / 2, width, height };
  }

  /**
   * Returns the point of the table that is under a point of the window.
   * @param {Point} point
   */
  onTable(point) {
    const { left, top } = this.#felt.getBoundingClientRect();
    return {
      x: this.#corner.x + (point.x - left) / this.scale,
      y: this.#corner.y + (point.y - top) / this.scale,
    };
  }

  /**
   * Returns the part of the table that is under an element.
   * @param {Element} element
   * @returns {Box}
   */
  boxUnder(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const centre = this.onTable({ x: x + width / 2, y: y + height / 2 });
    return { ...centre, width: width / this.scale, height: height / this.scale };
  }

  /**
   * Brings all these boxes into sight, at the top of the felt.
   * @param {Box[]} boxes
   * @param {number} keptClear How many more pixels to leave bare at the bottom.
   */
  fit(boxes, keptClear = 0) {
    this.isAutomatic = true;
    if (!boxes.length) return;
    const { clientWidth, clientHeight } = this.#felt;
    const all = boxAround(boxes);
    const scale = Math.min(
      (clientWidth - 2 * MARGIN.side) / all.width,
      (clientHeight - MARGIN.top - MARGIN.bottom - keptClear) / all.height,
      clientWidth / (FEWEST_CARDS.across * Math.max(...boxes.map((box) => box.width))),
      clientHeight / (FEWEST_CARDS.down * Math.max(...boxes.map((box) => box.height))),
    );
    this.scale = between(SCALES.least, scale, SCALES.most);
    this.#look(all.x - clientWidth / 2 / this.scale, all.y - all.height / 2 - MARGIN.top / this.scale);
  }

  /**
   * Puts a point of the table in the middle of the felt.
   * @param {Point} point
   */
  centreOn(point) {
    const { width, height } = this.sight;
    this.#look(point.x - width / 2, point.y - height / 2);
  }

  /**
   * Zooms in, or out if the factor is less than 1.
   * @param {number} factor
   * @param {Point} still The point of the table that stays where it is.
   */
  zoom(factor, still = this.sight) {
    const scale = between(SCALES.least, this.scale * factor, SCALES.most);
    const shrinking = this.scale / scale;
    this.scale = scale;
    this.isAutomatic = false;
    this.#look(
      still.x - (still.x - this.#corner.x) * shrinking,
      still.y - (still.y - this.#corner.y) * shrinking,
    );
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.isPrimary) this.#pointers.clear();
    this.#isOnBareFelt = event.target === this.#felt && event.button === 0;
    if (this.#isOnBareFelt) this.#felt.setPointerCapture(event.pointerId);
    else if (event.pointerType !== "touch") return;
    this.#pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  }

  /** One finger moves the bare table. Two zoom it, wherever they are. @param {PointerEvent} event */
  #move(event) {
    const before = this.#pointers.get(event.pointerId);
    const now = { x: event.clientX, y: event.clientY };
    if (!before || distance(before, now) < 2) return;
    this.#pointers.set(event.pointerId, now);
    const other = [...this.#pointers.values()].find((point) => point !== now);
    if (other) {
      this.zoom(distance(now, other) / Math.max(1, distance(before, other)), this.onTable(other));
      return;
    }
    if (!this.#isOnBareFelt) return;
    this.isAutomatic = false;
    this.#look(
      this.#corner.x - (now.x - before.x) / this.scale,
      this.#corner.y - (now.y - before.y) / this.scale,
    );
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    const pixels = isInPixels ? event.deltaY : event.deltaY * PIXELS_PER_WHEEL_LINE;
    this.zoom(Math.exp(-pixels * ZOOM_PER_WHEEL_PIXEL), this.onTable({ x: event.clientX, y: event.clientY }));
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #look(x, y) {
    this.#corner = { x: between(-FARTHEST_MM, x, FARTHEST_MM), y: between(-FARTHEST_MM, y, FARTHEST_MM) };
    this.#surface.style.setProperty("--mm", `${this.scale}px`);
    this.#surface.classList.toggle("far", this.scale < LEAST_SCALE_FOR_NAMES);
    this.#surface.style.translate = `${-this.#corner.x * this.scale}px ${-this.#corner.y * this.scale}px`;
  }
}

/**
 * @param {number} least
 * @param {number} value
 * @param {number} most
 */
function between(least, value, most) {
  return Math.max(least, Math.min(value, most));
}

/**
 * @param {Point} one
 * @param {Point} other
 */
function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}
