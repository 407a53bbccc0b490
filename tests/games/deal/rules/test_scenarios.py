"""The rules of Deal, case by case, with the default settings."""

import pytest

from cardkit.playing.protocol import IllegalMoveError

from support.tables import BROWNS, DARK_BLUES, REDS, STATIONS, UTILITIES, Table, all_cards, deal_game, ids

RICH = {"bank": "money-10 " * 9}
COLLECT = "charge debt-collector against 2"
BLUE_RENT = "rent rent-dark-blue-green for dark-blue"
NO = "refuse just-say-no"
DOUBLE = " with double-the-rent"


def test_no_change_is_given():
    table = Table({"hand": "birthday", "bank": "money-1"}, {"bank": "money-3"}).play(
        "charge birthday", "accept", "pay money-3"
    )
    assert (table.bank(1), table.bank(2), table.decider) == ("money-1 money-3", "", 1)


def test_debts_are_paid_from_the_table_and_never_from_the_hand():
    table = Table(
        {"hand": "debt-collector"}, {"hand": "money-10", "bank": "money-1", "laid": "plaza-lavapies"}
    )
    table.play(COLLECT, "accept", "pay money-1", "give plaza-lavapies from brown")
    assert (table.bank(1), table.laid(1), table.hand(2)) == ("money-1", "plaza-lavapies", "money-10")
    assert (table.state.pending, table.decider) == ((), 1)


def test_an_any_colour_wild_cannot_pay():
    table = Table({"hand": "debt-collector"}, {"laid": "wild-any@red"}).play(COLLECT, "accept")
    assert (table.state.pending, table.laid(2)) == ((), "wild-any")


def test_the_payer_chooses_and_may_not_stop_short():
    creditor = {"hand": "rent-dark-blue-green", "laid": "paseo-del-prado"}
    table = Table(creditor, {"bank": "money-5", "laid": "avenida-de-america"}).play(BLUE_RENT, "accept")
    assert (table.owed, table.moves) == (3, ["pay money-5", "give avenida-de-america from red"])
    table = Table(creditor, {"bank": "money-1 money-5"}).play(BLUE_RENT, "accept", "pay money-1")
    assert table.moves == ["pay money-5"]


def test_a_banked_action_is_money_for_good():
    table = Table({"hand": "debt-collector"}, {"bank": "deal-breaker", "laid": BROWNS}).play(
        COLLECT, "accept", "pay deal-breaker"
    )
    assert (table.bank(1), table.moves) == ("deal-breaker", ["end"])


@pytest.mark.parametrize(("laid", "rent"), [("gran-via", 2), ("gran-via wild-dark-blue-green@green", 4)])
def test_a_wild_counts_towards_the_rent(laid, rent):
    table = Table({"hand": "rent-dark-blue-green", "laid": laid}, RICH)
    assert table.play("rent rent-dark-blue-green for green", "accept").owed == rent


@pytest.mark.parametrize(
    ("buildings", "doubles", "rent"),
    [
        ("", 0, 8),
        ("house@dark-blue", 0, 11),
        *(("house@dark-blue hotel@dark-blue", n, rent) for n, rent in enumerate([15, 30, 60])),
    ],
)
def test_buildings_add_to_the_rent_and_doubles_multiply_it(buildings, doubles, rent):
    table = Table(
        {"hand": "rent-dark-blue-green double-the-rent double-the-rent", "laid": f"{DARK_BLUES} {buildings}"},
        RICH,
    )
    table.play(BLUE_RENT + DOUBLE * doubles, "accept")
    assert (table.owed, table.state.plays_left) == (rent, 2 - doubles)


def test_doubling_takes_a_play_and_a_rent():
    assert Table({"hand": "rent-dark-blue-green double-the-rent", "laid": DARK_BLUES}, plays=1).offered(
        "rent"
    ) == [BLUE_RENT]
    assert Table({"hand": "double-the-rent", "laid": DARK_BLUES}).moves == ["bank double-the-rent", "end"]


@pytest.mark.parametrize("laid", ["", "gran-via", "wild-any@red"])
def test_no_rent_without_a_card_of_that_colour(laid):
    assert Table({"hand": "rent-red-yellow", "laid": laid}).offered("rent") == []


def test_the_latest_card_of_an_overfull_set_is_the_spare():
    reds = f"wild-red-yellow@red {REDS}"
    table = Table({"hand": "sly-deal"}, {"laid": reds})
    assert table.pile(2, "red").rent == 6
    assert table.offered("take") == ["take sly-deal against 2 taking calle-cea-bermudez from red"]


def test_a_refusal_protects_only_its_player_and_all_answer_before_anyone_pays():
    rival = {"bank": "money-2"}
    table = Table({"hand": "birthday"}, rival, {**rival, "hand": "just-say-no"}, rival).play(
        "charge birthday"
    )
    deciders = []
    for move in ("accept", NO, "accept", "accept", "pay money-2", "pay money-2"):
        deciders.append(table.decider)
        table.play(move)
    assert deciders == [2, 3, 1, 4, 2, 4]
    assert [table.bank(seat) for seat in (1, 2, 3, 4)] == ["money-2 money-2", "", "money-2", ""]


