"""Reads XLS, the format of Excel before 2007."""

import io
from collections.abc import Iterator
from typing import Any

import xlrd

from cardkit.diagnostics import Diagnostics, SourceFile, whole_file
from cardkit.files.tables.cell_formats import builtin_code
from cardkit.files.tables.formatting import shown_cell
from cardkit.files.tables.sheet import Merge, Sheet
from cardkit.files.tables.special_cells import SHEET_PICTURE, ErrorCell, NumberFormat

_PICTURE_STARTS = (b"\x89PNG\r\n\x1a\n", b"JFIF\0", b"Exif\0\0")
_SHORT_DATE, _SHORT_DATE_AND_TIME = 14, 22


def read_xls(content: bytes, source: SourceFile, diagnostics: Diagnostics) -> Iterator[Sheet]:
    book: Any = xlrd.open_workbook(
        file_contents=content, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )
    if any(start in content for start in _PICTURE_STARTS):
        message = "this workbook holds pictures, which cannot be taken out of an XLS file"
        diagnostics.warn(
            SHEET_PICTURE, whole_file(source.path), message, "if cards need them, save it as XLSX"
        )
    formats = [_format_of(style.format_key, book) for style in book.xf_list]
    for page in book.sheets():
        sheet = Sheet(source, page.name, is_hidden=bool(page.visibility))
        sheet.hidden_rows = {index + 1 for index, row in page.rowinfo_map.items() if row.hidden}
        sheet.hidden_columns = {index for index, column in page.colinfo_map.items() if column.hidden}
        for index in range(page.nrows):
            cells = [_shown(cell, formats) for cell in page.row(index)]
            sheet.add(index + 1, dict(enumerate(cells)))
        sheet.fill_down([Merge(left, top + 1, end) for top, end, left, _ in page.merged_cells])
        yield sheet


def _format_of(key: int, book: Any) -> NumberFormat:
    code = book.format_map[key].format_str
    if not code or key in (_SHORT_DATE, _SHORT_DATE_AND_TIME):  # xlrd gives these in their American form
        code = builtin_code(key)
    return NumberFormat(code or "General", uses_1904=bool(book.datemode))


def _shown(cell: Any, formats: list[NumberFormat]) -> str:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return ErrorCell(xlrd.error_text_from_code.get(cell.value, "#N/A"))
    if cell.ctype in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
        return ""
    value = bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
    return shown_cell(value, formats[cell.xf_index])
