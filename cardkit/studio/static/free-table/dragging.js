// Drags a card or a whole pile, by mouse or by finger, to the table, a pile, the hand or a player.

import { h } from "../dom.js";
import { cardPicture, emptyPlace } from "./cards.js";
import { placeName } from "./names.js";

/** @typedef {import("./table.js").FreeTable} FreeTable */
/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Pile} Pile */
/** @typedef {import("./types.js").Card} Card */

/**
 * What is being carried.
 * @typedef {object} Load
 * @property {import("./types.js").Source} source
 * @property {Card | undefined} card The one that shows. An empty place has none.
 * @property {Pile | undefined} pile The one that it comes from, unless that is the hand.
 * @property {boolean} isWholePile
 * @property {HTMLElement} origin What is hidden meanwhile.
 */

/** @typedef {{element?: Element, drop: () => Promise<void>}} Target */

const LEAST_PIXELS = 7; // a shorter movement is a click

/**
 * Follows a press on the chosen pile or card, which becomes a drag if the pointer moves.
 * @param {FreeTable} table
 * @param {PointerEvent} press
 */
export function followPress(table, press) {
  const load = loadOf(table, press);
  if (!load) return;
  const listening = new AbortController();
  /** @type {Drag | null} */
  let drag = null;

  /** @type {(type: "pointermove" | "pointerup" | "pointercancel", react: (event: PointerEvent) => void) => void} */
  const listen = (type, react) => {
    /** @param {PointerEvent} event */
    const ifSamePointer = (event) => event.pointerId === press.pointerId && react(event);
    addEventListener(type, ifSamePointer, { signal: listening.signal });
  };
  const cancel = () => {
    listening.abort();
    drag?.end();
  };

  listen("pointermove", (event) => {
    if (!table.element.isConnected || document.querySelector("dialog[open]")) return cancel();
    const distance = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    if (!drag && distance >= LEAST_PIXELS) drag = new Drag(table, load, press);
    drag?.moveTo(event);
  });
  listen("pointerup", (event) => {
    listening.abort();
    drag?.drop(event);
  });
  listen("pointercancel", cancel);
  // A second finger means to zoom.
  addEventListener("pointerdown", (event) => event !== press && cancel(), { signal: listening.signal });
  addEventListener("keydown", (event) => event.key === "Escape" && cancel(), { signal: listening.signal });
}

/**
 * @param {FreeTable} table
 * @param {PointerEvent} press
 * @returns {Load | null}
 */
function loadOf({ selection, felt, hand }, press) {
  const { pile, handCard } = selection;
  if (handCard) {
    const origin = hand.elementOf(handCard.number);
    const source = { cards: [handCard.number] };
    return origin ? { source, card: handCard, pile: undefined, isWholePile: false, origin } : null;
  }
  const box = pile && felt.elementOf(pile.number);
  if (!pile || !box) return null;
  const card = pile.cards.at(-1);
  const isByTag = press.target instanceof Element && press.target.closest(".table-pile-tag") !== null;
  const isLoneCard = pile.count === 1 && !placeName(pile);
  if (!card || isByTag || isLoneCard || press.shiftKey) {
    return { source: { pile: pile.number, count: pile.count }, card, pile, isWholePile: true, origin: box };
  }
  const origin = /** @type {HTMLElement} */ (box.querySelector(".table-card:last-child"));
  return { source: { cards: [card.number] }, card, pile, isWholePile: false, origin };
}

/** A picture of the load follows the pointer, and stays where it is dropped until the server has answered. */
class Drag {
  #table;
  #load;
  /** @type {HTMLElement} */
  #picture;
  /** @type {Point} From the pointer to the centre of the load, in pixels. */
  #offset;
  /** @type {Element | undefined} */
  #marked;

