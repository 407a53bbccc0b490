from pathlib import Path

import pytest

import cardkit
from cardkit.api.decks import open_deck
from cardkit.deck.loading.replacement import Replacement
from cardkit.deck.value_paths import read_path
from cardkit.diagnostics import Diagnostics, whole_file

SHARING = """
format: 1
language: en
ruleset: deal
colours:
  red: &red {name: Red, ink: "#f00", symbol: star, set_size: 2, rent: [1, 2]}
  blue: *red
  green: {<<: *red, name: Green}
cards:
  - {id: fine, kind: action, name: Fine, text: Pay., value: 1,
     effect: &pay {do: charge, target: one, amount: 2}}
  - {id: toll, kind: action, name: Toll, text: Pay., value: 1, effect: *pay}
  - {id: tax, each: {size: [small, big]}, kind: action, name: "{size}", text: Pay., value: 1, effect: *pay}
  - {id: street, each: {colour: [red, blue, green]}, kind: property, name: Street, value: 1, copies: 4}
"""


def read_with(deck, path, value):
    diagnostics = Diagnostics()
    place = whole_file(deck.path)
    steps = read_path(path, open_deck(deck, None, diagnostics), place)
    changed = open_deck(deck, None, diagnostics, replacement=Replacement(steps, value, place))
    assert not diagnostics.failed, diagnostics.found
    return changed


def swept(path, values, deck=None, **options):
    return cardkit.simulate(deck, games=2, sweep={path: values}, **options)


def errors(path, values):
    played = []
    with pytest.raises(cardkit.DeckError) as raised:
        swept(path, values, progress=played.append)
    assert played == []
    return [each for each in raised.value.diagnostics if each.severity == "error"]


@pytest.mark.parametrize("card", ["fine", "toll", "tax-big"])
def test_only_the_named_card_changes_though_an_anchor_or_a_set_shares_its_effect(deck, card):
    cards = read_with(deck.write(SHARING), f"cards.{card}.effect.amount", 9).cards
    amounts = {
        each: cards[each].source["effect"]["amount"] for each in ("fine", "toll", "tax-small", "tax-big")
    }
    assert amounts == {"fine": 2, "toll": 2, "tax-small": 2, "tax-big": 2, card: 9}


@pytest.mark.parametrize("colour", ["red", "blue", "green"])
def test_positions_count_from_one_and_only_the_named_colour_changes(deck, colour):
    colours = read_with(deck.write(SHARING), f"colours.{colour}.rent.2", 9).colours
    rents = {each.id: each.source["rent"] for each in colours.values()}
    assert rents == {"red": [1, 2], "blue": [1, 2], "green": [1, 2], colour: [1, 9]}


def test_what_is_left_at_its_default_can_be_tried_and_no_file_changes(deck):
    files = deck.write(SHARING).files()
    assert read_with(deck, "cards.tax-big.copies", 0).cards["tax-big"].copies == 0
    assert read_with(deck, "plays", 5).rules["plays"] == 5
    none, three = swept("cards.fine.copies", [0, 3], deck, rules={"turn_limit": 5}).sweep
    assert (none.value, none.effect, three.value) == (0, None, 3)
    assert deck.files() == files


def test_a_number_of_one_step_of_an_effect_can_be_tried(deal):
    steps = "[{do: charge, target: one, amount: 1}, {do: charge, target: all, amount: 2}]"
    deal.replace("{do: charge, target: one, amount: 5}", steps)
    path = "cards.debt-collector.effect.2.amount"
    effect = read_with(deal, path, 9).cards["debt-collector"].source["effect"]
    assert [step["amount"] for step in effect] == [1, 9]
    result = swept(path, [2, 9], deal, report="report.html")
    assert [each.code for each in result.diagnostics] == ["untold-effect"]  # the card has kept its text
    assert "What it does (no. 2) · Amount" in Path("report.html").read_text(encoding="utf-8")
    with pytest.raises(cardkit.DeckError, match='did you mean "amount"'):
        swept("cards.debt-collector.effect.2.amont", [2, 9], deal)


def test_words_are_given_back_as_the_deck_takes_them():
    assert [each.value for each in swept("doubles_stack", ["sí", "no"]).sweep] == [True, False]
    assert [each.value for each in swept("packs", ["auto", 2]).sweep] == ["auto", 2]


