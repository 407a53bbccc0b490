// Draws the strip that says whose turn it is, what has just happened, and what the person can do.

import { addressOf } from "../data/store.js";
import { button, h } from "../dom.js";
import { t } from "../words.js";
import { HAND } from "./choice.js";
import { showCard, showScriptError } from "./dialogs.js";
import { outcome } from "./games.js";
import { activeSeat } from "./seats.js";
import { cardAt, zoneAt } from "./spots.js";
import { pips } from "./zones.js";

/** @typedef {import("./seats.js").Scene} Scene */
/** @typedef {import("./types.js").Bill} Bill */
/** @typedef {import("./types.js").Pick} Pick */

/**
 * What the prompt's buttons do.
 * @typedef {object} Actions
 * @property {(pick: Pick) => void} pick
 * @property {() => void} back
 * @property {() => void} pay
 * @property {() => void} playAgain
 */

const LONG_HEADLINE = 90; // letters

/**
 * Returns the prompt.
 * @param {Scene} scene
 * @param {Actions} actions
 */
export function prompt(scene, actions) {
  const { page, choice } = scene;
  if (page.standing.status !== "playing") {
    const words = h(".prompt-words", {}, h("h2", {}, outcome(page.standing)));
    return h(".prompt.yours", {}, words, h(".prompt-options", {}, afterwards(actions)));
  }
  if (scene.stoppedBy) return stopped(scene.stoppedBy);
  if (!choice.isOpen) return news(scene);
  const heading = choice.picks.map((pick) => pick.label).join(" › ") || page.table.question;
  const options = choice.bill ? payButton(scene, choice.bill, actions) : pickButtons(scene, actions);
  const element = h(
    ".prompt.yours",
    {},
    thumbnail(scene),
    h(".prompt-words", {}, turn(scene), headline(heading), h("p.advice", {}, advice(scene))),
    h(".prompt-options", {}, options),
  );
  element.classList.toggle("against-you", activeSeat(page) !== page.table.viewer);
  return element;
}

/** @param {import("../data/server.js").Failure} failure */
function stopped(failure) {
  const options = [
    button(".primary", t("game.see-error"), () => showScriptError(failure)),
    h("a.button", { href: addressOf("play") }, t("game.all-games")),
  ];
  const words = h(
    ".prompt-words",
    {},
    h("h2", {}, t("game.script-error")),
    h("p.advice", {}, t("game.stopped")),
  );
  return h(".prompt.yours.against-you", {}, words, h(".prompt-options", {}, options));
}

/**
 * While the bots play, the latest move is told, below the play that it answers.
 * @param {Scene} scene
 */
function news(scene) {
  const { page } = scene;
  const latest = page.told.at(-1);
  const play = latestPlay(page);
  const heading = latest?.text ?? t("game.deciding", { name: page.table.seats[page.decider].name });
  const earlier = play !== latest && h("p.advice", {}, play?.text);
  return h(".prompt", {}, thumbnail(scene), h(".prompt-words", {}, turn(scene), earlier, headline(heading)));
}

/**
 * A card of several steps makes for several sentences, which must leave room for the table.
 * @param {string} text
 */
function headline(text) {
  return h(text.length > LONG_HEADLINE ? "h2.long" : "h2", {}, text);
}

/** @param {import("./types.js").GamePage} page */
function latestPlay({ told, table }) {
  return told.findLast((move) => move.turn === table.turn && move.deed.card && !move.deed.is_minor);
}

/**
 * Returns the buttons that lead on from a finished game.
 * @param {Actions} actions
 */
export function afterwards(actions) {
  return [
    h("a.button", { href: addressOf("play") }, t("game.all-games")),
    button(".primary", t("game.again"), actions.playAgain),
  ];
}

/**
 * Returns the card that the moment is about: the one chosen, or asked about, or just played.
 * @param {Scene} scene
 */
export function cardInQuestion({ page, choice }) {
  if (choice.picks.length) return cardAt(page, choice.picks[0].spot);
  if (choice.isOpen) return page.table.asked_about;
  return latestPlay(page)?.deed.card;
}

/** @param {Scene} scene */
function thumbnail(scene) {
  const card = cardInQuestion(scene);
  if (!card) return null;
  const element = scene.faces.card(card, { tag: "button" });
  element.title = t("game.see-large");
  element.onclick = () => showCard(scene.faces, card);
  return element;
}

/**
 * The plays that are left are not spelt out above a question that does so.
 * @param {Scene} scene
 */
function turn({ page, choice }) {
  const { table } = page;
  const name = table.seats[activeSeat(page)].name;
  const whose = activeSeat(page) === table.viewer ? t("game.your-turn") : t("game.turn-of", { name });
  const line = h("p.turn", {}, h("b", {}, whose));
  if (!table.plays) return line;
  line.append(pips(table.plays));
  const isAsked = table.turn_of === table.viewer && choice.isOpen && !choice.hasBegun && !table.asked_about;
  if (!isAsked) line.append(t("game.plays-left", { count: table.plays.count }));
  return line;
}

/** @param {Pick} pick */
function isHeldCard(pick) {
  return pick.is_card && pick.spot?.zone === HAND;
}

/** @param {Scene} scene */
function advice({ page, choice }) {
  // A script's question says what to do, and its last move may have left no trace on the table.
  if (page.is_scripted && page.told.length > 0) return page.told.at(-1)?.text;
  if (choice.bill) return t(choice.total > choice.bill.owed ? "game.pay-over" : "game.pay-how");
  if (!choice.hasBegun && choice.onOffer.length > 0) return t("game.choose-marked");
  if (!choice.hasBegun) return choice.next.some(isHeldCard) ? t("game.choose-card") : "";
  if (choice.next.some((pick) => pick.is_card)) return t("game.choose-marked");
  return choice.next.some((pick) => pick.spot) ? t("game.choose-place") : "";
}

/**
 * @param {Scene} scene
 * @param {Actions} actions
 */
function pickButtons({ page, choice }, actions) {
  const picks = choice.next.filter((pick) => !pick.is_card);
  const isAllThatIsLeft = picks.length === choice.next.length || page.table.plays?.count === 0;
  const buttons = picks.map((pick) => {
    const ink = pick.new_zone?.ink ?? (pick.spot && zoneAt(page, pick.spot)?.ink);
    const element = button(".option", pick.label, () => actions.pick(pick), { css: { "--ink": ink } });
    element.dataset.focus = `option ${pick.label}`;
    element.classList.toggle("inked", Boolean(ink));
    element.classList.toggle("primary", picks.length === 1 && isAllThatIsLeft && !ink);
    element.classList.toggle("hinted", pick === choice.hintedPick);
    return element;
  });
  return [buttons, choice.hasBegun && button(".quiet", t("game.back"), actions.back)];
}

/**
 * @param {Scene} scene
 * @param {Bill} bill
 * @param {Actions} actions
 */
function payButton({ choice }, bill, actions) {
  const total = bill.amounts_in_words[choice.total] ?? String(choice.total);
  const isShort = !choice.isCovered && choice.isEverything;
  const running = h(
    "label.running-total",
    {},
    h("b", {}, t("game.paying", { total, owed: bill.amounts_in_words[bill.owed] })),
    h("progress", { max: bill.owed, value: choice.total }),
  );
  const label = t(isShort ? "game.pay-all" : "game.pay", { total });
  const disabled = !choice.isCovered && !isShort;
  return [running, button(".option.primary", label, actions.pay, { disabled, "data-focus": "pay" })];
}
