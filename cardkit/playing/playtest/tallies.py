"""Adds up the counts of many games. A worker sends back only these sums, never the games themselves."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from operator import mul

from cardkit.playing.playtest.card_counts import card_columns
from cardkit.playing.playtest.ending_counts import ending_columns
from cardkit.playing.playtest.measures import TURNS, Columns, Measure
from cardkit.playing.playtest.trials import Trial, play_games

PairProducts = Counter[tuple[Measure, Measure]]  # of a count in the old game and a count in the new one


@dataclass
class Tally:
    """The sums over some games. They are whole numbers, so that any batches add up to the same totals."""

    games: int = 0
    sums: Counter[Measure] = field(default_factory=Counter)
    squares: Counter[Measure] = field(default_factory=Counter)
    products: Counter[Measure] = field(default_factory=Counter)  # of a rate's count and its base
    games_by_turns: Counter[int] = field(default_factory=Counter)

    def add(self, other: "Tally") -> None:
        """Adds another batch of games to this one."""
        self.games += other.games
        self.sums.update(other.sums)
        self.squares.update(other.squares)
        self.products.update(other.products)
        self.games_by_turns.update(other.games_by_turns)


@dataclass
class PairedTally:
    """The sums over pairs of games, one with the old deck and one with the new."""

    old: Tally = field(default_factory=Tally)
    new: Tally = field(default_factory=Tally)
    products: PairProducts = field(default_factory=Counter)

    def add(self, other: "PairedTally") -> None:
        """Adds another batch of pairs to this one."""
        self.old.add(other.old)
        self.new.add(other.new)
        self.products.update(other.products)


def count_games(trial: Trial, numbers: range) -> Columns:
    """Plays the games that have these numbers, and returns each measure's count in each of them."""
    played = play_games(trial, numbers)
    return ending_columns(trial, numbers, played) | card_columns(trial.game, played)


def tally_games(trial: Trial, numbers: range) -> Tally:
    """Plays the games that have these numbers, and adds them up."""
    return tally_columns(count_games(trial, numbers))


def tally_pairs(old: Trial, new: Trial, numbers: range) -> PairedTally:
    """Plays each of these games once with each deck, and adds them up."""
    old_columns = count_games(old, numbers)
    new_columns = count_games(new, numbers)
    products = pair_products(old_columns, new_columns)
    return PairedTally(tally_columns(old_columns), tally_columns(new_columns), products)


def pair_products(old_columns: Columns, new_columns: Columns) -> PairProducts:
    """Adds up the products of the counts in two runs of the same seeds, for the measures that both have."""
    products: PairProducts = Counter()
    for measure in old_columns.keys() & new_columns.keys():
        related = [measure]
        if measure.base:
            related.append(measure.base)
        for in_old, in_new in product(related, repeat=2):
            if (in_old, in_new) not in products:  # several rates share a base
                products[in_old, in_new] = _sum_of_products(old_columns[in_old], new_columns[in_new])
    return products


def tally_columns(columns: Columns) -> Tally:
    """Adds up games that have been played."""
    tally = Tally(games=len(columns[TURNS]), games_by_turns=Counter(columns[TURNS]))
    for measure, column in columns.items():
        tally.sums[measure] = sum(column)
        tally.squares[measure] = _sum_of_products(column, column)
        if measure.base:
            tally.products[measure] = _sum_of_products(column, columns[measure.base])
    return tally


def _sum_of_products(first: Sequence[int], second: Sequence[int]) -> int:
    """Multiplies two columns game by game, and adds the products up."""
    total: int = sum(map(mul, first, second))
    return total
