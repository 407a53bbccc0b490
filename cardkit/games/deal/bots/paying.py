"""Chooses the payment that does least harm."""

from functools import lru_cache

from cardkit.games.deal.bots.card_values import COMPLETES, best_gain, cash, loss
from cardkit.games.deal.rules.cards import Rules
from cardkit.games.deal.rules.moves import Move
from cardkit.games.deal.rules.position import View

_LOSES_THE_GAME = 100.0
_GIFT = 0.7  # how much the creditor's gain counts beside one's own loss


def rank_payments(view: View, moves: tuple[Move, ...], owed: int, rules: Rules) -> list[float]:
    """Properties go only when the bank falls short, and then first: their change may spare the bank."""
    bank = view.banks[view.seat]
    short = owed - cash(bank)
    if short <= 0:
        best = _first_note(tuple(sorted([card.value for card in bank if card.value])), owed)
        return [-50 if move.mine else -abs(move.card.value - best) for move in moves]
    own, creditor = view.collections[view.seat], view.collections[view.owner]
    needs_one_set = creditor.complete + 1 >= rules.sets_to_win
    scores = []
    for move in moves:
        if move.mine is None:
            scores.append(-1000.0)
            continue
        gift = best_gain(creditor, move.card)
        harm = (
            loss(own, move.mine)
            + _GIFT * gift
            + (_LOSES_THE_GAME if needs_one_set and gift >= COMPLETES else 0)
        )
        scores.append(-harm / min(move.card.value, short))
    return scores


@lru_cache(maxsize=4096)
def _first_note(values: tuple[int, ...], owed: int) -> int:
    """The largest note of the handful that overpays least. `values` rise, and cover the debt."""
    largest_by_sum = {0: 0}
    for value in values:
        largest_by_sum.update({total + value: value for total in largest_by_sum if total < owed})
    return largest_by_sum[min(total for total in largest_by_sum if total >= owed)]
