"""Writes XLSX."""

import io
import re
import zipfile
from collections.abc import Sequence
from typing import Any

from openpyxl import Workbook
from openpyxl.cell.cell import ERROR_CODES
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter

from cardkit.files.tables.special_cells import ErrorCell

_ESCAPED = re.compile("_x([0-9A-Fa-f]{4})_")
_WIDEST = 60


def write_xlsx(name: str, rows: Sequence[Sequence[str | float]]) -> bytes:
    """Text is stored as text, never as a formula. The last column is cardkit's own, and is hidden."""
    book: Any = Workbook()
    page, wrapped = book.active, Alignment(wrap_text=True, vertical="top")
    page.title, page.freeze_panes = name, "B2"
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            cell = page.cell(
                number,
                column,
                _ESCAPED.sub(r"_x005F\g<0>", value) or None if isinstance(value, str) else value,
            )
            cell.alignment = wrapped
            if isinstance(value, ErrorCell):
                cell.value = str(value) if value in ERROR_CODES else "#N/A"  # a file holds only these
            elif isinstance(value, str):
                cell.data_type, cell.number_format = "s" if value else "n", "@"
            if number == 1:
                cell.font, cell.fill = Font(bold=True, color="FFFFFF"), PatternFill("solid", fgColor="1B2140")
    for column, values in enumerate(zip(*rows, strict=True), 1):
        settings = page.column_dimensions[get_column_letter(column)]
        widest = max(len(str(value)) for value in values) if any(values[1:]) else _WIDEST
        settings.width, settings.hidden = min(_WIDEST, widest + 3), column == len(rows[0])
    stream = io.BytesIO()
    book.save(stream)
    return _undated(stream)


def _undated(stream: io.BytesIO) -> bytes:
    """So that the same rows give the same bytes."""
    result = io.BytesIO()
    with zipfile.ZipFile(stream) as dated, zipfile.ZipFile(result, "w") as archive:
        for name in dated.namelist():
            content = dated.read(name)
            if name == "docProps/core.xml":
                content = re.sub(rb"<dcterms:(created|modified).*?</dcterms:\1>", b"", content)
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return result.getvalue()
