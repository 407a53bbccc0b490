// The types of a game as the server describes it, in playing/table.py and services/games/.

/** @typedef {{count: number, out_of: number}} Progress */
/** @typedef {{id: string, label: string, text: string, is_turned: boolean, ink: string | null}} Card */
/** @typedef {{seat: number | null, zone?: string | null, card?: string | null}} Spot */
/** @typedef {{label: string, spot: Spot | null, is_card: boolean, new_zone: Zone | null}} Pick */
/** @typedef {{notation: string, picks: Pick[]}} Move */
/** @typedef {{notation: string, spot: Spot, value: number, value_in_words: string}} Payment */
/** @typedef {{owed: number, payments: Payment[], amounts_in_words: Record<number, string>}} Bill */
/** @typedef {{card: Card | null, targets: number[], loser: number | null, is_minor: boolean}} Deed */
/** @typedef {{turn: number, seat: number, text: string, deed: Deed}} ToldMove */

/**
 * @typedef {object} Zone
 * @property {string} key
 * @property {string} label
 * @property {string} note
 * @property {string | null} ink
 * @property {Card[]} cards
 * @property {number} size
 * @property {boolean} is_complete
 * @property {Progress | null} progress
 * @property {string} total
 * @property {string | null} [back] The id of a card that has the back of its top card.
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string} note
 * @property {number} hand_size
 * @property {Zone[]} zones
 * @property {Progress | null} progress
 * @property {string[]} statuses
 * @property {Card[]} known_cards
 */

/**
 * @typedef {object} Table
 * @property {number} viewer
 * @property {number} turn
 * @property {number} turn_of
 * @property {string} question
 * @property {Seat[]} seats
 * @property {Zone[]} piles
 * @property {string[]} statuses
 * @property {Card[]} hand
 * @property {Move[]} moves
 * @property {Progress | null} plays
 * @property {Bill | null} bill
 * @property {Card | null} asked_about
 */

/**
 * @typedef {object} Standing
 * @property {"playing" | "won" | "tied" | "lost" | "drawn" | "given-up"} status
 * @property {number} turn
 * @property {number} players
 * @property {string} bot
 * @property {string | null} winner The name of one who has won alone.
 * @property {string[]} names Like the next two, it is empty until the game is over.
 * @property {number[]} winners Their seats.
 * @property {number[]} scores By seat, if the game has scores.
 */

/**
 * @typedef {object} GamePage
 * @property {string} mark
 * @property {number} step
 * @property {Standing} standing
 * @property {string} deck
 * @property {string | null} language
 * @property {boolean} has_deck_changed
 * @property {boolean} is_scripted
 * @property {Table} table
 * @property {number} decider
 * @property {number | null} winner
 * @property {ToldMove[]} told
 * @property {Card[]} losses
 * @property {boolean} can_undo
 */

/**
 * @typedef {object} ListedGame
 * @property {string} id
 * @property {Standing | null} standing
 * @property {string | null} language
 * @property {number} saved_at
 * @property {boolean} has_deck_changed
 */

/** @typedef {{games: ListedGame[], players: number[], bots: string[], longest_name: number}} Lobby */

export {};
