from itertools import combinations
from math import comb

import pytest

import cardkit
from cardkit.api.odds import odds

CARDS = [
    "id: a, name: A, kind: x, copies: 3",
    "id: b, name: B, kind: x, copies: 2",
    "id: c, name: C, kind: y, copies: 4",
    "id: d, name: D, copies: 2",
]
PILE = "aaabbccccdd"


def test_a_deal_hand_is_drawn_from_the_106_played_cards():
    result = odds(want={"deal-breaker": 1}, turn=2)
    assert (result.total, result.drawn) == (106, (5, 7, 9))
    assert result.chances[0].by_turn == pytest.approx(
        [1 - comb(104, seen) / comb(106, seen) for seen in (5, 7, 9)]
    )


@pytest.mark.parametrize(
    ("want", "letters"),
    [
        ({"a": 2}, {"a": 2}),
        ({"x": 3}, {"ab": 3}),
        ({"a,y": 4}, {"ac": 4}),
        ({"x": 2, "a": 1, "d": 1}, {"ab": 2, "a": 1, "d": 1}),
        ({"b": 3}, {"b": 3}),
    ],
)
def test_odds_match_a_count_of_every_hand(deck, want, letters):
    result = odds(deck.cards(*CARDS), want=want, hand=3, draw=3, turn=3)
    assert result.drawn == (3, 6, 9, 11)
    for seen, chance in zip(result.drawn, result.chances[-1].by_turn, strict=True):
        hands = list(combinations(PILE, seen))
        good = [
            hand
            for hand in hands
            if all(sum(card in some for card in hand) >= least for some, least in letters.items())
        ]
        assert chance == pytest.approx(len(good) / len(hands))


def test_sample_hands_repeat_with_their_seed(deck):
    first, again, other = (odds(deck.cards(*CARDS), samples=20, seed=seed).hands for seed in (1, 1, 2))
    assert first == again != other
    assert [len(hand) for hand in first] == [5] * 20


def test_a_sample_hand_as_large_as_the_deck_holds_each_copy_once(deck):
    [hand] = odds(deck.cards(*CARDS), hand=len(PILE), samples=1).hands
    assert sorted(hand) == list(PILE)


def test_an_unknown_want_gets_a_suggestion():
    with pytest.raises(cardkit.DeckError, match='did you mean "hotel"'):
        odds(want={"hotle": 1})
