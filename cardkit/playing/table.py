"""A game as a table on a screen: what lies where, and what is clicked to make each move.

Any game can be laid out from its plain view and the steps of its moves. A narrator that is also a
`TableNarrator` adds what only its game knows, such as where a card goes.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar, runtime_checkable

from cardkit.playing.menus import hand_of
from cardkit.playing.view import CardView, Move, View, Zone

_MoveT = TypeVar("_MoveT", contravariant=True)
_ViewT = TypeVar("_ViewT", contravariant=True)

HAND = "hand"  # the kind, and the key, of the zone that holds a player's hand


@dataclass(frozen=True)
class Progress:
    """A count out of a total, such as the cards of a set or the plays that are left."""

    count: int
    out_of: int


@dataclass(frozen=True)
class TableCard:
    """A card that lies face up, or is in the viewer's hand."""

    id: str
    label: str
    text: str
    is_turned: bool = False  # it lies upside down, to show its other end
    ink: str | None = None  # of the colour that it stands for, if its face does not show that


@dataclass(frozen=True)
class TableZone:
    """A place for cards. `size` also counts those that are hidden."""

    key: str  # tells it from the other zones of its owner
    label: str
    note: str
    ink: str | None
    cards: tuple[TableCard, ...]
    size: int
    is_complete: bool
    progress: Progress | None = None
    total: str = ""  # what it is worth or earns, in a word
    back: str | None = None  # the id of a card that has the back of its top card, in a deck with several


@dataclass(frozen=True)
class Seat:
    """A player, and what they have on the table."""

    name: str
    note: str
    hand_size: int
    zones: tuple[TableZone, ...]
    progress: Progress | None = None  # towards winning
    statuses: tuple[str, ...] = ()  # what holds for the player just now, such as a shield
    known_cards: tuple[TableCard, ...] = ()  # those of a rival's hand that the viewer has seen


@dataclass(frozen=True)
class Spot:
    """Something on the table: a seat, one of its zones, or a card in that. A shared pile has no seat."""

    seat: int | None
    zone: str | None = None
    card: str | None = None


@dataclass(frozen=True)
class Pick:
    """One step of a move. Its spot can be clicked; and unless it is simply a card, it is a button too."""

    label: str
    spot: Spot | None = None
    is_card: bool = False
    new_zone: TableZone | None = None  # the zone that the spot names, if it is not on the table yet


@dataclass(frozen=True)
class TableMove:
    """A legal move, and the picks that make it."""

    notation: str
    picks: tuple[Pick, ...]


@dataclass(frozen=True)
class Payment:
    """A card that can go towards a bill. Each of its copies at the spot can."""

    notation: str
    spot: Spot
    value: int
    value_in_words: str


@dataclass(frozen=True)
class Bill:
    """An amount that the viewer pays a card at a time, until it is covered or no card is left."""

    owed: int
    payments: tuple[Payment, ...]
    amounts_in_words: dict[int, str]  # what is owed, and the totals that the cards can add up to


@dataclass(frozen=True)
class Table:
    """All that one seat sees, and can do."""

    viewer: int
    turn: int
    turn_of: int
    question: str  # empty unless the viewer has to decide
    seats: tuple[Seat, ...]
    piles: tuple[TableZone, ...]
    hand: tuple[TableCard, ...]
    moves: tuple[TableMove, ...]
    plays: Progress | None = None  # those left in this turn
    bill: Bill | None = None  # if there is one, it takes the place of the moves
    asked_about: TableCard | None = None  # the card that the question is about
    statuses: tuple[str, ...] = ()  # what holds for the whole table just now, such as the suit to follow


@dataclass(frozen=True)
class Deed:
    """What everyone saw of a move, besides the sentence that tells it."""

    card: TableCard | None = None
    targets: tuple[int, ...] = ()  # the seats that it is aimed at
    loser: int | None = None
    lost: tuple[TableCard, ...] = ()  # what leaves the loser's table for a rival's
    is_minor: bool = False  # it needs only a glance


@dataclass(frozen=True)
class Consequence:
    """Something that followed from a move without anyone's choosing it, as one viewer saw it."""

    text: str
    loser: int | None = None
    lost: tuple[TableCard, ...] = ()  # what the loser has lost to a rival


@runtime_checkable
class ConsequenceNarrator(Protocol[_ViewT]):
    """A narrator of a game in which more can follow from a move than the move itself says."""

    def consequences(self, view: _ViewT, names: Sequence[str], is_for_everyone: bool) -> list[Consequence]:
        """Tells what followed from a move: as the view's seat saw it, or as everyone did.

        `view` is from just after the move.
        """


@runtime_checkable
class TableNarrator(Protocol[_MoveT, _ViewT]):
    """A narrator that lays out its game's table itself."""

    def table(self, view: _ViewT, moves: Sequence[_MoveT], names: Sequence[str]) -> Table:
        """Returns a seat's table. `moves` are that seat's legal ones."""

    def deed(self, view: _ViewT, move: _MoveT) -> Deed:
        """Returns what everyone sees of the decider's move. `view` is from just before the move."""


def plain_table(view: View, moves: Sequence[Move], names: Sequence[str]) -> Table:
    """Lays out any game. Each step of a move is a button, except one that just names a card in hand."""
    return Table(
        viewer=view.seat,
        turn=view.turn,
        turn_of=view.turn_of,
        question=view.question,
        seats=tuple(_seat(view, number, name) for number, name in enumerate(names)),
        piles=tuple(_zone(zone) for zone in view.zones if zone.seat is None),
        hand=tuple(table_card(card) for card in hand_of(view)),
        moves=tuple(_move(move, view) for move in moves),
    )


def _move(move: Move, view: View) -> TableMove:
    picks = [Pick(step) for step in move.steps]
    if move.card and move.card in hand_of(view) and move.steps[0] == move.card.label:
        picks[0] = Pick(move.card.label, Spot(view.seat, HAND, move.card.id), is_card=True)
    return TableMove(move.notation, tuple(picks))


def table_card(card: CardView) -> TableCard:
    """Returns a card as it lies the right way up."""
    return TableCard(card.id, card.label, card.text)


def zone_key(kind: str, colour: str | None) -> str:
    """Returns the key of a player's zone of this kind and colour."""
    if colour is None:
        return kind
    return f"{kind}:{colour}"


def _seat(view: View, number: int, name: str) -> Seat:
    note = ""
    hand_size = 0
    zones = []
    for zone in view.zones:
        if zone.seat != number:
            continue
        if zone.kind == HAND:
            note = zone.note
            hand_size = zone.size
        else:
            zones.append(_zone(zone))
    return Seat(name, note, hand_size, tuple(zones))


def _zone(zone: Zone) -> TableZone:
    return TableZone(
        key=zone_key(zone.kind, zone.colour),
        label=zone.label,
        note=zone.note,
        ink=zone.ink,
        cards=tuple(table_card(card) for card in zone.cards),
        size=zone.size,
        is_complete=zone.complete,
    )
