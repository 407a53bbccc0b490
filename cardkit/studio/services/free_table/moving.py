"""Moves cards between the piles, the hands and the bare table."""

import random

from cardkit.studio.services.free_table.deck_cards import DeckCards
from cardkit.studio.services.free_table.table import Pile, Seat, Table, TableCard


def top_cards(pile: Pile, count: int) -> list[TableCard]:
    """Returns this many cards from the top of a pile, or all that it has. The top one comes last."""
    return pile.cards[-count:]


def random_card(seat: Seat) -> list[TableCard]:
    """Returns one card of a hand by chance, or none if the hand is empty."""
    if not seat.hand:
        return []
    return [random.choice(seat.hand)]


def start_face_up(cards: list[TableCard], deck: DeckCards) -> bool:
    """Tells whether a pile of these cards starts face up, as one of flash cards does."""
    return all(deck.starts_face_up(card.id) for card in cards)


def put_in_hand(table: Table, cards: list[TableCard], seat: Seat, place: int | None = None) -> None:
    """Moves cards to a hand: to its end, or to a place among its other cards, counted from 0."""
    table.take_away(cards)
    for card in cards:
        card.is_face_up = True
    if place is None:
        place = len(seat.hand)
    seat.hand[place:place] = cards


def put_on_pile(
    table: Table, cards: list[TableCard], pile: Pile, is_under: bool, is_face_up: bool | None, deck: DeckCards
) -> None:
    """Moves cards onto a pile, or under it. Unless told otherwise, they lie as their new neighbour does."""
    _join_starting_piles(table, cards, pile)
    table.take_away(cards)
    if is_face_up is None:
        is_face_up = _side_for_newcomers(cards, pile, is_under, deck)
    _lay(cards, is_face_up)
    if is_under:
        pile.cards = cards + pile.cards
    else:
        pile.cards = pile.cards + cards


def put_on_table(table: Table, cards: list[TableCard], x: int, y: int, is_face_up: bool | None) -> None:
    """Makes a new pile of some cards. Unless told otherwise, they keep the side that they had up."""
    if not cards:
        return
    source = _pile_holding(table, cards[0])
    table.take_away(cards)
    _lay(cards, is_face_up)
    pile = table.add_pile(x, y)
    pile.cards = cards
    if source:
        pile.angle = source.angle


def deal(table: Table, pile: Pile, count: int) -> None:
    """Deals `count` cards to each seat, one at a time, starting with the seat whose turn it is."""
    first = table.seats.index(table.seat(table.turn))
    seats = table.seats[first:] + table.seats[:first]
    dealt = top_cards(pile, count * len(seats))[::-1]
    for place, seat in enumerate(seats):
        put_in_hand(table, dealt[place :: len(seats)], seat)


def _join_starting_piles(table: Table, cards: list[TableCard], pile: Pile) -> None:
    """A starting pile that is put whole on another becomes part of it, and leaves no empty place."""
    if not cards or not pile.kinds:
        return
    source = _pile_holding(table, cards[0])
    if source and source is not pile and source.cards == cards:
        pile.kinds += source.kinds
        source.kinds = []


def _side_for_newcomers(cards: list[TableCard], pile: Pile, is_under: bool, deck: DeckCards) -> bool | None:
    if pile.cards:
        neighbour = pile.cards[0] if is_under else pile.cards[-1]
        return neighbour.is_face_up
    if pile.is_for_discards:
        return True
    if pile.kinds:
        return start_face_up(cards, deck)
    return None


def _lay(cards: list[TableCard], is_face_up: bool | None) -> None:
    if is_face_up is not None:
        for card in cards:
            card.is_face_up = is_face_up


def _pile_holding(table: Table, card: TableCard) -> Pile | None:
    for pile in table.piles:
        if card in pile.cards:
            return pile
    return None
