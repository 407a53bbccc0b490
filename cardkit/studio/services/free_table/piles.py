"""What can be done to one pile where it lies."""

import random

from cardkit.diagnostics import ArgumentError, Message
from cardkit.studio.services.errors import ConflictError
from cardkit.studio.services.free_table.deck_cards import DeckCards
from cardkit.studio.services.free_table.moving import put_on_pile, start_face_up
from cardkit.studio.services.free_table.table import MOST_EMPTY_PLACES, Pile, Table, TableCard

_FULL_TURN = 360


def slide(table: Table, pile: Pile, x: int, y: int) -> None:
    """Moves a whole pile, which then lies over the others."""
    pile.x = x
    pile.y = y
    table.piles.remove(pile)
    table.piles.append(pile)


def shuffle(table: Table, pile: Pile, deck: DeckCards) -> None:
    """Shuffles a pile. If its cards lie both ways up, they all end as they do at the start."""
    sides = {card.is_face_up for card in pile.cards}
    if len(sides) == 1:
        is_face_up = sides.pop()
    else:
        is_face_up = start_face_up(pile.cards, deck)
    random.shuffle(pile.cards)
    for card in pile.cards:
        card.number = table.new_number()
        card.is_face_up = is_face_up


def shuffle_under(table: Table, pile: Pile, cards: list[TableCard], deck: DeckCards) -> None:
    """Puts some cards on top of a pile, and shuffles the rest of it."""
    table.take_away(cards)
    shuffle(table, pile, deck)
    put_on_pile(table, cards, pile, is_under=False, is_face_up=None, deck=deck)


def flip_top_card(pile: Pile) -> None:
    """Shows the other side of a pile's top card."""
    for card in pile.cards[-1:]:
        card.is_face_up = not card.is_face_up


def flip_pile(pile: Pile) -> None:
    """Turns a whole pile over, so that its bottom card is on top."""
    pile.cards.reverse()
    for card in pile.cards:
        card.is_face_up = not card.is_face_up


def turn(pile: Pile, degrees: int) -> None:
    """Turns a pile clockwise."""
    pile.angle = (pile.angle + degrees) % _FULL_TURN


def gather(table: Table, pile: Pile, deck: DeckCards) -> None:
    """Brings all the cards of a starting pile's kinds back to it, as they started, and shuffles it."""
    cards = [card for card in table.cards() if deck.kind_of(card.id) in pile.kinds]
    table.take_away(cards)
    pile.cards += cards
    shuffle(table, pile, deck)
    for card in cards:
        card.is_face_up = deck.starts_face_up(card.id)
        card.counter = 0


def mark_place(table: Table, name: str, x: int, y: int) -> None:
    """Marks an empty place for a pile."""
    if sum(not pile.cards for pile in table.piles) >= MOST_EMPTY_PLACES:
        raise ArgumentError(Message("a table has room for {most} empty places", most=MOST_EMPTY_PLACES))
    table.add_pile(x, y).name = name


def remove_place(table: Table, pile: Pile) -> None:
    """Removes an empty place. Raises ConflictError if cards have been put on it meanwhile."""
    if pile.cards:
        raise ConflictError
    table.piles.remove(pile)
