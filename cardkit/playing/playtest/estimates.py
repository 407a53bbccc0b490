"""Estimates with their 95% confidence intervals, from sums over independent games."""

import math
from dataclasses import dataclass
from fractions import Fraction
from statistics import NormalDist

ALPHA = 0.05  # the chance of a false alarm that is put up with

Number = float | Fraction  # a fraction where a float would lose a small spread among large scores

_Z = NormalDist().inv_cdf(1 - ALPHA / 2)  # half an interval's width, in standard errors


@dataclass(frozen=True)
class Estimate:
    """A measured value. The true value lies from `low` to `high` in 95% of runs."""

    value: float
    low: float
    high: float


def rate(successes: float, trials: float) -> Estimate:
    """Estimates a chance with Wilson's interval, which holds near 0% and 100% too."""
    if not trials:
        return Estimate(0, 0, 1)
    share = successes / trials
    pull = _Z**2 / trials  # how strongly the interval is drawn towards one half
    half_width = _Z * math.sqrt((share * (1 - share) + pull / 4) / trials)
    low = (share + pull / 2 - half_width) / (1 + pull)
    high = (share + pull / 2 + half_width) / (1 + pull)
    # Rounding may leave a bound just on the wrong side of the share, or outside 0 to 1.
    return Estimate(share, max(0, min(low, share)), min(1, max(high, share)))


def mean(total: Number, squares: Number, games: int) -> Estimate:
    """Estimates the mean for one game, from the sum of the games' values and the sum of their squares."""
    value = total / games
    variance = value**2  # a single game tells nothing of the spread
    if games > 1:
        variance = max(0, squares - total * value) / (games - 1)
    half_width = _Z * math.sqrt(variance / games)
    return Estimate(float(value), value - half_width, value + half_width)


def ratio(part: int, whole: int, part_squares: int, products: int, whole_squares: int) -> Estimate:
    """Estimates one total over another, where both vary from game to game (the delta method)."""
    if not whole:
        return Estimate(0, 0, 0)
    value = part / whole
    residual_squares = max(0, part_squares - 2 * value * products + value**2 * whole_squares)
    half_width = _Z * math.sqrt(residual_squares) / whole
    return Estimate(value, value - half_width, value + half_width)


def as_rate(share: Estimate, events: int) -> Estimate:
    """Gives a share Wilson's interval, on as many independent events as would vary as much as it does."""
    variance = ((share.high - share.value) / _Z) ** 2
    independent_events: float = events
    if 0 < share.value < 1 and variance:
        independent_events = min(events, share.value * (1 - share.value) / variance)
    return rate(share.value * independent_events, independent_events)


def is_beyond_noise(total: float, squares: float, looks: int) -> bool:
    """Tells whether a mean differs from 0, with at most ALPHA false alarms over all `looks` (Bonferroni).

    The spread is taken about 0, so that a handful of like results cannot pass for certainty.
    """
    if squares <= 0:
        return False
    threshold = NormalDist().inv_cdf(1 - ALPHA / 2 / looks)
    return abs(total) / math.sqrt(squares) > threshold