@pytest.mark.parametrize(("refusals", "holder"), [(3, 2), (2, 1)])
def test_the_last_refusal_stands_and_uses_no_play(refusals, holder):
    table = Table({"hand": "deal-breaker just-say-no"}, {"hand": "just-say-no just-say-no", "laid": BROWNS})
    table.play("take_set deal-breaker against 2 for brown", *[NO] * refusals, "accept")
    assert (table.laid(holder), table.state.plays_left) == (BROWNS, 2)
    assert ids(table.state.play_pile) == "deal-breaker" + " just-say-no" * refusals


def test_a_refusal_comes_from_the_hand_even_with_no_plays_left():
    assert Table({"hand": "debt-collector"}, {"bank": "just-say-no"}).play(COLLECT).moves == ["accept"]
    table = Table({"hand": "debt-collector just-say-no"}, {"hand": "just-say-no"}, plays=1).play(COLLECT, NO)
    assert table.moves == ["accept", NO]


def test_a_set_is_taken_with_its_buildings_and_only_when_complete():
    table = Table(
        {"hand": "deal-breaker"}, {"laid": f"{BROWNS} house@brown hotel@brown gran-via calle-alcala"}
    )
    [move] = table.offered("take_set")
    table.play(move, "accept")
    assert (table.laid(1), table.pile(1, "brown").rent, table.laid(2)) == (
        f"{BROWNS} house hotel",
        9,
        "gran-via calle-alcala",
    )


@pytest.mark.parametrize(
    ("laid", "builds"),
    [
        (BROWNS, ["build house to brown"]),
        (f"{BROWNS} house@brown", ["build hotel to brown"]),
        (f"{BROWNS} house@brown hotel@brown", []),
        ("plaza-lavapies", []),
        (f"{STATIONS} {UTILITIES}", []),
    ],
)
def test_one_house_then_one_hotel_on_a_complete_set_of_streets(laid, builds):
    assert Table({"hand": "house hotel", "laid": laid}).offered("build") == builds


def test_a_house_on_a_broken_set_lies_idle():
    table = Table({"hand": "birthday sly-deal"}, {"laid": f"{DARK_BLUES} house@dark-blue"})
    table.play("charge birthday", "accept", "give paseo-del-prado from dark-blue")
    assert (table.idle(2), table.pile(2, "dark-blue").rent) == ("house", 3)
    assert not any("house" in move for move in table.offered("take"))


def test_an_idle_building_can_pay_or_be_moved_to_a_set():
    assert (
        Table({"hand": "birthday"}, {"laid": "house"}).play("charge birthday", "accept", "give house").idle(1)
        == "house"
    )
    table = Table({"laid": f"{BROWNS} house hotel"}).play("move house to brown", "move hotel to brown")
    assert (table.pile(1, "brown").rent, table.state.plays_left) == (9, 3)


def test_a_hotel_whose_house_leaves_lies_idle():
    table = Table({"laid": f"{BROWNS} house@brown hotel@brown {REDS}"}).play("move house from brown to red")
    assert table.idle(1) == "hotel"


def test_two_sets_of_one_colour_count_once():
    table = Table({"laid": f"{BROWNS} {BROWNS} {REDS}"})
    assert (len(table.pile(1, "brown").sets), table.winner) == (2, None)


def test_rent_is_for_the_best_set_and_either_set_can_be_taken():
    table = Table({"hand": "deal-breaker"}, {"laid": f"{BROWNS} house@brown {BROWNS}"})
    assert table.pile(2, "brown").rent == 5
    table.play("take_set deal-breaker against 2 for brown set 2", "accept")
    assert (table.laid(1), table.laid(2)) == (BROWNS, f"{BROWNS} house")


def test_a_set_completed_off_turn_wins_only_at_the_start_of_its_owners_turn():
    def swapped():
        table = Table(
            {"hand": "forced-deal deal-breaker", "laid": "paseo-del-prado"},
            {"laid": f"{BROWNS} {REDS} paseo-de-la-castellana gran-via"},
        )
        return table.play(
            "swap forced-deal against 2 giving paseo-del-prado from dark-blue taking gran-via from green",
            "accept",
        )

    assert swapped().winner is None
    won = swapped().play("end")
    assert (won.winner, won.hand(2), won.moves) == (2, "", [])
    assert swapped().play("take_set deal-breaker against 2 for red", "accept", "end").winner is None


def test_moving_a_wild_wins_with_no_plays_left():
    table = Table({"laid": f"{BROWNS} {REDS} paseo-del-prado wild-dark-blue-green@green"}, plays=0)
    assert table.play("move wild-dark-blue-green from green to dark-blue").winner == 1


