"""Estimates with their 95% confidence intervals, from sums over independent games."""

import math
from dataclasses import dataclass
from statistics import NormalDist

ALPHA = 0.05

_Z = NormalDist().inv_cdf(1 - ALPHA / 2)


@dataclass(frozen=True)
class Estimate:
    """The true value lies from `low` to `high` in 95% of runs."""

    value: float
    low: float
    high: float


def rate(successes: float, trials: float) -> Estimate:
    """Wilson's interval, which holds near 0% and 100% too."""
    if not trials:
        return Estimate(0, 0, 1)
    share, pull = successes / trials, _Z**2 / trials
    half = _Z * math.sqrt((share * (1 - share) + pull / 4) / trials)
    low, high = ((share + pull / 2 + sign * half) / (1 + pull) for sign in (-1, 1))
    return Estimate(share, max(0, min(low, share)), min(1, max(high, share)))


def mean(total: float, squares: float, games: int) -> Estimate:
    value = total / games
    variance = max(0, squares - total * value) / (games - 1) if games > 1 else value**2
    half = _Z * math.sqrt(variance / games)
    return Estimate(value, value - half, value + half)


def ratio(part: int, whole: int, part_squares: int, products: int, whole_squares: int) -> Estimate:
    """One total over another, where both vary from game to game (the delta method)."""
    if not whole:
        return Estimate(0, 0, 0)
    value = part / whole
    half = _Z * math.sqrt(max(0, part_squares - 2 * value * products + value**2 * whole_squares)) / whole
    return Estimate(value, value - half, value + half)


def as_rate(share: Estimate, events: int) -> Estimate:
    """Wilson's interval for a share, on as many independent events as would vary as much."""
    variance = ((share.high - share.value) / _Z) ** 2
    effective = (
        min(events, share.value * (1 - share.value) / variance)
        if 0 < share.value < 1 and variance
        else events
    )
    return rate(share.value * effective, effective)


def is_beyond_noise(total: float, squares: float, looks: int) -> bool:
    """Whether a mean differs from 0, with at most ALPHA false alarms over all `looks` together (Bonferroni).

    The spread is taken about 0, so that a handful of like results cannot pass for certainty.
    """
    return squares > 0 and abs(total) / math.sqrt(squares) > NormalDist().inv_cdf(1 - ALPHA / 2 / looks)
