// Finds the layers under the pointer, from the areas that the server says they cover.

import { boundsOf, cornersOf, holds } from "./geometry.js";
import { layersIn, outerId, outermost } from "./tree.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Layer} Layer */

const LARGEST_BADGE = 2.5; // times the area of what lies on it
const SLACK = 0.1;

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
  return (
    values.type === "image" &&
    !is_shown &&
    !values.hidden &&
    !values.bleed &&
    place !== null &&
    component === null
  );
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
 * Returns a layer with all that makes one thing with it: the shape that it just fills, and what lies on that.
 * @param {Layer[]} layers
 * @param {Layer} layer
 * @param {import("./types.js").Lines} card
 */
export function wholeBadge(layers, layer, card) {
  const neighbours = layersIn(layers, outerId(layer.id)).filter((each) => !fillsTheCard(each, card));
  const position = neighbours.findIndex(({ id }) => id === layer.id);
  const first = neighbours.findIndex((each, index) => {
    const isShape = index <= position && each.is_shown && "fill" in each.values;
    return isShape && liesOn(layer, each) && areaOf(each) <= LARGEST_BADGE * areaOf(layer);
  });
  if (first < 0) return [layer];
  return neighbours.slice(first).filter((each) => liesOn(each, neighbours[first]));
}

/**
 * @param {Layer} layer
 * @param {Layer} ground
 */
function liesOn({ place, values }, ground) {
  if (!place || !ground.place || values.type === "outline") return false;
  const [x, y, width, height] = boundsOf(ground.place);
  /** @type {import("./types.js").Box} */
  const around = [x - SLACK, y - SLACK, width + 2 * SLACK, height + 2 * SLACK];
  return cornersOf(place).every((corner) => holds(around, corner));
}

/** @param {Layer} layer */
function areaOf({ place }) {
  return place ? place.box[2] * place.box[3] : 0;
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
