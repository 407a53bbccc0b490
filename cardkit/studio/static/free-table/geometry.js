// Works out places on the table, in millimetres. It has no DOM.

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Size} Size */
/** @typedef {Point & Size} Box Its point is its centre. */

/** How near to a pile's centre a card must be dropped to join it, as a share of the pile's size. */
const STACKING_REACH = 0.22;
const STACKING_REACH_OF_A_PLACE = 0.5;
/** The room that is left around a card that is put down for the player, as a share of its size. */
const GAP = 0.12;
/** What a step away from the wanted spot costs, so that cards put down one by one fill a row from the left. */
const STEP_COSTS = { right: 1, left: 4.5, row: 5 };
const MOST_STEPS = 30;

/**
 * Returns the box that a pile covers.
 * @param {import("./types.js").Pile} pile
 * @param {Size} usual The size of an empty place.
 * @returns {Box}
 */
export function boxOf(pile, usual) {
  const { width, height } = pile.cards.at(-1)?.outline ?? usual;
  const isSideways = pile.angle % 180 === 90;
  return { x: pile.x, y: pile.y, width: isSideways ? height : width, height: isSideways ? width : height };
}

/**
 * Returns the smallest box around some others.
 * @param {Box[]} boxes
 * @returns {Box}
 */
export function boxAround(boxes) {
  const left = Math.min(...boxes.map((box) => box.x - box.width / 2));
  const right = Math.max(...boxes.map((box) => box.x + box.width / 2));
  const top = Math.min(...boxes.map((box) => box.y - box.height / 2));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height / 2));
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

/**
 * Tells whether a point is in a box.
 * @param {Point} point
 * @param {Box} box
 */
export function isWithin(point, box) {
  return Math.abs(point.x - box.x) <= box.width / 2 && Math.abs(point.y - box.y) <= box.height / 2;
}

/**
 * Tells whether all of a box is in another.
 * @param {Box} box
 * @param {Box} outer
 */
export function isInside(box, outer) {
  return isWithin(box, { ...outer, width: outer.width - box.width, height: outer.height - box.height });
}

/**
 * Tells whether a card with this centre joins a pile. Further off it only overlaps it, as in a fan.
 * @param {Point} centre
 * @param {Box} pile
 * @param {boolean} isMarkedPlace Such a place is easier to hit.
 */
export function joins(centre, pile, isMarkedPlace) {
  const reach = isMarkedPlace ? STACKING_REACH_OF_A_PLACE : STACKING_REACH;
  return isWithin(centre, { ...pile, width: 2 * reach * pile.width, height: 2 * reach * pile.height });
}

/**
 * Returns a box that reaches further down, as a pile does with its label.
 * @param {Box} box
 * @param {number} length
 * @returns {Box}
 */
export function lengthened(box, length) {
  return { ...box, y: box.y + length / 2, height: box.height + length };
}

/**
 * Returns the box for a card that is put down beneath a pile.
 * @param {Box} pile
 * @param {Size} size
 * @returns {Box}
 */
export function boxBeneath(pile, { width, height }) {
  return { x: pile.x, y: pile.y + (pile.height + height * (1 + GAP)) / 2, width, height };
}

/**
 * Returns the spot nearest to `wanted` where a card covers nothing.
 * One that is in sight is preferred, and then one that is beneath that.
 * @param {Box} wanted
 * @param {Box[]} taken
 * @param {Box} sight
 * @returns {Point}
 */
export function freeSpot(wanted, taken, sight) {
  const spots = spotsAround(wanted);
  for (const area of [sight, lengthened(sight, MOST_STEPS * wanted.height)]) {
    const found = spots.find((spot) => isInside(spot, area) && !taken.some((box) => overlap(spot, box)));
    if (found) return { x: Math.round(found.x), y: Math.round(found.y) };
  }
  return { x: Math.round(wanted.x), y: Math.round(wanted.y) };
}

/**
 * Returns the boxes of a grid around one, the best first. It is finer than a card, to find narrow gaps.
 * @param {Box} centre
 */
function spotsAround(centre) {
  const spots = [];
  for (let row = MOST_STEPS; row >= -MOST_STEPS; row -= 1) {
    for (let column = MOST_STEPS; column >= -MOST_STEPS; column -= 1) {
      const x = centre.x + (column * centre.width * (1 + GAP)) / 2;
      const y = centre.y + (row * centre.height * (1 + GAP)) / 4;
      const costAcross = column < 0 ? -column * STEP_COSTS.left : column * STEP_COSTS.right;
      spots.push({ ...centre, x, y, cost: costAcross + Math.abs(row) * STEP_COSTS.row });
    }
  }
  return spots.sort((one, other) => one.cost - other.cost);
}

/**
 * Tells whether one box covers part of another.
 * @param {Box} one
 * @param {Box} other
 */
export function overlap(one, other) {
  return isWithin(one, { ...other, width: one.width + other.width, height: one.height + other.height });
}
