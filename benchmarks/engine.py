"""Measures the engine and its bots. Name the parts to run: speed, cores, memory, strength, search, soak.

    python benchmarks/engine.py speed cores --peer "/path/to/python /path/to/uno.py"

The peer's last line of output must be its decisions a CPU second.
"""

import argparse
import json
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter

import joblib
from printing import measure

import cardkit
from cardkit.api.decks import open_deck
from cardkit.api.games import open_game
from cardkit.diagnostics import Diagnostics
from cardkit.games.deal.rules.position import Placing
from cardkit.playing.bots.by_name import make_bot
from cardkit.playing.playtest.estimates import rate

SIMULATE = [sys.executable, "-m", "cardkit", "simulate", "--json", "--out", tempfile.gettempdir()]


def simulate(bots, games, jobs):
    command = [*SIMULATE, "--bots", bots, "--games", str(games), "--jobs", str(jobs)]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def spread(values, style):
    return f"{statistics.median(values):{style}} ({min(values):{style}} to {max(values):{style}})"


def interval(successes, trials):
    share = rate(successes, trials)
    return f"{successes} of {trials}: {share.value:.1%} ({share.low:.1%} to {share.high:.1%})"


def deal_game(players, rules=None):
    return open_game(open_deck("monopoly-deal", None, Diagnostics(), rules), players, Diagnostics())[0]


def speed(options):
    """One core, in turn with the peer: the median of the rounds, and their range."""

    def peer():
        return float(
            subprocess.run(shlex.split(options.peer), check=True, capture_output=True).stdout.split()[-1]
        )

    for bots, games in (("random", 3000), ("greedy", 3000)):
        rounds = [
            (peer() if options.peer else 1, simulate(bots, games, jobs=1)) for _ in range(options.rounds)
        ]
        decisions = [run["decisions"] / run["seconds"] for _, run in rounds]
        print(f"{bots}: {spread(decisions, ',.0f')} decisions a second")
        print(f"  {spread([games / run['seconds'] for _, run in rounds], ',.0f')} games a second")
        print(f"  {rounds[0][1]['decisions'] / games:.0f} decisions a game")
        if options.peer:
            ratios = [mine / theirs for mine, (theirs, _) in zip(decisions, rounds, strict=True)]
            print(
                f"  {spread(ratios, '.2f')} x the peer's {spread([theirs for theirs, _ in rounds], ',.0f')}"
            )


def cores(options):
    """With the workers' start-up included."""
    pairs = [[simulate("random", 20_000, jobs)["seconds"] for jobs in (1, 2)] for _ in range(options.rounds)]
    print(f"two cores: {spread([one / two for one, two in pairs], '.2f')} x one")


def memory(_):
    for games in (5_000, 50_000):
        run = measure([*SIMULATE, "--bots", "random", "--games", str(games), "--jobs", "1"])
        print(f"{games:,} games: {run.megabytes:.0f} MB")


def strength(_):
    result = cardkit.simulate("monopoly-deal", games=2000, bots=["greedy", "random"])
    print("greedy beats random in", interval(result.wins_by_bot["greedy"], result.games))
    for players in range(2, 6):
        result = cardkit.simulate("monopoly-deal", games=2000, players=players)
        print(f"greedy games of {players} that finish:", interval(result.finished, result.games))


def searched_game(game, number):
    """Whether search won, and the seconds for each of its moves that had a choice."""
    seat, state, seconds = number % 2, game.start(2, f"0/{number}"), []
    bots = [make_bot("search" if each == seat else "greedy", game, f"0/{number}/{each}") for each in range(2)]
    while moves := state.moves:
        start = time.perf_counter()
        move = bots[state.decider].choose(state.view(state.decider), moves)
        if state.decider == seat and len(moves) > 1:
            seconds.append(time.perf_counter() - start)
        state.apply(move)
    return state.winner == seat, seconds


def search(_):
    game = deal_game(2)
    games = joblib.Parallel(-1)(joblib.delayed(searched_game)(game, number) for number in range(400))
    seconds = [each for _, moves in games for each in moves]
    print("search beats greedy in", interval(sum(won for won, _ in games), len(games)))
    slow = statistics.quantiles(seconds, n=100)[-1]
    print(
        f"  {statistics.mean(seconds):.3f} s a move; 99% under {slow:.2f} s; the slowest {max(seconds):.2f} s"
    )


def soaked_batch(batch):
    """Each batch has its own players and rulings. Every card is counted at the end of each game."""
    players = 2 + batch % 9
    others = {
        "discard": "play_pile",
        "refusal_uses_play": True,
        "refusal_protects": "all",
        "refusal_cancels": "doubling",
        "doubles_stack": False,
        "double_any_colour": True,
        "loose_buildings": "bank",
        "set_needs": ("property", "nothing")[batch % 2],
        "swap_from_complete_set": True,
    }
    game = deal_game(
        players, {key: value for bit, (key, value) in enumerate(others.items()) if batch * 7 >> bit & 1}
    )
    for number in range(200):
        seed = f"soak/{batch}/{number}"
        state = game.start(players, seed)
        bots = [
            make_bot(("random", "greedy")[number >> seat & 1], game, f"{seed}/{seat}")
            for seat in range(players)
        ]
        while moves := state.moves:
            state.apply(bots[state.decider].choose(state.view(state.decider), moves))
        held = [*state.hands, *state.banks, *(each.cards() for each in state.collections)]
        cards = Counter(card for place in (*held, state.draw_pile, state.play_pile) for card in place)
        assert not any(isinstance(frame, Placing) for frame in state.pending), seed
        assert cards == Counter(state.shuffles[0]), seed
        assert state.winner is not None or state.turn == game.rules.turn_limit, seed
    return number + 1


def soak(_):
    games = sum(joblib.Parallel(-1)(joblib.delayed(soaked_batch)(batch) for batch in range(500)))
    print(f"{games:,} games with no fault")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (speed, cores, memory, strength, search, soak)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="+", choices=parts)
    parser.add_argument("--peer", metavar="COMMAND")
    parser.add_argument("--rounds", type=int, default=7)
    arguments = parser.parse_args()
    for name in arguments.parts:
        parts[name](arguments)
