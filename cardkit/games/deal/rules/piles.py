"""One player's cards of one colour, and how they pack into sets."""

from dataclasses import dataclass, field
from functools import lru_cache

from cardkit.games.deal.rules.cards import Card, Colour
from cardkit.games.deal.rules.moves import Move, Spot

Cards = tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Pile:
    """`cards` are in order of arrival. The nth house and hotel stand on the nth set."""

    colour: Colour
    cards: Cards
    houses: Cards
    hotels: Cards
    # All else follows from those. It is worked out once, since the same piles come up in game after game.
    sets: tuple[Cards, ...] = field(compare=False)
    spare: Cards = field(compare=False)
    wilds: Cards = field(compare=False)
    lacks: int = field(compare=False)  # cards, to be complete
    rent: int | None = field(compare=False)  # None: it cannot charge
    spots: tuple[Spot, ...] = field(compare=False)
    loose: tuple[Spot, ...] = field(compare=False)  # outside complete sets, and so open to theft
    wild_moves: tuple[Move, ...] = field(compare=False)
    payments: tuple[Move, ...] = field(compare=False)
    worth: int = field(compare=False)
    lacks_properties: int = field(compare=False)  # to be complete without its wilds

    def takes(self, building: Card) -> bool:
        if building.role == "house":
            return self.colour.takes_buildings and len(self.houses) < len(self.sets)
        return len(self.hotels) < len(self.houses)

    def plus(self, card: Card) -> "Pile":
        if card.role == "house":
            return make_pile(self.colour, self.cards, (*self.houses, card), self.hotels)
        if card.role == "hotel":
            return make_pile(self.colour, self.cards, self.houses, (*self.hotels, card))
        return make_pile(self.colour, (*self.cards, card), self.houses, self.hotels)

    def minus(self, card: Card) -> tuple["Pile", Cards]:
        """Also gives the buildings that are left with nothing to stand on."""
        cards, houses, hotels = self.cards, self.houses, self.hotels
        if card.role == "house":
            houses = without(houses, card)
        elif card.role == "hotel":
            hotels = without(hotels, card)
        else:
            cards = without(cards[::-1], card)[::-1]
        standing = len(make_pile(self.colour, cards, (), ()).sets) if houses else 0
        kept = houses[:standing]
        return make_pile(self.colour, cards, kept, hotels[: len(kept)]), houses[standing:] + hotels[
            len(kept) :
        ]

    def whole_set(self, which: int) -> Cards:
        """With its house and hotel, in the order in which they can be laid."""
        return self.sets[which] + self.houses[which : which + 1] + self.hotels[which : which + 1]

    def minus_set(self, which: int) -> "Pile":
        cards = self.cards
        for card in self.sets[which]:
            cards = without(cards, card)
        houses, hotels = (each[:which] + each[which + 1 :] for each in (self.houses, self.hotels))
        return make_pile(self.colour, cards, houses, hotels)


def without(cards: Cards, card: Card) -> Cards:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


@lru_cache(maxsize=16_384)
def make_pile(colour: Colour, cards: Cards, houses: Cards, hotels: Cards) -> Pile:
    sets, spare = _pack(cards, colour.set_size)
    is_anchored = any(card.anchors for card in cards)
    bonuses = [
        sum(each.amount for each in (house, *hotels[number : number + 1]))
        for number, house in enumerate(houses)
    ]
    spots = _spots(cards, colour)
    return Pile(
        colour,
        cards,
        houses,
        hotels,
        sets=sets,
        spare=spare,
        wilds=tuple(card for card in cards if card.role == "wild"),
        lacks=0 if sets else max(1, colour.set_size - len(cards)),
        rent=colour.rent[min(len(cards), colour.set_size) - 1] + max(bonuses, default=0)
        if is_anchored
        else None,
        spots=spots,
        loose=_spots(spare, colour),
        wild_moves=tuple(move for spot in spots for move in _wild_moves(spot)),
        payments=tuple(payment(spot) for spot in _spots(cards + houses + hotels, colour) if spot.card.value),
        worth=sum(card.value for card in cards + houses + hotels),
        lacks_properties=max(0, colour.set_size - sum(card.role == "property" for card in cards)),
    )


@lru_cache(maxsize=4096)
def payment(spot: Spot) -> Move:
    return Move("give", spot.card, mine=spot)


@lru_cache(maxsize=4096)
def _wild_moves(spot: Spot) -> tuple[Move, ...]:
    return tuple(
        Move("move", spot.card, other, mine=spot) for other in spot.card.colours if other is not spot.colour
    )


def _spots(cards: Cards, colour: Colour) -> tuple[Spot, ...]:
    return tuple(Spot(card, colour) for card in dict.fromkeys(cards))


def _pack(cards: Cards, size: int) -> tuple[tuple[Cards, ...], Cards]:
    """As many sets as can each have an anchor, from the earliest cards; and the spare cards."""
    left, sets = list(cards), []
    for later in reversed(range(min(len(cards) // size, sum(card.anchors for card in cards)))):
        chosen: list[Card] = []
        for card in tuple(left):
            has_anchor = any(each.anchors for each in chosen)
            if card.anchors:
                is_wanted = sum(each.anchors for each in left) > later
            else:
                is_wanted = has_anchor or len(chosen) < size - 1
            if is_wanted and len(chosen) < size:
                chosen.append(card)
                left.remove(card)
        sets.append(tuple(chosen))
    return tuple(sets), tuple(left)
