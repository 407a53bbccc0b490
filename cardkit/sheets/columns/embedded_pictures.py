"""Makes cells of the pictures that a workbook holds below its header, and warns of those that it cannot."""

from collections.abc import Sequence

from cardkit.diagnostics import ByInterface, Diagnostics, Message, whole_file
from cardkit.files.file_types import FileType, file_type
from cardkit.files.tables.sheet import Address, Row, Sheet
from cardkit.files.tables.special_cells import SHEET_PICTURE, PictureCell, SheetPicture
from cardkit.sheets.phrases import CHOOSE_PICTURE_IN_STUDIO

_ENDINGS = {"PNG": ".png", "APNG": ".png", "JPEG": ".jpg", "WebP": ".webp", "SVG": ".svg"}

_PUT_IT_IN_THE_CELL = ByInterface(
    command_line=Message("put a JPEG or PNG picture in the cell, or write the name of its file there"),
    studio=CHOOSE_PICTURE_IN_STUDIO,
)
_GIVE_IT_A_CELL = ByInterface(
    command_line=Message("give each picture an empty cell of its own, in its card's row"),
    studio=CHOOSE_PICTURE_IN_STUDIO,
)


def with_pictures(
    sheet: Sheet, rows: Sequence[Row], header_number: int, diagnostics: Diagnostics
) -> list[Row]:
    """Returns the rows with their pictures. One in or above the header is the sheet's own decoration."""
    if sheet.loose_pictures:
        _warn_of_loose_picture(sheet, diagnostics)
    if not sheet.pictures:
        return list(rows)

    rows_by_number = {row.number: Row(row.number, dict(row.cells)) for row in rows}
    for address in sorted(sheet.pictures):
        if address.row <= header_number:
            continue
        row = rows_by_number.get(address.row, Row(address.row, {}))
        if cell := _picture_cell(sheet, row, address, diagnostics):
            row.cells[address.column] = cell
    return [Row(row.number, dict(sorted(row.cells.items()))) for row in rows_by_number.values()]


def _picture_cell(sheet: Sheet, row: Row, address: Address, diagnostics: Diagnostics) -> PictureCell | None:
    """Returns the cell for the picture at an address, or None if the picture must be left out."""
    *covered, picture = sheet.pictures[address]  # the last is drawn on top
    found_type = file_type(picture.content)
    cell = sheet.name_of(address)
    place = sheet.place(row)

    if picture.absence or found_type is None or found_type.format not in _ENDINGS:
        diagnostics.warn(
            SHEET_PICTURE, place, _why_unprintable(picture, found_type, cell), _PUT_IT_IN_THE_CELL
        )
        return None
    if not row.cells:
        message = Message("the picture in {cell} is in no card's row, so it was left out", cell=cell)
        diagnostics.warn(SHEET_PICTURE, place, message, _GIVE_IT_A_CELL)
        return None
    if address.column in row.cells:
        message = Message("the picture in {cell} lies over the cell's text, so it was left out", cell=cell)
        diagnostics.warn(SHEET_PICTURE, place, message, _GIVE_IT_A_CELL)
        return None

    if covered:
        message = Message("the picture in {cell} shares the cell with another, which was left out", cell=cell)
        diagnostics.warn(SHEET_PICTURE, place, message, _GIVE_IT_A_CELL)
    if picture.is_altered:
        message = Message("the picture in {cell} is cropped or turned there, but not on its card", cell=cell)
        hint = ByInterface(
            command_line=Message("set its focus and zoom in the studio"),
            studio=Message("open the card, and choose there what stays in view"),
        )
        diagnostics.warn(SHEET_PICTURE, place, message, hint)
    return PictureCell(picture, _ENDINGS[found_type.format])


def _why_unprintable(picture: SheetPicture, found_type: FileType | None, cell: Message) -> Message:
    if picture.absence == "linked":
        return Message(
            "the picture in {cell} is only a link, and the workbook does not hold it, so it was left out",
            cell=cell,
        )
    if picture.absence == "formula":
        return Message("the picture in {cell} comes from a formula, so it was left out", cell=cell)
    if found_type is None:
        return Message(
            "the picture in {cell} is in a drawing's format, such as EMF, so it was left out", cell=cell
        )
    return Message(
        "the picture in {cell} is in the format {format}, so it was left out",
        cell=cell,
        format=found_type.format,
    )


def _warn_of_loose_picture(sheet: Sheet, diagnostics: Diagnostics) -> None:
    message = Message(
        "a picture{of_sheet} is tied to the page and not to a cell, so it was left out", of_sheet=sheet.within
    )
    hint = ByInterface(
        command_line=Message("if a card needs it, anchor it to a cell"), studio=CHOOSE_PICTURE_IN_STUDIO
    )
    diagnostics.warn(SHEET_PICTURE, whole_file(sheet.source.path), message, hint)
