"""Measures scripted games, on the bundled Hearts. Name the parts to run: speed, search, bots.

    python benchmarks/scripted.py speed search

`speed` needs OpenSpiel, which the extra `test` installs.
"""

import argparse
import random
import statistics
import time

import psutil
from engine import interval, spread

import cardkit
from cardkit.api.decks import open_deck
from cardkit.api.games import open_game
from cardkit.diagnostics import Diagnostics
from cardkit.playing.protocol import BotGame

NO_PASSING = {"cards_passed": 0}
PASSING = {"cards_passed": 3}


def cpu_seconds():
    """Returns the time that this process and its workers have had of the processor."""
    workers = [child.cpu_times() for child in psutil.Process().children()]
    return time.process_time() + sum(times.user + times.system for times in workers)


def open_spiel_speed(games, passes):
    """Returns the decisions a second of OpenSpiel's Hearts. Dealing takes time, and is no decision."""
    import pyspiel

    game = pyspiel.load_game("hearts")
    pick = random.Random(0).choice
    decisions = 0
    start = time.process_time()
    for _ in range(games):
        state = game.new_initial_state()
        state.apply_action(1 if passes else 0)  # the direction of the pass: to the left, or none
        for _ in range(52):
            state.apply_action(pick(state.legal_actions()))
        while not state.is_terminal():
            state.apply_action(pick(state.legal_actions()))
            decisions += 1
        state.returns()
    return decisions / (time.process_time() - start)


def own_speed(games, rules):
    """Returns the decisions a second of a whole `simulate`, with its statistics."""
    start = cpu_seconds()
    result = cardkit.simulate("hearts", games=games, bots=["random"], rules=rules, jobs=1)
    return result.decisions / (cpu_seconds() - start)


def speed(options):
    """Measures random games in turn with OpenSpiel's: the median of the rounds, and their range."""
    games = 5000
    own_speed(10, PASSING)  # which starts the worker
    for name, rules in (("no passing", NO_PASSING), ("passing", PASSING)):
        theirs = []
        ours = []
        for _ in range(options.rounds):
            theirs.append(open_spiel_speed(games, rules is PASSING))
            ours.append(own_speed(games, rules))
        ratios = [own / other for own, other in zip(ours, theirs, strict=True)]
        print(f"{name}: {spread(ours, ',.0f')} decisions a second")
        print(f"  {spread(ratios, '.2f')} x OpenSpiel's {spread(theirs, ',.0f')}")


def thinking_games(game, games):
    """Seats search among random bots, in each seat in turn. Yields its seat, the ending and its times."""
    bots = {name: game.own_bot(name) for name in ("search", "random")}
    for number in range(games):
        seat = number % 4
        state = game.start(4, f"search/{number}")
        seconds = []
        while moves := state.moves:
            is_searching = state.decider == seat
            start = time.perf_counter()
            move = bots["search" if is_searching else "random"].choose(state.view(state.decider), moves)
            if is_searching and len(moves) > 1:  # a forced move takes no thought
                seconds.append(time.perf_counter() - start)
            state.apply(move)
        yield seat, game.ending(state), seconds


def share_of_win(seat, ending):
    """A shared win is divided, so that chance alone gives each of four players a quarter."""
    if seat in ending.winners:
        return 1 / len(ending.winners)
    return 0


def search(options):
    """Measures how often search beats three random bots, and how long a move takes by the clock."""
    for name, rules in (("no passing", NO_PASSING), ("passing", PASSING)):
        game, _ = open_game(open_deck("hearts", None, Diagnostics(), rules), 4, Diagnostics())
        played = list(thinking_games(game, options.games))
        alone = sum(ending.winners == (seat,) for seat, ending, _ in played)
        shares = [share_of_win(seat, ending) for seat, ending, _ in played]
        seconds = sorted(each for _, _, times in played for each in times)
        print(f"{name}: search wins alone {interval(alone, options.games)}")
        margin = 1.96 * statistics.stdev(shares) / len(shares) ** 0.5
        print(f"  with its part of shared wins: {statistics.mean(shares):.1%} ± {margin:.1%}")
        print(f"  ms a move: mean {1000 * sum(seconds) / len(seconds):.1f}", end=", ")
        print(
            f"99th percentile {1000 * seconds[len(seconds) * 99 // 100]:.1f}, most {1000 * seconds[-1]:.1f}"
        )


def bots(options):
    """Measures greedy and search against random bots, in each bundled game."""
    for deck, players in (("hearts", 4), ("crazy-eights", 4), ("far-lights", 2)):
        game, _ = open_game(open_deck(deck, None, Diagnostics()), players, Diagnostics())
        for bot in ("greedy", "search"):
            games = [
                BotGame(
                    f"bots/{number}",
                    tuple(bot if seat == number % players else "random" for seat in range(players)),
                )
                for number in range(options.games)
            ]
            start = cpu_seconds()
            played = game.play_by_itself(games)
            alone = sum(each.ending.winners == (number % players,) for number, each in enumerate(played))
            seconds = (cpu_seconds() - start) / options.games
            print(f"{deck}, {bot} wins alone {interval(alone, options.games)}; {seconds:.3f} s a game")


PARTS = {part.__name__: part for part in (speed, search, bots)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=PARTS)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--games", type=int, default=1000, help="for search and bots")
    arguments = parser.parse_args()
    for part in arguments.parts:
        PARTS[part](arguments)
