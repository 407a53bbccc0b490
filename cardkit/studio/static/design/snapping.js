// Draws what is being dragged to the lines near it, or else to a grid, so that its numbers come out round.

import { boundsOf, scaleOf } from "./geometry.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Box} Box */
/**
 * What can be snapped to across the card, or down it. The grid is measured from the nearer of its two ends.
 * @typedef {{lines: number[], start: number, end: number, step: number}} Targets
 */
/** @typedef {{way: Point, guides: (number | null)[]}} Snapped The guides are the lines that were met. */

const GRID_STEP = 0.5;
const USUAL_TURNS = 15;
const TURN_REACH = 4;

/**
 * Returns the targets across and down: the card's, those of the enclosing box, and those of other layers.
 * @param {import("./types.js").Lines} card
 * @param {import("./types.js").Place} place Of the layer that is dragged.
 * @param {Box[]} others
 * @returns {Targets[]}
 */
export function targetsFor({ width, height, margin }, place, others) {
  const parent = boundsOf({ ...place, box: place.parent, turn: 0 });
  /** @type {Box[]} */
  const boxes = [[0, 0, width, height], [margin, margin, width - 2 * margin, height - 2 * margin], parent];
  // So that a second corner can be made to match the first.
  const mirrored = others.flatMap(([x, , across]) => [width - x, width - x - across]);
  return [0, 1].map((axis) => {
    const lines = [...boxes, ...others].flatMap((box) => edgesAndMiddle(box, axis));
    return {
      lines: axis === 0 ? [...lines, ...mirrored] : lines,
      start: parent[axis],
      end: parent[axis] + parent[axis + 2],
      step: GRID_STEP * scaleOf(place),
    };
  });
}

/**
 * Returns how far a box should move, if the pointer has moved some way. A point is a box with no size.
 * @param {Box} box
 * @param {Point} way
 * @param {Targets[]} targets
 * @param {number} reach How near a line must be.
 * @returns {Snapped}
 */
export function snappedWay(box, way, targets, reach) {
  const [across, down] = targets.map((each, axis) =>
    snapAlong(edgesAndMiddle(box, axis), way[axis], each, reach),
  );
  return { way: [across.way, down.way], guides: [across.guide, down.guide] };
}

/**
 * @param {number[]} marks The start, the middle and the end of what moves.
 * @param {number} way
 * @param {Targets} targets
 * @param {number} reach
 */
function snapAlong(marks, way, { lines, start, end, step }, reach) {
  /** @type {{way: number, guide: number | null}[]} */
  const offers = lines.flatMap((line) => marks.map((mark) => ({ way: line - mark, guide: line })));
  offers.push({ way: 0, guide: null }); // a drag straight down must not change how far across it lies
  const nearest = offers.reduce((best, offer) =>
    Math.abs(offer.way - way) < Math.abs(best.way - way) - 1e-6 ? offer : best,
  );
  if (Math.abs(nearest.way - way) <= reach) return nearest;

  const wanted = marks[0] + way;
  const origin = wanted > (start + end) / 2 ? end : start;
  return { way: origin + Math.round((wanted - origin) / step) * step - marks[0], guide: null };
}

/**
 * Returns a turn in whole degrees, which near a usual angle is that angle.
 * @param {number} degrees
 */
export function snappedTurn(degrees) {
  const usual = Math.round(degrees / USUAL_TURNS) * USUAL_TURNS;
  return Math.abs(usual - degrees) <= TURN_REACH ? usual : Math.round(degrees);
}

/**
 * @param {Box} box
 * @param {number} axis 0 is across, and 1 is down.
 */
function edgesAndMiddle(box, axis) {
  return [0, 0.5, 1].map((share) => box[axis] + share * box[axis + 2]);
}
