"""Draws the pages of filled sheets: the fronts, and their backs behind them or across a fold."""

from collections.abc import Sequence

from cardkit.graphics import outlines
from cardkit.graphics.geometry import Box, Transform, between, moved, overlap
from cardkit.graphics.shapes import Group, Shape, placed
from cardkit.output.page import Page
from cardkit.output.page_text import PageTextSetter
from cardkit.output.print_sheets.captions import caption
from cardkit.output.print_sheets.crop_marks import crop_marks, fold_line
from cardkit.output.print_sheets.filling import Sheet
from cardkit.output.print_sheets.grid import GUTTER, Axis, Grid, duplex_axis
from cardkit.output.print_sheets.options import SheetOptions
from cardkit.template.faces import BLEED, Face, Faces

_FRONT_MARK_CLEARANCE = 0.5
_BACK_MARK_CLEARANCE = BLEED  # on a shifted sheet, nearer marks would land on a card


def impose(sheets: Sequence[Sheet], faces: Faces, options: SheetOptions) -> list[Page]:
    """Returns a page for each sheet; with duplex backs, each is followed by a page for its other side."""
    setter = PageTextSetter(faces)
    pages = []
    for number, sheet in enumerate(sheets, 1):
        page_size = sheet.grid.page
        place = sheet.grid.caption_place
        front_caption = caption(setter, page_size, place, "sheet-fronts", number, len(sheets))
        pages.append(Page(page_size, (*_front_side(sheet), front_caption)))
        if options.backs == "duplex":
            back_caption = caption(setter, page_size, place, "sheet-backs", number, len(sheets))
            back_side = _back_side(sheet, duplex_axis(page_size, options.flip))
            pages.append(Page(page_size, (placed(back_side, *options.offset), back_caption)))
    return pages


def _front_side(sheet: Sheet) -> list[Shape]:
    grid = sheet.grid
    shapes: list[Shape] = []
    slots = []
    for index, card in enumerate(sheet.cards):
        slot = grid.slot(index)
        slots.append(slot)
        shapes.append(_placed_face(card.front, moved(slot.x, slot.y), _bleed_box(sheet, index), grid))
    if grid.fold:
        shapes += _backs(sheet, grid.fold)
        shapes += fold_line(grid)
        slots += _back_slots(sheet, grid.fold)
    return shapes + crop_marks(grid, slots, _FRONT_MARK_CLEARANCE)


def _back_side(sheet: Sheet, axis: Axis) -> list[Shape]:
    return _backs(sheet, axis) + crop_marks(sheet.grid, _back_slots(sheet, axis), _BACK_MARK_CLEARANCE)


def _back_slots(sheet: Sheet, axis: Axis) -> list[Box]:
    grid = sheet.grid
    return [grid.mirrored(grid.slot(index), axis) for index in range(len(sheet.cards))]


def _backs(sheet: Sheet, axis: Axis) -> list[Shape]:
    grid = sheet.grid
    shapes: list[Shape] = []
    for index, card in enumerate(sheet.cards):
        if card.back is None:
            continue
        slot = grid.mirrored(grid.slot(index), axis)
        placement = moved(slot.x, slot.y)
        if axis == "y":  # a sheet that turns over its top edge needs its backs upside down
            placement = Transform(-1, 0, 0, -1, slot.right, slot.bottom)
        bleed_box = grid.mirrored(_bleed_box(sheet, index), axis)
        shapes.append(_placed_face(card.back, placement, bleed_box, grid))
    return shapes


def _bleed_box(sheet: Sheet, index: int) -> Box:
    """A card bleeds outwards, but only half way to a neighbour, and only up to a fold."""
    grid = sheet.grid
    row, column = divmod(index, grid.columns)
    is_last_column = column == grid.columns - 1
    is_last_row = row == grid.rows - 1
    has_card_to_right = not is_last_column and index + 1 < len(sheet.cards)
    has_card_below = index + grid.columns < len(sheet.cards)

    def bleed(has_neighbour: bool, is_at_fold: bool = False) -> float:
        if has_neighbour:
            return min(BLEED, grid.gap / 2)
        if is_at_fold:
            return GUTTER
        return BLEED

    slot = grid.slot(index)
    return between(
        slot.x - bleed(has_neighbour=column > 0),
        slot.y - bleed(has_neighbour=row > 0),
        slot.right + bleed(has_card_to_right, is_at_fold=grid.fold == "x" and is_last_column),
        slot.bottom + bleed(has_card_below, is_at_fold=grid.fold == "y" and is_last_row),
    )


def _placed_face(face: Face, placement: Transform, bleed_box: Box, grid: Grid) -> Group:
    visible = overlap(bleed_box, grid.drawing_area)
    return Group((Group((face.art,), placement),), clip=outlines.rectangle(visible))
