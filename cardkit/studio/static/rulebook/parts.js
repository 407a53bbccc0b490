// The parts of the rulebook as they are typed, and the ways to add, move and remove them.

/** @typedef {import("../data/server.js").Problem} Problem */
/**
 * @typedef {object} Part
 * @property {number} position Parts stand in the order of these.
 * @property {string} sort
 * @property {string} text
 * @property {number} level How many lists it is inside.
 * @property {string} file Of a picture.
 * @property {string} figure
 * @property {string[]} paths What a figure shows.
 * @property {string[][]} rows Of a table.
 */
/** @typedef {{typed: string, label: string}} Offer */
/**
 * What the deck has to put into a rulebook.
 * @typedef {{figures: string[], groups: Offer[], placeholders: Record<string, Offer[]>}} Offers
 */
/**
 * A part as the last preview printed it.
 * @typedef {object} Printed
 * @property {string} text As it was then typed.
 * @property {{text: string, bold: boolean, italic: boolean, is_filled_in: boolean}[] | null} pieces
 * @property {string[]} keys Those of its texts.
 * @property {import("../translate/placeholders.js").Placeholder[]} placeholders
 * @property {Record<string, string>} labels The phrases that it quotes, by key.
 * @property {string} shows What a figure shows, in words.
 * @property {{page: number, down: number} | null} spot
 * @property {Problem[]} problems
 */
/** @typedef {{key: string, markup: string, problem: Problem}} OldName */
/**
 * @typedef {object} Preview
 * @property {string[]} pages
 * @property {string[]} box
 * @property {Record<string, Printed>} parts
 * @property {Problem[]} problems Those of the dedication, the box's picture and the labels.
 * @property {OldName[]} old_names
 */

export const HEADINGS = ["title", "heading", "subheading"];
export const LISTS = ["bullet", "number", "more"];
export const PROSE = [...HEADINGS, "paragraph", "note", ...LISTS];

const BLANK = { text: "", level: 0, file: "", figure: "", paths: [], rows: [] };

/**
 * Returns a word that is the same for parts which take the same controls.
 * @param {Part} part
 */
export function familyOf({ sort }) {
  return PROSE.includes(sort) ? "prose" : sort;
}

export class Parts {
  /** @param {import("../data/draft.js").Draft} draft It has each part alone in a list, so as one value. */
  constructor(draft) {
    this.draft = draft;
  }

  /** Returns the parts' ids in the order of reading, which is the order that the server gives them. */
  ids() {
    const byId = Object.keys(this.draft.values).sort();
    return byId.sort((one, other) => this.get(one).position - this.get(other).position);
  }

  /** @param {string} id */
  has(id) {
    return Object.hasOwn(this.draft.values, id);
  }

  /**
   * @param {string} id
   * @returns {Part}
   */
  get(id) {
    return this.draft.values[id][0];
  }

  /**
   * @param {string} id
   * @param {Partial<Part>} changes
   */
  change(id, changes) {
    this.draft.set([id], [{ ...this.get(id), ...changes }]);
  }

  /**
   * Adds a part after another, or at the end if there is no such other, and returns its id.
   * @param {string} afterId
   * @param {Partial<Part> & {sort: string}} part
   */
  add(afterId, part) {
    const ids = this.ids();
    const index = this.has(afterId) ? ids.indexOf(afterId) + 1 : ids.length;
    const id = crypto.randomUUID().slice(0, 13);
    const level = LISTS.includes(part.sort) ? 1 : 0;
    this.draft.set([id], [{ ...BLANK, level, ...part, position: this.#positionAt(index, ids) }]);
    return id;
  }

  /**
   * Moves a part past its neighbour, if it has one on that side.
   * @param {string} id
   * @param {-1 | 1} step
   */
  move(id, step) {
    const index = this.ids().indexOf(id) + step;
    const others = this.ids().filter((other) => other !== id);
    if (index >= 0 && index <= others.length) this.change(id, { position: this.#positionAt(index, others) });
  }

  /** @param {string} id */
  remove(id) {
    this.draft.set([id], undefined);
  }

  /**
   * Returns the id of the part before or after one, or nothing at either end.
   * @param {string} id
   * @param {-1 | 1} step
   */
  neighbour(id, step) {
    const ids = this.ids();
    return ids[ids.indexOf(id) + step] ?? "";
  }

  /**
   * Returns a position between two parts. Where there is no room left, the parts that follow make some.
   * @param {number} index
   * @param {string[]} ids
   */
  #positionAt(index, ids) {
    const positions = ids.map((id) => this.get(id).position);
    if (index === ids.length) return (positions.at(-1) ?? 0) + 1;
    if (index === 0) return positions[0] - 1;
    const low = positions[index - 1];
    const middle = (low + positions[index]) / 2;
    if (low < middle && middle < positions[index]) return middle;
    for (const id of ids.slice(index)) this.change(id, { position: this.get(id).position + 2 });
    return low + 1;
  }
}
