"""A game laid out as a table, and one person's sitting at it."""

from dataclasses import astuple
from functools import cache

import pytest

from cardkit.api.decks import open_deck
from cardkit.diagnostics import Diagnostics
from cardkit.games.deal.narration.narrator import DealNarrator
from cardkit.playing.match import Match, Player
from cardkit.playing.sitting import Sitting
from cardkit.playing.table import Progress, Spot

from support.decks import DEAL
from support.pebbles import Pebbles, PebblesNarrator
from support.tables import BROWNS, REDS, Table, deal_game

PLAYERS = (Player("Bot", "greedy"), Player("Ana"))
COLLECT = ("charge debt-collector against 2", "accept")


@cache
def narrator():
    return DealNarrator(open_deck(DEAL, "en", Diagnostics()))


def sitting_at(bot, person, *moves):
    """It is the bot's turn, and the person has the second seat."""
    table = Table(bot, person)
    match = Match(table.game, narrator(), PLAYERS, seed=1)
    match.state = table.state
    assert all(match.play(move) for move in moves)
    return Sitting(match)


def zones_of(table, seat):
    return {zone.key: zone for zone in (table.piles if seat is None else table.seats[seat].zones)}


def is_on_table(pick, table):
    spot = pick.spot
    if spot.zone is None:
        return spot.seat != table.viewer
    if spot.zone == "hand":
        return spot.card in [card.id for card in table.hand]
    zone = zones_of(table, spot.seat).get(spot.zone, pick.new_zone)
    return zone.key == spot.zone and spot.card in [None, *(card.id for card in zone.cards)]


@pytest.mark.parametrize("players", [2, 4])
def test_every_legal_move_has_picks_of_its_own_on_things_that_are_there(players):
    for seed in range(3):
        match = Match(deal_game(), narrator(), (Player("Bot", "random"),) * players, seed)
        while not match.is_over and len(match.history) < 250:
            table = match.table(match.state.decider)
            offered = table.bill.payments if table.bill else table.moves
            assert [each.notation for each in offered] == [move.notation for move in match.offers()]
            paths = {move.picks for move in table.moves}
            assert len(paths) == len(table.moves)
            assert not any(path[:end] in paths for path in paths for end in range(len(path)))
            assert all(is_on_table(pick, table) for path in paths for pick in path if pick.spot)
            # No card is played by the one click that chooses it.
            assert not any(len(path) == 1 and path[0].is_card for path in paths)
            match.play(match.suggestion())


def test_a_game_that_knows_nothing_of_tables_is_played_with_buttons():
    sitting = Sitting(Match(Pebbles(4), PebblesNarrator(), PLAYERS[::-1], seed=1))
    table = sitting.match.table(0)
    assert [(move.notation, move.picks[0].label) for move in table.moves] == [
        ("take 1", "Take 1"),
        ("take 2", "Take 2"),
    ]
    assert sitting.play("take 1")
    assert (sitting.told()[0].text, sitting.losses()) == ("Ana takes 1.", [])


def test_sets_show_progress_and_rent_and_a_wild_is_turned_to_its_colour():
    laid = "wild-red-yellow@red wild-red-yellow@yellow wild-any@red"
    table = sitting_at({}, {"laid": f"{laid} {BROWNS}", "bank": "money-3 house"}).match.table(1)
    zones = zones_of(table, 1)
    assert [(card.is_turned, card.ink) for card in zones["set:red"].cards] == [
        (False, None),
        (False, "#d9261f"),
    ]
    assert zones["set:yellow"].cards[0].is_turned
    assert (zones["set:red"].progress, zones["set:red"].total) == (Progress(2, 3), "£3m")
    assert (zones["bank"].total, table.seats[1].progress) == ("£6m", Progress(1, 3))


def test_refusing_is_one_button_that_names_the_card():
    sitting = sitting_at({"hand": "debt-collector"}, {"hand": "just-say-no"}, COLLECT[0])
    assert [[pick.label for pick in move.picks] for move in sitting.match.table(1).moves] == [
        ["Accept"],
        ["Refuse, with “Just Say No!”"],
    ]


def test_a_bill_gives_each_value_and_every_total_in_the_decks_money():
    sitting = sitting_at({"hand": "debt-collector"}, {"bank": "money-2 money-4"}, *COLLECT)
    bill = sitting.match.table(1).bill
    assert sitting.match.table(1).asked_about.id == "debt-collector"
    assert [(each.spot, each.value_in_words) for each in bill.payments] == [
        (Spot(1, "bank", "money-2"), "£2m"),
        (Spot(1, "bank", "money-4"), "£4m"),
    ]
    assert (bill.owed, bill.amounts_in_words) == (5, {0: "£0m", 2: "£2m", 4: "£4m", 5: "£5m", 6: "£6m"})


def test_a_payment_goes_on_past_a_wild_to_be_placed_and_a_house_that_falls():
    person = {"laid": "ronda-de-valencia wild-light-blue-brown@brown house@brown", "bank": "money-1"}
    sitting = sitting_at({"hand": "debt-collector"}, person, *COLLECT)
    assert sitting.pay(["give wild-light-blue-brown from brown", "give house from brown", "pay money-1"])
    assert [card.id for card in sitting.losses()] == ["wild-light-blue-brown", "house", "money-1"]
    assert sitting.match.state.pending == ()


@pytest.mark.parametrize("cards", [[], ["money-1"] * 2, ["money-5", "money-1"], ["money-10"]])
def test_a_payment_that_cannot_be_made_whole_pays_nothing(cards):
    sitting = sitting_at({"hand": "debt-collector"}, {"bank": "money-1 money-5"}, *COLLECT)
    assert not sitting.pay([f"pay {card}" for card in cards])
    assert len(sitting.match.history) == 2


def test_the_hint_for_a_bill_covers_it_and_pays_nothing():
    sitting = sitting_at({"hand": "debt-collector"}, {"bank": "money-2 money-3", "laid": BROWNS}, *COLLECT)
    assert sorted(sitting.hint()) == ["pay money-2", "pay money-3"]
    assert len(sitting.match.history) == 2


def test_a_stolen_set_is_a_loss_and_a_refused_theft_is_not():
    theft = "take_set deal-breaker against 2 for red"
    seats = ({"hand": "deal-breaker"}, {"laid": REDS, "hand": "just-say-no"})
    assert [card.id for card in sitting_at(*seats, theft, "accept").losses()] == REDS.split()
    assert sitting_at(*seats, theft, "refuse just-say-no", "accept").losses() == []


def test_a_bots_hand_and_its_discards_stay_hidden():
    sitting = sitting_at({"hand": "hotel " * 9}, {}, "end", "discard hotel")
    shown = [astuple(sitting.match.table(1)), *map(astuple, sitting.told())]
    assert "hotel" not in repr(shown).lower()
    assert sitting.match.table(1).seats[0].hand_size == 8
