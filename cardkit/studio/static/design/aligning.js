// Lines boxes up, or spaces them evenly. Each function returns how far each box must move.

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Box} Box */

/**
 * Lines boxes up with a side or the middle of another.
 * @param {Box[]} boxes
 * @param {Box} target
 * @param {number} axis 0 is across, and 1 is down.
 * @param {number} share 0 for the left or the top, 0.5 for the middle, and 1 for the right or the bottom.
 */
export function waysToAlign(boxes, target, axis, share) {
  /** @param {Box} box */
  const markOf = (box) => box[axis] + share * box[axis + 2];
  return boxes.map((box) => along(axis, markOf(target) - markOf(box)));
}

/**
 * Leaves equal gaps between three or more boxes. The first and the last stay where they are.
 * @param {Box[]} boxes
 * @param {number} axis
 */
export function waysToDistribute(boxes, axis) {
  const inOrder = boxes.toSorted((one, other) => one[axis] - other[axis]);
  const last = inOrder[inOrder.length - 1];
  const room = last[axis] + last[axis + 2] - inOrder[0][axis];
  const taken = boxes.reduce((sum, box) => sum + box[axis + 2], 0);
  const gap = (room - taken) / (boxes.length - 1);

  const starts = new Map();
  let start = inOrder[0][axis];
  for (const box of inOrder) {
    starts.set(box, start);
    start += box[axis + 2] + gap;
  }
  return boxes.map((box) => along(axis, starts.get(box) - box[axis]));
}

/**
 * @param {number} axis
 * @param {number} distance
 * @returns {Point}
 */
function along(axis, distance) {
  return axis === 0 ? [distance, 0] : [0, distance];
}