  /**
   * @param {FreeTable} table
   * @param {Load} load
   * @param {PointerEvent} press
   */
  constructor(table, load, press) {
    this.#table = table;
    this.#load = load;
    const { card, pile, isWholePile, origin } = load;
    const box = origin.getBoundingClientRect();
    this.#offset = { x: box.x + box.width / 2 - press.clientX, y: box.y + box.height / 2 - press.clientY };
    if (!pile) this.#offset = { x: 0, y: 0 }; // a card of the hand is of another size than on the table

    const css = { "--mm": `${table.felt.camera.scale}px`, "--angle": `${pile?.angle ?? 0}deg` };
    const count = isWholePile && pile && pile.count > 1 && h("b", {}, String(pile.count));
    const shown = card ? cardPicture(card) : emptyPlace(table.state.table.usual_outline);
    this.#picture = h(".table-dragged", { css, "data-holder": "air" }, shown, count);
    table.element.append(this.#picture);
    table.element.setPointerCapture(press.pointerId); // so that letting go is no click on what is there
    origin.classList.add("lifted");
  }

  /** @param {PointerEvent} event */
  moveTo(event) {
    const { x, y } = this.#centre(event);
    this.#picture.style.translate = `calc(${x}px - 50%) calc(${y}px - 50%)`;
    this.#mark(this.#targetAt(event)?.element);
  }

  /** @param {PointerEvent} event */
  async drop(event) {
    this.#mark(undefined);
    try {
      await this.#targetAt(event)?.drop();
    } finally {
      this.end();
    }
  }

  end() {
    this.#mark(undefined);
    this.#picture.remove();
    this.#load.origin.classList.remove("lifted");
  }

  /** @param {Element | undefined} element */
  #mark(element) {
    if (element === this.#marked) return;
    this.#marked?.classList.remove("drop-target");
    element?.classList.add("drop-target");
    this.#marked = element;
  }

  /** @param {PointerEvent} event */
  #centre(event) {
    return { x: event.clientX + this.#offset.x, y: event.clientY + this.#offset.y };
  }

  /**
   * @param {PointerEvent} event
   * @returns {Target | null}
   */
  #targetAt(event) {
    const { state, felt, hand } = this.#table;
    const { source, card } = this.#load;
    const under = document.elementFromPoint(event.clientX, event.clientY);
    if (felt.element.contains(under)) return this.#targetOnFelt(event);
    if (!card) return null;
    if (hand.element.contains(under)) {
      const drop = () => {
        const place = state.hand ? { place: hand.placeAt(event.clientX, card.number) } : {};
        return state.send("to-hand", { ...source, seat: state.table.turn, ...place });
      };
      return { element: hand.element, drop };
    }
    const element = under?.closest("[data-seat]");
    if (!element) return null;
    const seat = Number(element.getAttribute("data-seat"));
    return { element, drop: () => state.send("to-hand", { ...source, seat }) };
  }

  /**
   * @param {PointerEvent} event
   * @returns {Target}
   */
  #targetOnFelt(event) {
    const { state, felt } = this.#table;
    const { source, card, pile, isWholePile } = this.#load;
    const centre = felt.camera.onTable(this.#centre(event));
    const spot = { x: Math.round(centre.x), y: Math.round(centre.y) };
    const lifted = isWholePile && pile ? pile.number : null;
    const side = !pile && event.shiftKey ? "down" : "usual";

    const onto = card && felt.pileAt(centre, lifted);
    if (onto) {
      const drop = async () => {
        if (onto.number !== pile?.number) await state.send("to-pile", { ...source, onto: onto.number, side });
        this.#table.selection.choose({ pile: onto.number });
      };
      return { element: felt.elementOf(onto.number), drop };
    }
    if (lifted) return { drop: () => state.send("slide", { pile: lifted, ...spot }) };
    const drop = async () => {
      await state.send("to-table", { ...source, ...spot, side });
      this.#table.selection.choose({ pile: state.page.table?.piles.at(-1)?.number });
    };
    return { drop };
  }
}
