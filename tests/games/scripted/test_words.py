"""Each word of a script does what docs/script-reference.md says."""

import re

import pytest

import cardkit
from cardkit.api.scripts import starter_script
from cardkit.api.starting import new
from cardkit.games.scripted.worker import _HOST

from support.decks import ROOT
from support.scripts import CARDS, scripted, table_of, value_of, with_turn
from support.whole_games import Dealer


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("players", "3"),
        ("#deck", "4"),
        ("deck:top().id", "ant"),
        ("deck[1].name", "Dog"),
        ("deck[5]", "nil"),
        ("pile:top()", "nil"),
        ("deck:top().kind .. deck:top().colour .. deck:top().home", "insectredHill"),
        ("deck:top().attack", "nil"),
        ("deck[3].home + 1", "8"),
        ("rules.hand_size", "2"),
        ('table.concat(deck:where{colour = "red"}, " ")', "bee ant"),
        ('table.concat(deck:where{colour = "blue", value = 3}, " ")', "cat"),
        ('table.concat(deck:where(function(card) return card.value > 2 end), " ")', "dog cat"),
        ('deck:sum("attack")', "7"),
        ("deck:sum(function(card) return 2 * card.value end)", "20"),
        ('deck:highest("attack").id', "bee"),
        ('deck:lowest("attack").id', "cat"),
        ('select(2, deck:lowest("value"))', "4"),
        ('pile:highest("value")', "nil"),
        ("select(2, each_player(function(player) return -player end):highest())", "1"),
        ("each_player(2):sum()", "6"),
        ("left_of(3) .. right_of(1)", "13"),
        ('table.concat(rivals_of(2), " ")', "3 1"),
        ("owner_of(deck:top())", "nil"),
        ("6 / 2", "3"),
        ('("Ab"):upper() .. string.find("a.b", ".")', "AB2"),
    ],
)
def test_an_expression_has_its_value(deck, expression, expected):
    assert value_of(deck, expression, players=3) == expected


@pytest.mark.parametrize(
    ("setup", "expression", "expected"),
    [
        ("deal(deck, pile, 2)", "pile", "ant bee"),
        ("deal(deck, pile, 9)", "pile", "ant bee cat dog"),
        ("deal(deck, hand, 2)", "hand[2]", "bee dog"),
        ("dealt = deal(deck, pile)", "dealt", "ant"),
        ("move(deck, pile)", "pile", "dog cat bee ant"),
        ("move(deck[2], pile)", "deck", "dog bee ant"),
        ('move(deck:top(), deck, "bottom")', "deck", "ant dog cat bee"),
        ('move(deck:where{colour = "red"}, deck, "bottom")', "deck", "bee ant dog cat"),
        ("for _, card in ipairs(deck) do move(card, pile) end", "pile", "dog cat bee ant"),
        ("move(deck:top(), hand[2])", "{owner_of(hand[2]:top())}", "2"),
        ("lists = each_player({}) table.insert(lists[1], 5)", "{#lists[1], #lists[2]}", "1 0"),
        ("list = {1, 3} table.insert(list, 2, 2) table.remove(list, 1)", "list", "2 3"),
        (
            "list = deck:cards() table.sort(list, function(a, b) return a.colour > b.colour end)",
            "list",
            "bee ant dog cat",
        ),
        (
            "keys = {} for key in pairs{z = 1, b = 1, [2] = 1, a = 1} do table.insert(keys, key) end",
            "keys",
            "2 a b z",
        ),
    ],
)
def test_cards_and_items_end_in_their_order(deck, setup, expression, expected):
    assert value_of(deck, f'table.concat({expression}, " ")', setup) == expected


def test_turns_pass_to_the_left_unless_the_script_says_otherwise(deck):
    turn = 'if choose(player, {"on", "again"}) == "again" then next_turn(player) end'
    table = table_of(deck, turn, "next_turn(2)", players=3)
    deciders = [table.decider] + [table.play(word).decider for word in ("on", "again", "on")]
    assert deciders == [2, 3, 3, 1]


@pytest.mark.parametrize(
    ("options", "notations"),
    [
        ('{pile, false, nil, "turn back", {3, 3}, nil}', {"ant", "bee", "turn-back", "3"}),
        ("{pile, pile}", {"ant", "bee"}),
        ("deck", {"face-down 1", "face-down 2"}),
    ],
)
def test_options_may_be_nested_missing_or_face_down(deck, options, notations):
    assert table_of(deck, f"choose(player, {options})", "deal(deck, pile, 2)").options == notations


def test_copies_in_one_zone_are_one_option_and_in_two_zones_two(deck):
    setup = "deal(deck, pile, 2) deal(deck, hand[1])"
    table = table_of(deck, "choose(1, {pile, hand[1]})", setup, cards=["id: ant, name: Ant, copies: 3"])
    assert table.options == {"ant", "ant (2)"}
    assert [option.label for option in table.match.menu()] == ["Ant · Pile", "Ant · Hand (P1)"]


