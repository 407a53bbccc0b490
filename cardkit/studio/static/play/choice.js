// The move that the person is putting together: the picks made so far, or the cards chosen to pay with.

/** @typedef {import("./types.js").Move} Move */
/** @typedef {import("./types.js").Payment} Payment */
/** @typedef {import("./types.js").Pick} Pick */
/** @typedef {import("./types.js").Spot} Spot */
/** @typedef {import("./types.js").Table} Table */

export const HAND = "hand";

/**
 * Tells whether a spot is in the person's hand. A script may give a shared zone that name too.
 * @param {Spot} spot
 * @param {Table} table
 */
export function isInHand(spot, table) {
  return spot.zone === HAND && spot.seat === table.viewer;
}

/**
 * Returns a text that is the same for equal spots.
 * @param {Spot} spot
 */
export function spotKey(spot) {
  return JSON.stringify([spot.seat, spot.zone ?? null, spot.card ?? null]);
}

/** @param {Pick} pick */
function pickKey(pick) {
  return JSON.stringify([pick.label, pick.spot]);
}

/**
 * @param {Pick[]} picks
 * @param {Pick[]} start
 */
function startsWith(picks, start) {
  return start.every((pick, index) => index < picks.length && pickKey(pick) === pickKey(picks[index]));
}

/**
 * @param {{spot: Spot | null}} thing
 * @param {Spot} spot
 */
function isAt(thing, spot) {
  return thing.spot !== null && isSameSpot(thing.spot, spot);
}

/**
 * @param {Spot} one
 * @param {Spot} other
 */
function isSameSpot(one, other) {
  const isSameCard = (one.card ?? null) === (other.card ?? null);
  return isSameCard && one.seat === other.seat && (one.zone ?? null) === (other.zone ?? null);
}

/** One decision. A `copy` counts from 0 among the equal cards of one spot. */
export class Choice {
  /** @type {{pick: Pick, copy: number}[]} */
  #path = [];
  /** @type {Spot | null} A spot that was clicked, at which there are several picks to choose from. */
  #narrowedTo = null;
  /** @type {{payment: Payment, copy: number}[]} */
  #paying = [];
  /** @type {Pick[]} */
  #hinted = [];
  #table;
  #moves;
  #isScripted;
  #firstPicks;

  /** @param {import("./types.js").GamePage} page */
  constructor(page) {
    const isPlaying = page.standing.status === "playing";
    this.#table = page.table;
    this.#moves = isPlaying ? page.table.moves : [];
    this.bill = isPlaying ? page.table.bill : null;
    this.#isScripted = page.is_scripted;
    this.#firstPicks = this.#picksAfter([]);
  }

  /** Whether the person has anything to decide. */
  get isOpen() {
    return this.#moves.length > 0 || this.bill !== null;
  }

  /** The picks made so far. */
  get picks() {
    return this.#path.map((step) => step.pick);
  }

  /** Whether there is a step to go back. */
  get hasBegun() {
    return this.#path.length > 0 || this.#narrowedTo !== null;
  }

  /** The picks that can come next. */
  get next() {
    const picks = this.#path.length > 0 ? this.#picksAfter(this.picks) : this.#firstPicks;
    const spot = this.#narrowedTo;
    return spot ? picks.filter((pick) => isAt(pick, spot)) : picks;
  }

