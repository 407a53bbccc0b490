// Works out places on the table, in millimetres. It has no DOM.

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Size} Size */
/** @typedef {Point & Size} Box Its point is its centre. */

/** How near to a pile's centre a card must be dropped to join it, as a share of the pile's size. */
const STACKING_REACH = 0.22;
const STACKING_REACH_OF_A_PLACE = 0.5;
/** The room that is left beside and beneath a card that is put down for the player, as shares of its size. */
const GAP = { x: 0.18, y: 0.3 };
/** What a step away from the wanted spot costs, so that cards put down one by one fill a row from the left. */
const STEP_COSTS = { right: 1, left: 4.5, row: 6.2 };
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
 * Returns the box for a card that is put down beneath a pile and its name.
 * @param {Box} pile
 * @param {Size} size
 * @returns {Box}
 */
export function boxBeneath(pile, { width, height }) {
  return { x: pile.x, y: pile.y + ((pile.height + height) / 2) * (1 + GAP.y), width, height };
}

/**
 * Returns the spot nearest to `wanted` where a card covers nothing. One that is in sight is preferred.
 * @param {Box} wanted
 * @param {Box[]} taken
 * @param {Box} sight
 * @returns {Point}
 */
export function freeSpot(wanted, taken, sight) {
  const inSight = { ...sight, width: sight.width - wanted.width, height: sight.height - wanted.height };
  /** @param {Box} spot */
  const isFree = (spot) => !taken.some((box) => overlap(spot, box));
  const spots = spotsAround(wanted);
  const found = spots.find((spot) => isWithin(spot, inSight) && isFree(spot)) ?? spots.find(isFree) ?? wanted;
  return { x: Math.round(found.x), y: Math.round(found.y) };
}

/**
 * Returns the boxes of a grid around one, the best first.
 * @param {Box} centre
 */
function spotsAround(centre) {
  const spots = [];
  for (let row = MOST_STEPS; row >= -MOST_STEPS; row -= 1) {
    for (let column = MOST_STEPS; column >= -MOST_STEPS; column -= 1) {
      const x = centre.x + column * centre.width * (1 + GAP.x);
      const y = centre.y + row * centre.height * (1 + GAP.y);
      const costAcross = column < 0 ? -column * STEP_COSTS.left : column * STEP_COSTS.right;
      spots.push({ ...centre, x, y, cost: costAcross + Math.abs(row) * STEP_COSTS.row });
    }
  }
  return spots.sort((one, other) => one.cost - other.cost);
}

/**
 * @param {Box} one
 * @param {Box} other
 */
function overlap(one, other) {
  const height = (one.height + other.height) * (1 + GAP.y / 2); // a pile's name hangs beneath it
  return isWithin(one, { ...other, width: one.width + other.width, height });
}
