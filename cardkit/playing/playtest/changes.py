"""Works out how a measure changes between two runs of the same seeds.

Each measure is read as a weighted sum of one game's counts: a plain count has one weight, and a rate is
made linear about its value (the delta method). The change within a pair is then the new sum less the old
one, and its variance follows from the squares and products in the tally. The games of a pair start alike,
so much of their luck cancels out, and a smaller change can be seen than with unpaired games.
"""

from dataclasses import dataclass
from fractions import Fraction

from cardkit.playing.playtest.estimates import Number
from cardkit.playing.playtest.measures import UNIT, Measure, is_score
from cardkit.playing.playtest.tallies import PairedTally, Tally

_DECIMALS = 6  # rounding to these makes the spread of two equal runs exactly 0


@dataclass(frozen=True)
class Reading:
    """A measure's value in one run, and the weights of the counts by which one game moves it."""

    value: Number
    weights: dict[Measure, Number]


def reading_of(measure: Measure, tally: Tally, scale: float = 1.0) -> Reading:
    """Reads a rate against its base, and a plain count as its mean times `scale`."""
    base = measure.base
    if base is None:
        return Reading(scale * tally.sums[measure] / tally.games, {measure: scale})
    unit: Number = 1
    base_total: Number = tally.sums[base]
    if is_score(measure):
        unit = UNIT
        base_total = Fraction(base_total)
    value = tally.sums[measure] / (unit * base_total)
    mean_base = base_total / tally.games
    return Reading(value, {measure: 1 / (unit * mean_base), base: -value / mean_base})


def sums_of_change(
    measure: Measure, before: Reading, after: Reading, tally: PairedTally
) -> tuple[float, float]:
    """Returns the sums over the pairs of (new - old), and of its square: old² + new² - 2 × old × new."""
    games = tally.old.games
    total = games * (after.value - before.value)
    squares = _own_squares(measure, before, tally.old) + _own_squares(measure, after, tally.new)
    for in_old, old_weight in before.weights.items():
        for in_new, new_weight in after.weights.items():
            squares -= 2 * old_weight * new_weight * tally.products[in_old, in_new]
    if measure.base:
        # A rate's weighted sum has a mean of 0, so the change itself has to be put back.
        squares += total**2 / games
    return float(total), round(float(squares), _DECIMALS)


def _own_squares(measure: Measure, reading: Reading, tally: Tally) -> Number:
    squares = sum(weight**2 * tally.squares[count] for count, weight in reading.weights.items())
    if measure.base:
        squares += 2 * reading.weights[measure] * reading.weights[measure.base] * tally.products[measure]
    return squares
