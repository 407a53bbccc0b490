// How layers lie inside one another, which their ids tell: "2.0" is the first layer of "2".

/** @typedef {import("./types.js").Layer} Layer */

/**
 * Returns the id of what holds a layer. It is empty for the design itself.
 * @param {string} id
 */
export function outerId(id) {
  return id.split(".").slice(0, -1).join(".");
}

/**
 * Tells whether a layer lies inside another, however deep.
 * @param {string} id
 * @param {string} outer
 */
export function isInside(id, outer) {
  return id.startsWith(`${outer}.`);
}

/**
 * Returns the layers that lie directly in another, from the bottom up.
 * @param {Layer[]} layers
 * @param {string} outer
 */
export function layersIn(layers, outer) {
  return layers.filter((layer) => outerId(layer.id) === outer);
}

/**
 * Tells whether a layer has a box that can be dragged. The card's own outline has none.
 * @param {Layer} layer
 * @returns {layer is Layer & {place: import("./types.js").Place}}
 */
export function isMovable(layer) {
  return layer.place !== null && layer.values.type !== "outline";
}

/**
 * Leaves out the layers that lie inside others of these, and so go wherever those do.
 * @param {Layer[]} layers
 */
export function outermost(layers) {
  return layers.filter((layer) => !layers.some((other) => isInside(layer.id, other.id)));
}

/**
 * Returns a selection with one layer more, or without it if it was there.
 * @param {string[]} ids
 * @param {string} id
 */
export function toggled(ids, id) {
  return ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id];
}
