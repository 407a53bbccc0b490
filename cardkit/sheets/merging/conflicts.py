"""The points on which a sheet and its deck disagree, and the side that wins each of them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from cardkit.sheets.choices import Side

ConflictSort = Literal["cell", "deleted-card", "removed-row", "removed-column"]


@dataclass(frozen=True)
class Conflict:
    """One thing that an import cannot settle without perhaps losing someone's work."""

    sort: ConflictSort
    name: str  # of the card or the column, as markup
    card_id: str = ""
    path: str = ""  # of the cell, or of the column's field
    in_sheet: str = ""
    in_deck: str = ""
    suggested_winner: Side = "deck"

    @property
    def key(self) -> str:
        """The word by which a choice names this conflict."""
        return f"{self.sort}:{self.card_id}:{self.path}"


class Conflicts:
    """Says which side wins each conflict of one import, and lists them all."""

    def __init__(self, prefer: Side | None, winners: Mapping[str, Side] | None) -> None:
        self.found: dict[Conflict, Side | None] = {}  # with the winner of each
        self._prefer = prefer
        self._winners = winners

    def winner(self, conflict: Conflict) -> Side | None:
        """Returns the side that wins a conflict, or None if it is to stay open."""
        winner = self._prefer
        if self._winners is not None:
            winner = self._winners.get(conflict.key, conflict.suggested_winner)
        self.found[conflict] = winner
        return winner