@pytest.mark.parametrize(
    ("path", "hint"),
    [
        ("palys", 'did you mean "plays"?'),
        ("rules.palys", 'did you mean "plays"?'),
        ("card.hotel.value", 'did you mean "cards.hotel.value"?'),
        ("colors.red.rent.1", 'did you mean "colours.red.rent.1"?'),
        ("hotel.value", 'did you mean "cards.hotel.value"?'),
        ("cards.hotle.value", 'did you mean "hotel"?'),
        ("cards.Cobrador de Deudas.value", 'did you mean "debt-collector"?'),
        ("cards.hotel.copys", 'did you mean "copies"?'),
        ("cards.debt-collector.amount", 'did you mean "effect.amount"?'),
        ("cards.debt-collector.effect.amont", 'did you mean "amount"?'),
        ("cards.debt-collector.efect.amount", 'did you mean "effect.amount"?'),
        ("cards.hotel.value.1", 'did you mean "value"?'),
        ("colours.rojo.rent.1", 'did you mean "red"?'),
        ("colours.red.rent", "add one of these to it: .1, .2, .3"),
        ("colours.red.rent.0", "use one of: rent.1, rent.2, rent.3"),
        ("colours.red.rent.4", "use one of: rent.1, rent.2, rent.3"),
        ("cards.hotel", "add one of these to it: .kind, .name, .copies"),
        ("cards.hotel.id", "use one of: kind, name, copies"),
        ("cards", "write it like rules.KEY"),
        ("..", "write it like rules.KEY"),
        ("players", "simulate once for each number, as with --players"),
        ("rules.players", "simulate once for each number, as with --players"),
    ],
)
def test_a_wrong_path_is_refused_with_a_remedy(path, hint):
    (error,) = errors(path, [1, 2])
    assert error.hint.startswith(hint)


def test_a_set_is_not_taken_for_a_card(deck):
    with pytest.raises(cardkit.DeckError, match='name one of its cards, such as "tax-small"'):
        swept("cards.tax.value", [1, 2], deck.write(SHARING))


def test_every_wrong_value_is_reported_before_a_game_is_played():
    negative, word = errors("cards.hotel.value", [4, -1, "lots"])
    assert negative.message == '"value" of card hotel must be at least 0, not -1'
    assert word.message == '"value" of card hotel must be a whole number, not "lots"'
    assert errors("discard", ["draw_pile", "playpile"])[0].hint == 'did you mean "play_pile"?'
    assert errors("sets_to_win", [3, 11])[0].code == "no-winner"


def test_an_error_that_points_into_the_deck_names_the_value():
    (error,) = errors("colours.red.set_size", [3, 4])
    assert error.message == "with the value 4: colour red has 3 rents for a set of 4"


@pytest.mark.parametrize(
    ("path", "values"),
    [("min_age", [6, 12]), ("cards.hotel.name", ["Inn", "Palace"]), ("cards.quick-rules-1.copies", [0, 4])],
)
def test_a_path_that_makes_no_difference_to_play_is_said_to(path, values):
    result = swept(path, values, lang="en")
    assert [each.code for each in result.diagnostics] == ["no-difference"]
    assert result.findings[0].startswith("These values make no difference to play")


@pytest.mark.parametrize(
    "sweep",
    [
        {},
        "plays=2,3",
        {"plays": "23"},
        {"plays": 3},
        {"plays": [3]},
        {"plays": [2, None]},
        {"plays": list(range(1, 10))},
        {"plays": [2, 3], "draw": [2, 3]},
    ],
)
def test_a_sweep_is_one_path_with_two_to_eight_values(sweep):
    with pytest.raises(ValueError, match=r"one path|from 2 to 8"):
        cardkit.simulate(games=1, sweep=sweep)


def test_a_steps_number_is_not_named_as_the_rule_with_the_same_key(deal):
    deal.replace("{do: draw, cards: 2}", "[{do: draw, cards: 2}, {do: extra_plays, plays: 1}]")
    swept("cards.pass-go.effect.2.plays", [1, 2], deal, report="report.html")
    assert "What it does (no. 2) · Plays gained" in Path("report.html").read_text(encoding="utf-8")
