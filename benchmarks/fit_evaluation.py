"""Fits the weights in games/deal/bots/evaluation.py to two-player games of the greedy bot. Needs NumPy.

The start of each turn is one example: the features of the player on turn, and the negated features of the
other. A logistic regression then predicts whether the player on turn goes on to win.
"""

from random import Random

import numpy

from cardkit.api.decks import open_deck
from cardkit.diagnostics import Diagnostics
from cardkit.games.deal.bots.evaluation import Features, features
from cardkit.games.deal.game import DealGame
from cardkit.games.deal.pack_reader import read_pack

GAMES = 16_000
SLIPS = 0.08  # the share of moves taken at random from the shortlist, since search asks about those too
RIDGE = 5
NEWTON_STEPS = 12


def example_of(game, state):
    """Returns the numbers that the regression is given for one position."""
    on_turn = features(state, state.owner, game.pack.smallest_sets)
    waiting = features(state, 1 - state.owner, game.pack.smallest_sets)
    return [*on_turn, *(-feature for feature in waiting)]


def play_game(game, number, chance):
    """Returns the example for each turn of one game, and whether that turn's owner won."""
    state = game.start(2, f"fit/{number}")
    bot = game.heuristic()
    examples = []
    owners = []
    while moves := state.moves:
        if state.turn > len(examples):
            examples.append(example_of(game, state))
            owners.append(state.owner)
        view = state.view(state.decider)
        if chance.random() < SLIPS:
            state.apply(chance.choice(game.heuristic().shortlist(view, moves)))
        else:
            state.apply(bot.choose(view, moves))
    return examples, [owner == state.winner for owner in owners]


def fit(examples, wins):
    """Returns the weights, found by Newton's method, and how often their favourite wins."""
    weights = numpy.zeros(examples.shape[1])
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + numpy.exp(-examples @ weights))
        gradient = examples.T @ (wins - chances) - RIDGE * weights
        curvature = (examples.T * (chances * (1 - chances))) @ examples + RIDGE * numpy.eye(len(weights))
        weights += numpy.linalg.solve(curvature, gradient)
    return weights, numpy.mean((chances > 0.5) == wins)


def main():
    """Plays the games, and prints the weights as Python."""
    game = DealGame(read_pack(open_deck("monopoly-deal", None, Diagnostics())))
    chance = Random(0)
    examples = []
    wins = []
    for number in range(GAMES):
        game_examples, game_wins = play_game(game, number, chance)
        examples += game_examples
        wins += game_wins

    weights, accuracy = fit(numpy.array(examples, float), numpy.array(wins, float))
    print(f"# {len(wins)} positions; the favourite wins {accuracy:.1%}")
    for name, half in zip(("_ON_TURN", "_WAITING"), numpy.split(weights, 2), strict=True):
        print(f"{name} = Features(")
        for feature, weight in zip(Features._fields, half, strict=True):
            print(f"    {feature}={round(float(weight), 3)},")
        print(")")


if __name__ == "__main__":
    main()
