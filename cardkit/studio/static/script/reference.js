// A short, folded list of the words that a script can use. docs/script-reference.md has them all.

import { store } from "../data/store.js";
import { h } from "../dom.js";
import { t } from "../words.js";
import { coloured } from "./code-field.js";

/** @type {Record<string, Record<string, string>>} By group: a sample of each word, by the key of its meaning. */
const SAMPLES = {
  functions: {
    setup: "function setup() … end",
    turn: "function turn(player) … end",
    standing: "function standing(player) … end",
  },
  given: {
    players: "players",
    deck: "deck",
    card: "card.value, card.colour, card.id",
    rules: "rules.hand_size",
    game: "game.round = 1",
  },
  zones: {
    zone: 'pile = zone("public")',
    zones: 'hand = zones("owner")',
    move: "move(card, pile)",
    deal: "deal(deck, hand, 5)",
    shuffle: "shuffle(deck)",
    show: "show(card, player)",
    top: "#pile, pile:top()",
    where: 'pile:where{colour = "red"}',
    sum: 'pile:sum("value")',
    highest: 'pile:highest("value")',
  },
  choices: {
    choose: 'choose(player, {hand[player], "pass"})',
    secretly: "choose_secretly(player, hand[player])",
    "choose-player": "choose_player(player)",
  },
  turns: {
    "next-turn": "next_turn(player)",
    neighbours: "left_of(player), rivals_of(player)",
    "each-player": "game.points = each_player(0)",
    roll: "roll(6)",
    say: 'say(name_of(player), "passes")',
    winner: "finish(player)",
    scores: "finish(game.points)",
  },
  lua: {
    local: "local card = deck:top()",
    if: "if #deck == 0 then … else … end",
    for: "for player = 1, players do … end",
    ipairs: "for _, card in ipairs(pile) do … end",
    comment: "-- …",
  },
};

/** Returns the folded groups of words. */
export function reference() {
  return Object.entries(SAMPLES).map(([group, samples]) => {
    const entries = Object.entries(samples).map(([word, sample]) => [
      h("dt", {}, coloured(sample)),
      h("dd", {}, t(`script-word.${word}`)),
    ]);
    return h("details", {}, h("summary", {}, t(`script-group.${group}`)), h("dl", {}, entries));
  });
}

/** Returns the names by which a script knows this deck's fields, rules, kinds, colours and cards. */
export function ownNames() {
  const { settings, kinds, colours, cards } = store.deck;
  const names = [
    ...Object.keys(settings.fields ?? {}).map((key) => member("card", key)),
    ...Object.keys(settings.rules ?? {}).map((key) => member("rules", key)),
    ...Object.keys(kinds).map((id) => `card.kind == "${id}"`),
    ...Object.keys(colours).map((id) => `card.colour == "${id}"`),
  ];
  const items = names.map((name) => h("li", {}, coloured(name)));
  for (const card of cards.filter((each) => each.is_played)) {
    items.push(h("li", {}, coloured(`card.id == "${card.id}"`), " ", h("small", {}, card.name)));
  }
  if (items.length === 0) return null;
  return [h("summary", {}, t("script-group.own")), h("ul", {}, items)];
}

/**
 * @param {string} owner
 * @param {string} key
 */
function member(owner, key) {
  return /^[a-z_]\w*$/i.test(key) ? `${owner}.${key}` : `${owner}["${key}"]`;
}
