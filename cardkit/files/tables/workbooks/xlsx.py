"""Reads XLSX. openpyxl gives each cell's value and format, and the rest is read beside it."""

import io
import re
from collections.abc import Iterator
from datetime import date, time, timedelta
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.styles.numbers import BUILTIN_FORMATS_MAX_SIZE
from openpyxl.utils.datetime import CALENDAR_MAC_1904, to_excel

from cardkit.diagnostics import Diagnostics, SourceFile, whole_file
from cardkit.files.tables.cell_formats import builtin_code
from cardkit.files.tables.error_values import is_error_value
from cardkit.files.tables.formatting import shown_cell
from cardkit.files.tables.sheet import Address, Sheet
from cardkit.files.tables.special_cells import ErrorCell, NumberFormat
from cardkit.files.tables.workbooks.xlsx_layout import read_layout
from cardkit.files.tables.workbooks.xlsx_parts import as_transitional, is_strict
from cardkit.files.tables.workbooks.xlsx_pictures import WorkbookPictures

_KEPT_ESCAPES = re.compile("_x00(5F|0D)_")  # openpyxl leaves them in: an underscore, and a carriage return


def read_xlsx(content: bytes, source: SourceFile, diagnostics: Diagnostics) -> Iterator[Sheet]:
    archive = ZipFile(io.BytesIO(content))
    if is_strict(archive):
        content = as_transitional(archive)
        archive = ZipFile(io.BytesIO(content))
    workbook = _Workbook(content, archive)
    for page in workbook.book.worksheets:
        sheet = Sheet(source, page.title, is_hidden=page.sheet_state != "visible")
        workbook.fill(sheet, page, diagnostics)
        yield sheet


class _Workbook:
    def __init__(self, content: bytes, archive: ZipFile) -> None:
        book: Any = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
        book._date_formats = set()  # so that a date stays the number that its format applies to
        self.book = book
        self._archive = archive
        self._pictures = WorkbookPictures(archive)
        self._formats: dict[int, NumberFormat] = {}  # by id

    def fill(self, sheet: Sheet, page: Any, diagnostics: Diagnostics) -> None:
        with self._archive.open(page._worksheet_path) as stream:
            layout = read_layout(stream)
        sheet.hidden_rows, sheet.hidden_columns = layout.hidden_rows, layout.hidden_columns
        in_cells = self._pictures.in_cells(layout)
        for address, picture in (*in_cells.items(), *self._pictures.floating(page._worksheet_path, layout)):
            sheet.add_picture(address, picture)

        page.reset_dimensions()  # they are often wrong, and would pad every row
        for number, row in enumerate(page.iter_rows(), 1):
            cells = {}
            for cell in row:
                if cell.value is None:
                    continue
                address = Address(number, cell.column - 1)
                if address not in in_cells:
                    cells[address.column] = self._shown(cell, is_formula=address in layout.formulas)
            sheet.add(number, cells)
        sheet.fill_down(layout.merges)
        if layout.without_result:
            _warn_of_formulas(sheet, layout.without_result, diagnostics)

    def _shown(self, cell: Any, is_formula: bool) -> str:
        value = cell.value
        if isinstance(value, str):
            # Some programs store a formula's error as its text. One that was typed as text is text.
            if cell.data_type == "e" or (is_formula and is_error_value(value)):
                return ErrorCell(value)
            value = _KEPT_ESCAPES.sub(lambda found: "_" if found[1] == "5F" else "", value)
        elif isinstance(value, date | time | timedelta):  # a strict workbook stores them in ISO form
            value = to_excel(value, self.book.epoch)  # type: ignore[no-untyped-call]
        return shown_cell(value, self._format_of(cell))

    def _format_of(self, cell: Any) -> NumberFormat:
        key = cell.style_array.numFmtId
        if key not in self._formats:
            code = builtin_code(key) if key < BUILTIN_FORMATS_MAX_SIZE else cell.number_format
            self._formats[key] = NumberFormat(code or "General", self.book.epoch == CALENDAR_MAC_1904)
        return self._formats[key]


def _warn_of_formulas(sheet: Sheet, addresses: list[Address], diagnostics: Diagnostics) -> None:
    message = f"the formula in cell {addresses[0]}{sheet.within} has no stored result"
    if len(addresses) > 1:
        message += f", and nor have {len(addresses) - 1} more"
    hint = "open the workbook in a spreadsheet program and save it; until then such cells are empty"
    diagnostics.warn("formula", whole_file(sheet.source.path), message, hint)
