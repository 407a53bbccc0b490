"""Small decks for a test's own script."""

from textwrap import dedent

import pytest

import cardkit

from support.whole_games import Dealer

SETTINGS = """
    ruleset: script
    rules: {hand_size: 2}
    colours:
      red: {name: Red, ink: "#c00"}
      blue: {name: Blue, ink: "#00c"}
    fields:
      attack: {label: Attack, type: number}
      home: {label: Home}
"""
CARDS = (
    "id: ant, name: Ant, kind: insect, colour: red, value: 1, home: Hill",
    "id: bee, name: Bee, kind: insect, colour: red, value: 2, attack: 5, home: 7",
    "id: cat, name: Cat, kind: mammal, colour: blue, value: 3, attack: 2",
    "id: dog, name: Dog, kind: mammal, colour: blue, value: 4",
)
USUAL_SETUP = 'hand = zones("owner") pile = zone("public") secret = zone("hidden")'


def scripted(deck, script, cards=CARDS):
    return deck.cards(*cards, settings=SETTINGS).write(dedent(script).lstrip("\n"), "game.lua")


def with_turn(deck, turn, setup="", cards=CARDS):
    """The body of the turn starts on line 3."""
    script = (
        f"function setup() {USUAL_SETUP} {setup} end\nfunction turn(player)\n{dedent(turn).strip()}\nend\n"
    )
    return scripted(deck, script, cards)


def table_of(deck, turn, setup="", players=2, cards=CARDS):
    return Dealer(with_turn(deck, turn, setup, cards), players).deal()


def value_of(deck, expression, setup="", players=2):
    """What an expression gives in the first turn, as the table shows it."""
    turn = f'game.it = "<" .. tostring({expression}) .. ">" choose(player, {{"wait"}})'
    return table_of(deck, turn, setup, players).counter("It")[1:-1]


def error_of(deck, bots=("random",), **options):
    with pytest.raises(cardkit.DeckError) as raised:
        cardkit.simulate(deck, **{"games": 1, "jobs": 1, "bots": bots, **options})
    [error] = [each for each in raised.value.diagnostics if each.severity == "error"]
    return error
