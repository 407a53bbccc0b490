// A game's table: draws it, and turns clicks and keys into moves.

import { addressOf } from "../data/store.js";
import { pause } from "../data/waiting.js";
import { explanation, fill, h, keepingFocus, toast } from "../dom.js";
import { t } from "../words.js";
import { cardLaid, scriptedRows } from "./board.js";
import { Choice } from "./choice.js";
import { showCard, showScriptError, showZones } from "./dialogs.js";
import { ending } from "./ending.js";
import { Faces } from "./faces.js";
import { fitSeats } from "./fitting.js";
import { Game } from "./game.js";
import { askToGiveUp, deal, outcome } from "./games.js";
import { focusLikelyStop, followArrows, hasKeyboard } from "./keyboard.js";
import { glide, placesOfCards } from "./motion.js";
import { keepPayments, keptPayments } from "./payments.js";
import { prompt } from "./prompt.js";
import { isRepeat } from "./repeats.js";
import { isScriptError, scriptError } from "./script-error.js";
import { hand, ownSeat, piles, rivals } from "./seats.js";
import { Side } from "./side.js";
import { cardAt, copyAround, spotsAround, zoneAt } from "./spots.js";
import { knownZone } from "./zones.js";

/** @typedef {import("./seats.js").Scene} Scene */
/** @typedef {import("./types.js").GamePage} GamePage */

// After a move the felt takes no click for this long, however quick the reply: a double tap is one move.
const SETTLING_MS = 400;

