"""The bundled Hearts plays as its rulebook says."""

from random import Random

import pytest

from support.commands import done
from support.whole_games import Dealer, dealt_round, ids

MIXED = (
    "3C 4C 5C 6C 7C 8C 2H 3H 4H 2S 3S 4S 5S",
    "2C 9C 10C JC QC KC 2D 3D 4D 5D 5H 6H 7H",
    "AC 8H 9H 10H JH QH KH 6S 7S 8S 9S 10S JS",
    "6D 7D 8D 9D 10D JD QD KD AD AH QS KS AS",
)
CLUBS, DIAMONDS, HEARTS, SPADES = (
    " ".join(rank + suit for rank in ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"])
    for suit in "CDHS"
)
A_SUIT_EACH = (CLUBS, DIAMONDS, HEARTS, SPADES)
NEARLY_ALL_HEARTS = (
    "2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC 2H AH",
    "KC AC 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH",
    DIAMONDS,
    SPADES,
)


def dealt(hands, cards_passed=0, **rules):
    dealer = Dealer("hearts", 4, cards_passed=cards_passed, **rules)
    return dealer.deal(dealt_round([ids(hand) for hand in hands]))


def these(words):
    return set(ids(words))


def test_the_holder_of_the_two_of_clubs_must_lead_it():
    table = dealt(MIXED)
    assert (table.decider, table.options) == (2, these("2C"))


def test_a_player_who_can_follow_suit_must():
    table = dealt(MIXED).play("2C AC AD")
    assert (table.decider, table.options) == (1, these("3C 4C 5C 6C 7C 8C"))


def test_no_points_may_be_played_to_the_first_trick():
    assert dealt(MIXED).play("2C AC").options == these("6D 7D 8D 9D 10D JD QD KD AD KS AS")


def test_a_hand_of_nothing_but_points_may_play_them_to_the_first_trick():
    assert dealt(A_SUIT_EACH).play("2C 2D").options == these(HEARTS)


def test_the_highest_card_of_the_suit_led_takes_the_trick_and_leads():
    table = dealt(MIXED).play("2C AC AD 8C")
    assert table.cards("taken", 3) == sorted(ids("2C AC AD 8C"))
    assert table.decider == 3


def test_a_higher_card_of_another_suit_does_not_take_the_trick():
    assert dealt(A_SUIT_EACH).play("2C AD AH AS").decider == 1


def test_no_heart_may_be_led_before_one_has_been_played():
    assert dealt(MIXED).play("2C AC AD 8C").options == these("6S 7S 8S 9S 10S JS")


def test_a_heart_thrown_into_a_trick_breaks_hearts():
    table = dealt(MIXED).play("2C AC AD 8C  6S QS 2S 5H")
    assert table.options == these("6D 7D 8D 9D 10D JD QD KD AH KS AS")


def test_the_queen_of_spades_does_not_break_hearts():
    table = dealt(MIXED).play("2C AC AD 8C  6S QS 2S 2D")
    assert table.options == these("6D 7D 8D 9D 10D JD QD KD KS AS")


def test_a_hand_of_nothing_but_hearts_may_lead_one():
    table = dealt(NEARLY_ALL_HEARTS).play("2C AC 2D 2S  KC 3D 3S 3C")
    assert table.options == these("3H 4H 5H 6H 7H 8H 9H 10H JH QH KH")


def test_the_table_shows_the_points_taken_so_far():
    table = dealt(MIXED).play("2C AC AD 8C  6S QS 2S 5H")
    assert [table.counter("Points", player) for player in (1, 2, 3, 4)] == ["0", "0", "0", "14"]


def test_the_fewest_points_win_and_a_tie_is_shared():
    table = dealt(NEARLY_ALL_HEARTS).play("2C AC 2D 2S  KC 3D QS 3C  3H 4D 3S AH")
    # The first player takes nine more tricks with clubs, and loses the last with the lowest heart.
    while not table.is_over:
        table.play(min(table.options))
    assert table.scores == [11, 13 + 2, 0, 0]
    assert table.winners == [3, 4]


@pytest.mark.parametrize(("rules", "penalty"), [({}, 26), ({"moon_penalty": 40}, 40)])
def test_shooting_the_moon_gives_the_penalty_to_everyone_else(rules, penalty):
    table = dealt(A_SUIT_EACH, **rules).play_at_random(Random(1))
    assert table.scores == [0, penalty, penalty, penalty]
    assert table.winners == [1]


@pytest.mark.parametrize(("cards_passed", "turns"), [(0, 13), (3, 14)])
def test_each_trick_is_a_turn_and_passing_is_one_more(cards_passed, turns):
    assert dealt(MIXED, cards_passed).play_at_random(Random(1)).match.state.turn == turns


def test_three_cards_are_passed_to_the_left_and_the_new_holder_of_the_two_of_clubs_leads():
    table = Dealer("hearts", 4).deal(dealt_round([ids(hand) for hand in A_SUIT_EACH]))
    table.play("2C 3C 4C  2D 3D 4D  2H 3H 4H  2S 3S 4S")
    assert table.cards("hand", 1) == sorted(ids("2S 3S 4S") + ids(CLUBS)[3:])
    assert table.cards("hand", 2) == sorted(ids("2C 3C 4C") + ids(DIAMONDS)[3:])
    assert (table.decider, table.options) == (2, these("2C"))


def test_nobody_sees_what_is_passed_to_them_before_everyone_has_chosen():
    table = dealt(A_SUIT_EACH, cards_passed=3).play("2C 3C 4C")
    assert table.options == these(DIAMONDS)
    assert "Clubs" not in str(table.match.view(1))
    first_pass = table.match.history[0]
    assert "2 of Clubs" in table.match.tell(first_pass, 0)
    assert "2 of Clubs" not in table.match.tell(first_pass, 1)


def test_a_copy_whose_own_language_is_spanish_plays_alike():
    done("new", "corazones", "--from", "hearts", "--lang", "es")
    table = Dealer("corazones", 4, cards_passed=0).deal(dealt_round([ids(hand) for hand in MIXED]))
    assert table.play("2C AC AD 8C  6S QS 2S 5H").counter("Puntos", 4) == "14"
