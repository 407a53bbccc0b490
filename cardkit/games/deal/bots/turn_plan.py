"""The greedy bot's scores for the moves of its own turn. Ending the turn scores 0."""

from cardkit.games.deal.bots.card_values import COMPLETES, best_gain, cash, gain, loss
from cardkit.games.deal.rules.cards import Colour, Rules
from cardkit.games.deal.rules.effects import amounts
from cardkit.games.deal.rules.moves import Move, Spot
from cardkit.games.deal.rules.position import View

_SAFE_BANK = 7  # covers most charges
_FIRST = 100.0  # for free moves, which come before any play
_WORTH_A_THEFT = 8  # less, and the card is kept for a better moment
_SWAP_BONUS = 2.5  # a swap is the weaker card, so it is spent more readily
_PRECIOUS = ("refuse", "take_set", "take_property", "swap")


class TurnPlan:
    __slots__ = ("_costs", "_prices", "_rentable", "bank", "crowded", "own", "rules", "view")

    def __init__(self, view: View, rules: Rules) -> None:
        self.view = view
        self.rules = rules
        self.own = view.collections[view.seat]
        self.bank = cash(view.banks[view.seat])
        # A card that would be discarded anyway is better played badly.
        self.crowded = len(view.hand) > rules.hand_limit
        self._prices: dict[tuple[int, Spot], float] = {}
        self._costs: dict[tuple[int, Spot], float] = {}
        # With a play to spare, it pays to raise a rent before charging it.
        self._rentable: tuple[Colour, ...] = ()
        for card in view.hand if view.plays > 1 else ():
            if card.role == "rent":
                self._rentable += card.colours

    def scores(self, moves: tuple[Move, ...]) -> list[float]:
        return [_SCORERS[move.verb](self, move) for move in moves]

    def banking(self, move: Move) -> float:
        card, shortfall = move.card, _SAFE_BANK - self.bank
        if card.role == "money":
            return 3 + card.value / 2 + (1.5 * min(card.value + 2, shortfall) if shortfall > 0 else 0)
        if card.role in _PRECIOUS:
            return -10
        is_exposed = shortfall > 3 and self.own.worth > 0
        if card.role in ("house", "hotel") and (is_exposed or not self.own.complete):
            return 1 + (card.value if shortfall > 0 else 0)
        if self.crowded:
            return 0.5 + card.value / 10
        return 0.2 if is_exposed and card.role in ("multiply_rent", "rent") and card.value == 1 else -1

    def laying(self, move: Move) -> float:
        assert move.colour
        step = gain(self.own, move.card, move.colour)
        score = 4 + 0.9 * step + move.colour.rent[-1] / 100
        if move.card.role == "wild" and step < COMPLETES:
            # In hand a wild cannot be stolen, and can still become whichever colour is needed.
            score -= 12 if move.card.any_colour and not self.crowded else 2
        if move.card.anchors and move.colour in self._rentable:
            score += 12
        return score

    def building(self, move: Move) -> float:
        assert move.colour
        return 22 if move.colour in self._rentable else 5 + move.colour.rent[-1] / 100

    def drawing(self, move: Move) -> float:
        room = self.rules.hand_limit + self.view.plays - len(self.view.hand) - move.card.amount
        if room < 0 or not (self.view.draw_size or self.view.play_pile):
            return 1 if self.crowded else -1
        return 30 if self.view.plays > 1 else 7

    def charging(self, move: Move) -> float:
        takings = self._takings(amounts(move, self.own)[1], move.rival) - 4 * len(move.doubles)
        # A rent is worth holding while it would bring next to nothing: it grows with the set.
        if takings <= (1 if move.colour and not self.crowded else 0):
            return -1
        return 1 + 1.6 * takings

    def stealing(self, move: Move) -> float:
        theirs, rival = move.theirs, move.rival
        assert theirs and rival is not None
        net = self._prices.get((rival, theirs)) or self._price(rival, theirs)
        if mine := move.mine:
            if (
                net < _WORTH_A_THEFT - _SWAP_BONUS and not self.crowded
            ) or mine.colour in theirs.card.colours:
                return -5
            net -= self._costs.get((rival, mine)) or self._cost(rival, mine)
        return 2 * net if net >= _WORTH_A_THEFT else net - (2 if self.crowded else _WORTH_A_THEFT)

    def taking_set(self, move: Move) -> float:
        assert move.colour and move.rival is not None
        pile, victim = self.own.piles.get(move.colour), self.view.collections[move.rival]
        is_new = pile is None or not pile.sets
        return (45 if is_new else 10) + victim.complete + (victim.piles[move.colour].rent or 0) / 10

    def moving(self, move: Move) -> float:
        assert move.mine and move.colour
        if not move.card.colours:
            return _FIRST if move.mine.colour is None else -1
        if move.colour not in self.own.piles and move.card.any_colour:
            return -1
        better = gain(self.own, move.card, move.colour) - loss(self.own, move.mine)
        return _FIRST + better if better > 0 else -1

    def ending(self, move: Move) -> float:
        return 0

    def _threat(self, rival: int) -> float:
        return 1 if self.view.collections[rival].complete + 1 >= self.rules.sets_to_win else 0.4

    def _price(self, rival: int, theirs: Spot) -> float:
        """Kept, as the cost is: a swap pairs every card of theirs with every card of mine."""
        harm = self._threat(rival) * loss(self.view.collections[rival], theirs)
        price = self._prices[rival, theirs] = best_gain(self.own, theirs.card) + harm
        return price

    def _cost(self, rival: int, mine: Spot) -> float:
        gift = (0.4 + self._threat(rival)) * best_gain(self.view.collections[rival], mine.card)
        cost = self._costs[rival, mine] = loss(self.own, mine) + gift - _SWAP_BONUS
        return cost

    def _takings(self, amount: int, rival: int | None) -> float:
        """What a bank cannot cover comes as properties, which count for more."""
        view, total = self.view, 0.0
        for seat in range(len(view.banks)) if rival is None else (rival,):
            if seat != view.seat:
                bank = cash(view.banks[seat])
                total += (
                    amount if bank >= amount else bank + 2 * min(amount - bank, view.collections[seat].worth)
                )
        return total


_SCORERS = {
    "bank": TurnPlan.banking,
    "lay": TurnPlan.laying,
    "build": TurnPlan.building,
    "draw": TurnPlan.drawing,
    "charge": TurnPlan.charging,
    "rent": TurnPlan.charging,
    "take": TurnPlan.stealing,
    "swap": TurnPlan.stealing,
    "take_set": TurnPlan.taking_set,
    "move": TurnPlan.moving,
    "end": TurnPlan.ending,
}
