"""A scripted game at one moment, as plain data. Cards are their places among the catalogue's entries."""

from collections import Counter as Uses
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from cardkit.files.naming import slug
from cardkit.games.scripted.connection import Answer, History
from cardkit.playing.protocol import Ending


@dataclass(frozen=True)
class Shown:
    """A value of the script's that is shown to people. Just one of these is set."""

    card: int | None = None
    word: str | None = None
    number: str | None = None
    switch: bool | None = None


@dataclass(frozen=True)
class Option:
    """A legal move: a word, a number, a seat, a card in a zone, or a place in a zone for a card face down."""

    index: int
    notation: str
    word: str | None = None
    number: str | None = None
    seat: int | None = None
    card: int | None = None
    zone: int | None = None
    place: int | None = None


@dataclass(frozen=True)
class Choice:
    """What a seat has to decide."""

    seat: int
    options: tuple[Option, ...]
    question: str | None = None
    is_secret: bool = False

    def option(self, index: int) -> Option:
        """Returns an option by its place among the script's."""
        return next(option for option in self.options if option.index == index)


@dataclass(frozen=True)
class Pile:
    """A zone of the script's, from the bottom up. In a view, a card that the seat has not seen is None."""

    name: str
    seat: int | None
    visibility: Literal["public", "hidden", "owner"]
    cards: tuple[int | None, ...]
    seen_by: tuple[int, ...]  # for each card, a mask of seats
    top: int | None  # the card whose back is on top


@dataclass(frozen=True)
class Counter:
    """A variable of `game`, or one seat's part of it."""

    name: str
    seat: int | None
    value: Shown


@dataclass(frozen=True)
class Event:
    """Something that the script has done."""

    kind: Literal["move", "show", "shuffle", "roll", "say"]
    card: int | None = None
    zone: int = 0
    seen_by: int = 0  # a mask of the seats that saw which card it is
    number: int = 0
    parts: tuple[Shown, ...] = ()


@dataclass(frozen=True)
class Position:
    """The whole of a game, secrets and all."""

    history: History
    turn: int
    turn_of: int
    piles: tuple[Pile, ...]
    counters: tuple[Counter, ...]
    choice: Choice | None
    ending: Ending | None
    gained_cards: Sequence[Sequence[int]]
    story: tuple[Event, ...]  # what has followed from the last move
    last_choice: Choice | None = None


@dataclass(frozen=True)
class SeatView:
    """A game as one seat may know it. Only the narrator and the bundled bots are given one."""

    seat: int
    position: Position

    @property
    def piles(self) -> list[Pile]:
        """The zones, without the cards that the seat has not seen."""
        piles = []
        for pile in self.position.piles:
            cards = [
                card if is_seen(mask, self.seat) else None
                for card, mask in zip(pile.cards, pile.seen_by, strict=True)
            ]
            piles.append(replace(pile, cards=tuple(cards)))
        return piles


def is_seen(mask: int, seat: int) -> bool:
    """Tells whether a seat is in one of the host's masks, whose players count from 1."""
    return bool(mask >> (seat + 1) & 1)


def read_position(answer: Answer, history: History, card_ids: Sequence[str]) -> Position:
    """Reads what host/describing.lua has written."""
    piles = tuple(_read_pile(zone) for zone in answer["zones"])
    choice = None
    if "choice" in answer:
        options = _with_hand_sorted(_read_options(answer["choice"]["options"], card_ids), piles)
        choice = Choice(**{**answer["choice"], "options": options})
    return Position(
        history=history,
        turn=answer["turn"],
        turn_of=answer["turn_of"],
        piles=piles,
        counters=tuple(
            Counter(counter["name"], counter.get("seat"), Shown(**counter["value"]))
            for counter in answer["counters"]
        ),
        choice=choice,
        ending=read_ending(answer["ending"]) if "ending" in answer else None,
        gained_cards=answer["gained"],
        story=tuple(_read_event(event) for event in answer["story"]),
    )


def read_ending(ending: Answer) -> Ending:
    """Reads how a game has ended."""
    return Ending(ending["is_finished"], tuple(ending["winners"]), tuple(ending["scores"]))


def _read_pile(zone: Answer) -> Pile:
    cards = tuple(zone["cards"])
    top = cards[-1] if cards else None
    return Pile(zone["name"], zone.get("seat"), zone["visibility"], cards, tuple(zone["seen_by"]), top)


def _read_event(event: Answer) -> Event:
    parts = tuple(Shown(**part) for part in event.get("parts", ()))
    return Event(**{**event, "parts": parts})


def _read_options(described: Answer, card_ids: Sequence[str]) -> tuple[Option, ...]:
    options = []
    uses: Uses[str] = Uses()
    for index, option in enumerate(described):
        notation = _notation(option, card_ids)
        uses[notation] += 1
        if uses[notation] > 1:  # as with copies of a card in two zones
            notation = f"{notation} ({uses[notation]})"
        options.append(Option(index, notation, **option))
    return tuple(options)


def _with_hand_sorted(options: Sequence[Option], piles: Sequence[Pile]) -> tuple[Option, ...]:
    """Cards of a hand are offered in the order in which the hand is shown."""
    of_hand = [
        option
        for option in options
        if option.card is not None and option.zone is not None and piles[option.zone].visibility == "owner"
    ]
    in_order = iter(sorted(of_hand, key=lambda option: (option.zone, option.card)))
    return tuple(next(in_order) if option in of_hand else option for option in options)


def _notation(option: Answer, card_ids: Sequence[str]) -> str:
    """Records depend on this very form."""
    if "card" in option:
        return card_ids[int(option["card"])]
    if "seat" in option:
        return f"player {option['seat'] + 1}"
    if "place" in option:
        return f"face-down {option['place'] + 1}"
    if "number" in option:
        return str(option["number"])
    return slug(option["word"].replace("_", " ")) or "option"
