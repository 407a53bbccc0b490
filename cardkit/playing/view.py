"""A game as plain data, in its deck's own words: what a person or a user's bot is shown."""

from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class CardView:
    id: str
    kind: str
    name: str
    value: int | None
    colours: tuple[str, ...]  # ids
    label: str  # the name, with what tells it from others of that name
    text: str
    ink: str | None


@dataclass(frozen=True)
class Zone:
    """A place for cards. `size` also counts those that the viewer cannot see."""

    kind: str
    seat: int | None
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
    turn_of: int
    question: str
    zones: tuple[Zone, ...]


@dataclass(frozen=True)
class Move:
    """`steps` lead a person to it: first the card, then what is done with it, and to whom."""

    verb: str
    card: CardView | None
    colour: str | None
    rival: int | None
    notation: str
    steps: tuple[str, ...]


class Bot(Protocol):
    def choose(self, view: View, moves: tuple[Move, ...]) -> Move:
        """One of `moves`."""
