// The types of a side as the server describes it, in services/design/views.py. Lengths are millimetres.

/** @typedef {[number, number]} Point */
/** @typedef {[number, number, number, number]} Box Its left side, its top, its width and its height. */
/** @typedef {[number, number, number, number, number, number]} Transform A PDF matrix. */
/** @typedef {Record<string, any>} Values A layer's keys, as the template has them. */

/**
 * A box that is turned about its middle, and then put on paper by a transform.
 * @typedef {{box: Box, turn: number, transform: Transform}} Frame
 */
/** @typedef {{corners: Point[], clip: Box, is_line: boolean}} Area A polygon on paper that a layer covers. */
/** @typedef {Frame & {parent: Box, areas: Area[]}} Place */

/**
 * @typedef {object} Layer
 * @property {string} id Its positions from the design down, joined by dots.
 * @property {string} stamp
 * @property {Values} values
 * @property {string | null} component The one that it is written in.
 * @property {boolean} is_shown
 * @property {boolean} is_mirrored
 * @property {"error" | "warning" | null} trouble
 * @property {number} versions How many of its neighbours draw the same on other cards.
 * @property {Place | null} place
 */

/**
 * @typedef {object} Lines
 * @property {number} width
 * @property {number} height
 * @property {number} bleed
 * @property {number} margin
 * @property {Point[]} cut
 * @property {Point[]} safe
 */

/**
 * @typedef {object} View
 * @property {string} image The card with its bleed.
 * @property {Lines} lines
 * @property {Layer[]} layers In the order in which they are drawn.
 * @property {import("../data/server.js").Problem[]} problems
 * @property {string[] | null} selected
 * @property {string} [version]
 */

/**
 * @typedef {object} Field
 * @property {string} id
 * @property {string | null} label
 * @property {"title" | "long-text" | "short-text" | "number" | "picture" | "icon" | "list"} sort
 * @property {boolean} is_on_all
 * @property {string} placeholder
 * @property {Record<string, string>} options
 */

/**
 * @typedef {object} Surroundings
 * @property {{card: string, reason: string}[]} hardest
 * @property {string[]} kinds
 * @property {boolean} can_part_kind
 * @property {boolean} can_go_back
 * @property {boolean} is_kinds_own
 * @property {boolean} is_from_a_look
 * @property {string[]} hard_to_read
 * @property {string[]} own_inks
 * @property {string[]} offered_styles
 * @property {string[]} looks Those that it can start from.
 * @property {Field[]} fields
 * @property {string[]} unprinted
 * @property {Record<string, string>} palette
 * @property {string[]} used_inks
 * @property {string[]} other_inks
 * @property {Record<string, string>} card_inks
 * @property {Record<string, Values>} styles
 * @property {string[]} typefaces
 * @property {string[]} components
 * @property {Record<string, {section: string, name: string}[]>} shared By component: its other users.
 */

/**
 * What the template language offers.
 * @typedef {{schemas: Record<string, any>, usual_text: Values, shapes: Record<string, Values>}} Language
 */

/** @typedef {{card: string, isBack: boolean}} SideName */
/** @typedef {{box?: Box, values?: Values}} Edit A change to one layer. A value of null removes its key. */

export {};
