"""Lists the legal moves. Those that recur are made once, and each list is in a fixed order."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from cardkit.games.deal.rules.cards import Card, Colour
from cardkit.games.deal.rules.moves import ACCEPT, END, Move, Spot, Verb
from cardkit.games.deal.rules.piles import Cards
from cardkit.games.deal.rules.position import Position

_remembered = lru_cache(maxsize=8192)


def turn_moves(position: Position) -> tuple[Move, ...]:
    moves: list[Move] = []
    if position.plays:
        for card in dict.fromkeys(position.hands[position.owner]):
            moves += _untargeted(card)
            if card.role in _TARGETED:
                moves += _TARGETED[card.role](position, card)
    collection, moved = position.collections[position.owner], position.moved
    free = collection.wild_moves
    if collection.has_buildings:
        free += tuple(collection.building_moves())
    if moved:
        stuck = [spot for spot in moved if moved.count(spot) >= collection.count(spot)]
        moves += [move for move in free if move.mine not in stuck]
    else:
        moves += free
    moves.append(END)
    return tuple(moves)


def answers(position: Position, seat: int) -> tuple[Move, ...]:
    if seat == position.owner and position.rules.refusal_uses_play and not position.plays:
        return (ACCEPT,)
    return ACCEPT, *[
        simple("refuse", card) for card in dict.fromkeys(position.hands[seat]) if card.role == "refuse"
    ]


def payments(position: Position, seat: int) -> tuple[Move, ...]:
    from_bank = [simple("pay", card) for card in dict.fromkeys(position.banks[seat]) if card.value]
    return tuple(from_bank + position.collections[seat].payments())


def discards(position: Position, seat: int) -> tuple[Move, ...]:
    return tuple([simple("discard", card) for card in dict.fromkeys(position.hands[seat])])


@_remembered
def placings(card: Card) -> tuple[Move, ...]:
    return tuple(Move("place", card, colour) for colour in card.colours)


@_remembered
def simple(verb: Verb, card: Card) -> Move:
    return Move(verb, card)


@_remembered
def rivals(seat: int, players: int) -> tuple[int, ...]:
    """Clockwise."""
    return tuple((seat + step) % players for step in range(1, players))


@_remembered
def _untargeted(card: Card) -> tuple[Move, ...]:
    if card.role in ("property", "wild"):
        return tuple(Move("lay", card, colour) for colour in card.colours)
    return (Move("bank", card), Move("draw", card)) if card.role == "draw" else (Move("bank", card),)


def _charges(position: Position, card: Card) -> Iterable[Move]:
    return _demands(card, None, ((),), position.owner, len(position.hands))


def _rents(position: Position, card: Card) -> Iterable[Move]:
    seat = position.owner
    moves: list[Move] = []
    piles, doublings = position.collections[seat].piles, None
    for colour in card.colours:
        if colour in piles and piles[colour].rent is not None:
            doublings = doublings or _ways_to_double(position, card)
            moves += _demands(card, colour, doublings, seat, len(position.hands))
    return moves


def _ways_to_double(position: Position, rent: Card) -> tuple[Cards, ...]:
    doubles: Cards = ()
    for card in position.hands[position.owner]:
        if card.role == "multiply_rent":
            doubles += (card,)
    if not doubles or (rent.any_colour and not position.rules.double_any_colour):
        return ((),)
    return _doublings(
        doubles, position.plays - 1 if position.rules.doubles_stack else min(position.plays - 1, 1)
    )


@_remembered
def _doublings(doubles: Cards, most: int) -> tuple[Cards, ...]:
    options: list[Cards] = [()]
    for card in sorted(dict.fromkeys(doubles), key=lambda card: card.id):
        more = range(1, doubles.count(card) + 1)
        options += [
            option + (card,) * count for option in options for count in more if len(option) + count <= most
        ]
    return tuple(options)


@_remembered
def _demands(
    card: Card, colour: Colour | None, doublings: tuple[Cards, ...], seat: int, players: int
) -> tuple[Move, ...]:
    return tuple(
        Move("rent" if colour else "charge", card, colour, rival, doubles=doubles)
        for rival in ((None,) if card.on_all else rivals(seat, players))
        for doubles in doublings
    )


def _takes(position: Position, card: Card) -> Iterable[Move]:
    collections = position.collections
    moves: list[Move] = []
    for rival in rivals(position.owner, len(collections)):
        moves += _thefts(card, rival, (None,), collections[rival].loose)
    return moves


def _swaps(position: Position, card: Card) -> Iterable[Move]:
    collections = position.collections
    own = collections[position.owner]
    offered = own.loose
    if position.rules.swap_from_complete_set:
        offered = tuple(spot for pile in own.piles.values() for spot in pile.spots)
    moves: list[Move] = []
    for rival in rivals(position.owner, len(collections)):
        moves += _thefts(card, rival, offered, collections[rival].loose)
    return moves


@lru_cache(maxsize=256)
def _thefts(card: Card, rival: int, offered: tuple[Spot | None, ...], wanted: tuple[Spot, ...]) -> list[Move]:
    verb: Verb = "swap" if card.role == "swap" else "take"
    return [
        tuple.__new__(Move, (verb, card, None, rival, mine, theirs, (), 0))
        for theirs in wanted
        for mine in offered
    ]


def _set_takes(position: Position, card: Card) -> Iterable[Move]:
    return [
        Move("take_set", card, colour, rival, which=which)
        for rival in rivals(position.owner, len(position.hands))
        if position.collections[rival].complete
        for colour, pile in position.collections[rival].piles.items()
        for which in range(len(pile.sets))
    ]


def _builds(position: Position, card: Card) -> Iterable[Move]:
    collection = position.collections[position.owner]
    return [Move("build", card, site) for site in collection.sites(card)] if collection.complete else ()


_TARGETED: dict[str, Callable[[Position, Card], Iterable[Move]]] = {
    "charge": _charges,
    "rent": _rents,
    "take_property": _takes,
    "swap": _swaps,
    "take_set": _set_takes,
    "house": _builds,
    "hotel": _builds,
}
