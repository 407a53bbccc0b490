"""A bot that plays as a sensible person does. It scores each move by rules of thumb, and looks no further."""

from cardkit.games.deal.bots.card_values import COMPLETES, best_gain, cash, gain, loss
from cardkit.games.deal.bots.paying import rank_payments
from cardkit.games.deal.bots.turn_plan import TurnPlan
from cardkit.games.deal.bots.win_search import Finisher, Step
from cardkit.games.deal.rules.cards import Card
from cardkit.games.deal.rules.moves import Move
from cardkit.games.deal.rules.position import Challenge, Debt, Placing, View

_SHORTLIST = 6

# How much a card is worth keeping in hand, beside its value.
_KEEP = {
    "refuse": 30,
    "take_set": 28,
    "wild": 16,
    "take_property": 14,
    "swap": 11,
    "property": 8,
    "charge": 5,
    "rent": 3,
}


class Greedy:
    """For one game: it remembers its plan to win, and when it last found none."""

    def __init__(self, finisher: Finisher) -> None:
        self.rules = finisher.rules
        self.finisher = finisher
        self._plan: list[Step] = []
        self._hopeless = (0, 0, 0)

    def choose(self, view: View, moves: tuple[Move, ...]) -> Move:
        if len(moves) == 1:
            return moves[0]
        if winning := self._winning_move(view, moves):
            return winning
        scores = self._scores(view, moves)
        return moves[scores.index(max(scores))]

    def shortlist(self, view: View, moves: tuple[Move, ...]) -> list[Move]:
        """The best use of each card, so that one card's many targets do not crowd out the others."""
        if len(moves) == 1:
            return [moves[0]]
        scores = self._scores(view, moves)
        ranked = [moves[index] for index in sorted(range(len(moves)), key=lambda index: -scores[index])]
        if winning := self._winning_move(view, moves):
            return [winning]
        is_placing = moves[0].verb == "place"
        best: dict[object, Move] = {}
        for move in ranked:
            if move.verb != "move" or move is ranked[0]:
                alike = move.card.value if move.card.role == "money" else move.card
                best.setdefault(move if is_placing else (move.verb, alike), move)
        ends = [move for move in ranked if move.verb == "end"]
        return list(dict.fromkeys([*list(best.values())[: _SHORTLIST - len(ends)], *ends]))

    def _winning_move(self, view: View, moves: tuple[Move, ...]) -> Move | None:
        if self._plan:
            collection, move = self._plan.pop()
            if move in moves and collection == view.collections[view.seat]:
                return move
            self._plan = []  # a refusal has spoilt it
        if view.pending:
            return None
        # Only a new turn, or a card onto the play pile, can bring a win that was not there before.
        moment = (view.turn, len(view.play_pile), view.draw_size)
        if moment == self._hopeless:
            return None
        self._plan = self.finisher.plan(view)
        if not self._plan:
            self._hopeless = moment
        return self._plan.pop().move if self._plan else None

    def _scores(self, view: View, moves: tuple[Move, ...]) -> list[float]:
        if not view.pending:
            return TurnPlan(view, self.rules).scores(moves)
        frame, own = view.pending[-1], view.collections[view.seat]
        if isinstance(frame, Debt):
            return rank_payments(view, moves, frame.owed, self.rules)
        if isinstance(frame, Challenge):
            urge = self._stake(view, frame) - COMPLETES / sum([card.role == "refuse" for card in view.hand])
            return [urge + 0.1 if move.verb == "refuse" else 0 for move in moves]
        if isinstance(frame, Placing):
            return [
                gain(own, move.card, move.colour) + move.colour.rent[-1] / 100
                for move in moves
                if move.colour
            ]
        return [-self._keep(view, move.card) for move in moves]

    def _stake(self, view: View, challenge: Challenge) -> float:
        """What the action would move from its target to the turn's owner."""
        action, target = challenge.action, challenge.targets[0]
        thief, victim = view.collections[view.owner], view.collections[target]
        if action.verb == "take_set":
            return 3 * COMPLETES
        if action.theirs:
            return best_gain(thief, action.theirs.card) + loss(victim, action.theirs) / 2
        bank = cash(view.banks[target])
        spared = challenge.undoubled if action.doubles and self.rules.refusal_cancels == "doubling" else 0
        from_properties = min(max(0, challenge.amount - max(bank, spared)), victim.worth)
        return 0.6 * max(0, min(challenge.amount, bank) - spared) + 2.5 * from_properties

    def _keep(self, view: View, card: Card) -> float:
        own = view.collections[view.seat]
        if card.role in ("property", "wild"):
            return _KEEP[card.role] + best_gain(own, card)
        if card.role == "rent" and any(colour in own.piles for colour in card.colours):
            return 2 * _KEEP["rent"] + card.value
        return _KEEP.get(card.role, 1) + card.value
