"""Each setting's alternative, beside its default."""

import pytest

from support.tables import BROWNS, DARK_BLUES, Table, all_cards, deal_game, ids

NO = "refuse just-say-no"
DOUBLED = "rent rent-dark-blue-green for dark-blue with double-the-rent"
LANDLORD = {"hand": "rent-dark-blue-green rent-any double-the-rent double-the-rent", "laid": DARK_BLUES}
REFUSER = {"hand": "just-say-no", "bank": "money-10 money-10"}


def test_discards_can_go_to_the_play_pile():
    table = Table({"hand": "hotel " + "money-2 " * 7}, discard="play_pile").play("end", "discard hotel")
    assert ids(table.state.play_pile) == "hotel"


def test_a_refusal_can_use_a_play_on_your_own_turn():
    def answered(plays):
        table = Table({"hand": "debt-collector just-say-no"}, REFUSER, plays=plays, refusal_uses_play=True)
        return table.play("charge debt-collector against 2", NO)

    assert answered(plays=1).moves == ["accept"]
    assert answered(plays=3).play(NO).state.plays_left == 1


def test_a_refusal_can_protect_everyone():
    rival = {"bank": "money-2"}
    table = Table({"hand": "birthday"}, rival, REFUSER, rival, refusal_protects="all")
    table.play("charge birthday", "accept", NO, "accept")
    assert (table.state.pending, table.bank(1)) == ((), "")


def test_a_refusal_cancels_the_whole_doubled_rent_or_only_all_its_doubling():
    moves = (f"{DOUBLED} with double-the-rent", NO, "accept")
    assert Table(LANDLORD, REFUSER).play(*moves).state.pending == ()
    assert Table(LANDLORD, REFUSER, refusal_cancels="doubling").play(*moves).owed == 8
    plain = Table(LANDLORD, REFUSER, refusal_cancels="doubling").play(
        "rent rent-dark-blue-green for dark-blue", NO, "accept"
    )
    assert plain.state.pending == ()


def test_doubles_can_be_limited_to_one():
    moves = Table(LANDLORD, doubles_stack=False).moves
    assert DOUBLED in moves
    assert f"{DOUBLED} with double-the-rent" not in moves


@pytest.mark.parametrize("allowed", [False, True])
def test_doubling_the_any_colour_rent_is_a_setting(allowed):
    moves = Table(LANDLORD, double_any_colour=allowed).moves
    assert ("rent rent-any against 2 for dark-blue with double-the-rent" in moves) == allowed


def test_loose_buildings_can_go_to_the_bank():
    table = Table(
        {"hand": "debt-collector"}, {"laid": f"{BROWNS} house@brown hotel@brown"}, loose_buildings="bank"
    )
    table.play("charge debt-collector against 2", "accept", "give house from brown")
    assert (table.bank(1), table.bank(2), table.idle(1), table.idle(2)) == ("house", "hotel", "", "")


@pytest.mark.parametrize(
    ("needs", "counts"),
    [
        ("property", [False, False, True]),
        ("coloured_card", [False, True, True]),
        ("nothing", [True, True, True]),
    ],
)
def test_what_a_set_needs_is_a_setting(needs, counts):
    for card, is_set in zip(["wild-any", "wild-light-blue-brown", "plaza-lavapies"], counts, strict=True):
        table = Table(
            {"hand": "rent-light-blue-brown", "laid": f"wild-any@brown {card}@brown"}, set_needs=needs
        )
        assert bool(table.pile(1, "brown").sets) == bool(table.offered("rent")) == is_set


@pytest.mark.parametrize(("allowed", "swaps"), [(False, 0), (True, 2)])
def test_swapping_from_your_own_complete_set_is_a_setting(allowed, swaps):
    table = Table(
        {"hand": "forced-deal", "laid": BROWNS},
        {"laid": f"gran-via {DARK_BLUES}"},
        swap_from_complete_set=allowed,
    )
    assert len(table.offered("swap")) == swaps


def test_hands_draws_and_plays_are_settings():
    state = deal_game(starting_hand=3, draw=1, plays=5).start(2, seed=0)
    assert (list(map(len, state.hands)), state.plays_left) == ([4, 3], 5)
    assert len(Table({}, draw_empty_hand=4).play("end").state.hands[1]) == 4
    assert Table({"hand": "hotel house"}, hand_limit=1).play("end").moves == [
        "discard hotel",
        "discard house",
    ]


def test_sets_to_win_and_the_turn_limit_are_settings():
    assert Table({"laid": BROWNS}, sets_to_win=1).winner == 1
    last_turn = Table({}, turn_limit=2).play("end")
    assert (last_turn.decider, last_turn.hand(2).split()) == (2, ["money-1"] * 5)
    assert last_turn.play("end").moves == []


@pytest.mark.parametrize(
    ("rules", "players", "cards"),
    [({"packs": 2}, 2, 212), ({"packs": 1}, 7, 106), ({"players_per_pack": 3}, 7, 318)],
)
def test_packs_are_a_setting(rules, players, cards):
    assert len(all_cards(deal_game(**rules).start(players, seed=0))) == cards
