"""Lists the legal moves.

Each list is in a fixed order, on which seeded games depend. Making a move costs more than looking it up,
so the moves that recur are cached.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache

from cardkit.games.deal.rules.cards import Card, Cards, Colour, distinct
from cardkit.games.deal.rules.moves import ACCEPT, END, LaidCard, Move, Verb
from cardkit.games.deal.rules.pending import Debt
from cardkit.games.deal.rules.position import Position

_cached = lru_cache(maxsize=8192)

# A doubling is the cards that multiply one rent. This is the only one that needs no card.
_NO_DOUBLING: tuple[Cards, ...] = ((),)


def turn_moves(position: Position) -> tuple[Move, ...]:
    """Returns what the turn's owner can do: play a card, move one on the table, or end the turn."""
    moves: list[Move] = []
    if position.plays_left:
        for card in distinct(position.hands[position.owner]):
            moves += _untargeted_plays(card)
            if card.role in _TARGETED_PLAYS:
                moves += _TARGETED_PLAYS[card.role](position, card)

    collection = position.collections[position.owner]
    rearrangements = collection.wild_moves
    if collection.has_buildings:
        rearrangements += collection.building_moves()
    if position.moved:
        moves += _not_yet_moved(position, rearrangements)
    else:
        moves += rearrangements

    moves.append(END)
    return tuple(moves)


def answers(position: Position, seat: int) -> tuple[Move, ...]:
    """Returns a seat's ways to answer a demand, or to answer the refusal of its own."""
    moves: tuple[Move, ...] = (ACCEPT,)
    if seat == position.owner and position.rules.refusal_uses_play and not position.plays_left:
        return moves
    for card in distinct(position.hands[seat]):
        if card.role == "refuse":
            moves += (_move_of("refuse", card),)
    return moves


def payments(position: Position, debt: Debt) -> tuple[Move, ...]:
    """Returns the ways to pay one card towards a debt. There are none once it is covered."""
    if debt.owed <= 0:
        return ()
    from_bank = [_move_of("pay", card) for card in distinct(position.banks[debt.seat]) if card.value]
    return tuple(from_bank + position.collections[debt.seat].payments())


def discards(position: Position, seat: int) -> tuple[Move, ...]:
    """Returns a seat's ways to discard one card."""
    return tuple([_move_of("discard", card) for card in distinct(position.hands[seat])])


@_cached
def placings(wild: Card) -> tuple[Move, ...]:
    """Returns the ways to give a colour to a wild that one has received."""
    return tuple(Move("place", wild, colour) for colour in wild.colours)


@_cached
def rivals(seat: int, players: int) -> tuple[int, ...]:
    """Returns the other seats, clockwise."""
    return tuple((seat + step) % players for step in range(1, players))


@_cached
def _move_of(verb: Verb, card: Card) -> Move:
    return Move(verb, card)


def _not_yet_moved(position: Position, rearrangements: tuple[Move, ...]) -> list[Move]:
    """Each copy may move once between two plays, so that no turn can go on for ever."""
    collection = position.collections[position.owner]
    moved = position.moved
    stuck = [laid for laid in moved if moved.count(laid) >= collection.count(laid)]
    return [move for move in rearrangements if move.mine not in stuck]


@_cached
def _untargeted_plays(card: Card) -> tuple[Move, ...]:
    """Returns the plays of a card that are legal whatever lies on the table."""
    if card.role in ("property", "wild"):
        return tuple(Move("lay", card, colour) for colour in card.colours)
    if card.role == "draw":
        return (Move("bank", card), Move("draw", card))
    return (Move("bank", card),)


def _charges(position: Position, card: Card) -> Iterable[Move]:
    return _demands_for_money(card, None, _NO_DOUBLING, position.owner, len(position.hands))


def _rents(position: Position, card: Card) -> Iterable[Move]:
    piles = position.collections[position.owner].piles
    moves: list[Move] = []
    doublings = None  # worked out only if some colour can charge
    for colour in card.colours:
        if colour in piles and piles[colour].rent is not None:
            if doublings is None:
                doublings = _ways_to_double(position, card)
            moves += _demands_for_money(card, colour, doublings, position.owner, len(position.hands))
    return moves


