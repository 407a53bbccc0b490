"""A game that has only what the protocol requires can be played in every way."""

import pytest

from cardkit.playing.bots.by_name import BOT_NAMES, make_bot
from cardkit.playing.match import Match, Player

from support.pebbles import Pebbles, PebblesNarrator


def match_of(pebbles, *bots):
    players = tuple(Player(name, bot) for name, bot in zip(("North", "South"), bots, strict=True))
    return Match(Pebbles(pebbles), PebblesNarrator(), players, seed=1)


def test_people_play_a_match():
    match = match_of(4, None, None)
    assert [move.steps for move in match.offers()] == [("Take 1",), ("Take 2",)]
    assert not match.play("take 3")
    assert match.play("take 1")
    assert (match.view(1).zones[0].size, match.can_undo) == (3, False)
    assert match.play("take 2") and match.play("take 1")
    assert (match.is_over, match.state.winner) == (True, 0)
    assert [match.tell(each) for each in match.history] == [
        "North takes 1.",
        "South takes 2.",
        "North takes 1.",
    ]


@pytest.mark.parametrize("bot", BOT_NAMES)
def test_every_bot_finishes_a_match(bot):
    match = match_of(10, bot, bot)
    while not match.is_over:
        assert match.play(match.suggestion())
    assert match.state.winner is not None


@pytest.mark.parametrize(("bot", "pebbles", "best"), [("greedy", 2, 2), ("search", 4, 1), ("search", 5, 2)])
def test_bots_find_the_winning_move_with_no_heuristic_or_evaluation(bot, pebbles, best):
    game = Pebbles(pebbles)
    state = game.start(2, 0)
    chosen = {make_bot(bot, game, str(seed)).choose(state.view(0), state.moves) for seed in range(5)}
    assert chosen == {best}


def test_a_users_bot_is_shown_plain_moves():
    class Last:
        def choose(self, view, moves):
            assert view.question == "How many?"
            return moves[-1]

    assert match_of(4, None, None).choice_of(Last()) == "take 2"
