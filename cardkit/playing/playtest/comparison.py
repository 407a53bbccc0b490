"""What a change does to the game, from pairs of games with the same seed."""

from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from cardkit.deck.model import Deck
from cardkit.diagnostics import Diagnostic
from cardkit.playing.playtest.estimates import ALPHA, Estimate, is_beyond_noise, mean
from cardkit.playing.playtest.simulation import effect_scales
from cardkit.playing.playtest.trials import Measure, PairedTally, Tally, Trial
from cardkit.playing.protocol import FATES

_WORDINGS = {
    "turns": "Turns in a game",
    "finished": "Games that finish",
    "seat": "Wins of seat {}",
    "bot": "Wins of {}",
    "colour": "Games won with {}",
    "luck": "{}: effect on winning",
    "played": "{}: played",
    "banked": "{}: banked",
    "dead": "{}: left dead",
}
SHARES = ("finished", "seat", "bot", "colour", "effect", *FATES)


@dataclass(frozen=True)
class Difference:
    measure: str
    id: str  # of the seat, bot, colour or card; empty for the game as a whole
    name: str
    old: float
    new: float
    change: Estimate
    beyond_noise: bool


@dataclass(frozen=True)
class ComparisonResult:
    """`false_alarm_rate` bounds the chance that any difference is called beyond noise when none is real."""

    games: int
    seconds: float
    bots: tuple[str, ...]
    seed: int
    false_alarm_rate: float
    added: tuple[str, ...]
    removed: tuple[str, ...]
    differences: tuple[Difference, ...]
    diagnostics: tuple[Diagnostic, ...] = ()


def summarise_pairs(
    tally: PairedTally, old: Trial, new: Trial, deck: Deck, seed: int, seconds: float
) -> ComparisonResult:
    before, after, games = tally.old, tally.new, tally.old.games
    old_scales, new_scales = effect_scales(old), effect_scales(new)
    measures = [each for each in after.sums if _can_be_compared(each, before, after)]
    if len(set(new.bot_names)) == 1:
        measures = [each for each in measures if each.name != "bot"]

    differences = []
    for measure in measures:
        first, second = _reading(measure, before, old_scales), _reading(measure, after, new_scales)
        total = games * (second.value - first.value)
        squares = _own_squares(first, before) + _own_squares(second, after)
        for one, other in product(first.weights, second.weights):
            squares -= 2 * first.weights[one] * second.weights[other] * tally.products[one, other]
        squares = round(squares + (total**2 / games if measure.base else 0), 6)
        wording = _WORDINGS.get(measure.name, f"{{}}: {measure.name} for each play")
        differences.append(
            Difference(
                measure="effect" if measure.name == "luck" else measure.name,
                id=measure.of,
                name=wording.replace("{}", _name(measure, deck)),
                old=first.value,
                new=second.value,
                change=mean(total, squares, games),
                beyond_noise=is_beyond_noise(total, squares, looks=len(measures)),
            )
        )
    return ComparisonResult(
        games=games,
        seconds=seconds,
        bots=tuple(new.bot_names),
        seed=seed,
        false_alarm_rate=ALPHA,
        added=tuple(card for card in new_scales if card not in old_scales),
        removed=tuple(card for card in old_scales if card not in new_scales),
        differences=tuple(differences),
    )


class _Reading(NamedTuple):
    """A measure's value, and the weights of the counts by which one game moves it."""

    value: float
    weights: dict[Measure, float]


def _can_be_compared(measure: Measure, before: Tally, after: Tally) -> bool:
    if measure not in before.sums or measure.name in ("held", "decisions"):
        return False
    base = measure.base
    return base is None or bool(
        before.sums[base] and after.sums[base] and before.sums[measure] + after.sums[measure]
    )


def _reading(measure: Measure, tally: Tally, effect_scales: dict[str, float]) -> _Reading:
    """Cards are compared by rates, which do not all shift when games merely get shorter."""
    if base := measure.base:
        value, usual = tally.sums[measure] / tally.sums[base], tally.sums[base] / tally.games
        return _Reading(value, {measure: 1 / usual, base: -value / usual})
    scale = effect_scales[measure.of] if measure.name == "luck" else 1
    return _Reading(scale * tally.sums[measure] / tally.games, {measure: scale})


def _own_squares(reading: _Reading, tally: Tally) -> float:
    squares = sum(weight**2 * tally.squares[each] for each, weight in reading.weights.items())
    measure, *base = reading.weights
    return squares + sum(
        2 * reading.weights[measure] * reading.weights[each] * tally.products[measure] for each in base
    )


def _name(measure: Measure, deck: Deck) -> str:
    if measure.name == "colour":
        return deck.colours[measure.of].name
    return measure.of if measure.name in ("seat", "bot") or not measure.of else deck.label_of(measure.of)
