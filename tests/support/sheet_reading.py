"""Makes small workbooks in memory, and reads any list as an import would."""

import io
from pathlib import Path

import pytest
import xlwt
from openpyxl import Workbook

from cardkit.diagnostics import DeckError, Diagnostics
from cardkit.files.tables import read_sheets


def sheets(content, diagnostics=None, encoding=None, name="list", language=None):
    return read_sheets(
        content,
        Path(name),
        {"Name", "Qty"}.__contains__,
        diagnostics or Diagnostics(),
        encoding,
        language=language,
    )


def cells(content, **options):
    return [list(row.cells.values()) for row in sheets(content, **options)[0].rows]


def refusal(content, **options):
    with pytest.raises(DeckError) as caught:
        sheets(content, **options)
    return caught.value.diagnostics[0]


def xlsx(values, code="General", merged=None):
    book, stream = Workbook(), io.BytesIO()
    for address, value in values.items():
        book.active[address] = value
        book.active[address].number_format = code
    if merged:
        book.active.merge_cells(merged)
    book.save(stream)
    return stream.getvalue()


def xls(value, code):
    book, stream = xlwt.Workbook(), io.BytesIO()
    book.add_sheet("Cards").write(0, 0, value, xlwt.easyxf(num_format_str=code))
    book.save(stream)
    return stream.getvalue()


def ods_row(text, times=1, settings=""):
    cell = f"<t:table-cell {settings}><x:p>{text}</x:p></t:table-cell>"
    padding = '<t:table-cell t:number-columns-repeated="1000"/>'
    return f'<t:table-row t:number-rows-repeated="{times}">{cell}{padding}</t:table-row>'
