"""Test-plays a deck with bots, and compares two decks."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from cardkit.api.decks import Location, Setting, absolute, open_deck
from cardkit.api.games import open_game
from cardkit.deck.model import Deck
from cardkit.diagnostics import ArgumentError, Diagnostics, collecting_diagnostics
from cardkit.files.writing import write_files
from cardkit.playing.bots.by_name import BOT_NAMES, is_bot_name
from cardkit.playing.bots.own import OwnBot
from cardkit.playing.playtest.comparison import summarise_pairs
from cardkit.playing.playtest.report import playtest_report
from cardkit.playing.playtest.results import ComparisonResult, SimulationResult
from cardkit.playing.playtest.simulation import summarise
from cardkit.playing.playtest.tallies import PairedTally, Tally, tally_games, tally_pairs
from cardkit.playing.playtest.trials import Trial
from cardkit.playing.playtest.workers import Workers
from cardkit.playing.view import Bot

GAMES = 1000

Progress = Callable[[int], object]


def simulate(
    deck: Location | None = None,
    *,
    lang: str | None = None,
    games: int = GAMES,
    players: int | None = None,
    bots: Sequence[str | Bot] = ("greedy",),
    seed: int = 0,
    rules: Mapping[str, Setting] | None = None,
    jobs: int | None = None,
    dask: str | None = None,
    report: Location | None = None,
    progress: Progress | None = None,
) -> SimulationResult:
    """Plays bots against one another, and writes an HTML report to the file `report` if one is named.

    The bots are repeated to fill the seats, and move one seat on with each game. `rules` overrides the
    deck's settings. `progress` is called with the number of games played so far.
    """
    workers, seated = _workers(games, jobs, dask), seated_bots(bots, players)
    with collecting_diagnostics() as diagnostics:
        opened, trial = _trial(deck, lang, rules, seated, seed, diagnostics)
        tally, start = Tally(), time.perf_counter()
        for batch in workers.run(partial(tally_games, trial), games, _is_slow(seated)):
            tally.add(batch)
            if progress:
                progress(tally.games)
        result = replace(
            summarise(tally, trial, opened, seed, time.perf_counter() - start), diagnostics=diagnostics.found
        )
        if report is not None:
            write_files({absolute(report): playtest_report(result, trial, opened)})
    return result


def compare(
    old: Location,
    new: Location,
    *,
    lang: str | None = None,
    games: int = GAMES,
    players: int | None = None,
    bots: Sequence[str | Bot] = ("greedy",),
    seed: int = 0,
    rules: Mapping[str, Setting] | None = None,
    jobs: int | None = None,
    dask: str | None = None,
    progress: Progress | None = None,
) -> ComparisonResult:
    """Plays `games` games with each deck, in pairs with the same seed. `rules` applies to `new` alone."""
    workers, seated = _workers(games, jobs, dask), seated_bots(bots, players)
    with collecting_diagnostics() as diagnostics:
        _, before = _trial(old, lang, None, seated, seed, diagnostics)
        opened, after = _trial(new, lang, rules, seated, seed, diagnostics)
        tally, start = PairedTally(), time.perf_counter()
        for batch in workers.run(partial(tally_pairs, before, after), games, _is_slow(seated)):
            tally.add(batch)
            if progress:
                progress(tally.new.games)
    result = summarise_pairs(tally, before, after, opened, seed, time.perf_counter() - start)
    return replace(result, diagnostics=diagnostics.found)


def _workers(games: int, jobs: int | None, dask: str | None) -> Workers:
    if games < 1 or (jobs is not None and jobs < 1):
        raise ArgumentError("games and jobs must be 1 or more")
    return Workers(jobs, dask)


def seated_bots(bots: Sequence[str | Bot], players: int | None) -> list[str | Bot]:
    if isinstance(bots, str) or not bots or not all(is_bot_name(bot) for bot in bots if isinstance(bot, str)):
        raise ArgumentError(f"bots must be a list of {', '.join(BOT_NAMES)}, or objects with a method choose")
    players = max(2, len(bots)) if players is None else players
    if len(bots) > players:
        raise ArgumentError(f"{len(bots)} bots do not fit {players} seats")
    return [bots[seat % len(bots)] for seat in range(players)]


def _is_slow(bots: Sequence[str | Bot]) -> bool:
    return any(bot not in ("random", "greedy") for bot in bots)


def _trial(
    deck: Location | None,
    lang: str | None,
    rules: Mapping[str, Setting] | None,
    bots: Sequence[str | Bot],
    seed: int,
    diagnostics: Diagnostics,
) -> tuple[Deck, Trial]:
    opened = open_deck(deck, lang, diagnostics, rules)
    game, ruleset = open_game(opened, len(bots), diagnostics)
    seats = tuple(str(seat + 1) for seat in range(len(bots)))
    players = (bot if isinstance(bot, str) else OwnBot(bot, ruleset.narrator(opened), seats) for bot in bots)
    return opened, Trial(game, tuple(players), seed)