def test_one_wild_can_serve_two_rents_in_a_turn():
    table = Table(
        {"hand": "rent-red-yellow rent-red-yellow", "laid": "wild-red-yellow@red"},
        {"bank": "money-2 money-2"},
    )
    table.play(
        "rent rent-red-yellow for red", "accept", "pay money-2", "move wild-red-yellow from red to yellow"
    )
    assert table.play("rent rent-red-yellow for yellow", "accept", "pay money-2").bank(1) == "money-2 money-2"


def test_a_wild_moves_once_between_two_plays():
    table = Table({"hand": "money-1", "laid": "wild-red-yellow@red"}).play(
        "move wild-red-yellow from red to yellow"
    )
    assert table.offered("move") == []
    assert table.play("bank money-1").offered("move") == ["move wild-red-yellow from yellow to red"]


def test_a_wild_received_off_turn_is_placed_at_once_and_nothing_else_moves():
    table = Table(
        {"hand": "forced-deal", "laid": "wild-red-yellow@red"}, {"laid": "gran-via wild-pink-orange@pink"}
    )
    table.play(
        "swap forced-deal against 2 giving wild-red-yellow from red taking gran-via from green", "accept"
    )
    assert (table.decider, table.moves) == (
        2,
        ["place wild-red-yellow to red", "place wild-red-yellow to yellow"],
    )
    assert table.play("place wild-red-yellow to yellow").decider == 1


def test_an_any_colour_wild_can_be_taken_outside_a_complete_set():
    table = Table({"hand": "sly-deal"}, {"laid": "wild-any@red plaza-lavapies wild-any@brown"})
    assert table.offered("take") == ["take sly-deal against 2 taking wild-any from red"]


def test_an_empty_hand_draws_five_but_only_next_turn():
    table = Table({"hand": "money-2"}, {"hand": "money-3"}).play("bank money-2")
    assert table.hand(1) == ""
    assert [len(hand) for hand in table.play("end", "end").state.hands] == [5, 3]
    assert Table({"hand": "pass-go"}).play("draw pass-go").hand(1) == "money-1 money-1"


def test_cards_over_seven_go_under_the_draw_pile():
    table = Table({"hand": "hotel house " + "money-2 " * 7}).play("end", "discard hotel", "discard house")
    assert (ids(table.state.draw_pile[:2]), len(table.state.hands[0]), table.decider) == ("house hotel", 7, 2)


def test_the_play_pile_is_shuffled_when_the_draw_pile_runs_out():
    table = Table({"hand": "pass-go"}, draw="money-5", played="birthday birthday").play("draw pass-go")
    assert (table.hand(1), ids(table.state.draw_pile), ids(table.state.play_pile)) == (
        "money-5 birthday",
        "birthday",
        "pass-go",
    )


def test_with_both_piles_empty_you_draw_what_there_is():
    assert Table({"hand": "pass-go"}, draw="money-5").play("draw pass-go").hand(1) == "money-5"


def test_a_set_needs_a_card_that_is_not_an_any_colour_wild():
    assert not Table({"laid": "wild-any@brown wild-any@brown"}).pile(1, "brown").sets
    assert (
        Table({"laid": "wild-pink-orange@pink wild-pink-orange@pink calle-fuencarral"}).pile(1, "pink").sets
    )


def test_cards_pack_into_as_many_sets_as_they_can():
    pile = Table({"laid": f"{BROWNS} wild-any@brown wild-any@brown"}).pile(1, "brown")
    assert list(map(ids, pile.sets)) == ["ronda-de-valencia wild-any", "plaza-lavapies wild-any"]


@pytest.mark.parametrize(("players", "cards"), [(2, 106), (5, 106), (6, 212), (10, 212)])
def test_there_is_a_pack_for_each_five_players_and_five_cards_each(players, cards):
    state = deal_game().start(players, seed=1)
    assert len(all_cards(state)) == cards
    assert list(map(len, state.hands)) == [7] + [5] * (players - 1)


def test_a_rivals_refusal_shows_neither_in_a_view_nor_in_who_decides():
    armed, unarmed = (
        Table({"hand": "debt-collector"}, {"hand": hand, "bank": "money-5"}, draw=draw).play(COLLECT)
        for hand, draw in [("just-say-no", "hotel"), ("hotel", "just-say-no")]
    )
    assert armed.state.view(0) == unarmed.state.view(0)
    assert armed.decider == unarmed.decider == 2
    assert armed.state.view(1) != unarmed.state.view(1)


def test_a_fourth_play_is_refused():
    table = Table({"hand": "money-1 " * 4})
    bank = table.state.moves[0]
    table.play(*["bank money-1"] * 3)
    with pytest.raises(IllegalMoveError):
        table.state.apply(bank)


def test_a_game_that_nobody_wins_ends_after_500_turns():
    table = Table({}, draw="").play(*["end"] * 500)
    assert (table.moves, table.winner, table.state.turn) == ([], None, 500)