  /**
   * The spots of the cards that the person is asked to take one of, from a rival or from a shared pile,
   * or in a scripted game from anywhere but their hand.
   * They stay on offer until the choice is confirmed, unless another card has to be chosen first.
   * @returns {Spot[]}
   */
  get onOffer() {
    if (this.hasBegun && this.next.some((pick) => pick.is_card)) return [];
    const spots = this.#firstPicks.flatMap((pick) => (pick.is_card && pick.spot ? [pick.spot] : []));
    if (this.#isScripted) return spots.filter((spot) => !isInHand(spot, this.#table));
    return spots.filter((spot) => spot.seat !== this.#table.viewer);
  }

  /** The move that the picks make, once they are complete. */
  get move() {
    const { picks } = this;
    return this.#moves.find((move) => move.picks.length === picks.length && startsWith(move.picks, picks));
  }

  /** The notation of each card that is chosen to pay with. */
  get payments() {
    return this.#paying.map((each) => each.payment.notation);
  }

  /** What those cards are worth. */
  get total() {
    return this.#paying.reduce((sum, each) => sum + each.payment.value, 0);
  }

  /** Whether they cover the bill. */
  get isCovered() {
    return this.bill !== null && this.total >= this.bill.owed;
  }

  /** Whether they are all that the person can pay with. */
  get isEverything() {
    const { viewer, seats } = this.#table;
    const payable = seats[viewer].zones.flatMap((zone) =>
      zone.cards.filter((card) => this.paymentAt({ seat: viewer, zone: zone.key, card: card.id })),
    );
    return this.#paying.length === payable.length;
  }

  /** @param {Spot} spot */
  paymentAt(spot) {
    return this.bill?.payments.find((payment) => isAt(payment, spot));
  }

  /** Whether the next pick can be made at a spot. @param {Spot} spot */
  isNext(spot) {
    return this.next.some((pick) => isAt(pick, spot));
  }

  /** @param {Spot} spot */
  isOnOffer(spot) {
    return this.onOffer.some((offered) => isSameSpot(offered, spot));
  }

  /** Whether a move starts with the card at a spot. @param {Spot} spot */
  startsAt(spot) {
    return this.#moves.some((move) => move.picks[0].is_card && isAt(move.picks[0], spot));
  }

  /**
   * @param {Spot} spot
   * @param {number} copy
   */
  isChosen(spot, copy) {
    const isPicked = this.#path.some((step) => isAt(step.pick, spot) && step.copy === copy);
    return isPicked || this.#paying.some((each) => isAt(each.payment, spot) && each.copy === copy);
  }

  /** The pick that the hint makes next, while the person follows it. */
  get hintedPick() {
    if (!startsWith(this.#hinted, this.picks)) return undefined;
    const hinted = this.#hinted[this.#path.length];
    return hinted && this.next.find((pick) => pickKey(pick) === pickKey(hinted));
  }

  /** @param {Spot} spot */
  isHinted(spot) {
    const pick = this.hintedPick;
    return pick !== undefined && isAt(pick, spot);
  }

  /**
   * Starts again from a hint, which marks the picks of a move or chooses the cards to pay with.
   * @param {string[]} notations
   */
  follow(notations) {
    this.#path = [];
    this.#narrowedTo = null;
    this.#hinted = this.#moves.find((move) => move.notation === notations[0])?.picks ?? [];
    this.#paying = [];
    for (const notation of notations) {
      const payment = this.bill?.payments.find((each) => each.notation === notation);
      const copy = this.#paying.filter((each) => each.payment === payment).length;
      if (payment) this.#paying.push({ payment, copy });
    }
  }

  /**
   * @param {Pick} pick
   * @param {number} copy
   */
  add(pick, copy = 0) {
    this.#path.push({ pick, copy });
    this.#narrowedTo = null;
  }

  /** Takes the last step back. */
  back() {
    if (this.#narrowedTo) this.#narrowedTo = null;
    else this.#path.pop();
  }

  /**
   * Takes a click, and returns whether it meant anything.
   * @param {Spot[]} spots What was clicked, and then all that it lies in: a card, its zone, its seat.
   * @param {number} copy
   */
  click(spots, copy) {
    const [clicked] = spots;
    const payment = this.paymentAt(clicked);
    if (payment) {
      this.#togglePayment(payment, copy);
      return true;
    }
    const wasChosen = Boolean(clicked.card) && this.isChosen(clicked, copy);
    const target = spots.find((spot) => this.isNext(spot));
    if (target) {
      const picks = this.next.filter((pick) => isAt(pick, target));
      if (picks.length === 1) this.add(picks[0], copy);
      else this.#narrowedTo = target;
      return true;
    }
    const first = this.#firstPicks.find((pick) => pick.is_card && isAt(pick, clicked));
    if (!first) return false;
    this.#path = [];
    this.#narrowedTo = null;
    if (!wasChosen) this.add(first, copy);
    return true;
  }

  /**
   * Once the bill is covered, another card takes the place of the last that was chosen.
   * @param {Payment} payment
   * @param {number} copy
   */
  #togglePayment(payment, copy) {
    const index = this.#paying.findIndex((each) => each.payment === payment && each.copy === copy);
    if (index >= 0) {
      this.#paying.splice(index, 1);
      return;
    }
    if (this.isCovered) this.#paying.pop();
    this.#paying.push({ payment, copy });
  }

  /** @param {Pick[]} start */
  #picksAfter(start) {
    const going = this.#moves.filter((move) => move.picks.length > start.length);
    const picks = going
      .filter((move) => startsWith(move.picks, start))
      .map((move) => move.picks[start.length]);
    return [...new Map(picks.map((pick) => [pickKey(pick), pick])).values()];
  }
}
