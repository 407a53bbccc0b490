// Splits a line of Lua into the pieces that are coloured differently. It has no DOM.

/** @typedef {{text: string, sort?: string}} Piece */

const KEYWORDS =
  "and|break|do|else|elseif|end|false|for|function|goto|if|in|local|nil|not|or|repeat|return|then|true|until|while";

/** @type {Record<string, string>} */
const PATTERNS = {
  comment: "--.*",
  string: String.raw`"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?`,
  keyword: String.raw`\b(?:${KEYWORDS})\b`,
  number: String.raw`\b\d[\w.]*`,
  call: String.raw`\b\w+(?=[({])`,
};
const SORTS = Object.keys(PATTERNS);
const PIECE = new RegExp(SORTS.map((sort) => `(?<${sort}>${PATTERNS[sort]})`).join("|"), "g");

/**
 * Returns the pieces of a line, which together are the whole of it.
 * @param {string} line
 * @returns {Piece[]}
 */
export function piecesOf(line) {
  const pieces = [];
  let end = 0;
  for (const match of line.matchAll(PIECE)) {
    const sort = SORTS.find((each) => match.groups?.[each] !== undefined);
    pieces.push({ text: line.slice(end, match.index) }, { text: match[0], sort });
    end = match.index + match[0].length;
  }
  pieces.push({ text: line.slice(end) });
  return pieces.filter((piece) => piece.text);
}
