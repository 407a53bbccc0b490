"""Works out which card each row of a sheet is, when rows have been renamed, moved, added and removed.

How it works. Only the hashes of a card's cells are remembered, so two cells are either equal or not.
Rows are paired with cards in five passes, from the surest sign to the weakest. Each pass takes only the
rows and the cards that the passes before it have left:

1. All the cells are equal, but for the quantity.
2. The name is equal. Of several cards with that name, the most alike is taken.
3. The row has a cell that just one card had, such as its text, and is alike enough in the rest.
4. The row follows the same card as an unpaired one did, and is alike enough.
5. The name is that of a card in the deck that did not come from this sheet.

A row that is left over is a new card.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import pairwise, product

from cardkit.sheets.cell_hashes import Hashes

_MOST_PAIRS_COMPARED = 2_500  # among rows and cards of one name; past it they are paired in order


def match_rows(
    rows: Sequence[Hashes], own_cards: Mapping[str, Hashes], other_cards: Mapping[str, Hashes]
) -> dict[int, str]:
    """Returns the id of each row's card, by the row's position. `own_cards` are in the sheet's old order."""
    matcher = _Matcher(rows, own_cards)
    matcher.pair_by(_all_but_copies)
    matcher.pair_by(_name)
    matcher.pair_by_unique_cell()
    matcher.pair_by_position()
    matcher.unpaired_cards = dict(other_cards)
    matcher.pair_by(_name)
    return matcher.ids_by_position


class _Matcher:
    """The pairs that have been found so far, and the cards that are left."""

    def __init__(self, rows: Sequence[Hashes], cards: Mapping[str, Hashes]) -> None:
        self.rows = rows
        self.cards = cards
        self.unpaired_cards = dict(cards)
        self.ids_by_position: dict[int, str] = {}

    def pair_by(self, feature_of: Callable[[Hashes], Hashable]) -> None:
        """Pairs the rows and the cards that have the same feature."""
        ids_by_feature: dict[Hashable, list[str]] = defaultdict(list)
        for card_id, card in self.unpaired_cards.items():
            ids_by_feature[feature_of(card)].append(card_id)
        positions_by_feature: dict[Hashable, list[int]] = defaultdict(list)
        for position, row in enumerate(self.rows):
            if position in self.ids_by_position:
                continue
            feature = feature_of(row)
            if feature and feature in ids_by_feature:
                positions_by_feature[feature].append(position)
        for feature, positions in positions_by_feature.items():
            self._pair_most_alike(positions, ids_by_feature[feature])

    def pair_by_unique_cell(self) -> None:
        """Pairs each row with the card that was the only one to have one of the row's cells."""
        owners = self._owners_of_unique_cells()
        for position, row in enumerate(self.rows):
            for path, digest in row.items():
                card_id = owners.get((path, digest), "")
                if card_id in self.unpaired_cards and _is_renamed(row, self.unpaired_cards[card_id], path):
                    self._pair(position, card_id)

    def pair_by_position(self) -> None:
        """Pairs each row with the card that stood where the row stands now."""
        first_id = next(iter(self.cards), "")
        following_ids = dict(pairwise(self.cards))
        for position, row in enumerate(self.rows):
            if position == 0:
                card_id = first_id
            else:
                id_above = self.ids_by_position.get(position - 1, "")
                card_id = following_ids.get(id_above, "")
            if card_id in self.unpaired_cards and _likeness(row, self.unpaired_cards[card_id]) > 0.6:
                self._pair(position, card_id)

    def _pair_most_alike(self, positions: Sequence[int], card_ids: Sequence[str]) -> None:
        if len(positions) * len(card_ids) > _MOST_PAIRS_COMPARED:
            pairs = list(zip(positions, card_ids, strict=False))
        else:
            pairs = sorted(product(positions, card_ids), key=self._likeness_of_pair, reverse=True)
        for position, card_id in pairs:
            self._pair(position, card_id)

    def _likeness_of_pair(self, pair: tuple[int, str]) -> float:
        position, card_id = pair
        return _likeness(self.rows[position], self.unpaired_cards[card_id])

    def _owners_of_unique_cells(self) -> dict[tuple[str, str], str]:
        """Returns the id of the unpaired card that had a cell, by each path and hash that only it had."""
        times_used: Counter[tuple[str, str]] = Counter()
        for card in self.cards.values():
            times_used.update(card.items())
        owners = {}
        for card_id, card in self.unpaired_cards.items():
            for cell in card.items():
                if times_used[cell] == 1:
                    owners[cell] = card_id
        return owners

    def _pair(self, position: int, card_id: str) -> None:
        """Pairs a row with a card, unless either is paired already."""
        if position not in self.ids_by_position and card_id in self.unpaired_cards:
            self.ids_by_position[position] = card_id
            del self.unpaired_cards[card_id]


def _all_but_copies(hashes: Hashes) -> Hashable:
    return frozenset((path, digest) for path, digest in hashes.items() if path != "copies")


def _name(hashes: Hashes) -> Hashable:
    return hashes.get("name")


def _is_renamed(row: Hashes, card: Hashes, shared_path: str) -> bool:
    """Tells whether a row is a card under a new name, given one cell that no other card had."""
    if shared_path == "copies":
        return False
    if shared_path in ("text", "picture"):
        return _likeness(row, card) >= 0.5
    # A lesser cell, such as a cost, may be equal by chance, so more must agree.
    says_enough = shared_path == "flavour" or len(row) > 3
    return says_enough and _likeness(row, card) >= 0.7


def _likeness(one: Hashes, other: Hashes) -> float:
    """Returns the share of cells, other than the name, that are equal."""
    paths = (one.keys() | other.keys()) - {"name"}
    if not paths:
        return 1
    equal = sum(one.get(path) == other.get(path) for path in paths)
    return equal / len(paths)
