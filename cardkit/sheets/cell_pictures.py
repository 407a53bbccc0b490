"""Makes cells of the pictures that a workbook holds below its header, and warns of those that it cannot."""

from collections.abc import Sequence

from cardkit.diagnostics import Diagnostics, whole_file
from cardkit.files.file_types import file_type
from cardkit.files.tables.sheet import Address, Row, Sheet
from cardkit.files.tables.special_cells import SHEET_PICTURE, PictureCell, SheetPicture

_ENDINGS = {"PNG": ".png", "APNG": ".png", "JPEG": ".jpg", "WebP": ".webp"}
_PLACE_IT = "put a JPEG or PNG picture in the cell, or write the name of its file there"
_OWN_CELL = "give each picture an empty cell of its own, in its card's row"


def with_pictures(sheet: Sheet, rows: Sequence[Row], below: int, diagnostics: Diagnostics) -> list[Row]:
    """Gives the rows with their pictures. One at or above the row `below` is the sheet's own decoration."""
    if sheet.loose_pictures:
        message = f"a picture{sheet.within} is tied to the page and not to a cell, so it was left out"
        diagnostics.warn(
            SHEET_PICTURE, whole_file(sheet.source.path), message, "if a card needs it, anchor it to a cell"
        )
    if not sheet.pictures:
        return list(rows)

    by_number = {row.number: Row(row.number, dict(row.cells)) for row in rows}
    for address, pictures in sorted(sheet.pictures.items()):
        if address.row <= below:
            continue
        row = by_number.get(address.row, Row(address.row, {}))
        if cell := _picture_cell(sheet, row, address, pictures, diagnostics):
            row.cells[address.column] = cell
    return [Row(row.number, dict(sorted(row.cells.items()))) for row in by_number.values()]


def _picture_cell(
    sheet: Sheet, row: Row, address: Address, pictures: list[SheetPicture], diagnostics: Diagnostics
) -> PictureCell | None:
    def warn(clause: str, hint: str) -> None:
        message = f"the picture in cell {address}{sheet.within} {clause}"
        diagnostics.warn(SHEET_PICTURE, sheet.place(row), message, hint)

    picture = pictures[-1]  # the last is drawn on top
    found = file_type(picture.content)
    if picture.fault:
        warn(f"{picture.fault}, so it was left out", _PLACE_IT)
    elif found is None or found.format not in _ENDINGS:
        format_name = f"the format {found.format}" if found else "a drawing's format, such as EMF"
        warn(f"is in {format_name}, so it was left out", _PLACE_IT)
    elif not row.cells:
        warn("is in no card's row, so it was left out", _OWN_CELL)
    elif address.column in row.cells:
        warn("lies over the cell's text, so it was left out", _OWN_CELL)
    else:
        if len(pictures) > 1:
            warn("shares the cell with another, which was left out", _OWN_CELL)
        if picture.is_altered:
            warn("is cropped or turned there, but not on its card", "set its focus and zoom in the studio")
        return PictureCell(picture, _ENDINGS[found.format])
    return None
