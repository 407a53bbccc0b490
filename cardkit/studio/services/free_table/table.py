"""All that lies on a free table. Each request reads its own copy, so a change is made in place.

Lengths are in millimetres. The page names each thing by its number, which no two things share.
"""

from dataclasses import dataclass, field

from cardkit.studio.services.errors import ConflictError

MOST_SEATS = 10
MOST_COUNTERS = 12
MOST_EMPTY_PLACES = 50
LARGEST_COUNT = 999_999  # on a counter, either side of zero
FARTHEST = 100_000  # from the table's origin, in any direction

NO_SEAT = 0  # whose value it is, on a counter that all the players share


@dataclass
class TableCard:
    """One copy of a card. A shuffle gives it a new number, so that nobody can follow it by that."""

    number: int
    id: str
    is_face_up: bool = False
    counter: int = 0


@dataclass
class Pile:
    """Cards that lie on one another, the top one last. A single card is a pile too."""

    number: int
    x: int  # of its centre
    y: int
    cards: list[TableCard] = field(default_factory=list)
    angle: int = 0  # in degrees, clockwise
    name: str = ""  # if a player has given it one
    kinds: list[str] = field(default_factory=list)  # those whose cards start in this pile
    is_for_discards: bool = False

    @property
    def is_marked(self) -> bool:
        """Whether the pile has a place marked on the table, which stays when its last card is taken."""
        return bool(self.name or self.kinds or self.is_for_discards)


@dataclass
class Seat:
    """A player. One who has no name goes by their place in the order."""

    number: int
    name: str = ""
    hand: list[TableCard] = field(default_factory=list)


@dataclass
class Counter:
    """Something that is counted, such as points: once for the table, or for each player."""

    number: int
    name: str
    start: int
    is_shared: bool
    values: dict[int, int] = field(default_factory=dict)  # by seat, for those that have been changed

    def value_of(self, seat: int) -> int:
        """Returns what the counter shows for a seat, or for NO_SEAT if it is shared."""
        return self.values.get(seat, self.start)


@dataclass
class Table:
    """A whole table. Asking it for something that is no longer there raises ConflictError."""

    piles: list[Pile] = field(default_factory=list)  # each lies over those before it
    seats: list[Seat] = field(default_factory=list)
    counters: list[Counter] = field(default_factory=list)
    turn: int = NO_SEAT  # the number of the seat whose turn it is
    hides_hands: bool = False
    last_number: int = 0

    def new_number(self) -> int:
        """Returns a number that nothing on this table has had."""
        self.last_number += 1
        return self.last_number

    def pile(self, number: int) -> Pile:
        """Returns the pile that has this number."""
        for pile in self.piles:
            if pile.number == number:
                return pile
        raise ConflictError

    def seat(self, number: int) -> Seat:
        """Returns the seat that has this number."""
        for seat in self.seats:
            if seat.number == number:
                return seat
        raise ConflictError

    def counter(self, number: int) -> Counter:
        """Returns the counter that has this number."""
        for counter in self.counters:
            if counter.number == number:
                return counter
        raise ConflictError

    def cards(self) -> list[TableCard]:
        """Returns every card: first those of each pile from the bottom up, and then those in hands."""
        in_piles = [card for pile in self.piles for card in pile.cards]
        in_hands = [card for seat in self.seats for card in seat.hand]
        return in_piles + in_hands

    def cards_numbered(self, numbers: list[int]) -> list[TableCard]:
        """Returns the cards that have these numbers, each once."""
        by_number = {card.number: card for card in self.cards()}
        if not by_number.keys() >= set(numbers):
            raise ConflictError
        return [by_number[number] for number in dict.fromkeys(numbers)]

    def add_pile(self, x: int, y: int) -> Pile:
        """Returns a new, empty pile, which lies over all the others."""
        pile = Pile(self.new_number(), x, y)
        self.piles.append(pile)
        return pile

    def take_away(self, cards: list[TableCard]) -> None:
        """Takes cards from wherever they are."""
        numbers = {card.number for card in cards}
        for pile in self.piles:
            pile.cards = [card for card in pile.cards if card.number not in numbers]
        for seat in self.seats:
            seat.hand = [card for card in seat.hand if card.number not in numbers]

    def clear_empty_piles(self) -> None:
        """Removes the piles that have neither cards nor a marked place."""
        self.piles = [pile for pile in self.piles if pile.cards or pile.is_marked]


def within_count(value: int) -> int:
    """Returns the nearest value that a counter can show."""
    return max(-LARGEST_COUNT, min(value, LARGEST_COUNT))
