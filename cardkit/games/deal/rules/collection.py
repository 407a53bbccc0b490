"""One player's properties and buildings. A change makes a new collection, so that views can share them."""

from cardkit.games.deal.rules.cards import Card, Colour
from cardkit.games.deal.rules.moves import Move, Spot
from cardkit.games.deal.rules.piles import Cards, Pile, make_pile, payment, without


class Collection:
    __slots__ = ("complete", "has_buildings", "idle", "loose", "piles", "size", "wild_moves", "worth")

    def __init__(self, piles: dict[Colour, Pile], idle: Cards) -> None:
        self.piles = piles
        self.idle = idle
        loose: tuple[Spot, ...] = ()
        wild_moves: tuple[Move, ...] = ()
        complete = size = worth = 0
        has_buildings = bool(idle)
        for pile in piles.values():
            loose += pile.loose
            wild_moves += pile.wild_moves
            size += len(pile.cards)
            worth += pile.worth
            if pile.sets:
                complete += 1
                has_buildings = has_buildings or bool(pile.houses)
        self.loose = loose
        self.wild_moves = wild_moves
        self.complete = complete  # colours, not sets
        self.size = size
        self.worth = worth + sum(card.value for card in idle) if idle else worth
        self.has_buildings = has_buildings

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Collection) and (self.piles, self.idle) == (other.piles, other.idle)

    def plus(self, card: Card, colour: Colour | None) -> "Collection":
        if colour is None:
            return Collection(self.piles, (*self.idle, card))
        pile = self.piles.get(colour)
        return self.with_pile(pile.plus(card) if pile else make_pile(colour, (card,), (), ()))

    def minus(self, spot: Spot) -> tuple["Collection", Cards]:
        """Also gives the buildings that fall off a set."""
        if spot.colour is None:
            return Collection(self.piles, without(self.idle, spot.card)), ()
        pile, fallen = self.piles[spot.colour].minus(spot.card)
        return self.with_pile(pile), fallen

    def with_pile(self, pile: Pile) -> "Collection":
        piles = self.piles.copy()
        if pile.cards:
            piles[pile.colour] = pile
        else:
            del piles[pile.colour]
        return Collection(piles, self.idle)

    def count(self, spot: Spot) -> int:
        if spot.colour is None:
            return self.idle.count(spot.card)
        pile = self.piles.get(spot.colour)
        return (pile.cards + pile.houses + pile.hotels).count(spot.card) if pile else 0

    def cards(self) -> Cards:
        return sum((pile.cards + pile.houses + pile.hotels for pile in self.piles.values()), self.idle)

    def sites(self, building: Card) -> list[Colour]:
        return [colour for colour, pile in self.piles.items() if pile.sets and pile.takes(building)]

    def building_moves(self) -> list[Move]:
        spots = [Spot(card, None) for card in self.idle]
        spots += [
            Spot(card, colour) for colour, pile in self.piles.items() for card in pile.houses + pile.hotels
        ]
        return [
            Move("move", spot.card, site, mine=spot)
            for spot in dict.fromkeys(spots)
            for site in self.sites(spot.card)
            if site is not spot.colour
        ]

    def payments(self) -> list[Move]:
        moves = [move for pile in self.piles.values() for move in pile.payments]
        if self.idle:
            moves += [payment(Spot(card, None)) for card in dict.fromkeys(self.idle) if card.value]
        return moves


EMPTY = Collection({}, ())
