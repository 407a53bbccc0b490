// Puts the table together from its parts, and has the actions that several of them share.

import { button, h, keepingFocus, update } from "../dom.js";
import { t } from "../words.js";
import { tableCommands } from "./commands.js";
import { askForCounter } from "./counters.js";
import { showLarge, showMenu } from "./dialogs.js";
import { followPress } from "./dragging.js";
import { Felt } from "./felt.js";
import { Hand } from "./hand.js";
import { pressKey } from "./keyboard.js";
import { glide, placesOfCards, shake } from "./motion.js";
import { pileName, seatName } from "./names.js";
import { seatBoxes } from "./seats.js";
import { Selection, thingAt } from "./selection.js";
import { askForPlayers } from "./setting.js";

/** @typedef {import("./types.js").Pile} Pile */

/** A table that has been set, as it is on the screen. */
export class FreeTable {
  #tools = h(".table-tools");
  #seats = h(".table-seats");
  #notices = h(".table-notices", { role: "status" });
  #spoken = h(".table-spoken", { role: "status" });
  #listening = new AbortController();
  /** @type {Pile[]} As they were last drawn. */
  #piles = [];
  /** The seat whose turn it then was. */
  #turn = 0;

  /** @param {import("./state.js").TableState} state */
  constructor(state) {
    this.state = state;
    this.felt = new Felt(state);
    /** @type {Hand} */
    this.hand = new Hand(this);
    /** @type {Selection} */
    this.selection = new Selection(this);
    const side = h("aside.table-side", {}, this.#tools, this.selection.spotlight, this.#seats);
    const middle = [this.felt.element, this.#notices, this.selection.bar, this.hand.element];
    /** @type {HTMLElement} */
    this.element = h(".free-table", {}, middle, side, this.#spoken);
    this.#listen();
  }

  /** Draws the table as the server last described it. */
  draw() {
    const before = placesOfCards(this.element);
    const source = this.#pileThatShrank();
    this.#piles = this.state.table.piles;
    keepingFocus(this.element, () => {
      update(this.#tools, this.#toolButtons());
      update(this.#seats, seatBoxes(this), this.#seatTools());
    });
    this.#followTurn();
    update(this.#notices, this.#noticeLines());
    this.hand.draw();
    this.felt.draw();
    this.selection.draw();
    glide(this.element, before, `pile ${source?.number}`);
  }

  /** Lets go of the keyboard, and closes what is open over the table. */
  close() {
    this.#listening.abort();
    this.felt.close();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  }

  undo() {
    return this.state.send("undo");
  }

  redo() {
    return this.state.send("redo");
  }

  /**
   * Takes cards from the top of a pile into the hand of the player whose turn it is.
   * @param {Pile} pile
   * @param {number} count
   */
  drawFrom(pile, count) {
    return this.state.send("to-hand", () => ({ pile: pile.number, count, seat: this.state.table.turn }));
  }

  /**
   * Puts cards on the bare table, where they cover nothing.
   * @param {import("./types.js").Source} source
   * @param {import("./types.js").Card} card One of them, for its size.
   * @param {string} side
   * @param {Pile} [near]
   */
  async putDown(source, card, side, near) {
    const details = () => ({ ...source, side, ...this.felt.freeSpot(card.outline, near) });
    await this.state.send("to-table", details);
    this.felt.showNewPile();
  }

  /** @param {Pile} pile */
  async shuffle(pile) {
    await this.state.send("shuffle", { pile: pile.number });
    shake(this.felt.elementOf(pile.number));
    this.#spoken.textContent = t("table.shuffled", { pile: pileName(pile) });
  }

  /** Gives the turn to the next player. */
  passTurn() {
    const { seats, turn } = this.state.table;
    const place = seats.findIndex((seat) => seat.number === turn);
    return this.giveTurn(seats[(place + 1) % seats.length].number);
  }

  /**
   * Gives the turn to a player. A hidden hand is covered at once, before the screen is passed on.
   * @param {number} seat
   */
  async giveTurn(seat) {
    const { table } = this.state;
    if (seat === table.turn) return;
    this.state.hideHand();
    await this.state.send("give-turn", { seat });
    this.#spoken.textContent = t("game.turn-of", { name: seatName(table, seat) });
  }

  #listen() {
    const { element, selection } = this;
    element.addEventListener("pointerdown", (event) => this.#press(event));
    element.addEventListener("focusin", (event) => this.#focus(event));
    element.addEventListener("dblclick", (event) => this.#doubleClick(event));
    element.addEventListener("contextmenu", (event) => this.#contextMenu(event));
    element.addEventListener("pointerover", (event) => selection.pointAt(thingAt(event.target) ?? {}));
    addEventListener("keydown", (event) => pressKey(this, event), { signal: this.#listening.signal });
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const thing = thingAt(event.target);
    if (event.target === this.felt.element) this.selection.choose({});
    if (!thing || !event.isPrimary) return;
    this.selection.choose(thing);
    if (event.button === 0) followPress(this, event);
  }

  /** @param {FocusEvent} event */
  #focus({ target }) {
    const thing = thingAt(target);
    if (!thing) return;
    this.selection.choose(thing);
    const isByKeyboard = target instanceof Element && target.matches(":focus-visible");
    if (isByKeyboard && this.selection.pile) this.felt.bringIntoSight(this.selection.pile);
  }

  /** @param {MouseEvent} event */
  #doubleClick(event) {
    const { pile, handCard } = this.selection;
    if (!thingAt(event.target)) return;
    if (handCard) showLarge(handCard);
    else if (pile && pile.count > 1) this.drawFrom(pile, 1);
    else if (pile) this.state.send("flip", { pile: pile.number });
  }

  /** @param {MouseEvent} event */
  #contextMenu(event) {
    if (!thingAt(event.target)) return;
    event.preventDefault();
    this.selection.showMenu();
  }

  /** Scrolls the list of players to the one whose turn has come. */
  #followTurn() {
    const { turn } = this.state.table;
    if (turn === this.#turn) return;
    this.#turn = turn;
    this.#seats
      .querySelector(`[data-seat="${turn}"]`)
      ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  #pileThatShrank() {
    const counts = new Map(this.state.table.piles.map((pile) => [pile.number, pile.count]));
    return this.#piles.find((pile) => (counts.get(pile.number) ?? 0) < pile.count);
  }

  #toolButtons() {
    const { can_undo, can_redo } = this.state.page;
    const openMenu = () => showMenu(t("table.title"), tableCommands(this));
    return [
      button("", t("undo"), () => this.undo(), { "aria-disabled": !can_undo, "data-focus": "undo" }),
      button("", t("redo"), () => this.redo(), { "aria-disabled": !can_redo, "data-focus": "redo" }),
      button("", t("table.menu"), openMenu, { "data-focus": "table menu" }),
    ];
  }

  #seatTools() {
    return h(
      ".table-seat-tools",
      {},
      button("", t("table.players"), () => askForPlayers(this.state), { "data-focus": "players" }),
      button("", t("table.add-counter"), () => askForCounter(this.state), { "data-focus": "add counter" }),
    );
  }

  #noticeLines() {
    const { deck_changes, is_damaged, limits } = this.state.page;
    const { gained, lost } = deck_changes;
    const { left_off } = this.state.table;
    return [
      is_damaged && h("p", {}, t("table.damaged")),
      gained > 0 && h("p", {}, t("table.gained", { count: gained })),
      lost > 0 && h("p", {}, t("table.lost", { count: lost })),
      left_off > 0 && h("p", {}, t("table.left-off", { count: left_off, most: limits.cards })),
    ];
  }
}
