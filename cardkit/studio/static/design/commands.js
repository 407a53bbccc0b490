// What can be done to the selected layers, by a button or by a key.

import { t } from "../words.js";
import { waysToAlign, waysToDistribute } from "./aligning.js";
import { boundsOf, movedBox } from "./geometry.js";
import { isMovable, layersIn, outerId, outermost } from "./tree.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./types.js").Point} Point */
/** @typedef {{name: string, label: string, run: (() => unknown) | null}} Command Null if it cannot be done. */

const NUDGE = 0.5;
const LONG_NUDGE = 5;
const FINE_NUDGE = 0.1;

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ALIGNMENTS = [
  ["left", "centre", "right"],
  ["top", "middle", "bottom"],
];

/**
 * Returns the commands that change the list of layers.
 * @param {Session} session
 * @returns {Command[]}
 */
export function layerCommands(session) {
  const selection = outermost(session.selection);
  const ids = selection.map(({ id }) => id);
  const areNeighbours = new Set(ids.map(outerId)).size === 1;
  const isGroup = selection.length === 1 && selection[0].values.type === "group";
  /** @param {string} name */
  const act = (name) => () => session.act({ do: name }, ids);
  return [
    command("raise", stepInList(session, 1)),
    command("lower", stepInList(session, -1)),
    command("duplicate", areNeighbours ? act("duplicate") : null),
    isGroup ? command("ungroup", act("ungroup")) : command("group", areNeighbours ? act("group") : null),
    command("remove", ids.length > 0 ? act("remove") : null),
  ];
}

/**
 * Returns the commands that line the selected layers up. One alone is lined up with the card's safe zone.
 * @param {Session} session
 * @returns {Command[]}
 */
export function alignCommands(session) {
  const layers = outermost(session.selection).filter(isMovable);
  if (layers.length === 0 || !session.view) return [];
  const { width, height, margin } = session.view.lines;
  /** @param {(boxes: import("./types.js").Box[], around: import("./types.js").Box) => Point[]} waysFor */
  const moving = (waysFor) => () => {
    const frames = outermost(session.selection)
      .filter(isMovable)
      .map(({ place }) => place);
    /** @type {import("./types.js").Box} */
    const safe = [margin, margin, width - 2 * margin, height - 2 * margin];
    const boxes = frames.map((frame) => boundsOf(frame));
    moveSelection(session, waysFor(boxes, frames.length === 1 ? safe : boundsOf(...frames)));
    session.finish();
  };
  const aligning = ALIGNMENTS.flatMap((names, axis) =>
    names.map((name, step) =>
      command(
        name,
        moving((boxes, around) => waysToAlign(boxes, around, axis, step / 2)),
      ),
    ),
  );
  const distributing = ["across", "down"].map((name, axis) =>
    command(name, layers.length > 2 ? moving((boxes) => waysToDistribute(boxes, axis)) : null),
  );
  return [...aligning, ...distributing];
}

/**
 * Does what a key means on the canvas or in the list of layers, and tells whether it meant anything.
 * @param {Session} session
 * @param {KeyboardEvent} event
 */
export function runKey(session, event) {
  if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "a") {
    session.select(layersIn(session.layers, "").map(({ id }) => id));
    return true;
  }
  if (!session.isEditable || session.selected.length === 0) return false;
  const arrow = ARROWS[event.key];
  if (arrow) {
    let step = event.shiftKey ? LONG_NUDGE : NUDGE;
    if (event.altKey) step = FINE_NUDGE;
    /** @type {Point} */
    const way = [arrow[0] * step, arrow[1] * step];
    moveSelection(session, Array(session.selected.length).fill(way));
    return true;
  }
  const names = commandsOfKey(event);
  layerCommands(session)
    .find(({ name }) => names.includes(name))
    ?.run?.();
  return names.length > 0;
}

/** @param {KeyboardEvent} event */
function commandsOfKey({ key, ctrlKey, metaKey }) {
  if (key === "Delete" || key === "Backspace") return ["remove"];
  if (key === "PageUp") return ["raise"];
  if (key === "PageDown") return ["lower"];
  if (!ctrlKey && !metaKey) return [];
  return { d: ["duplicate"], g: ["group", "ungroup"] }[key.toLowerCase()] ?? [];
}

/**
 * @param {Session} session
 * @param {Point[]} ways One for each selected layer that can move.
 */
function moveSelection(session, ways) {
  const layers = outermost(session.selection).filter(isMovable);
  session.edit(layers.map(({ id, place }, index) => [id, { box: movedBox(place, ways[index]) }]));
}

/**
 * @param {Session} session
 * @param {number} step 1 is upwards.
 */
function stepInList(session, step) {
  const [id] = session.selected;
  if (session.selected.length !== 1) return null;
  const neighbours = layersIn(session.layers, outerId(id));
  const other = neighbours[neighbours.findIndex((layer) => layer.id === id) + step];
  return other
    ? () => session.act({ do: "move", where: step > 0 ? "above" : "below" }, [id, other.id])
    : null;
}

/**
 * @param {string} name
 * @param {Command["run"]} run
 */
function command(name, run) {
  return { name, label: t(`design.command.${name}`), run };
}
