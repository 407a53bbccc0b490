// Takes a text layer's words apart into typed words, fields and icons, so that no braces need be typed.

/**
 * A field's `filter` is all that follows its first bar, such as "money".
 * @typedef {{words: string} | {field: string, filter: string} | {icon: string}} Piece
 */

const ESCAPE_OR_PLACEHOLDER = /\\[\\*{}-]|\{([^{}\n]*)\}/g;

/**
 * Returns the pieces of a text. There are typed words, perhaps none, before and after each field and icon.
 * @param {string} text
 * @returns {Piece[]}
 */
export function piecesOf(text) {
  const pieces = [];
  let start = 0;
  for (const { 0: whole, 1: inside, index } of text.matchAll(ESCAPE_OR_PLACEHOLDER)) {
    if (inside === undefined) continue;
    pieces.push({ words: withPlainBraces(text.slice(start, index)) }, placeholderPiece(inside.trim()));
    start = index + whole.length;
  }
  return [...pieces, { words: withPlainBraces(text.slice(start)) }];
}

/**
 * Returns the text that some pieces make.
 * @param {Piece[]} pieces
 */
export function textOf(pieces) {
  const written = pieces.map((piece) => {
    if ("icon" in piece) return `{icon:${piece.icon}}`;
    if ("field" in piece) return piece.filter ? `{${piece.field}|${piece.filter}}` : `{${piece.field}}`;
    // A backslash that escapes nothing yet would escape a brace that follows it.
    return piece.words.replace(/\\[\\*-]|\\(?=[{}]|$)|[{}]/g, (sign) =>
      sign.length > 1 ? sign : `\\${sign}`,
    );
  });
  return written.join("");
}

/**
 * @param {string} inside
 * @returns {Piece}
 */
function placeholderPiece(inside) {
  if (inside.startsWith("icon:")) return { icon: inside.slice("icon:".length).trim() };
  const [field, ...filters] = inside.split("|");
  return { field: field.trim(), filter: filters.join("|") };
}

/** @param {string} words */
function withPlainBraces(words) {
  return words.replace(/\\([\\{}])/g, (escape, sign) => (sign === "\\" ? escape : sign));
}
