"""What each legal move does to the position. No rule looks at a card's id or name."""

from collections.abc import Callable

from cardkit.games.deal.rules.cards import Card, Colour, without
from cardkit.games.deal.rules.collection import Collection
from cardkit.games.deal.rules.legal import rivals
from cardkit.games.deal.rules.moves import LaidCard, Move, Verb
from cardkit.games.deal.rules.pending import Debt, Demand, Discarding, WildToPlace
from cardkit.games.deal.rules.position import Position


def begin_turn(position: Position) -> None:
    """Gives the turn's owner their plays and their cards."""
    rules = position.rules
    seat = position.owner
    position.plays_left = rules.plays
    position.moved = ()
    if position.collections[seat].complete_colours >= rules.sets_to_win:
        return  # a set that was completed during a rival's turn wins now, before the draw
    count = rules.draw if position.hands[seat] else rules.draw_empty_hand
    position.draw(seat, count)


def amount_asked(move: Move, collection: Collection) -> int:
    """Returns what an action asks of each target. `collection` is that of whoever plays it."""
    amount = _undoubled_amount(move, collection)
    for double in move.doubles:
        amount *= double.amount
    return amount


def _undoubled_amount(move: Move, collection: Collection) -> int:
    if move.verb != "rent":
        return move.card.amount
    assert move.colour
    rent = collection.piles[move.colour].rent
    assert rent is not None
    return rent


# Plays, which the turn's owner makes from the hand.


def _use_play(position: Position, card: Card) -> None:
    position.hands[position.owner] = without(position.hands[position.owner], card)
    position.plays_left -= 1
    position.moved = ()


def _bank(position: Position, move: Move) -> None:
    _use_play(position, move.card)
    position.banks[position.owner] += (move.card,)


def _lay(position: Position, move: Move) -> None:
    _use_play(position, move.card)
    _add_to_collection(position, position.owner, move.card, move.colour)


def _draw(position: Position, move: Move) -> None:
    _use_play(position, move.card)
    position.draw(position.owner, move.card.amount)
    position.play_pile += (move.card,)


def _demand(position: Position, move: Move) -> None:
    """A charge or a theft does nothing until its targets have answered."""
    played = (move.card, *move.doubles)
    for card in played:
        _use_play(position, card)
    position.play_pile += played

    targets = rivals(position.owner, len(position.hands)) if move.rival is None else (move.rival,)
    collection = position.collections[position.owner]
    amount = amount_asked(move, collection)
    undoubled = _undoubled_amount(move, collection)
    position.pending = (Demand(move, targets, amount, undoubled),)


# Answers to a demand.


def _refuse(position: Position, move: Move) -> None:
    [demand] = position.pending
    assert isinstance(demand, Demand)
    seat = position.decider
    position.hands[seat] = without(position.hands[seat], move.card)
    position.play_pile += (move.card,)
    if seat == position.owner and position.rules.refusal_uses_play:
        position.plays_left -= 1
    position.pending = (demand._replace(refusals=demand.refusals + 1),)


def _accept(position: Position, move: Move) -> None:
    """Ends one target's chain of refusals."""
    [demand] = position.pending
    assert isinstance(demand, Demand)
    position.pending = ()
    if demand.action.verb in ("charge", "rent"):
        _note_debt(position, demand)
    elif not demand.is_refused:
        _steal(position, demand.action, demand.targets[0])


def _note_debt(position: Position, demand: Demand) -> None:
    """Notes what the first target owes, and asks the next. All answer before anyone pays."""
    rules = position.rules
    is_refused = demand.is_refused
    if not is_refused:
        owed = demand.amount
    elif demand.action.doubles and rules.refusal_cancels == "doubling":
        owed = demand.undoubled
    else:
        owed = 0

    debts = (*demand.debts, Debt(demand.targets[0], owed))
    unasked = demand.targets[1:]
    if is_refused and rules.refusal_protects == "all":
        everyone = [debt.seat for debt in debts] + list(unasked)
        debts = tuple(Debt(seat, owed) for seat in everyone)
        unasked = ()

    if unasked:
        position.pending = (Demand(demand.action, unasked, demand.amount, demand.undoubled, debts=debts),)
    else:
        position.pending = debts[::-1]  # so that the first to be asked pays first


