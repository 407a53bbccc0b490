// Lists what can be done with a pile, a card, a hand or the table. Buttons, menus and keys all use these.

import { go, store } from "../data/store.js";
import { t } from "../words.js";
import { askForCounter } from "./counters.js";
import { showHelp, showLarge } from "./dialogs.js";
import { seatName } from "./names.js";
import {
  askForLanguage,
  askToDeal,
  askToMarkPlace,
  askToMoveFromHand,
  askToMoveFromPile,
  askToNamePile,
} from "./questions.js";
import { searchPile } from "./search.js";
import { askForPlayers, askToStartAgain } from "./setting.js";

/** @typedef {import("./table.js").FreeTable} FreeTable */
/** @typedef {import("./types.js").Pile} Pile */
/** @typedef {import("./types.js").Card} Card */

/**
 * @typedef {object} Command
 * @property {string} label
 * @property {() => unknown} run
 * @property {string} [key] The key that runs it.
 */

/**
 * Returns the commands for a pile, the most useful first.
 * @param {FreeTable} table
 * @param {Pile} pile
 * @returns {Command[]}
 */
export function pileCommands(table, pile) {
  const top = pile.cards.at(-1);
  if (!top) return placeCommands(table, pile);
  const several = pile.count > 1;
  return [
    { label: t(several ? "table.draw" : "table.take"), key: "d", run: () => table.drawFrom(pile, 1) },
    ...(several ? wholePileCommands(table, pile, top) : []),
    ...topCardCommands(table, pile, top),
    ...(several ? rarePileCommands(table, pile, top) : []),
    ...placeCommands(table, pile),
    ...editCommands(top),
  ];
}

/**
 * Returns the commands for a card in the hand, the most useful first.
 * @param {FreeTable} table
 * @param {Card} card
 * @returns {Command[]}
 */
export function handCardCommands(table, card) {
  const source = { cards: [card.number] };
  return [
    { label: t("table.play"), key: "p", run: () => table.putDown(source, card, "up") },
    { label: t("table.play-face-down"), key: "f", run: () => table.putDown(source, card, "down") },
    ...discardCommands(table, source),
    { label: t("game.see-large"), key: "v", run: () => showLarge(card) },
    { label: t("table.move-to"), key: "m", run: () => askToMoveFromHand(table, [card]) },
    ...editCommands(card),
  ];
}

/**
 * Returns the commands for the whole hand of the player whose turn it is.
 * @param {FreeTable} table
 * @returns {Command[]}
 */
export function handCommands(table) {
  const { state } = table;
  const { hand } = state;
  const { turn, seats } = state.table;
  /** @type {Command[]} */
  const commands = [];
  if (hand?.length) {
    commands.push(
      { label: t("table.sort-hand"), run: () => state.send("sort-hand", { seat: turn }) },
      { label: t("table.move-hand"), run: () => askToMoveFromHand(table, hand) },
    );
  }
  for (const seat of seats.filter((each) => each.number !== turn && each.count)) {
    commands.push({
      label: t("table.take-by-chance", { name: seatName(state.table, seat.number) }),
      run: () => state.send("to-hand", { any_of_seat: seat.number, seat: turn }),
    });
  }
  return commands;
}

/**
 * Returns the commands for the table as a whole.
 * @param {FreeTable} table
 * @returns {Command[]}
 */
export function tableCommands(table) {
  const language = { label: t("play.language"), run: () => askForLanguage(table) };
  return [
    { label: t("table.players"), run: () => askForPlayers(table.state) },
    { label: t("table.add-counter"), run: () => askForCounter(table.state) },
    { label: t("table.mark-place"), run: () => askToMarkPlace(table) },
    ...(store.deck.languages.length > 1 ? [language] : []),
    { label: t("table.start-again"), run: () => askToStartAgain(table) },
    { label: t("table.help"), key: "?", run: showHelp },
    { label: t("game.leave"), run: () => go("play") },
  ];
}

/**
 * @param {FreeTable} table
 * @param {Pile} pile
 * @param {Card} top
 * @returns {Command[]}
 */
function wholePileCommands(table, pile, top) {
  return [
    { label: t("table.lay-out"), key: "p", run: () => table.putDown({ pile: pile.number }, top, "up", pile) },
    { label: t("table.deal"), key: "e", run: () => askToDeal(table, pile) },
    { label: t("table.shuffle"), key: "s", run: () => table.shuffle(pile) },
    { label: t("search"), key: "l", run: () => searchPile(table, pile) },
  ];
}

/**
 * @param {FreeTable} table
 * @param {Pile} pile
 * @param {Card} top
 * @returns {Command[]}
 */
function topCardCommands(table, pile, top) {
  const source = { pile: pile.number };
  const step = top.outline.shape === "hexagon" ? 60 : 90;
  /** @type {(name: string, details?: object) => () => unknown} */
  const sending = (name, details) => () => table.state.send(name, { ...source, ...details });
  return [
    { label: t("table.flip"), key: "f", run: sending("flip") },
    { label: t("table.turn"), key: "r", run: sending("turn", { degrees: step }) },
    { label: t("game.see-large"), key: "v", run: () => showLarge(top) },
    ...(pile.is_for_discards ? [] : discardCommands(table, source)),
    { label: t("table.move-to"), key: "m", run: () => askToMoveFromPile(table, pile, top) },
    { label: t("table.counter-up"), key: "+", run: sending("count-on-cards", { amount: 1 }) },
    { label: t("table.counter-down"), key: "-", run: sending("count-on-cards", { amount: -1 }) },
    { label: t("table.turn-back"), key: "q", run: sending("turn", { degrees: -step }) },
  ];
}

/**
 * @param {FreeTable} table
 * @param {Pile} pile
 * @param {Card} top
 * @returns {Command[]}
 */
function rarePileCommands(table, pile, top) {
  const half = { pile: pile.number, count: Math.floor(pile.count / 2) };
  return [
    { label: t("table.split"), run: () => table.putDown(half, top, "usual", pile) },
    { label: t("table.flip-pile"), run: () => table.state.send("flip-pile", { pile: pile.number }) },
  ];
}

/**
 * @param {FreeTable} table
 * @param {Pile} pile
 * @returns {Command[]}
 */
function placeCommands(table, pile) {
  /** @param {string} name */
  const sending = (name) => () => table.state.send(name, { pile: pile.number });
  /** @type {Command[]} */
  const commands = [];
  if (pile.is_starting_pile) commands.push({ label: t("table.gather"), run: sending("gather") });
  commands.push({ label: t("table.name-pile"), run: () => askToNamePile(table, pile) });
  if (!pile.count) commands.push({ label: t("table.remove-place"), run: sending("remove-place") });
  return commands;
}

/**
 * @param {FreeTable} table
 * @param {import("./types.js").Source} source
 * @returns {Command[]}
 */
function discardCommands({ state }, source) {
  const discards = state.table.piles.find((pile) => pile.is_for_discards);
  if (!discards) return [];
  const run = () => state.send("to-pile", { ...source, onto: discards.number });
  return [{ label: t("table.discard"), key: "x", run }];
}

/**
 * @param {Card} card
 * @returns {Command[]}
 */
function editCommands({ face }) {
  if (!face || store.deck.is_bundled) return [];
  return [{ label: t("table.edit-card"), run: () => go("cards", face.id) }];
}
