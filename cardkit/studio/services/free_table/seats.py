"""Changes who sits at a free table, the order of their hands, and what is counted."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardkit.diagnostics import ArgumentError, Message
from cardkit.studio.services.free_table.deck_cards import DeckCards
from cardkit.studio.services.free_table.layout import spot_below_everything
from cardkit.studio.services.free_table.moving import put_on_table
from cardkit.studio.services.free_table.table import (
    MOST_COUNTERS,
    NO_SEAT,
    Counter,
    Seat,
    Table,
    within_count,
)


@dataclass(frozen=True)
class Player:
    """Someone who is to sit at the table."""

    name: str
    seat: int = NO_SEAT  # the one that they have already


def seat_players(table: Table, players: Sequence[Player], deck: DeckCards) -> None:
    """Seats these players and no others. The hand of one who leaves is laid face down on the table."""
    leaving = {seat.number: seat for seat in table.seats}
    seats = []
    for player in players:
        seat = leaving.pop(player.seat, None) or Seat(table.new_number())
        seat.name = player.name
        seats.append(seat)
    for seat in leaving.values():
        x, y = spot_below_everything(table, deck)
        put_on_table(table, seat.hand, x, y, is_face_up=False)
    table.seats = seats
    if table.turn not in [seat.number for seat in seats]:
        table.turn = seats[0].number


def sort_hand(seat: Seat, deck: DeckCards) -> None:
    """Puts a hand in the order in which the deck lists its cards."""
    places = {card_id: place for place, card_id in enumerate(deck.deck.cards)}
    seat.hand.sort(key=lambda card: places.get(card.id, len(places)))


def add_counter(table: Table, name: str, start: int, is_shared: bool) -> None:
    """Adds a counter for the whole table, or one for each player."""
    if len(table.counters) >= MOST_COUNTERS:
        raise ArgumentError(Message("a table has room for {most} counters", most=MOST_COUNTERS))
    table.counters.append(Counter(table.new_number(), name, start, is_shared))


def count(table: Table, counter: Counter, seat: int, amount: int) -> None:
    """Adds to what a counter shows for a seat. The amount may be negative."""
    owner = NO_SEAT
    if not counter.is_shared:
        owner = table.seat(seat).number
    counter.values[owner] = within_count(counter.value_of(owner) + amount)
