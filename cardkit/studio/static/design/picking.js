// Finds the layers under the pointer, from the areas that the server says they cover.

import { boundsOf, cornersOf, holds } from "./geometry.js";
import { outermost } from "./tree.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Layer} Layer */

/**
 * Returns the topmost layer that has drawn something at a point.
 * @param {Layer[]} layers
 * @param {Point} point
 * @param {number} reach How near the edge of a shape will do.
 */
export function layerAt(layers, point, reach) {
  return layers.findLast((layer) => {
    if (isEmptyWindow(layer)) return isInFrame(layer, point);
    return layer.place?.areas.some(({ corners, clip, is_line }) => {
      if (!holds(clip, point)) return false;
      return (!is_line && isInPolygon(corners, point)) || distanceToEdge(corners, point) <= reach;
    });
  });
}

/**
 * Tells whether a layer is the place for a picture that this card lacks, and that the design itself lists.
 * @param {Layer} layer
 */
export function isEmptyWindow({ values, is_shown, place, component }) {
  return values.type === "image" && !is_shown && place !== null && component === null;
}

/**
 * Tells whether a point lies within a layer's box.
 * @param {Layer} layer
 * @param {Point} point
 */
export function isInFrame({ place }, point) {
  return place !== null && isInPolygon(cornersOf(place), point);
}

/**
 * Returns the outermost of the layers on the card that lie wholly within a box.
 * @param {Layer[]} layers
 * @param {import("./types.js").Box} box
 */
export function layersWithin(layers, box) {
  const within = layers.filter((layer) => {
    const isSeen = layer.is_shown || isEmptyWindow(layer);
    return isSeen && layer.place && cornersOf(layer.place).every((corner) => holds(box, corner));
  });
  return outermost(within);
}

/**
 * Tells whether a layer is a ground, which takes up most of the card both ways.
 * @param {Layer} layer
 * @param {import("./types.js").Lines} card
 */
export function fillsTheCard({ place }, { width, height, margin }) {
  if (!place) return false;
  const [, , across, down] = boundsOf(place);
  return across >= width - 2 * margin && down >= height - 2 * margin;
}

/**
 * A line from a point to the right crosses the edge an odd number of times if the point is inside.
 * @param {Point[]} corners
 * @param {Point} point
 */
function isInPolygon(corners, [x, y]) {
  const crossed = sidesOf(corners).filter(([[x1, y1], [x2, y2]]) => {
    const spansIt = Math.min(y1, y2) <= y && y < Math.max(y1, y2);
    return spansIt && x < x1 + ((y - y1) / (y2 - y1)) * (x2 - x1);
  });
  return crossed.length % 2 === 1;
}

/**
 * @param {Point[]} corners
 * @param {Point} point
 */
function distanceToEdge(corners, [x, y]) {
  const distances = sidesOf(corners).map(([[x1, y1], [x2, y2]]) => {
    const [across, down] = [x2 - x1, y2 - y1];
    const along = ((x - x1) * across + (y - y1) * down) / (across ** 2 + down ** 2 || 1);
    const share = Math.min(1, Math.max(0, along));
    return Math.hypot(x1 + share * across - x, y1 + share * down - y);
  });
  return Math.min(...distances);
}

/** @param {Point[]} corners */
function sidesOf(corners) {
  return corners.map((corner, index) => [corner, corners[(index + 1) % corners.length]]);
}
