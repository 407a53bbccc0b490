// The first screen: the user's decks, and the ways to start a new one.

import { markedIfAbsent } from "../data/pictures.js";
import { get, query } from "../data/server.js";
import { untilAnswered } from "../data/waiting.js";
import { button, fill, h } from "../dom.js";
import { nearestLanguage, t } from "../words.js";
import { askForCopy } from "./copy-dialog.js";

/**
 * @typedef {object} DeckTile
 * @property {string} key
 * @property {string} version
 * @property {string} folder
 * @property {boolean} is_bundled
 * @property {boolean} is_starter
 * @property {string} title
 * @property {number} total
 * @property {string[]} languages
 * @property {string[]} fan The ids of the cards that it shows.
 * @property {number[]} players The numbers of them that its game is for, if it has one.
 * @property {boolean} shows_back Whether the first of those cards lies face down.
 * @property {boolean} broken
 */

const CELLS_IN_DRAWING = 20;

/** Makes the home screen. */
export function homeScreen() {
  const decks = h(".home-decks", {}, h("p.note", {}, t("loading")));
  const element = h(
    ".screen.home",
    {},
    h("h1", {}, t("home.title")),
    h("p.home-lead", {}, t("home.lead")),
    decks,
  );
  untilAnswered(() => get("/decks")).then((reply) => fill(decks, sections(reply.decks, reply.home)));
  return { element };
}

/**
 * @param {DeckTile[]} decks
 * @param {string} folder Where new decks are made.
 */
function sections(decks, folder) {
  const own = decks.filter((deck) => !deck.is_bundled);
  const bundled = decks.filter((deck) => deck.is_bundled).sort((one, other) => other.total - one.total);
  const [largest, ...others] = bundled.map(deckTile);
  return [
    own.length > 0 && [h("h2", {}, t("home.own")), h(".home-tiles", {}, own.map(deckTile))],
    h("h2", {}, t("home.start")),
    h(".home-tiles", {}, largest, sheetTile(), others),
    h("p.note", {}, t("home.where", { folder })),
  ];
}

/** @param {DeckTile} deck */
function deckTile(deck) {
  const href = `#/${deck.key}/cards`;
  if (deck.broken) {
    return tile(href, h("span.home-warning", {}, "!"), deck.title, [
      h("p.note.error", { title: deck.folder }, t("home.broken")),
      h(".actions", {}, link("a.button.primary", href, t("home.mend"), deck)),
    ]);
  }
  const facts = [t("cards", { count: deck.total })];
  if (deck.players.length > 0) facts.push(playerRange(deck.players));
  let actions;
  if (deck.is_bundled) {
    actions = [
      button(".primary", t("make-copy"), () => askForCopy(deck)),
      link("a.button", href, t("open"), deck),
    ];
  } else {
    facts.push(deck.folder.split(/[\\/]/).pop());
    actions = [
      link("a.button.primary", href, t("open"), deck),
      button("", t("home.copy"), () => askForCopy(deck)),
    ];
  }
  return tile(href, faces(deck), deck.title, [
    h("p.note", { title: deck.folder }, facts.join(" · ")),
    h(".actions", {}, actions),
  ]);
}

/** @param {number[]} counts */
function playerRange(counts) {
  if (counts.length === 1) return t("play.player-count", { count: counts[0] });
  return t("home.players", { fewest: counts[0], most: counts.at(-1) });
}

function sheetTile() {
  const cells = Array.from({ length: CELLS_IN_DRAWING }, () => h("i"));
  return tile("#/import", h(".home-grid", {}, cells), t("home.sheet"), [
    h("p.note", {}, t("home.sheet-kinds")),
    h(".actions", {}, h("a.button.primary", { href: "#/import" }, t("home.sheet-go"))),
  ]);
}

/**
 * @param {string} href Where a click on the picture leads.
 * @param {HTMLElement | HTMLElement[]} picture
 * @param {string} title
 * @param {HTMLElement[]} rest
 */
function tile(href, picture, title, rest) {
  const fan = h("a.home-fan", { href, tabIndex: -1, "aria-hidden": true }, picture);
  return h("article.home-tile.panel", {}, fan, h("h3", {}, title), rest);
}

/**
 * @param {string} selector
 * @param {string} href
 * @param {string} label
 * @param {DeckTile} deck
 */
function link(selector, href, label, deck) {
  return h(selector, { href, "aria-label": `${label}: ${deck.title}` }, label);
}

/** @param {DeckTile} deck */
function faces(deck) {
  const lang = nearestLanguage(deck);
  return deck.fan.map((card, index) => {
    const back = deck.shows_back && index === 0;
    const src = `/api/decks/${deck.key}/face?${query({ card, back, lang, width: 240, v: deck.version })}`;
    const image = h("img.face", { alt: "", src });
    return markedIfAbsent(image);
  });
}
