"""A game as plain data, already in words: what a person or a user's bot is shown."""

from dataclasses import dataclass
from typing import Protocol

COUNTER = "counter"  # the kind of a zone that holds no cards, but has a number or a word as its note


@dataclass(frozen=True)
class CardView:
    """A card that the viewer can see."""

    id: str
    kind: str
    name: str
    value: int | None
    colours: tuple[str, ...]  # their ids
    label: str  # the name, with what tells it from other cards of that name
    text: str
    ink: str | None


@dataclass(frozen=True)
class Zone:
    """A place for cards, such as a hand or a pile. `size` also counts the cards that are hidden."""

    kind: str
    seat: int | None  # None for a zone that belongs to nobody
    colour: str | None
    cards: tuple[CardView, ...]
    size: int
    complete: bool
    label: str
    note: str
    ink: str | None


@dataclass(frozen=True)
class View:
    """All that one seat may know."""

    seat: int
    turn: int
    turn_of: int  # the seat whose turn it is
    question: str  # empty unless this seat has to decide
    zones: tuple[Zone, ...]


@dataclass(frozen=True)
class Move:
    """A legal move. Its `steps` lead a person to it: first the card, then what is done, and to whom."""

    verb: str
    card: CardView | None
    colour: str | None
    rival: int | None
    notation: str  # as a record writes it
    steps: tuple[str, ...]


class Bot(Protocol):
    """A bot of your own. It needs only the method `choose`."""

    def choose(self, view: View, moves: tuple[Move, ...]) -> Move:
        """Returns one of the moves."""
