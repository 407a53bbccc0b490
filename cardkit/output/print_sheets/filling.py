"""Decides which cards go on which sheet. Each size of card gets sheets of its own."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardkit.deck.model import Card
from cardkit.deck.sizes import Size, describe_size
from cardkit.diagnostics import Diagnostics, Message
from cardkit.output.paper import PAPER_SIZES
from cardkit.output.print_sheets.grid import Grid, best_grid
from cardkit.output.print_sheets.options import SheetOptions
from cardkit.template.faces import Face, Faces


@dataclass(frozen=True)
class CardSides:
    """The two sides of one copy of a card. `back` is None if no back is printed."""

    front: Face
    back: Face | None


@dataclass(frozen=True)
class Sheet:
    """One sheet of paper, with its cards in the order of the grid's slots."""

    grid: Grid
    cards: Sequence[CardSides]


def fill_sheets(
    cards: Sequence[Card], faces: Faces, options: SheetOptions, diagnostics: Diagnostics
) -> list[Sheet]:
    """Draws the cards, of which each copy is listed, and shares them out among sheets."""
    cards_by_size: dict[Size, list[Card]] = {}
    for card in cards:
        cards_by_size.setdefault(faces.front(card).size, []).append(card)

    sheets = []
    for size, same_size in cards_by_size.items():
        sides = [_sides_of(card, faces, options) for card in same_size]
        grid = best_grid(PAPER_SIZES[options.paper], size, options.gap, is_folded=options.backs == "fold")
        if grid is None:
            message = _too_large_message(same_size[0], size, options)
            hint = Message("use larger paper, or a smaller size")
            diagnostics.error("paper", faces.deck.source.at("size"), message, hint)
            continue
        if options.blanks:
            blank = CardSides(faces.blank(size), sides[-1].back)
            while len(sides) % grid.capacity != 0:
                sides.append(blank)
        for start in range(0, len(sides), grid.capacity):
            sheets.append(Sheet(grid, sides[start : start + grid.capacity]))
    return sheets


def _sides_of(card: Card, faces: Faces, options: SheetOptions) -> CardSides:
    if options.has_backs:
        return CardSides(faces.front(card), faces.back(card))
    return CardSides(faces.front(card), None)


def _too_large_message(card: Card, size: Size, options: SheetOptions) -> Message:
    if options.backs == "fold":
        return Message(
            "{card}, at {size}, does not fit on {paper} paper beside its back",
            card=card.subject,
            size=describe_size(size),
            paper=options.paper,
        )
    return Message(
        "{card}, at {size}, does not fit on {paper} paper",
        card=card.subject,
        size=describe_size(size),
        paper=options.paper,
    )
