"""Works out what a change does to the game, from pairs of games with the same seed.

Each measure is read as a weighted sum of one game's counts: a plain count has one weight, and a rate is
made linear about its value (the delta method). The change within a pair is then the new sum less the old
one, and its variance follows from the squares and products in the tally. The games of a pair start alike,
so much of their luck cancels out, and a smaller change can be seen than with unpaired games.
"""

from dataclasses import dataclass

from cardkit.deck.model import Deck
from cardkit.diagnostics import Message, in_words
from cardkit.playing.playtest.estimates import ALPHA, is_beyond_noise, mean
from cardkit.playing.playtest.measures import Measure
from cardkit.playing.playtest.results import ComparisonResult, Difference
from cardkit.playing.playtest.tallies import PairedTally, Tally
from cardkit.playing.playtest.trials import Trial
from cardkit.playing.playtest.wording import bot_name
from cardkit.playing.protocol import FATES, AnyGame

SHARES = ("finished", "seat", "bot", "colour", "effect", *FATES)  # the measures that read as percentages

_DECIMALS = 6  # rounding to these makes the spread of two equal runs exactly 0


@dataclass(frozen=True)
class _Reading:
    """A measure's value with one deck, and the weights of the counts by which one game moves it."""

    value: float
    weights: dict[Measure, float]


def summarise_pairs(
    tally: PairedTally, old: Trial, new: Trial, deck: Deck, seed: int, seconds: float
) -> ComparisonResult:
    """Returns the result of a comparison. Its names are those of `deck`, which is the new one."""
    games = tally.old.games
    old_scales = old.effect_scales()
    new_scales = new.effect_scales()
    compared = [measure for measure in tally.new.sums if _can_be_compared(measure, tally, new)]
    differences = []
    for measure in compared:
        before = _reading(measure, tally.old, old_scales)
        after = _reading(measure, tally.new, new_scales)
        total = games * (after.value - before.value)
        squares = _squares_of_change(measure, before, after, tally)
        if measure.base:
            # A rate's weighted sum has a mean of 0, so the change itself has to be put back.
            squares += total**2 / games
        squares = round(squares, _DECIMALS)
        difference = Difference(
            measure=measure.name,
            id=measure.of,
            name=in_words(_name(measure, deck, new.game)),
            old=before.value,
            new=after.value,
            change=mean(total, squares, games),
            beyond_noise=is_beyond_noise(total, squares, looks=len(compared)),
        )
        differences.append(difference)
    return ComparisonResult(
        games=games,
        seconds=seconds,
        bots=tuple(new.bot_names),
        seed=seed,
        false_alarm_rate=ALPHA,
        added=tuple(card for card in new.game.card_ids if card not in old_scales),
        removed=tuple(card for card in old.game.card_ids if card not in new_scales),
        differences=tuple(differences),
    )


def _can_be_compared(measure: Measure, tally: PairedTally, trial: Trial) -> bool:
    if measure not in tally.old.sums or measure.name in ("held", "decisions"):
        return False
    if measure.name == "bot":
        return len(set(trial.bot_names)) > 1
    if measure.base is None:
        return True
    has_both_rates = tally.old.sums[measure.base] != 0 and tally.new.sums[measure.base] != 0
    ever_happened = tally.old.sums[measure] + tally.new.sums[measure] != 0
    return has_both_rates and ever_happened


def _reading(measure: Measure, tally: Tally, effect_scales: dict[str, float]) -> _Reading:
    """Cards are compared by rates, which do not all shift when games merely get shorter."""
    base = measure.base
    if base:
        value = tally.sums[measure] / tally.sums[base]
        mean_base = tally.sums[base] / tally.games
        return _Reading(value, {measure: 1 / mean_base, base: -value / mean_base})
    scale = 1.0
    if measure.name == "effect":
        scale = effect_scales[measure.of]
    return _Reading(scale * tally.sums[measure] / tally.games, {measure: scale})


def _squares_of_change(measure: Measure, before: _Reading, after: _Reading, tally: PairedTally) -> float:
    """Sums (new - old)² over the pairs, as old² + new² - 2 × old × new."""
    squares = _own_squares(measure, before, tally.old) + _own_squares(measure, after, tally.new)
    for in_old, old_weight in before.weights.items():
        for in_new, new_weight in after.weights.items():
            squares -= 2 * old_weight * new_weight * tally.products[in_old, in_new]
    return squares


def _own_squares(measure: Measure, reading: _Reading, tally: Tally) -> float:
    squares = sum(weight**2 * tally.squares[count] for count, weight in reading.weights.items())
    if measure.base:
        squares += 2 * reading.weights[measure] * reading.weights[measure.base] * tally.products[measure]
    return squares


def _name(measure: Measure, deck: Deck, game: AnyGame) -> Message:
    match measure.name:
        case "turns":
            return Message("Turns in a game")
        case "finished":
            return Message("Games that finish")
        case "seat":
            return Message("Wins of seat {seat}", seat=measure.of)
        case "bot":
            return Message("Wins of {bot}", bot=bot_name(measure.of))
        case "colour":
            return Message("Games won with {colour}", colour=deck.colours[measure.of].name)
        case "effect":
            return Message("{card}: effect on winning", card=deck.label_of(measure.of))
        case "played":
            return Message("{card}: played", card=deck.label_of(measure.of))
        case "banked":
            return Message("{card}: banked", card=deck.label_of(measure.of))
        case "dead":
            return Message("{card}: left dead", card=deck.label_of(measure.of))
        case counter:
            card = deck.label_of(measure.of)
            return Message("{card}: {counter} for each play", card=card, counter=game.counter_name(counter))