def _ways_to_double(position: Position, rent: Card) -> tuple[Cards, ...]:
    if rent.any_colour and not position.rules.double_any_colour:
        return _NO_DOUBLING
    doubles: Cards = ()
    for card in position.hands[position.owner]:
        if card.role == "multiply_rent":
            doubles += (card,)
    if not doubles:
        return _NO_DOUBLING
    most = position.plays_left - 1  # each uses a play, and so does the rent
    if not position.rules.doubles_stack:
        most = min(most, 1)
    return _doublings(doubles, most)


@_cached
def _doublings(doubles: Cards, most: int) -> tuple[Cards, ...]:
    """Returns each different choice of up to `most` of the cards."""
    choices: list[Cards] = [()]
    for card in sorted(distinct(doubles), key=lambda card: card.id):
        for choice in tuple(choices):
            room = most - len(choice)
            for copies in range(1, min(doubles.count(card), room) + 1):
                choices.append(choice + (card,) * copies)
    return tuple(choices)


@_cached
def _demands_for_money(
    card: Card, colour: Colour | None, doublings: tuple[Cards, ...], seat: int, players: int
) -> tuple[Move, ...]:
    """Returns the rents for a colour or, with no colour, the plain charges."""
    verb: Verb = "rent" if colour else "charge"
    payers = (None,) if card.charges_all else rivals(seat, players)
    moves = []
    for rival in payers:
        for doubles in doublings:
            moves.append(Move(verb, card, colour, rival, doubles=doubles))
    return tuple(moves)


def _takes(position: Position, card: Card) -> Iterable[Move]:
    moves: list[Move] = []
    for rival in rivals(position.owner, len(position.hands)):
        moves += _takes_from(card, rival, position.collections[rival].stealable)
    return moves


@lru_cache(maxsize=256)
def _takes_from(card: Card, rival: int, wanted: tuple[LaidCard, ...]) -> list[Move]:
    return [_take(card, rival, theirs) for theirs in wanted]


@_cached
def _take(card: Card, rival: int, theirs: LaidCard) -> Move:
    return Move("take", card, rival=rival, theirs=theirs)


def _swaps(position: Position, card: Card) -> Iterable[Move]:
    own = position.collections[position.owner]
    offered = own.stealable
    if position.rules.swap_from_complete_set:
        offered = ()
        for pile in own.piles.values():
            offered += pile.laid
    moves: list[Move] = []
    for rival in rivals(position.owner, len(position.hands)):
        moves += _swaps_with(card, rival, offered, position.collections[rival].stealable)
    return moves


@lru_cache(maxsize=256)
def _swaps_with(
    card: Card, rival: int, offered: tuple[LaidCard, ...], wanted: tuple[LaidCard, ...]
) -> list[Move]:
    moves = []
    for theirs in wanted:
        for mine in offered:
            moves.append(_swap(card, rival, mine, theirs))
    return moves


@lru_cache(maxsize=32_768)
def _swap(card: Card, rival: int, mine: LaidCard, theirs: LaidCard) -> Move:
    return Move("swap", card, rival=rival, mine=mine, theirs=theirs)


def _set_takes(position: Position, card: Card) -> Iterable[Move]:
    moves = []
    for rival in rivals(position.owner, len(position.hands)):
        collection = position.collections[rival]
        if not collection.complete_colours:
            continue
        for colour, pile in collection.piles.items():
            for index in range(len(pile.sets)):
                moves.append(Move("take_set", card, colour, rival, set_index=index))
    return moves


def _builds(position: Position, card: Card) -> Iterable[Move]:
    collection = position.collections[position.owner]
    if not collection.complete_colours:
        return ()
    return [Move("build", card, site) for site in collection.sites_for(card)]


# By a card's role: what lists those of its plays that depend on the table.
_TARGETED_PLAYS: dict[str, Callable[[Position, Card], Iterable[Move]]] = {
    "charge": _charges,
    "rent": _rents,
    "take_property": _takes,
    "swap": _swaps,
    "take_set": _set_takes,
    "house": _builds,
    "hotel": _builds,
}
