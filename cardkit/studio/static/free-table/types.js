// The types of a free table as the server describes it, in services/free_table/views.py.

/**
 * Lengths on the table are in millimetres.
 * @typedef {{x: number, y: number}} Point
 * @typedef {{width: number, height: number}} Size
 * @typedef {Size & {shape: "rectangle" | "round" | "hexagon", corner_radius: number}} Outline
 */

/**
 * @typedef {object} Card
 * @property {number} number
 * @property {Outline} outline
 * @property {{id: string, label: string, has_error: boolean} | null} face Null if it is hidden.
 * @property {number | null} back Null if it is blank.
 * @property {number} counter
 */

/**
 * @typedef {object} Pile
 * @property {number} number
 * @property {number} x Of its centre.
 * @property {number} y
 * @property {number} angle
 * @property {string} name
 * @property {boolean} is_starting_pile
 * @property {boolean} is_for_discards
 * @property {number} count
 * @property {Card[]} cards Only its top ones. The very top is last.
 */

/** @typedef {{number: number, name: string, value: number}} Counter */

/**
 * @typedef {object} Seat
 * @property {number} number
 * @property {string} name
 * @property {number} count
 * @property {Card[]} cards Only the last of the hand.
 * @property {Counter[]} counters
 */

/**
 * @typedef {object} Table
 * @property {Pile[]} piles Each lies over those before it.
 * @property {Seat[]} seats
 * @property {Counter[]} counters Those that all share.
 * @property {number} turn A seat's number.
 * @property {boolean} hides_hands
 * @property {Card[] | null} hand Of the seat whose turn it is, unless it is hidden.
 * @property {Outline} usual_outline
 * @property {number} left_off How many of the deck's cards the table has no room for.
 */

/** @typedef {{cards: number, seats: number, count: number, name: number}} Limits */

/**
 * @typedef {object} TablePage
 * @property {Table | null} table Null until one is set.
 * @property {{gained: number, lost: number}} deck_changes
 * @property {number} revision
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {boolean} is_damaged Then the table is the nearest that could be read, if any could.
 * @property {Limits} limits
 */

/**
 * Cards as a request names them: by their numbers, as the top of a pile, or as any one of a hand.
 * @typedef {{cards: number[]} | {pile: number, count?: number} | {any_of_seat: number}} Source
 */

export {};
