"""The greedy bot's scores for the moves of its own turn.

How it works. Each legal move gets a score by a rule of thumb for its verb, and the bot makes the move that
scores highest. Ending the turn scores 0, so a move with a negative score is never made. The scores are on
the scale of card_values.py, and put a turn in roughly this order:

    100     rearrange the table, which costs no play
    45      take a set
    30      draw cards, while there are plays left to use them
    16-22   steal a valuable card, or raise a rent that is about to be charged
    2-15    charge, lay properties, and bank money
    0-2     get rid of a card that would be discarded anyway
"""

from cardkit.games.deal.bots.card_values import COMPLETING_CARD, best_gain, cash, gain, loss
from cardkit.games.deal.rules.cards import Colour, Rules
from cardkit.games.deal.rules.effects import amount_asked
from cardkit.games.deal.rules.moves import LaidCard, Move
from cardkit.games.deal.rules.position import View

_FIRST = 100.0  # for free moves, which come before any play
_NOT_NOW = -1.0
_SAFE_BANK = 7  # covers most charges
_WORTH_A_THEFT = 8  # for less, the card is kept for a better moment
_SWAP_BONUS = 2.5  # a swap is the weaker card, so it is spent more readily
_NEVER_BANKED = ("refuse", "take_set", "take_property", "swap")


