"""The things that must be settled before a turn can go on."""

from typing import NamedTuple

from cardkit.games.deal.rules.cards import Card
from cardkit.games.deal.rules.moves import Move


class Debt(NamedTuple):
    """What a seat still has to pay to the player whose turn it is."""

    seat: int
    owed: int


class Demand(NamedTuple):
    """A charge or a theft that its targets may still refuse. The first of `targets` is being asked."""

    action: Move
    targets: tuple[int, ...]
    amount: int  # 0 for a theft
    undoubled: int
    refusals: int = 0  # by the first target and the turn's owner, who may refuse a refusal
    debts: tuple[Debt, ...] = ()  # of the targets that have answered

    @property
    def is_refused(self) -> bool:
        """Whether the last word so far is the target's refusal. The turn's owner then answers."""
        return self.refusals % 2 == 1


class WildToPlace(NamedTuple):
    """A wild that has changed hands. It lies here until its new owner gives it a colour."""

    seat: int
    card: Card


class Discarding(NamedTuple):
    """A seat has ended its turn with too many cards in hand."""

    seat: int


Pending = Debt | Demand | WildToPlace | Discarding
