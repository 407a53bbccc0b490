// Asks what a command needs to know: how many cards to deal, where to move some, or a name.

import { store } from "../data/store.js";
import { ask, h, labelled, select } from "../dom.js";
import { languageOptions, t } from "../words.js";
import { nameInput, numberInput } from "./inputs.js";
import { pileDescription, seatName } from "./names.js";
import { cardsLanguage } from "./state.js";

/** @typedef {import("./table.js").FreeTable} FreeTable */
/** @typedef {import("./types.js").Pile} Pile */
/** @typedef {import("./types.js").Card} Card */
/** @typedef {import("./types.js").Source} Source */
/** @typedef {{label: string, move: (source: Source, side: string) => Promise<void>}} Destination */

const USUAL_HAND = 5;

/**
 * Asks how many cards each player gets, and deals them.
 * @param {FreeTable} table
 * @param {Pile} pile
 */
export function askToDeal({ state }, pile) {
  const most = Math.ceil(pile.count / state.table.seats.length);
  const count = numberInput(Math.min(USUAL_HAND, most), 1, state.page.limits.cards);
  const body = [labelled(t("table.cards-each"), count), h("p.note", {}, t("table.deal-all", { most }))];
  const act = () => state.send("deal", { pile: pile.number, count: count.valueAsNumber });
  return ask({ title: t("table.deal"), body, yes: t("table.deal"), act });
}

/**
 * Asks how many cards to move from the top of a pile, and where to.
 * @param {FreeTable} table
 * @param {Pile} pile
 * @param {Card} top
 */
export function askToMoveFromPile(table, pile, top) {
  const count = numberInput(1, 1, pile.count);
  const field = pile.count > 1 && labelled(t("table.how-many", { most: pile.count }), count);
  return askWhereTo(table, top, () => ({ pile: pile.number, count: count.valueAsNumber }), field);
}

/**
 * Asks where to move some cards of the hand.
 * @param {FreeTable} table
 * @param {Card[]} cards
 */
export function askToMoveFromHand(table, cards) {
  return askWhereTo(table, cards[0], () => ({ cards: cards.map((card) => card.number) }), false);
}

/**
 * Asks for a pile's name. A pile that has one keeps its place when it is empty.
 * @param {FreeTable} table
 * @param {Pile} pile
 */
export function askToNamePile({ state }, pile) {
  const name = nameInput(pile.name, state.page.limits);
  name.required = false;
  const body = [labelled(t("table.name"), name), h("p.note", {}, t("table.place-help"))];
  const act = () => state.send("name-pile", { pile: pile.number, name: name.value });
  return ask({ title: t("table.name-pile"), body, yes: t("ok"), act });
}

/**
 * Asks for the name of an empty place, and marks it on the table.
 * @param {FreeTable} table
 */
export function askToMarkPlace({ state, felt }) {
  const name = nameInput("", state.page.limits);
  const body = [labelled(t("table.name"), name), h("p.note", {}, t("table.place-help"))];
  const act = async () => {
    await state.send("mark-place", { name: name.value, ...felt.freeSpot(state.table.usual_outline) });
    felt.showNewPile();
  };
  return ask({ title: t("table.mark-place"), body, yes: t("add"), act });
}

/**
 * Asks in which of the deck's languages to show the cards.
 * @param {FreeTable} table
 */
export function askForLanguage({ state }) {
  const title = t("play.language");
  const language = select(languageOptions(store.deck.languages), cardsLanguage(), null, {
    "aria-label": title,
  });
  return ask({ title, body: language, yes: t("ok"), act: () => state.chooseLanguage(language.value) });
}

/**
 * @param {FreeTable} table
 * @param {Card} card One of those that move.
 * @param {() => Source} source
 * @param {HTMLElement | false} countField
 */
function askWhereTo(table, card, source, countField) {
  const places = destinations(table, card);
  const labels = places.map(({ label }, index) => [index, label]);
  const place = select(labels, 0, null);
  const sides = ["usual", "up", "down"].map((each) => [each, t(`table.side-${each}`)]);
  const side = select(sides, "usual", null);
  const body = [countField, labelled(t("table.where-to"), place), labelled(t("table.side"), side)];
  const act = () => places[place.selectedIndex].move(source(), side.value);
  return ask({ title: t("table.move"), body, yes: t("table.move"), act });
}

/**
 * @param {FreeTable} table
 * @param {Card} card
 * @returns {Destination[]}
 */
function destinations(table, card) {
  const { state } = table;
  /** @type {Destination[]} */
  const places = [{ label: t("table.to-table"), move: (source, side) => table.putDown(source, card, side) }];
  for (const { number } of state.table.seats) {
    places.push({
      label: t("table.hand-of", { name: seatName(state.table, number) }),
      move: (source) => state.send("to-hand", { ...source, seat: number }),
    });
  }
  for (const is_under of [false, true]) {
    for (const pile of state.table.piles) {
      if (is_under && !pile.count) continue;
      places.push({
        label: t(is_under ? "table.under" : "table.onto", { pile: pileDescription(pile) }),
        move: (source, side) => state.send("to-pile", { ...source, onto: pile.number, is_under, side }),
      });
    }
  }
  return places;
}
