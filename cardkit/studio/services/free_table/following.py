"""Gives a free table the cards that its deck has now, and disturbs nothing else.

This runs whenever a table is read, and leaves nothing to chance, so that every tab sees the same.
"""

from collections import Counter
from dataclasses import dataclass

from cardkit.files import limits
from cardkit.studio.services.free_table.deck_cards import DeckCards
from cardkit.studio.services.free_table.layout import spot_below_everything
from cardkit.studio.services.free_table.table import Pile, Table, TableCard


@dataclass(frozen=True)
class DeckChanges:
    """How many cards a table has gained and lost by following its deck."""

    gained: int = 0
    lost: int = 0


def follow_deck(table: Table, deck: DeckCards) -> DeckChanges:
    """Takes away the copies that the deck has lost, and puts its new ones under their starting piles."""
    for card in table.cards():
        card.id = deck.present_ids.get(card.id, card.id)
    spare = _spare_copies(table, deck)
    table.take_away(spare)
    table.clear_empty_piles()
    kept = len(table.cards())
    _add_missing_copies(table, deck)
    return DeckChanges(gained=len(table.cards()) - kept, lost=len(spare))


def _spare_copies(table: Table, deck: DeckCards) -> list[TableCard]:
    """Those that will be missed the least go first: the face-down ones, from the bottom of a pile."""
    cards = table.cards()
    spare_counts = Counter(card.id for card in cards)
    spare_counts.subtract({card.id: card.copies for card in deck.deck.printed})
    for card_id in deck.deck.left_out.cards:
        spare_counts[card_id] = 0  # a card keeps its place while its error is being mended

    spare = []
    for card in sorted(cards, key=lambda card: card.is_face_up):
        if spare_counts[card.id] > 0:
            spare_counts[card.id] -= 1
            spare.append(card)
    return spare


def _add_missing_copies(table: Table, deck: DeckCards) -> None:
    counts = Counter(card.id for card in table.cards())
    room = limits.FREE_TABLE_CARDS - counts.total()
    for card in deck.deck.printed:
        missing = min(card.copies - counts[card.id], room)
        if missing > 0:
            is_face_up = deck.starts_face_up(card.id)
            copies = [TableCard(table.new_number(), card.id, is_face_up) for _ in range(missing)]
            pile = _starting_pile(table, card.kind, deck)
            pile.cards = copies + pile.cards
            room -= missing


def _starting_pile(table: Table, kind: str, deck: DeckCards) -> Pile:
    """A kind that has none is given one."""
    for pile in table.piles:
        if kind in pile.kinds:
            return pile
    pile = table.add_pile(*spot_below_everything(table, deck))
    pile.kinds = [kind]
    return pile
