"""Lays cards on sheets, with their backs behind them or across a fold."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from cardkit.deck.model import Card
from cardkit.deck.sizes import Size
from cardkit.diagnostics import Diagnostics, whole_file
from cardkit.graphics import outlines
from cardkit.graphics.geometry import Box, Transform, between, moved, overlap
from cardkit.graphics.shapes import Group, Shape, placed
from cardkit.output.fingerprints import Fingerprints
from cardkit.output.page import PAPER_SIZES, Flip, Page
from cardkit.output.print_sheets.captions import Captions
from cardkit.output.print_sheets.crop_marks import clear_area, crop_marks, fold_line
from cardkit.output.print_sheets.grid import GUTTER, Axis, Grid, best_grid, duplex_axis
from cardkit.template.faces import BLEED, Face, Faces

_MARK_CLEARANCE = 0.5
_FORGIVING_GAP = 6


@dataclass(frozen=True)
class Printing:
    paper: str
    backs: Literal["none", "duplex", "fold"]
    flip: Flip
    offset: tuple[float, float]  # of the backs: right and down, as their page is read
    gap: float
    blanks: bool


@dataclass(frozen=True)
class _Sides:
    front: Face
    back: Face | None


@dataclass(frozen=True)
class _Sheet:
    grid: Grid
    cards: Sequence[_Sides]

    @property
    def slots(self) -> list[Box]:
        return [self.grid.slot(index) for index in range(len(self.cards))]

    def reach(self, index: int) -> Box:
        """How far a card may bleed: outwards, but only half way to a neighbour or up to the fold."""
        grid, slot = self.grid, self.grid.slot(index)
        row, column = divmod(index, grid.columns)
        shared = min(BLEED, grid.gap / 2)
        is_last_column, is_last_row = column == grid.columns - 1, row == grid.rows - 1
        right = GUTTER if grid.fold == "x" and is_last_column else BLEED
        below = GUTTER if grid.fold == "y" and is_last_row else BLEED
        return between(
            slot.x - (shared if column else BLEED),
            slot.y - (shared if row else BLEED),
            slot.right + (shared if not is_last_column and index + 1 < len(self.cards) else right),
            slot.bottom + (shared if index + grid.columns < len(self.cards) else below),
        )


def impose(cards: Sequence[Card], faces: Faces, printing: Printing, diagnostics: Diagnostics) -> list[Page]:
    """`cards` lists each copy. Each size of card gets sheets of its own."""
    sheets = _fill_sheets(cards, faces, printing, diagnostics)
    captions = Captions(faces)
    pages = []
    for number, sheet in enumerate(sheets, 1):
        grid = sheet.grid
        caption = captions.caption(grid, "sheet-fronts", number, len(sheets))
        pages.append(Page(grid.page, (*_front_side(sheet), caption)))
        if printing.backs == "duplex":
            caption = captions.caption(grid, "sheet-backs", number, len(sheets))
            shapes = _back_side(sheet, duplex_axis(grid.page, printing.flip))
            pages.append(Page(grid.page, (placed(shapes, *printing.offset), caption)))
    return pages


def check_shared_cuts(
    cards: Sequence[Card], faces: Faces, printing: Printing, diagnostics: Diagnostics
) -> None:
    """A shifted back takes a strip of its neighbour. If that differs, the card can be told from behind."""
    if printing.backs != "duplex" or printing.gap:
        return
    fingerprints, mixed = Fingerprints(), []
    for number, sheet in enumerate(_fill_sheets(cards, faces, printing, diagnostics), 1):
        if len({sides.back for sides in sheet.cards}) > 1:
            looks = {sides.back and fingerprints.of_face(sides.back) for sides in sheet.cards}
            if len(looks) > 1:
                mixed.append(number)
    if mixed:
        more = f" and {len(mixed) - 1} more" if len(mixed) > 1 else ""
        message = (
            f"cards with different backs share a cut on sheet {mixed[0]}{more}: "
            "if the printer shifts the backs, a strip of one will mark its neighbour"
        )
        hint = f"add --gap {_FORGIVING_GAP}, which gives each back bleed of its own"
        diagnostics.warn("mixed-backs", whole_file(faces.deck.file), message, hint)


def _fill_sheets(
    cards: Sequence[Card], faces: Faces, printing: Printing, diagnostics: Diagnostics
) -> list[_Sheet]:
    by_size: dict[Size, list[Card]] = {}
    for card in cards:
        by_size.setdefault(faces.front(card).size, []).append(card)
    sheets = []
    for size, same in by_size.items():
        sides = [
            _Sides(faces.front(card), None if printing.backs == "none" else faces.back(card)) for card in same
        ]
        grid = best_grid(PAPER_SIZES[printing.paper], size, printing.gap, folded=printing.backs == "fold")
        if grid is None:
            beside = " beside its back" if printing.backs == "fold" else ""
            message = f"card {same[0].id}, at {size}, does not fit on {printing.paper} paper{beside}"
            diagnostics.error(
                "paper", faces.deck.source.at("size"), message, "use larger paper, or a smaller size"
            )
            continue
        if printing.blanks:
            sides += [_Sides(faces.blank(size), sides[-1].back)] * (-len(sides) % grid.capacity)
        sheets += [
            _Sheet(grid, sides[start : start + grid.capacity])
            for start in range(0, len(sides), grid.capacity)
        ]
    return sheets


def _front_side(sheet: _Sheet) -> list[Shape]:
    grid, slots = sheet.grid, sheet.slots
    shapes: list[Shape] = [
        _card(sides.front, slots[index], sheet.reach(index), grid) for index, sides in enumerate(sheet.cards)
    ]
    if grid.fold:
        shapes += [*_backs(sheet, grid.fold), *fold_line(grid)]
        slots += [grid.mirrored(slot, grid.fold) for slot in slots]
    return [*shapes, *crop_marks(grid, slots, _MARK_CLEARANCE)]


def _back_side(sheet: _Sheet, axis: Axis) -> list[Shape]:
    # These marks keep clear of the bleed: on a shifted sheet, nearer ones would land on a card.
    marks = crop_marks(sheet.grid, [sheet.grid.mirrored(slot, axis) for slot in sheet.slots], BLEED)
    return [*_backs(sheet, axis), *marks]


def _backs(sheet: _Sheet, axis: Axis) -> list[Shape]:
    """A sheet that turns over its top edge needs its backs upside down."""
    grid = sheet.grid
    return [
        _card(
            sides.back,
            grid.mirrored(grid.slot(index), axis),
            grid.mirrored(sheet.reach(index), axis),
            grid,
            axis == "y",
        )
        for index, sides in enumerate(sheet.cards)
        if sides.back
    ]


def _card(face: Face, slot: Box, reach: Box, grid: Grid, upside_down: bool = False) -> Group:
    clip = overlap(reach, clear_area(grid))
    transform = Transform(-1, 0, 0, -1, slot.right, slot.bottom) if upside_down else moved(slot.x, slot.y)
    return Group((Group((face.art,), transform),), clip=outlines.rectangle(clip))
