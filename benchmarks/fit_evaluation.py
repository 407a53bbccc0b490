"""Fits the weights in games/deal/bots/evaluation.py to two-player games of the greedy bot. Needs NumPy."""

from random import Random

import numpy

from cardkit.api.decks import open_deck
from cardkit.diagnostics import Diagnostics
from cardkit.games.deal.bots.evaluation import features
from cardkit.games.deal.game import DealGame
from cardkit.games.deal.rules.cards import read_pack

GAMES = 16_000
SLIPS = 0.08  # the share of moves taken at random from the shortlist, since search asks about those too
RIDGE = 5

game = DealGame(read_pack(open_deck("monopoly-deal", None, Diagnostics())))
smallest, chance = game.pack.smallest_sets, Random(0)
rows, wins = [], []
for number in range(GAMES):
    state, bot, owners, turn = game.start(2, f"fit/{number}"), game.heuristic(), [], 0
    while moves := state.moves:
        if state.turn != turn:
            turn = state.turn
            waiting = features(state, 1 - state.owner, smallest)
            rows.append(features(state, state.owner, smallest) + [-each for each in waiting])
            owners.append(state.owner)
        view = state.view(state.decider)
        slips = chance.random() < SLIPS
        state.apply(
            chance.choice(game.heuristic().shortlist(view, moves)) if slips else bot.choose(view, moves)
        )
    wins += [owner == state.winner for owner in owners]

x, y = numpy.array(rows, float), numpy.array(wins, float)
weights = numpy.zeros(x.shape[1])
for _ in range(12):  # Newton's method
    p = 1 / (1 + numpy.exp(-x @ weights))
    curvature = (x.T * (p * (1 - p))) @ x + RIDGE * numpy.eye(len(weights))
    weights += numpy.linalg.solve(curvature, x.T @ (y - p) - RIDGE * weights)
print(f"# {len(y)} positions; the favourite wins {numpy.mean((p > 0.5) == y):.1%}")
for name, half in zip(("_ON_TURN", "_WAITING"), numpy.split(weights, 2), strict=True):
    print(f"{name} = {tuple(round(float(each), 3) for each in half)}")