def test_a_player_is_chosen_among_the_rivals_by_name(deck):
    table = table_of(deck, "finish(choose_player(player))", players=3)
    assert [option.label for option in table.match.menu()] == ["P2", "P3"]
    assert table.match.play("player 3")
    assert table.winners == [3]


@pytest.mark.parametrize(
    ("arguments", "winners", "scores"),
    [
        ("2", [2], []),
        ("", [], []),
        ("{1, 2.5, 0}", [2], [1, 2.5, 0]),
        ('{1, 2, 1}, "lowest"', [1, 3], [1, 2, 1]),
        ('{2, 2, 1}, "highest", {0, 1, 9}', [2], [2, 2, 1]),
    ],
)
def test_finish_ends_the_game_at_once(deck, arguments, winners, scores):
    table = table_of(deck, f'finish({arguments}) error("went on")', players=3)
    assert (table.winners, table.scores) == (winners, scores)


def test_a_turn_limit_leaves_a_game_unfinished(deck):
    result = cardkit.simulate(with_turn(deck, 'choose(player, {"a"})'), games=3, rules={"turn_limit": 7})
    assert (result.finished, result.mean_turns) == (0, 7)


def test_every_order_and_every_side_is_about_as_likely(deck):
    script = """
        function setup() shuffle(deck) end
        function turn() finish({deck:top().value == 1 and deck[1].value == 2 and 12 or 0, roll(6)}) end
    """
    order, die = cardkit.simulate(scripted(deck, script), games=6000, bots=["random"], jobs=1).scores_by_seat
    assert order.value == pytest.approx(1, abs=0.15)
    assert die.value == pytest.approx(3.5, abs=0.08)


def test_a_script_may_use_the_hosts_names_for_its_own(deck):
    assert value_of(deck, "roll .. #deck", 'roll = "mine" deck = pile') == "mine0"


def test_the_table_and_the_story_use_the_decks_labels(deck):
    turn = """
        move(choose(player, {deck:top(), "turn back"}, "What now?"), pile)
        say(name_of(player), "has found", pile:top(), "in", "red")
    """
    with_turn(deck, turn, 'show(deck) game.best_suit = "blue" game.coins = each_player(3) game.off = false')
    deck.replace(
        "cards:", "labels: {pile: Heap, turn-back: Go home, what-now: And then?, coins: Gold}\ncards:"
    )
    table = Dealer(deck, 2).deal()
    shown = table.match.table(0)
    assert (shown.question, shown.statuses) == ("And then?", ("Best suit: Blue",))
    assert shown.seats[1].statuses == ("Gold: 3",)
    assert [option.label for option in table.match.menu()] == ["Ant", "Go home"]
    table.play("ant")
    assert table.match.sentences(table.match.history[0]) == [
        "P1 moves Ant to Heap.",
        "P1 has found Ant in Red.",
    ]


def test_zones_in_locals_and_lists_have_names(deck):
    script = """
        local market, rows
        function setup() market = zone("public") rows = {zone("public"), zone("public")} end
        function turn(player) choose(player, {market, rows[1], "wait"}) end
    """
    piles = Dealer(scripted(deck, script), 2).deal().match.table(0).piles
    assert [pile.label for pile in piles] == ["Deck", "Market", "Rows 1", "Rows 2"]


def test_a_generated_card_has_its_name_in_the_decks_own_language(deck):
    deck.path = new(deck / "copy", source="hearts")
    deck.write("function setup() end function turn() game.it = deck:top().name finish() end", "game.lua")
    assert Dealer(deck, 4, lang="es").deal().counter("It") == "2 of Spades"


def test_the_reference_names_every_word_of_the_host():
    page = (ROOT / "docs" / "script-reference.md").read_text(encoding="utf-8")
    host = "".join(path.read_text(encoding="utf-8") for path in _HOST.glob("*.lua"))
    words = re.findall(r"^function (?:words|methods)\.(\w+)", host, re.MULTILINE)
    assert len(words) > 20
    assert [word for word in words if not re.search(rf"\b{word}[({{]", page)] == []


def test_the_references_own_script_and_the_starter_play_any_deck(deck):
    page = (ROOT / "docs" / "script-reference.md").read_text(encoding="utf-8")
    cards = [*CARDS, "id: eel, name: Eel, copies: 3"]
    for script in (re.search(r"```lua\n(.*?)```", page, re.DOTALL)[1], starter_script()):
        scripted(deck, script, cards)
        assert deck.diagnostics() == []
        assert cardkit.simulate(deck, games=20).finished == 20
