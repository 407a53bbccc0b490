"""Groups the legal moves into nested menus, which the terminal and the studio both show.

Each move names the steps that lead to it, such as a card, then "Take a card from Bot 2", then which card.
Moves that begin with the same step share one option, which opens a menu of their next steps.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from cardkit.playing.view import CardView, Move, View

_WHOLE_NUMBER = re.compile(r"-?[0-9]+")


@dataclass(frozen=True)
class Option:
    """One entry of a menu. Choosing it either makes a move or opens another menu."""

    label: str
    card: CardView | None  # the card that the label names, in the first menu only
    in_hand: int  # if the option is simply a card of the hand: how many copies of it are held
    move: str | None  # the notation of the move that it makes
    options: "Menu"  # the menu that it opens


Menu = tuple[Option, ...]


def menu_of(moves: Sequence[Move], view: View) -> Menu:
    """Returns the first menu of a decision. `view` is the decider's."""
    hand = hand_of(view)
    menu = []
    for label, group in _grouped_by_step(moves, 0).items():
        card = group[0].card
        if card is None or not label.startswith(card.label):
            menu.append(_option(group, 0))
        elif label == card.label:
            menu.append(_option(group, 0, card, in_hand=hand.count(card)))
        else:
            menu.append(_option(group, 0, card))
    return tuple(menu)


def offers_numbers(menu: Menu) -> bool:
    """Tells whether all of a menu's options are whole numbers."""
    return all(_WHOLE_NUMBER.fullmatch(option.label) for option in menu)


def numbered(menu: Menu) -> dict[str, Option]:
    """Returns the options by what is typed for each: its position, or in a menu of numbers its own."""
    if offers_numbers(menu):
        return {option.label: option for option in menu}
    return {str(position): option for position, option in enumerate(menu, 1)}


def hand_of(view: View) -> tuple[CardView, ...]:
    """Returns the cards in the viewer's own hand."""
    for zone in view.zones:
        if zone.kind == "hand" and zone.seat == view.seat:
            return zone.cards
    return ()


def _option(moves: list[Move], depth: int, card: CardView | None = None, in_hand: int = 0) -> Option:
    """Returns the option for moves whose steps are alike up to and including the one at `depth`."""
    first = moves[0]
    label = first.steps[depth]
    if len(first.steps) == depth + 1:
        return Option(label, card, in_hand, move=first.notation, options=())
    groups = _grouped_by_step(moves, depth + 1).values()
    options = tuple(_option(group, depth + 1) for group in groups)
    return Option(label, card, in_hand, move=None, options=options)


def _grouped_by_step(moves: Sequence[Move], depth: int) -> dict[str, list[Move]]:
    groups: dict[str, list[Move]] = {}
    for move in moves:
        if depth < len(move.steps):  # a deck's own labels may word a short path like the start of a long one
            groups.setdefault(move.steps[depth], []).append(move)
    return groups
