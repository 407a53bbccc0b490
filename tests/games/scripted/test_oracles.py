"""Scripted games give the results that are known from elsewhere."""

import os
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest

from support.whole_games import TEST_DECKS, Dealer, ids

HEARTS_GAMES = int(os.environ.get("CARDKIT_HEARTS_GAMES", "25"))  # set it higher for a long run

# OpenSpiel's first chance action sets the direction of passing.
NO_PASSING = 0
PASSING_LEFT = 1
ALL_POINTS = 26


def mean_winnings(game, state):
    """The first player's, when every choice from here on is made at random."""
    if not state.moves:
        return Fraction(game.ending(state).scores[0])
    total = Fraction(0)
    for move in state.moves:
        after = state.clone()
        after.apply(move)
        total += mean_winnings(game, after)
    return total / len(state.moves)


def test_random_kuhn_poker_gives_the_first_player_an_eighth_of_a_chip():
    game = Dealer(TEST_DECKS / "kuhn-poker", 2).game
    deals = list(permutations(["jack", "queen", "king"]))
    total = sum(mean_winnings(game, game.start(2, 0, [deal])) for deal in deals)
    assert total / len(deals) == Fraction(1, 8)


def card_of(action):
    """OpenSpiel numbers the cards by rank, and within a rank by suit."""
    rank, suit = divmod(action, 4)
    ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
    [card] = ids(ranks[rank] + "CDHS"[suit])
    return card


@pytest.mark.parametrize(("cards_passed", "direction"), [(0, NO_PASSING), (3, PASSING_LEFT)])
def test_hearts_has_the_legal_moves_and_scores_of_openspiels(cards_passed, direction):
    pyspiel = pytest.importorskip("pyspiel")
    # Their pass_cards=False would not stop the passing: only the first chance action does.
    their_game = pyspiel.load_game("hearts", {"qs_breaks_hearts": False})
    our_game = Dealer("hearts", 4, cards_passed=cards_passed).game

    for seed in range(HEARTS_GAMES):
        chance = Random(seed)
        pack = chance.sample(range(52), 52)
        theirs = their_game.new_initial_state()
        for action in [direction, *pack]:
            theirs.apply_action(action)
        ours = our_game.start(4, seed, [[card_of(action) for action in pack]])

        while not theirs.is_terminal():
            our_moves = {our_game.notation(move): move for move in ours.moves}
            assert ours.decider == theirs.current_player(), seed
            assert our_moves.keys() == {card_of(action) for action in theirs.legal_actions()}, seed
            action = chance.choice(theirs.legal_actions())
            theirs.apply_action(action)
            ours.apply(our_moves[card_of(action)])

        # They reward a player with the points that the player has avoided.
        their_scores = [ALL_POINTS - reward for reward in theirs.returns()]
        assert list(our_game.ending(ours).scores) == their_scores, seed