def _steal(position: Position, action: Move, victim: int) -> None:
    thief = position.owner
    if action.colour:
        pile = position.collections[victim].piles[action.colour]
        rest = pile.minus_set(action.set_index)
        position.collections[victim] = position.collections[victim].with_pile(rest)
        for card in pile.whole_set(action.set_index):
            _add_to_collection(position, thief, card, action.colour)
    elif action.theirs:
        _remove_from_collection(position, victim, action.theirs)
        if action.mine:
            _remove_from_collection(position, thief, action.mine)
            _receive(position, victim, action.mine.card)
        _receive(position, thief, action.theirs.card)


def _pay(position: Position, move: Move) -> None:
    debt = position.pending[-1]
    assert isinstance(debt, Debt)
    position.pending = (*position.pending[:-1], Debt(debt.seat, debt.owed - move.card.value))
    if move.mine:
        _remove_from_collection(position, debt.seat, move.mine)
        _receive(position, position.owner, move.card)
    else:
        position.banks[debt.seat] = without(position.banks[debt.seat], move.card)
        position.banks[position.owner] += (move.card,)


def _place(position: Position, move: Move) -> None:
    position.pending = position.pending[:-1]
    _add_to_collection(position, position.decider, move.card, move.colour)


# Moves that cost no play.


def _move(position: Position, move: Move) -> None:
    assert move.mine
    _remove_from_collection(position, position.owner, move.mine)
    _add_to_collection(position, position.owner, move.card, move.colour)
    position.moved += (LaidCard(move.card, move.colour),)


def _discard(position: Position, move: Move) -> None:
    position.hands[position.owner] = without(position.hands[position.owner], move.card)
    if position.rules.discard == "draw_pile":
        position.draw_pile.insert(0, move.card)
    else:
        position.play_pile += (move.card,)
    _end(position, move)


def _end(position: Position, move: Move) -> None:
    if len(position.hands[position.owner]) > position.rules.hand_limit:
        position.pending = (Discarding(position.owner),)
        return
    position.pending = ()
    position.turn += 1
    if position.turn <= position.rules.turn_limit:
        position.owner = (position.owner + 1) % len(position.hands)
        begin_turn(position)


# How cards enter and leave collections.


def _add_to_collection(position: Position, seat: int, card: Card, colour: Colour | None) -> None:
    position.collections[seat] = position.collections[seat].plus(card, colour)


def _remove_from_collection(position: Position, seat: int, laid: LaidCard) -> None:
    position.collections[seat], fallen = position.collections[seat].minus(laid)
    for building in fallen:
        _receive(position, seat, building)


def _receive(position: Position, seat: int, card: Card) -> None:
    """Gives a seat a property, a wild, or a building that has no set under it."""
    if card.role == "wild":
        position.pending += (WildToPlace(seat, card),)
    elif card.role == "property":
        _add_to_collection(position, seat, card, card.colours[0])
    elif position.rules.loose_buildings == "bank":
        position.banks[seat] += (card,)
    else:
        _add_to_collection(position, seat, card, None)


EFFECTS: dict[Verb, Callable[[Position, Move], None]] = {
    "bank": _bank,
    "lay": _lay,
    "build": _lay,
    "draw": _draw,
    "charge": _demand,
    "rent": _demand,
    "take": _demand,
    "swap": _demand,
    "take_set": _demand,
    "move": _move,
    "end": _end,
    "discard": _discard,
    "accept": _accept,
    "refuse": _refuse,
    "pay": _pay,
    "give": _pay,
    "place": _place,
}
