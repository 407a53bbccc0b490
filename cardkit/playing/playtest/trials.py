"""Plays numbered games and counts what happened. Game i depends only on the seed and i."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from operator import mul
from typing import NamedTuple

from cardkit.playing.bots.by_name import make_bot
from cardkit.playing.bots.own import OwnBot
from cardkit.playing.protocol import FATES, Game, Outcome


class Measure(NamedTuple):
    """Something that is counted in every game, such as ("seat", "1") or ("turns", "")."""

    name: str
    of: str = ""
    per: str = ""  # for a rate: the name of the card's count that it is divided by

    @property
    def base(self) -> "Measure | None":
        if not self.per:
            return None
        return Measure(self.per, self.of, "held" if self.per in FATES else "")


FINISHED, TURNS, DECISIONS = Measure("finished"), Measure("turns"), Measure("decisions")

Columns = dict[Measure, Sequence[int]]  # one number for each game


@dataclass(frozen=True)
class Trial:
    game: Game
    bots: tuple[str | OwnBot, ...]  # by seat in game 0; they move one seat on with each game
    seed: int | str

    @property
    def bot_names(self) -> list[str]:
        return [bot if isinstance(bot, str) else type(bot.bot).__name__ for bot in self.bots]


@dataclass
class Tally:
    """Whole numbers only, so that the totals are the same in whatever batches they are added up."""

    games: int = 0
    sums: Counter[Measure] = field(default_factory=Counter)
    squares: Counter[Measure] = field(default_factory=Counter)
    products: Counter[Measure] = field(default_factory=Counter)  # of a rate's count and its base
    lengths: Counter[int] = field(default_factory=Counter)

    def add(self, other: "Tally") -> None:
        self.games += other.games
        for name in ("sums", "squares", "products", "lengths"):
            getattr(self, name).update(getattr(other, name))


@dataclass
class PairedTally:
    old: Tally = field(default_factory=Tally)
    new: Tally = field(default_factory=Tally)
    products: Counter[tuple[Measure, Measure]] = field(
        default_factory=Counter
    )  # of the old and the new game's count

    def add(self, other: "PairedTally") -> None:
        self.old.add(other.old)
        self.new.add(other.new)
        self.products.update(other.products)


def tally_games(trial: Trial, numbers: range) -> Tally:
    return _tally(_play_games(trial, numbers))


def tally_pairs(old: Trial, new: Trial, numbers: range) -> PairedTally:
    before, after = _play_games(old, numbers), _play_games(new, numbers)
    pairs = {
        pair
        for each in before
        if each in after
        for pair in product(filter(None, (each, each.base)), repeat=2)
    }
    products = Counter(
        {(first, second): sum(map(mul, before[first], after[second])) for first, second in pairs}
    )
    return PairedTally(_tally(before), _tally(after), products)


def _tally(columns: Columns) -> Tally:
    tally = Tally(len(columns[TURNS]), lengths=Counter(columns[TURNS]))
    for measure, column in columns.items():
        tally.sums[measure] = sum(column)
        tally.squares[measure] = sum(map(mul, column, column))
        if base := measure.base:
            tally.products[measure] = sum(map(mul, column, columns[base]))
    return tally


def _play_games(trial: Trial, numbers: range) -> Columns:
    game, players = trial.game, len(trial.bots)
    rows = [_play_game(trial, number) for number in numbers]
    columns: Columns = {
        FINISHED: [row.winner is not None for row in rows],
        TURNS: [row.turns for row in rows],
        DECISIONS: [row.decisions for row in rows],
    }
    for seat in range(players):
        columns[Measure("seat", str(seat + 1))] = [row.winner == seat for row in rows]
    names = trial.bot_names
    winners = [None if row.winner is None else names[(row.winner - row.number) % players] for row in rows]
    for name in dict.fromkeys(names):
        columns[Measure("bot", name)] = [winner == name for winner in winners]

    def spread(name: str, ids: Sequence[str], lists: Sequence[Sequence[int]], per: str = "") -> None:
        columns.update(zip([Measure(name, key, per) for key in ids], zip(*lists, strict=True), strict=True))

    spread("colour", game.colour_ids, [row.outcome.winning_colours for row in rows])
    spread("luck", game.card_ids, [row.luck for row in rows])
    for fate in FATES:
        spread(fate, game.card_ids, [row.outcome.fates[fate] for row in rows], per="held")
    for counter in rows[0].outcome.counters:
        spread(counter, game.card_ids, [row.outcome.counters[counter] for row in rows], per="played")
    for card in game.card_ids:
        fates = [columns[Measure(fate, card, "held")] for fate in FATES]
        columns[Measure("held", card)] = list(map(sum, zip(*fates, strict=True)))
    return columns


class _Row(NamedTuple):
    number: int
    winner: int | None
    turns: int
    decisions: int
    outcome: Outcome
    luck: Sequence[int]  # for each card: players × its copies in the winner's opening hand, less those in all


def _play_game(trial: Trial, number: int) -> _Row:
    game, players, seed = trial.game, len(trial.bots), f"{trial.seed}/{number}"
    bots = [
        make_bot(trial.bots[(seat - number) % players], game, f"{seed}/{seat}").choose
        for seat in range(players)
    ]
    state = game.start(players, seed)
    start, history = state.clone(), []
    while moves := state.moves:
        seat = state.decider
        move = bots[seat](state.view(seat), moves)
        state.apply(move)
        history.append(move)

    outcome = game.outcome(start, history, state)
    luck = [0] * len(game.card_ids)
    for seat, hand in enumerate(outcome.opening_hands if state.winner is not None else ()):
        for card in hand:
            luck[card] += players - 1 if seat == state.winner else -1
    return _Row(number, state.winner, state.turn, len(history), outcome, luck)
