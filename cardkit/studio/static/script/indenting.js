// Works out what Enter and Tab do to a script's text. It has no DOM.

import { piecesOf } from "./colouring.js";

/** @typedef {{text: string, start: number, end: number}} Selected A text, and what is selected in it. */
/** @typedef {{start: number, end: number, text: string}} Replacement */

const STEP = "  ";
const OPENS_A_BLOCK = /(\b(then|do|else|repeat)|\bfunction\b[\w\s.:]*\([^()]*\)|[({])\s*$/;
const CLOSES_A_BLOCK = /^\s*((end|else|elseif|until)\b|[)}])/;
const ONE_STEP = /^( {1,2}|\t)/;

/**
 * Starts a line at the right depth. A line such as `end` is first moved out, if it was left where it began.
 * @param {Selected} selected
 * @returns {Replacement}
 */
export function newLine({ text, start, end }) {
  const lineStart = startOfLine(text, start);
  let line = text.slice(lineStart, start);
  const above = text.slice(0, lineStart).trimEnd().split("\n").at(-1) ?? "";
  if (CLOSES_A_BLOCK.test(line) && indentOf(line) === indentAfter(above)) line = line.replace(ONE_STEP, "");
  return { start: lineStart, end, text: `${line}\n${indentAfter(line)}` };
}

/**
 * Types one step at the caret, or moves the selected lines in by one.
 * @param {Selected} selected
 * @returns {Replacement}
 */
export function indented(selected) {
  const { start, end } = selected;
  if (start === end) return { start, end, text: STEP };
  return withEachLine(selected, (line) => line && STEP + line);
}

/**
 * Moves the selected lines out by one step.
 * @param {Selected} selected
 * @returns {Replacement}
 */
export function outdented(selected) {
  return withEachLine(selected, (line) => line.replace(ONE_STEP, ""));
}

/**
 * @param {Selected} selected
 * @param {(line: string) => string} change
 */
function withEachLine({ text, start, end }, change) {
  const first = startOfLine(text, start);
  const last = start === end ? Math.max(end, first + indentOf(text.slice(first)).length) : end;
  return { start: first, end: last, text: text.slice(first, last).split("\n").map(change).join("\n") };
}

/**
 * @param {string} text
 * @param {number} position
 */
function startOfLine(text, position) {
  return text.slice(0, position).lastIndexOf("\n") + 1;
}

/** @param {string} line */
function indentOf(line) {
  return line.match(/^[ \t]*/)?.[0] ?? "";
}

/** @param {string} line */
function indentAfter(line) {
  const code = piecesOf(line).filter((piece) => piece.sort !== "comment");
  const opensABlock = OPENS_A_BLOCK.test(code.map((piece) => piece.text).join(""));
  return opensABlock ? indentOf(line) + STEP : indentOf(line);
}