class TurnPlan:
    """Scores the moves of one decision."""

    __slots__ = ("_costs", "_prizes", "bank", "has_too_many", "own", "rentable", "rules", "view")

    def __init__(self, view: View, rules: Rules) -> None:
        self.view = view
        self.rules = rules
        self.own = view.collections[view.seat]
        self.bank = cash(view.banks[view.seat])
        # A card that would be discarded anyway is better played badly.
        self.has_too_many = len(view.hand) > rules.hand_limit
        # With a play to spare, it pays to raise the rent of these colours before charging it.
        self.rentable: tuple[Colour, ...] = ()
        if view.plays_left > 1:
            for card in view.hand:
                if card.role == "rent":
                    self.rentable += card.colours
        # A swap pairs every card of theirs with every card of mine, so each is valued once, by rival.
        self._prizes: dict[tuple[int, LaidCard], float] = {}
        self._costs: dict[tuple[int, LaidCard], float] = {}

    def scores(self, moves: tuple[Move, ...]) -> list[float]:
        """Returns the score of each move."""
        return [_SCORERS[move.verb](self, move) for move in moves]

    def _score_bank(self, move: Move) -> float:
        card = move.card
        shortfall = _SAFE_BANK - self.bank
        if card.role == "money":
            score = 3 + card.value / 2
            if shortfall > 0:
                score += 1.5 * min(card.value + 2, shortfall)
            return score
        if card.role in _NEVER_BANKED:
            return -10

        properties_are_at_risk = shortfall > 3 and self.own.value > 0
        if card.role in ("house", "hotel") and (properties_are_at_risk or not self.own.complete_colours):
            return 1 + card.value if shortfall > 0 else 1
        if self.has_too_many:
            return 0.5 + card.value / 10
        if properties_are_at_risk and card.role in ("multiply_rent", "rent") and card.value == 1:
            return 0.2
        return _NOT_NOW

    def _score_lay(self, move: Move) -> float:
        card = move.card
        colour = move.colour
        assert colour
        points = gain(self.own, card, colour)
        score = 4 + 0.9 * points + colour.rent[-1] / 100  # the higher rent breaks a tie
        if card.role == "wild" and points < COMPLETING_CARD:
            # In hand a wild cannot be stolen, and can still become whichever colour is needed.
            score -= 12 if card.any_colour and not self.has_too_many else 2
        if card.validates_set and colour in self.rentable:
            score += 12
        return score

    def _score_build(self, move: Move) -> float:
        assert move.colour
        if move.colour in self.rentable:
            return 22
        return 5 + move.colour.rent[-1] / 100

    def _score_draw(self, move: Move) -> float:
        view = self.view
        room = self.rules.hand_limit + view.plays_left - len(view.hand)
        is_nothing_to_draw = not view.draw_size and not view.play_pile
        if move.card.amount > room or is_nothing_to_draw:
            return 1 if self.has_too_many else _NOT_NOW
        return 30 if view.plays_left > 1 else 7

    def _score_charge(self, move: Move) -> float:
        amount = amount_asked(move, self.own)
        if move.rival is None:
            takings = 0
            for seat in range(len(self.view.banks)):
                if seat != self.view.seat:
                    takings += self._takings(amount, seat)
        else:
            takings = self._takings(amount, move.rival)
        takings -= 4 * len(move.doubles)
        if takings <= 0:
            return _NOT_NOW
        # A rent is worth holding while it would bring next to nothing: it grows with the set.
        if takings <= 1 and move.colour and not self.has_too_many:
            return _NOT_NOW
        return 1 + 1.6 * takings

    def _score_theft(self, move: Move) -> float:
        rival = move.rival
        theirs = move.theirs
        mine = move.mine
        assert theirs and rival is not None
        profit = self._prizes.get((rival, theirs))
        if profit is None:
            profit = self._prizes[rival, theirs] = self._prize(rival, theirs)

        if mine:
            cannot_be_worth_it = profit < _WORTH_A_THEFT - _SWAP_BONUS and not self.has_too_many
            if cannot_be_worth_it or mine.colour in theirs.card.colours:
                return -5
            cost = self._costs.get((rival, mine))
            if cost is None:
                cost = self._costs[rival, mine] = self._cost(rival, mine)
            profit -= cost

        if profit >= _WORTH_A_THEFT:
            return 2 * profit
        if self.has_too_many:
            return profit - 2
        return profit - _WORTH_A_THEFT

    def _score_take_set(self, move: Move) -> float:
        assert move.colour and move.rival is not None
        victim = self.view.collections[move.rival]
        rent = victim.piles[move.colour].rent
        assert rent is not None
        own_pile = self.own.piles.get(move.colour)
        is_new_colour = own_pile is None or not own_pile.sets
        score = 45 if is_new_colour else 10
        return score + victim.complete_colours + rent / 10

    def _score_move(self, move: Move) -> float:
        assert move.mine and move.colour
        is_building = not move.card.colours
        if is_building:
            is_idle = move.mine.colour is None
            return _FIRST if is_idle else _NOT_NOW
        if move.card.any_colour and move.colour not in self.own.piles:
            return _NOT_NOW
        improvement = gain(self.own, move.card, move.colour) - loss(self.own, move.mine)
        return _FIRST + improvement if improvement > 0 else _NOT_NOW

    def _score_end(self, move: Move) -> float:
        return 0

    def _threat(self, rival: int) -> float:
        """Returns how much a rival's gains and losses count: in full, if one more set would win."""
        if self.view.collections[rival].complete_colours + 1 >= self.rules.sets_to_win:
            return 1
        return 0.4

    def _prize(self, rival: int, theirs: LaidCard) -> float:
        """Returns what it is worth to take a card from a rival."""
        harm = self._threat(rival) * loss(self.view.collections[rival], theirs)
        return best_gain(self.own, theirs.card) + harm

    def _cost(self, rival: int, mine: LaidCard) -> float:
        """Returns what it costs to give a card to a rival in a swap."""
        gift = (0.4 + self._threat(rival)) * best_gain(self.view.collections[rival], mine.card)
        return loss(self.own, mine) + gift - _SWAP_BONUS

    def _takings(self, amount: int, rival: int) -> int:
        """Returns what a charge brings in. Beyond the bank it takes properties, which count double."""
        bank = cash(self.view.banks[rival])
        if bank >= amount:
            return amount
        return bank + 2 * min(amount - bank, self.view.collections[rival].value)


_SCORERS = {
    "bank": TurnPlan._score_bank,
    "lay": TurnPlan._score_lay,
    "build": TurnPlan._score_build,
    "draw": TurnPlan._score_draw,
    "charge": TurnPlan._score_charge,
    "rent": TurnPlan._score_charge,
    "take": TurnPlan._score_theft,
    "swap": TurnPlan._score_theft,
    "take_set": TurnPlan._score_take_set,
    "move": TurnPlan._score_move,
    "end": TurnPlan._score_end,
}
