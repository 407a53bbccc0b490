"""What each legal move does. No rule looks at a card's id or name."""

from collections.abc import Callable

from cardkit.games.deal.rules.cards import Card
from cardkit.games.deal.rules.collection import Collection
from cardkit.games.deal.rules.legal import rivals
from cardkit.games.deal.rules.moves import Move, Spot, Verb
from cardkit.games.deal.rules.piles import without
from cardkit.games.deal.rules.position import Challenge, Debt, Discarding, Placing, Position


def begin_turn(position: Position) -> None:
    """A set that was completed off-turn wins now, before the draw."""
    rules, seat = position.rules, position.owner
    position.plays, position.moved = rules.plays, ()
    if position.collections[seat].complete < rules.sets_to_win:
        position.draw(seat, rules.draw if position.hands[seat] else rules.draw_empty_hand)


def _play(position: Position, card: Card) -> None:
    position.hands[position.owner] = without(position.hands[position.owner], card)
    position.plays -= 1
    position.moved = ()


def _bank(position: Position, move: Move) -> None:
    _play(position, move.card)
    position.banks[position.owner] += (move.card,)


def _lay(position: Position, move: Move) -> None:
    _play(position, move.card)
    position.collections[position.owner] = position.collections[position.owner].plus(move.card, move.colour)


def _draw(position: Position, move: Move) -> None:
    _play(position, move.card)
    position.draw(position.owner, move.card.amount)
    position.play_pile += (move.card,)


def amounts(move: Move, collection: Collection) -> tuple[int, int]:
    """What an action asks of each target, before and after doubling."""
    undoubled = (
        (collection.piles[move.colour].rent or 0) if move.colour and move.verb == "rent" else move.card.amount
    )
    doubled = undoubled
    for double in move.doubles:
        doubled *= double.amount
    return undoubled, doubled


def _challenge(position: Position, move: Move) -> None:
    undoubled, amount = amounts(move, position.collections[position.owner])
    for card in (move.card, *move.doubles):
        _play(position, card)
    position.play_pile += (move.card, *move.doubles)
    targets = rivals(position.owner, len(position.hands)) if move.rival is None else (move.rival,)
    position.pending = (Challenge(move, targets, amount, undoubled),)


def _refuse(position: Position, move: Move) -> None:
    [challenge], seat = position.pending, position.decider
    assert isinstance(challenge, Challenge)
    position.hands[seat] = without(position.hands[seat], move.card)
    position.play_pile += (move.card,)
    if seat == position.owner and position.rules.refusal_uses_play:
        position.plays -= 1
    position.pending = (challenge._replace(refusals=challenge.refusals + 1),)


def _accept(position: Position, move: Move) -> None:
    """Ends one target's chain of refusals. All answer before anyone pays."""
    [challenge], rules = position.pending, position.rules
    assert isinstance(challenge, Challenge)
    action, is_refused = challenge.action, challenge.refusals % 2 == 1
    position.pending = ()
    if action.verb not in ("charge", "rent"):
        if not is_refused:
            _steal(position, action, challenge.targets[0])
        return

    owed = challenge.amount
    if is_refused:
        owed = challenge.undoubled if action.doubles and rules.refusal_cancels == "doubling" else 0
    debts, targets = (*challenge.debts, Debt(challenge.targets[0], owed)), challenge.targets[1:]
    if is_refused and rules.refusal_protects == "all":
        debts, targets = tuple(Debt(seat, owed) for seat in (*(debt.seat for debt in debts), *targets)), ()
    if targets:
        position.pending = (Challenge(action, targets, challenge.amount, challenge.undoubled, 0, debts),)
    else:
        position.pending = debts[::-1]


def _steal(position: Position, action: Move, victim: int) -> None:
    collections, thief = position.collections, position.owner
    if action.colour:
        pile = collections[victim].piles[action.colour]
        collections[victim] = collections[victim].with_pile(pile.minus_set(action.which))
        for card in pile.whole_set(action.which):
            collections[thief] = collections[thief].plus(card, action.colour)
    elif action.theirs:
        _lift(position, victim, action.theirs)
        if action.mine:
            _lift(position, thief, action.mine)
            _receive(position, victim, action.mine.card)
        _receive(position, thief, action.theirs.card)


def _lift(position: Position, seat: int, spot: Spot) -> None:
    position.collections[seat], fallen = position.collections[seat].minus(spot)
    for building in fallen:
        _receive(position, seat, building)


def _receive(position: Position, seat: int, card: Card) -> None:
    """A property, a wild, or a building with no set under it."""
    if card.role == "wild":
        position.pending += (Placing(seat, card),)
    elif card.role == "property":
        position.collections[seat] = position.collections[seat].plus(card, card.colours[0])
    elif position.rules.loose_buildings == "bank":
        position.banks[seat] += (card,)
    else:
        position.collections[seat] = position.collections[seat].plus(card, None)


def _pay(position: Position, move: Move) -> None:
    debt = position.pending[-1]
    assert isinstance(debt, Debt)
    position.pending = (*position.pending[:-1], Debt(debt.seat, debt.owed - move.card.value))
    if move.mine:
        _lift(position, debt.seat, move.mine)
        _receive(position, position.owner, move.card)
    else:
        position.banks[debt.seat] = without(position.banks[debt.seat], move.card)
        position.banks[position.owner] += (move.card,)


def _place(position: Position, move: Move) -> None:
    position.pending = position.pending[:-1]
    position.collections[position.decider] = position.collections[position.decider].plus(
        move.card, move.colour
    )


def _move(position: Position, move: Move) -> None:
    assert move.mine
    _lift(position, position.owner, move.mine)
    position.collections[position.owner] = position.collections[position.owner].plus(move.card, move.colour)
    position.moved += (Spot(move.card, move.colour),)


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


EFFECTS: dict[Verb, Callable[[Position, Move], None]] = {
    "bank": _bank,
    "lay": _lay,
    "build": _lay,
    "draw": _draw,
    "charge": _challenge,
    "rent": _challenge,
    "take": _challenge,
    "swap": _challenge,
    "take_set": _challenge,
    "move": _move,
    "end": _end,
    "discard": _discard,
    "accept": _accept,
    "refuse": _refuse,
    "pay": _pay,
    "give": _pay,
    "place": _place,
}
