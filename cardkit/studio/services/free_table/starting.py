"""Sets a free table: a shuffled pile for each kind of card, a place for discards, and empty hands."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cardkit.deck.model import Card
from cardkit.studio.services.free_table.deck_cards import DeckCards
from cardkit.studio.services.free_table.following import follow_deck
from cardkit.studio.services.free_table.layout import lay_in_rows
from cardkit.studio.services.free_table.piles import shuffle
from cardkit.studio.services.free_table.seats import Player, seat_players
from cardkit.studio.services.free_table.table import Table


@dataclass(frozen=True)
class Setting:
    """What the players choose when they start."""

    players: Sequence[Player]
    hides_hands: bool
    mixes_kinds: bool  # whether the kinds that have the same back are shuffled together
    columns: int  # how many piles their screen has room for, side by side


def set_table(setting: Setting, deck: DeckCards, earlier: Table | None) -> Table:
    """Returns a new table. It has the counters of the earlier one, each at its start."""
    table = Table(hides_hands=setting.hides_hands)
    if earlier:
        table.last_number = earlier.last_number
        table.counters = [replace(counter, values={}) for counter in earlier.counters]
    seat_players(table, setting.players, deck)

    for kinds in _kinds_by_pile(deck, setting.mixes_kinds):
        table.add_pile(0, 0).kinds = kinds
    follow_deck(table, deck)
    for pile in table.piles:
        shuffle(table, pile, deck)
    table.add_pile(0, 0).is_for_discards = True
    lay_in_rows(table.piles, setting.columns, deck)
    return table


def _kinds_by_pile(deck: DeckCards, mixes_kinds: bool) -> list[list[str]]:
    first_of_kind: dict[str, Card] = {}
    for card in deck.deck.printed:
        first_of_kind.setdefault(card.kind, card)
    if not mixes_kinds:
        return [[kind] for kind in first_of_kind]

    piles: list[list[str]] = []
    for kind, card in first_of_kind.items():
        for kinds in piles:
            other = first_of_kind[kinds[0]]
            if deck.is_played(card) == deck.is_played(other) and deck.look_alike(card, other):
                kinds.append(kind)
                break
        else:
            piles.append([kind])
    return piles
