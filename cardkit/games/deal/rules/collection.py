"""The properties, wilds and buildings that one player has on the table."""

from cardkit.games.deal.rules.cards import Card, Cards, Colour, distinct, without
from cardkit.games.deal.rules.moves import LaidCard, Move
from cardkit.games.deal.rules.piles import Pile, make_pile, payment


class Collection:
    """One player's piles. A change makes a new collection, so that states and views can share them."""

    __slots__ = (
        "complete_colours",
        "has_buildings",
        "idle",
        "piles",
        "size",
        "stealable",
        "value",
        "wild_moves",
    )

    def __init__(self, piles: dict[Colour, Pile], idle: Cards) -> None:
        self.piles = piles
        self.idle = idle  # the buildings that stand on no set

        # The totals of the piles, which the rules and the bots ask for at every decision.
        self.stealable: tuple[LaidCard, ...] = ()
        self.wild_moves: tuple[Move, ...] = ()
        self.size = 0  # in properties and wilds
        self.value = 0
        self.complete_colours = 0  # two sets of one colour count once
        self.has_buildings = False
        for pile in piles.values():
            self.stealable += pile.stealable
            self.wild_moves += pile.wild_moves
            self.size += len(pile.cards)
            self.value += pile.value
            if pile.sets:
                self.complete_colours += 1
                if pile.houses:
                    self.has_buildings = True
        for building in idle:
            self.value += building.value
            self.has_buildings = True

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Collection) and self.piles == other.piles and self.idle == other.idle

    def plus(self, card: Card, colour: Colour | None) -> "Collection":
        """Returns the collection with a card laid under a colour. With no colour, it is an idle building."""
        if colour is None:
            return Collection(self.piles, (*self.idle, card))
        pile = self.piles.get(colour)
        if pile is None:
            return self.with_pile(make_pile(colour, (card,), (), ()))
        return self.with_pile(pile.plus(card))

    def minus(self, laid: LaidCard) -> tuple["Collection", Cards]:
        """Returns the collection without a card, and the buildings that fall off its set."""
        if laid.colour is None:
            return Collection(self.piles, without(self.idle, laid.card)), ()
        pile, fallen = self.piles[laid.colour].minus(laid.card)
        return self.with_pile(pile), fallen

    def with_pile(self, pile: Pile) -> "Collection":
        """Returns the collection with this pile in place of the one of its colour."""
        piles = self.piles.copy()
        if pile.cards:
            piles[pile.colour] = pile
        else:
            del piles[pile.colour]
        return Collection(piles, self.idle)

    def count(self, laid: LaidCard) -> int:
        """Returns how many copies of a card lie under one colour."""
        if laid.colour is None:
            return self.idle.count(laid.card)
        pile = self.piles.get(laid.colour)
        if pile is None:
            return 0
        return pile.with_buildings.count(laid.card)

    def cards(self) -> Cards:
        """Returns every card and building."""
        cards = self.idle
        for pile in self.piles.values():
            cards += pile.with_buildings
        return cards

    def sites_for(self, building: Card) -> list[Colour]:
        """Returns the colours on which a house or a hotel can be built."""
        return [colour for colour, pile in self.piles.items() if pile.sets and pile.has_room_for(building)]

    def building_moves(self) -> tuple[Move, ...]:
        """Returns the ways to move a building that is already on the table to another set."""
        buildings = [LaidCard(card, None) for card in distinct(self.idle)]
        for colour, pile in self.piles.items():
            if pile.houses:
                buildings += [LaidCard(card, colour) for card in distinct(pile.houses + pile.hotels)]
        moves = []
        for building in buildings:
            for site in self.sites_for(building.card):
                if site is not building.colour:
                    moves.append(Move("move", building.card, site, mine=building))
        return tuple(moves)

    def payments(self) -> list[Move]:
        """Returns the ways to pay with one card of the collection."""
        moves: list[Move] = []
        for pile in self.piles.values():
            moves += pile.payments
        if self.idle:
            moves += [payment(LaidCard(card, None)) for card in distinct(self.idle) if card.value]
        return moves


EMPTY = Collection({}, ())