/** The table of one game, as a screen. */
export class GameTable {
  element = h("div", {}, h("p.game-waiting.note", { role: "status" }, t("game.loading")));
  #felt = h(".felt");
  #spoken = h("p.spoken", { role: "status" });
  #side = new Side({
    hint: () => this.#hint(),
    undo: () => this.#send("undo"),
    giveUp: () => askToGiveUp(this.#id).then(() => this.refresh()),
  });
  #table = h(".game-table", {}, this.#felt, this.#side.element, this.#spoken);
  #listening = new AbortController();
  #resizing = new ResizeObserver(() => this.#fit());
  /** @type {Scene | null} */
  #shown = null;
  #isBusy = false;
  #isEndingDismissed = false;
  #hasExplainedFailure = false;
  #id;
  #game;

  /** @type {import("./prompt.js").Actions} */
  #actions = {
    pick: (pick) => {
      this.#scene.choice.add(pick);
      this.#goOn();
    },
    back: () => {
      this.#scene.choice.back();
      this.#draw();
    },
    pay: () => this.#send("payment", { moves: this.#scene.choice.payments }),
    playAgain: () => this.#playAgain(),
  };

  /** @param {string} id */
  constructor(id) {
    this.#id = id;
    this.#game = new Game(id, { show: (page) => this.#show(page), fail: (failure) => this.#fail(failure) });
    this.#table.addEventListener("click", (/** @type {MouseEvent} */ event) => this.#dropRepeat(event), true);
    this.#felt.onclick = (/** @type {MouseEvent} */ event) => this.#onClick(event);
    this.#felt.oncontextmenu = (/** @type {MouseEvent} */ event) => this.#onLongPress(event);
    this.#felt.onmouseover = (/** @type {MouseEvent} */ event) => this.#onPointing(event.target);
    this.#felt.onmouseleave = () => this.#onPointing(null);
    this.#felt.onkeyup = (/** @type {KeyboardEvent} */ event) => this.#onPointing(event.target);
    this.#table.addEventListener("load", (/** @type {Event} */ event) => this.#onPicture(event), true);
    addEventListener("keydown", (event) => this.#onKey(event), {
      capture: true,
      signal: this.#listening.signal,
    });
    this.#resizing.observe(this.#felt);
  }

  /** Reads the game again, since the deck may no longer be the one that it was dealt from. */
  refresh() {
    this.#game.load();
  }

  /** Stops following the game, and says that it is kept. */
  leave() {
    this.#game.close();
    this.#listening.abort();
    this.#resizing.disconnect();
    const isLeaving = location.hash !== addressOf("play", this.#id);
    if (isLeaving && this.#game.page?.standing.status === "playing") toast(t("game.left"));
  }

  get #scene() {
    if (!this.#shown) throw new Error("the game is not loaded yet");
    return this.#shown;
  }

  /** @param {GamePage} page */
  #show(page) {
    const earlier = this.#shown;
    const places = placesOfCards(this.#felt);
    const choice = earlier?.page.mark === page.mark ? earlier.choice : new Choice(page);
    if (!earlier) choice.follow(keptPayments(this.#id, page.mark));
    const stoppedBy = this.#game.isStopped ? earlier?.stoppedBy : undefined;
    const lastLaid =
      earlier && page.is_scripted
        ? (cardLaid(earlier.page.table, page.table) ?? earlier.lastLaid)
        : undefined;
    this.#shown = { page, choice, faces: earlier?.faces ?? new Faces(page), lastLaid, stoppedBy };
    this.#table.classList.toggle("scripted", page.is_scripted);
    this.#hasExplainedFailure = false;
    if (!this.#table.isConnected) fill(this.element, this.#table);
    this.#draw();
    if (earlier?.page.step !== page.step && earlier) glide(this.#felt, places, page.told.at(-1)?.seat);
    const question = page.standing.status === "playing" ? page.table.question : outcome(page.standing);
    this.#spoken.textContent = [page.told.at(-1)?.text, question].filter(Boolean).join(" ");
  }

  /** @param {import("../data/server.js").Failure} failure */
  #fail(failure) {
    const isGone = failure.error === "no-game";
    if (isGone || !this.#shown) {
      let why = isScriptError(failure) ? scriptError(failure) : explanation(failure);
      if (isGone) why = h("p", {}, t("game.gone"));
      const back = h("a.button", { href: addressOf("play") }, t("game.all-games"));
      if (!this.#hasExplainedFailure) fill(this.element, h(".game-waiting", { role: "alert" }, why, back));
    } else if (isScriptError(failure)) {
      if (this.#game.isStopped) this.#scene.stoppedBy = failure;
      this.#draw();
      if (!this.#hasExplainedFailure || this.#isBusy || this.#game.isStopped) showScriptError(failure);
    } else if (!this.#hasExplainedFailure || this.#isBusy) {
      toast(explanation(failure));
    }
    this.#hasExplainedFailure = true;
  }

  #draw() {
    const scene = this.#scene;
    const felt = this.#felt;
    const hadKeyboard = hasKeyboard(felt);
    const isPlayedOut = !["playing", "given-up"].includes(scene.page.standing.status);
    const isEnding = isPlayedOut && !this.#isEndingDismissed;
    keepingFocus(felt, () => {
      fill(felt);
      scene.faces.reuse();
      fill(felt, scene.page.is_scripted ? scriptedRows(scene, this.#actions) : this.#usualRows());
      for (const row of felt.children) row.inert = isEnding;
      if (isEnding) felt.append(ending(scene, this.#actions, () => this.#dismissEnding()));
    });
    felt.classList.toggle("paying", scene.choice.bill !== null);
    keepPayments(this.#id, scene.page.mark, scene.choice.payments);
    this.#side.draw(scene);
    this.#fit();
    const isStillPaying =
      scene.choice.bill && !scene.choice.isCovered && felt.contains(document.activeElement);
    const isOnlyWatching = !scene.choice.isOpen && !isPlayedOut;
    if (hadKeyboard && !isStillPaying && !isOnlyWatching) focusLikelyStop(this.#table);
  }

  #usualRows() {
    const scene = this.#scene;
    const middle = h(".middle", {}, piles(scene), prompt(scene, this.#actions));
    return [rivals(scene), middle, ownSeat(scene), hand(scene)];
  }

  #fit() {
    for (const row of this.#felt.querySelectorAll(".rivals, .board, .own")) fitSeats(row);
  }

  #dismissEnding() {
    this.#isEndingDismissed = true;
    this.#draw();
  }

  /** Sends the move if it is complete, or else shows what can be picked next. */
  #goOn() {
    const { choice } = this.#scene;
    const { move } = choice;
    if (!move) {
      this.#draw();
      return;
    }
    choice.back(); // if the move is refused, the table is as it is drawn
    this.#send("move", { move: move.notation });
  }

  /**
   * @param {"move" | "payment" | "undo"} action
   * @param {object} [details]
   */
  #send(action, details) {
    return this.#whileBusy(() => Promise.all([this.#game.send(action, details), pause(SETTLING_MS)]));
  }

  #hint() {
    return this.#whileBusy(async () => {
      const { choice } = this.#scene;
      choice.follow(await this.#game.hint());
      this.#draw();
      focusLikelyStop(this.#table);
    });
  }

  #playAgain() {
    const { standing, table, language } = this.#scene.page;
    const bot = standing.bot.split(":")[0]; // a record may also say how long its bots search
    const name = table.seats[table.viewer].name;
    return this.#whileBusy(() => deal({ players: standing.players, bot, name, lang: language }));
  }

  /** @param {() => Promise<unknown>} task */
  async #whileBusy(task) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.#table.setAttribute("aria-busy", true);
    try {
      await task();
    } finally {
      this.#isBusy = false;
      this.#table.removeAttribute("aria-busy");
    }
  }

  /**
   * The second click of a double click does nothing, whatever has come under the pointer since the first.
   * @param {MouseEvent} event
   */
  #dropRepeat(event) {
    const isOnFelt = this.#felt.contains(event.target);
    if (!isRepeat(event) && !(isOnFelt && this.#isBusy)) return;
    event.stopPropagation();
    event.preventDefault();
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const { page, choice, faces } = this.#scene;
    const spots = spotsAround(event.target);
    if (!spots.length) return;
    if (choice.click(spots, copyAround(event.target))) {
      this.#goOn();
      return;
    }
    const [spot] = spots;
    const card = cardAt(page, spot);
    const zone = zoneAt(page, spot);
    const owner = spot.seat === null ? undefined : page.table.seats[spot.seat];
    if (zone && zone.cards.length > 1) showZones(faces, owner?.name ?? zone.label, [zone]);
    else if (card) showCard(faces, card);
    else if (owner)
      showZones(
        faces,
        owner.name,
        owner.known_cards.length ? [...owner.zones, knownZone(owner)] : owner.zones,
      );
  }

  /** @param {MouseEvent} event */
  #onLongPress(event) {
    const card = cardAt(this.#scene.page, spotsAround(event.target)[0]);
    if (!card) return;
    event.preventDefault();
    showCard(this.#scene.faces, card);
  }

  /** @param {EventTarget | null} target */
  #onPointing(target) {
    this.#side.spotlight(this.#scene, cardAt(this.#scene.page, spotsAround(target)[0]));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    if (!this.#shown || document.querySelector("dialog[open]")) return;
    if (event.key === "Escape" && !this.#isBusy && this.#scene.choice.hasBegun) this.#actions.back();
    if (event.key === "z" && (event.ctrlKey || event.metaKey)) {
      event.stopPropagation(); // here it means the last move, not the last change to the deck
      if (this.#scene.page.can_undo) this.#send("undo");
    }
    followArrows(this.#felt, event);
  }

  /**
   * The first picture of a card tells the shape of all.
   * @param {Event} event
   */
  #onPicture({ target }) {
    if (!(target instanceof HTMLImageElement) || this.#table.style.getPropertyValue("--shape")) return;
    this.#table.style.setProperty("--shape", target.naturalWidth / target.naturalHeight);
    this.#fit();
  }
}
