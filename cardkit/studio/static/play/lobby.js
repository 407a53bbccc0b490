// The lobby: starts a game, and lists those to continue and the finished ones.

import { remember, remembered } from "../data/memory.js";
import { asFailure, get } from "../data/server.js";
import { addressOf, at, face, store } from "../data/store.js";
import { untilAnswered } from "../data/waiting.js";
import { button, explanation, fill, h, keepingFocus, labelled, select } from "../dom.js";
import { freeTableOffer } from "../free-table/offer.js";
import { dayAndTime } from "../page/times.js";
import { addressOfScript } from "../script/problems.js";
import { languageName, languageOptions, nearestLanguage, t } from "../words.js";
import { isolated } from "../writing/scripts.js";
import { askToGiveUp, CHOICES, deal, outcome, ranking } from "./games.js";
import { isScriptError, scriptError } from "./script-error.js";

/** @typedef {import("./types.js").ListedGame} ListedGame */
/** @typedef {import("./types.js").Lobby} Lobby */

const BANNER_CARDS = 5;

/**
 * Makes the lobby.
 * @returns {import("../page/screens.js").Screen}
 */
export function lobby() {
  if (!store.deck.has_game)
    return { element: h(".screen.play-lobby.no-game", {}, freeTableOffer(), scriptOffer()) };
  const element = h(".screen.play-lobby");
  const lists = h(".saved-games");
  let shownGames = "";
  let hasLeft = false;

  async function load() {
    if (hasLeft) return;
    const path = at("/games");
    show(await untilAnswered(() => get(path)));
  }

  /** @param {Lobby} reply */
  function show(reply) {
    if (hasLeft) return;
    if (!lists.isConnected) fill(element, newGame(reply), lists);
    if (JSON.stringify(reply.games) === shownGames) return;
    shownGames = JSON.stringify(reply.games);
    keepingFocus(lists, () => fill(lists, gameLists(reply.games, load)));
  }

  function leave() {
    hasLeft = true;
    removeEventListener("focus", load);
  }

  addEventListener("focus", load); // another tab may have played meanwhile
  load();
  return { element, refresh: load, leave };
}

function scriptOffer() {
  return h(
    "section.panel",
    {},
    h("h2", {}, t("play.against-bots")),
    h("p", {}, t("play.no-rules")),
    h("a.button", { href: addressOfScript() }, t("script.write")),
  );
}

/** @param {Lobby} offered */
function newGame(offered) {
  const kept = remembered(CHOICES);
  const { languages } = store.deck;
  /** @param {string} key */
  const keep = (key) => (/** @type {string} */ value) => remember(CHOICES, key, value);

  const name = h("input", { value: kept.name ?? "", maxLength: offered.longest_name });
  name.oninput = () => keep("name")(name.value);
  const counts = offered.players.map((count) => [String(count), String(count)]);
  const players = select(counts, kept.players, keep("players"));
  const bots = offered.bots.map((each) => [each, t(`bot.${each}`)]);
  const bot = select(bots, kept.bot ?? "greedy", keep("bot"));
  const usualLanguage = languages.includes(kept.lang) ? kept.lang : nearestLanguage(store.deck);
  const lang = select(languageOptions(languages), usualLanguage, keep("lang"));
  const submit = h("button.primary", {}, t("play.go"));
  const scriptLink = h("a", { href: addressOfScript() }, t("game.open-script"));
  const trouble = h(".trouble", { role: "alert" });

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    try {
      await deal({ players: Number(players.value), bot: bot.value, name: name.value, lang: lang.value });
    } catch (caught) {
      const failure = asFailure(caught);
      fill(trouble, isScriptError(failure) ? scriptError(failure) : explanation(failure));
      submit.disabled = false;
    }
  }

  return h(
    "form.panel.new-game",
    { onsubmit },
    banner(usualLanguage),
    h("h1", {}, t("play.title")),
    h("p", {}, t("play.help"), " ", store.deck.is_scripted && scriptLink),
    h(
      ".game-choices",
      {},
      labelled(t("play.name"), name),
      labelled(t("play.players"), players),
      labelled(t("play.bots"), bot),
      languages.length > 1 && labelled(t("play.language"), lang),
    ),
    trouble,
    submit,
  );
}

/**
 * Returns a fan of cards from all through the deck.
 * @param {string} lang
 */
function banner(lang) {
  const cards = store.deck.cards.filter((card) => card.copies);
  const count = Math.min(BANNER_CARDS, cards.length);
  const faces = Array.from({ length: count }, (_, place) => {
    const image = face(cards[Math.floor(((place + 0.3) * cards.length) / count)].id, { lang });
    image.style.setProperty("--place", String(place - (count - 1) / 2));
    return image;
  });
  return h(".game-banner", {}, faces);
}

/**
 * @param {ListedGame[]} games
 * @param {() => void} reload
 */
function gameLists(games, reload) {
  const unfinished = games.filter((game) => game.standing?.status === "playing");
  const finished = games.filter((game) => !unfinished.includes(game));
  const unfinishedRows = unfinished.map((game) => unfinishedRow(game, reload));
  return [
    h(
      "section.panel",
      {},
      h("h2", {}, t("play.unfinished")),
      h("p.note", {}, t(unfinished.length ? "play.others-kept" : "play.none-yet")),
      h("ul", {}, unfinishedRows),
    ),
    freeTableOffer(),
    finished.length > 0 &&
      h("section.panel", {}, h("h2", {}, t("play.finished")), h("ul", {}, finished.map(finishedRow))),
  ];
}

/**
 * @param {ListedGame} game
 * @param {() => void} reload
 */
function unfinishedRow(game, reload) {
  const giveUp = () => askToGiveUp(game.id).then(reload);
  return h(
    "li",
    {},
    description(t("play.turn", { number: game.standing?.turn }), game),
    button(".quiet", t("game.give-up"), giveUp, { "data-focus": `give up ${game.id}` }),
    tableLink(".primary", t("play.continue"), game),
  );
}

/** @param {ListedGame} game */
function finishedRow(game) {
  if (!game.standing)
    return h("li", {}, h("div", {}, t("play.unfit"), h("small", {}, dayAndTime(game.saved_at))));
  return h("li", {}, description(outcome(game.standing), game), tableLink("", t("game.see-table"), game));
}

/**
 * @param {string} look
 * @param {string} label
 * @param {ListedGame} game
 */
function tableLink(look, label, game) {
  return h(`a.button${look}`, { href: addressOf("play", game.id), "data-focus": game.id }, label);
}

/**
 * @param {string} heading
 * @param {ListedGame} game
 */
function description(heading, game) {
  const details = [dayAndTime(game.saved_at), t("play.player-count", { count: game.standing?.players })];
  if (game.language) details.push(languageName(game.language));
  if (game.has_deck_changed) details.push(t("play.earlier-deck"));
  const scores = game.standing
    ? ranking(game.standing).map(({ name, shown }) => `${isolated(name)}: ${shown}`)
    : [];
  return h(
    "div",
    {},
    h("b", {}, heading),
    scores.length > 0 && h("span", {}, scores.join(" · ")),
    h("small", {}, details.join(" · ")),
  );
}
