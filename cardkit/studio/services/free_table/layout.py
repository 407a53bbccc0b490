"""Finds places for the piles that cardkit itself puts on a free table."""

from collections.abc import Sequence

from cardkit.studio.services.free_table.deck_cards import DeckCards
from cardkit.studio.services.free_table.table import Pile, Table

# The room between piles, as a share of a card's longest side. Each has its name beneath it.
_GAP_ACROSS = 0.25
_GAP_DOWN = 0.4


def lay_in_rows(piles: Sequence[Pile], columns: int, deck: DeckCards) -> None:
    """Lays piles out from left to right, with this many to a row."""
    top_ids = [pile.cards[-1].id if pile.cards else None for pile in piles]
    widest = max(deck.cut(card_id).size.width for card_id in top_ids)
    tallest = max(deck.cut(card_id).size.height for card_id in top_ids)
    for place, pile in enumerate(piles):
        row, column = divmod(place, columns)
        pile.x = round(column * (widest + _GAP_ACROSS * deck.longest_side()))
        pile.y = round(row * (tallest + _GAP_DOWN * deck.longest_side()))


def spot_below_everything(table: Table, deck: DeckCards) -> tuple[int, int]:
    """Returns the x and y of a place that no pile covers."""
    if not table.piles:
        return 0, 0
    left = min(pile.x for pile in table.piles)
    bottom = max(pile.y for pile in table.piles)
    return left, bottom + round((1 + _GAP_DOWN) * deck.longest_side())
