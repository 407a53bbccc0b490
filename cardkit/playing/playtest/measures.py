"""The things that a playtest counts in every game."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardkit.playing.protocol import FATES

UNIT = 10**6  # what need not be a whole number, such as a score, is counted in millionths


class Measure(NamedTuple):
    """Something that is counted in every game, such as the turns, or the wins of seat 1."""

    name: str
    of: str = ""  # the id of a seat, bot, colour or card; empty for the game as a whole
    per: str = ""  # for a rate: the name of the count that it is divided by

    @property
    def base(self) -> "Measure | None":
        """The measure that this one is divided by, if it is a rate."""
        if not self.per:
            return None
        if self.per in FATES:
            return card_fate(self.of, self.per)
        if self.per == SCORED.name:
            return SCORED
        return Measure(self.per, self.of)


Columns = dict[Measure, Sequence[int]]  # for each measure, one number for each game


FINISHED = Measure("finished")
TURNS = Measure("turns")
DECISIONS = Measure("decisions")
WINNERS = Measure("winners")  # the number of seats that won
SHARED_WIN = Measure("shared_win")
NO_SINGLE_WINNER = Measure("no_single_winner")  # the game finished, and several seats won or none did
# In one game: the players × the first seat's win, less the winners. Its mean is 0 if the game is fair.
SEAT_ADVANTAGE = Measure("seat_advantage")

SCORED = Measure("scored")  # the game ended with scores
WON_WITH_SCORES = Measure("won_with_scores")
WINNING_SCORE = Measure("winning_score", per=WON_WITH_SCORES.name)
WINNING_MARGIN = Measure("winning_margin", per=WON_WITH_SCORES.name)


def as_columns(headings: Iterable[Measure], rows: Sequence[Sequence[int]]) -> Columns:
    """Turns a row for each game into a column for each measure."""
    columns = zip(*rows, strict=True)
    return dict(zip(headings, columns, strict=True))


def is_score(measure: Measure) -> bool:
    """Tells whether a measure is a score. Those are counted in UNITs, in the games that have them."""
    return measure.base in (SCORED, WON_WITH_SCORES)


def seat_wins(seat: int) -> Measure:
    """Returns the measure of a seat's wins. The seat counts from 0, and the measure's id from 1."""
    return Measure("seat", str(seat + 1))


def bot_wins(bot: str) -> Measure:
    """Returns the measure of the games that a bot wins, in one of its seats or in several."""
    return Measure("bot", bot)


def bot_chances(bot: str) -> Measure:
    """Returns the measure of the seatings, of all that the bots go through, that give a bot a winning seat.

    Divided by the number of players, it is the bot's fair share of a game.
    """
    return Measure("bot_chances", bot)


def seat_score(seat: int) -> Measure:
    """Returns the measure of a seat's score. The seat counts from 0, and the measure's id from 1."""
    return Measure("seat_score", str(seat + 1), per=SCORED.name)


def bot_score(bot: str) -> Measure:
    """Returns the measure of the mean score of a bot's seats."""
    return Measure("bot_score", bot, per=SCORED.name)


def colour_wins(colour: str) -> Measure:
    """Returns the measure of the games whose winner held a set of a colour."""
    return Measure("colour", colour)


def card_held(card: str) -> Measure:
    """Returns the measure of the times that a card reached a hand."""
    return Measure("held", card)


def card_fate(card: str, fate: str) -> Measure:
    """Returns the measure of the times that a card met one of FATES, for each time that it was held."""
    return Measure(fate, card, per="held")


def card_counter(card: str, counter: str) -> Measure:
    """Returns the measure of one of the game's own counters, for each time that a card was played."""
    return Measure(counter, card, per="played")


def card_effect(card: str) -> Measure:
    """Returns the measure of how many more copies of a card the winners had than their share.

    Its mean is 0 for a card that does nothing for whoever has it. `card_counts` says how it is counted.
    """
    return Measure("effect", card)


def card_spread(card: str) -> Measure:
    """Returns the measure of how unevenly the copies of a card came to the seats."""
    return Measure("spread", card)
