"""What a run of games says about a deck."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from cardkit.deck.model import Deck
from cardkit.diagnostics import Diagnostic
from cardkit.playing.playtest.estimates import Estimate, as_rate, is_beyond_noise, mean, rate, ratio
from cardkit.playing.playtest.trials import DECISIONS, FINISHED, TURNS, Measure, Tally, Trial
from cardkit.playing.protocol import FATES

CAVEAT = (
    "Bots are not people: they do not bluff, bargain or gang up. "
    "Take this as a hint of what to try at a table."
)

_NAMED = 4
_OFTEN_UNFINISHED = 0.01
_MOSTLY_DEAD = 0.5


@dataclass(frozen=True)
class CardStats:
    """The shares are of the times that it reached a hand. `effect` is on the chance to win."""

    id: str
    name: str
    played: Estimate
    banked: Estimate
    dead: Estimate
    per_play: dict[str, Estimate]  # the game's own counters
    effect: Estimate
    stands_out: bool


@dataclass(frozen=True)
class Share:
    id: str
    name: str
    rate: Estimate


@dataclass(frozen=True)
class SimulationResult:
    games: int
    finished: int
    wins_by_seat: tuple[int, ...]
    wins_by_bot: dict[str, int]
    mean_turns: float
    decisions: int
    seconds: float
    bots: tuple[str, ...]
    seed: int
    turns: Estimate
    games_by_turns: tuple[int, ...]  # entry n counts the games that lasted n turns
    unfinished: Estimate
    seat_rates: tuple[Share, ...]
    bot_rates: tuple[Share, ...]
    colours: tuple[Share, ...]  # of finished games, those whose winner held a set of it
    cards: tuple[CardStats, ...]
    findings: tuple[str, ...]
    diagnostics: tuple[Diagnostic, ...]


def effect_scales(trial: Trial) -> dict[str, float]:
    """What turns a card's mean luck into the change in a player's chance for each copy dealt to them.

    Opening hands are random and of one size, so this cannot reflect who draws more later.
    """
    players = len(trial.bots)
    spreads = zip(trial.game.card_ids, trial.game.opening_spread(players), strict=True)
    return {card: 2 / (players**2 * spread) if spread else 0 for card, spread in spreads}


def summarise(tally: Tally, trial: Trial, deck: Deck, seed: int, seconds: float) -> SimulationResult:
    games, sums, finished = tally.games, tally.sums, tally.sums[FINISHED]
    seats = [str(seat + 1) for seat in range(len(trial.bots))]
    bots = {name: sums[Measure("bot", name)] for name in trial.bot_names}
    result = SimulationResult(
        games=games,
        finished=finished,
        wins_by_seat=tuple(sums[Measure("seat", seat)] for seat in seats),
        wins_by_bot=bots,
        mean_turns=sums[TURNS] / games,
        decisions=sums[DECISIONS],
        seconds=seconds,
        bots=tuple(trial.bot_names),
        seed=seed,
        turns=mean(sums[TURNS], tally.squares[TURNS], games),
        games_by_turns=tuple(tally.lengths[turns] for turns in range(max(tally.lengths) + 1)),
        unfinished=rate(games - finished, games),
        seat_rates=tuple(
            Share(seat, f"Seat {seat}", rate(sums[Measure("seat", seat)], games)) for seat in seats
        ),
        bot_rates=tuple(Share(name, name, rate(wins, games)) for name, wins in bots.items()),
        colours=tuple(
            Share(key, deck.colours[key].name, rate(sums[Measure("colour", key)], finished))
            for key in trial.game.colour_ids
        ),
        cards=tuple(_card_stats(tally, trial, deck)),
        findings=(),
        diagnostics=(),
    )
    return replace(result, findings=tuple(_findings(result)))


def _card_stats(tally: Tally, trial: Trial, deck: Deck) -> Iterator[CardStats]:
    sums, squares, scales = tally.sums, tally.squares, effect_scales(trial)
    counted = [each for each in sums if each.per == "played" and sums[each]]
    for card, scale in scales.items():
        held, luck = sums[Measure("held", card)], Measure("luck", card)
        played, banked, dead = (as_rate(_ratio(tally, Measure(fate, card, "held")), held) for fate in FATES)
        per_play = {each.name: _ratio(tally, each) for each in counted if each.of == card}
        effect = (
            mean(scale * sums[luck], scale**2 * squares[luck], tally.games)
            if squares[luck]
            else Estimate(0, -1, 1)
        )
        stands_out = is_beyond_noise(sums[luck], squares[luck], looks=len(scales))
        yield CardStats(card, deck.label_of(card), played, banked, dead, per_play, effect, stands_out)


def _ratio(tally: Tally, measure: Measure) -> Estimate:
    base = measure.base or measure
    return ratio(
        tally.sums[measure],
        tally.sums[base],
        tally.squares[measure],
        tally.products[measure],
        tally.squares[base],
    )


def _findings(result: SimulationResult) -> Iterator[str]:
    players = len(result.bots)
    yield (
        f"A game lasts {result.mean_turns:.1f} turns on average: "
        f"{result.mean_turns / players:.1f} for each player."
    )
    if result.unfinished.low > _OFTEN_UNFINISHED:
        yield f"{result.unfinished.value:.0%} of games reach the turn limit with no winner."
    if not result.finished:
        return

    uneven = [
        f"{share.name.lower()} wins {share.rate.value:.0%}"
        for share, wins in zip(result.seat_rates, result.wins_by_seat, strict=True)
        if _differs_from_fair(wins, result.finished, 1 / players, looks=1 if players == 2 else players)
    ]
    if uneven:
        yield (
            f"The seat matters: {', '.join(uneven)}, where "
            f"{result.finished / result.games / players:.0%} would be fair."
        )
    else:
        yield "No seat wins more often than chance explains."
    for share in result.bot_rates if len(result.bot_rates) > 1 else ():
        fair, wins = result.bots.count(share.id) / players, result.wins_by_bot[share.id]
        if wins > fair * result.finished and _differs_from_fair(
            wins, result.finished, fair, len(result.bot_rates)
        ):
            yield f"The bot {share.name} wins {share.rate.value:.0%} of games, more than its fair {fair:.0%}."

    colours = sorted(result.colours, key=lambda share: -share.rate.value)
    if colours[0].rate.low > colours[-1].rate.high:
        most, least = (f"{share.name} ({share.rate.value:.0%})" for share in (colours[0], colours[-1]))
        yield f"Winners most often hold {most}, and least often {least}."
    yield from _card_findings(result.cards)


def _card_findings(cards: tuple[CardStats, ...]) -> Iterator[str]:
    marked = sorted((card for card in cards if card.stands_out), key=lambda card: -abs(card.effect.value))
    for sign, verb in ((1, "raises"), (-1, "lowers")):
        named = [
            f"{card.name} ({100 * card.effect.value:+.0f} points)"
            for card in marked
            if sign * card.effect.value > 0
        ]
        if named:
            yield f"Being dealt one of these {verb} the chance to win: {_some(named)}."
    if not marked:
        yield "No card's effect on winning is beyond noise; more games would show smaller effects."
    for counter in dict.fromkeys(name for card in cards for name in card.per_play):
        rates = [(card.per_play[counter], card.name) for card in cards if counter in card.per_play]
        rates.sort(key=lambda pair: -pair[0].value)
        named = [f"{name}, {each.value:.1f} ({each.low:.1f} to {each.high:.1f})" for each, name in rates[:2]]
        yield f"Most {counter} for each play: {'; then '.join(named)}."
    if dead := [f"{card.name} ({card.dead.value:.0%})" for card in cards if card.dead.low > _MOSTLY_DEAD]:
        yield f"More often than not, these are discarded or still in hand at the end: {_some(dead)}."


def _differs_from_fair(wins: int, games: int, fair: float, looks: int) -> bool:
    return is_beyond_noise(wins - fair * games, games * fair * (1 - fair), looks)


def _some(names: list[str]) -> str:
    return ", ".join(names[:_NAMED]) + (f", and {len(names) - _NAMED} more" if len(names) > _NAMED else "")
