"""What the page is told of a free table. Of a card that nobody may see, it learns only the back."""

from dataclasses import dataclass

from cardkit.deck.texts.placeholders import plain
from cardkit.studio.services.free_table.deck_cards import DeckCards
from cardkit.studio.services.free_table.table import NO_SEAT, Pile, Seat, Table, TableCard

_SHOWN_OF_A_PILE = 2  # the second shows while the first is being dragged away
_SHOWN_BESIDE_A_NAME = 12  # of the cards in a hand


@dataclass(frozen=True)
class Outline:
    """A card's size, in millimetres, and its shape."""

    width: float
    height: float
    shape: str
    corner_radius: float


@dataclass(frozen=True)
class FaceView:
    """The face of a card that may be seen."""

    id: str
    label: str
    has_error: bool  # so that it cannot be drawn


@dataclass(frozen=True)
class CardView:
    """One card as it lies."""

    number: int
    outline: Outline
    face: FaceView | None  # None if it is hidden
    back: int | None  # None if it is blank
    counter: int


@dataclass(frozen=True)
class PileView:
    """One pile, with only its top cards."""

    number: int
    x: int
    y: int
    angle: int
    name: str  # what a player calls it, or else what its kinds are called
    is_starting_pile: bool
    is_for_discards: bool
    count: int
    cards: list[CardView]  # the top one is last


@dataclass(frozen=True)
class CounterView:
    """A counter, with its value for one seat or for the table."""

    number: int
    name: str
    value: int


@dataclass(frozen=True)
class SeatView:
    """One player, with only the last cards of their hand."""

    number: int
    name: str
    count: int
    cards: list[CardView]
    counters: list[CounterView]


@dataclass(frozen=True)
class TableView:
    """A whole table."""

    piles: list[PileView]
    seats: list[SeatView]
    counters: list[CounterView]  # those that are shared
    turn: int
    hides_hands: bool
    hand: list[CardView] | None  # of the seat whose turn it is; None while it is hidden
    usual_outline: Outline
    left_off: int  # how many of the deck's cards the table has no room for


@dataclass(frozen=True)
class FoundCard:
    """A card of a pile that is being searched."""

    card: CardView
    words: str  # all its texts


def table_view(table: Table, deck: DeckCards, viewer: int) -> TableView:
    """Describes a table. If it hides hands, only the `viewer` sees theirs, and only on their turn."""
    hand = None
    if not table.hides_hands or viewer == table.turn:
        hand = [_card_view(card, deck, is_seen=True) for card in table.seat(table.turn).hand]
    count = len(table.cards())
    return TableView(
        piles=[_pile_view(pile, deck) for pile in table.piles],
        seats=[_seat_view(table, seat, deck) for seat in table.seats],
        counters=_counter_views(table, NO_SEAT),
        turn=table.turn,
        hides_hands=table.hides_hands,
        hand=hand,
        usual_outline=_outline(None, deck),
        left_off=max(0, sum(card.copies for card in deck.deck.printed) - count),
    )


def searched_pile(pile: Pile, deck: DeckCards) -> list[FoundCard]:
    """Shows the faces of all of a pile's cards, from the top down."""
    found = []
    for card in reversed(pile.cards):
        found.append(FoundCard(_card_view(card, deck, is_seen=True), _words(card.id, deck)))
    return found


def _pile_view(pile: Pile, deck: DeckCards) -> PileView:
    return PileView(
        number=pile.number,
        x=pile.x,
        y=pile.y,
        angle=pile.angle,
        name=pile.name or _name_of_kinds(pile.kinds, deck),
        is_starting_pile=bool(pile.kinds),
        is_for_discards=pile.is_for_discards,
        count=len(pile.cards),
        cards=[_card_view(card, deck, card.is_face_up) for card in pile.cards[-_SHOWN_OF_A_PILE:]],
    )


def _name_of_kinds(kind_ids: list[str], deck: DeckCards) -> str:
    """A pile of many kinds, or of cards that have none, is left for the page to name."""
    kinds = deck.deck.kinds
    if len(kind_ids) > 2 or not kinds.keys() >= set(kind_ids):
        return ""
    return " + ".join(kinds[kind_id].plural for kind_id in kind_ids)


def _seat_view(table: Table, seat: Seat, deck: DeckCards) -> SeatView:
    last_cards = seat.hand[-_SHOWN_BESIDE_A_NAME:]
    return SeatView(
        number=seat.number,
        name=seat.name,
        count=len(seat.hand),
        cards=[_card_view(card, deck, is_seen=not table.hides_hands) for card in last_cards],
        counters=_counter_views(table, seat.number),
    )


def _counter_views(table: Table, seat: int) -> list[CounterView]:
    is_shared = seat == NO_SEAT
    counters = [counter for counter in table.counters if counter.is_shared == is_shared]
    return [CounterView(counter.number, counter.name, counter.value_of(seat)) for counter in counters]


def _card_view(card: TableCard, deck: DeckCards, is_seen: bool) -> CardView:
    face = None
    if is_seen:
        face = _face_view(card.id, deck)
    return CardView(card.number, _outline(card.id, deck), face, deck.back_number(card.id), card.counter)


def _face_view(card_id: str, deck: DeckCards) -> FaceView:
    if card_id not in deck.deck.cards:
        return FaceView(card_id, label=card_id, has_error=True)
    return FaceView(card_id, deck.deck.label_of(card_id), has_error=False)


def _outline(card_id: str | None, deck: DeckCards) -> Outline:
    cut = deck.cut(card_id)
    return Outline(cut.size.width, cut.size.height, cut.shape, cut.corner_radius)


def _words(card_id: str, deck: DeckCards) -> str:
    card = deck.deck.cards.get(card_id)
    if card is None:
        return ""
    return " ".join(plain(value) for value in card.fields.values())
