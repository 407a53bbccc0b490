"""Reads XLSX, XLS and ODS, and writes XLSX. The readers are ones that give each cell's number format."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from cardkit.source import limits
from cardkit.source.diagnostics import DeckError, Problems, Source, refusal, whole_file
from cardkit.source.tables.number_formats import shown
from cardkit.source.tables.opendocument import read_ods
from cardkit.source.tables.sheet import Sheet

_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')
_UNWORKED = re.compile(rb'<c r="([A-Z]+\d+)"(?![^>]*t="str")[^>]*><f[^>]*>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')
_ESCAPED = re.compile("_x([0-9A-Fa-f]{4})_")
_KEPT_ESCAPES = re.compile("_x00(5F|0D)_")  # openpyxl leaves them in: an underscore, and a carriage return
_WIDEST = 60


def read_workbook(content: bytes, path: Path, problems: Problems) -> list[Sheet]:
    source = Source(path)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which are not read
            if not content.startswith(b"PK"):
                return list(_read_xls(content, source))
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                _refuse_too_large(archive, path)
                if "content.xml" in archive.namelist():
                    return read_ods(archive, source)
                return list(_read_xlsx(content, archive, source, problems))
    except DeckError:
        raise
    except Exception as error:  # the readers raise whatever a damaged file leads them to
        message = "this is not a spreadsheet that can be read: it may be damaged, or have a password"
        raise refusal("not-a-sheet", whole_file(path), message, "save it again as XLSX or CSV") from error


def _refuse_too_large(archive: zipfile.ZipFile, path: Path) -> None:
    if sum(entry.file_size for entry in archive.infolist()) > limits.WORKBOOK_BYTES:
        message = (
            f"unzipped, the workbook is larger than the limit of {limits.WORKBOOK_BYTES // 1_000_000} MB"
        )
        raise refusal("limit", whole_file(path), message, "copy the cards' sheets into a new workbook")


def _read_xlsx(
    content: bytes, archive: zipfile.ZipFile, source: Source, problems: Problems
) -> Iterator[Sheet]:
    from openpyxl import load_workbook
    from openpyxl.utils import column_index_from_string

    book: Any = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
    for page in book.worksheets:
        sheet = Sheet(source, page.title, is_hidden=page.sheet_state != "visible")
        page.reset_dimensions()  # they are often wrong, and would pad every row
        for number, row in enumerate(page.iter_rows(), 1):
            if row:
                sheet.add(
                    number, {cell.column - 1: _xlsx_text(cell) for cell in row if cell.value is not None}
                )
        xml = archive.read(page._worksheet_path)
        merged = _MERGED.findall(xml)
        _fill_down(
            sheet,
            [(column_index_from_string(left.decode()) - 1, int(top), int(end)) for left, top, end in merged],
        )
        if unworked := _UNWORKED.search(xml):
            message = f"the formula in cell {unworked[1].decode()}{sheet.within} has no stored result"
            hint = "open the workbook in a spreadsheet program and save it; until then such cells are empty"
            problems.warn("formula", whole_file(source.path), message, hint)
        yield sheet


def _xlsx_text(cell: Any) -> str:
    if isinstance(cell.value, str):
        return _KEPT_ESCAPES.sub(lambda found: "_" * (found[1] == "5F"), cell.value)
    return shown(cell.value, cell.number_format or "General")


def _read_xls(content: bytes, source: Source) -> Iterator[Sheet]:
    import xlrd

    book: Any = xlrd.open_workbook(
        file_contents=content, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )

    def text(cell: Any) -> str:
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code[cell.value])
        value = bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
        if cell.ctype == xlrd.XL_CELL_DATE:
            value = xlrd.xldate_as_datetime(value, book.datemode)
        return shown(value, book.format_map[book.xf_list[cell.xf_index].format_key].format_str or "General")

    for page in book.sheets():
        sheet = Sheet(source, page.name, is_hidden=bool(page.visibility))
        for index in range(page.nrows):
            sheet.add(index + 1, dict(enumerate(map(text, page.row(index)))))
        _fill_down(sheet, [(left, top + 1, end) for top, end, left, _ in page.merged_cells])
        yield sheet


def _fill_down(sheet: Sheet, merged: list[tuple[int, int, int]]) -> None:
    """A cell that is merged over several rows is shown beside each of them."""
    indexes = {row.number: index for index, row in enumerate(sheet.rows)}
    for column, top, bottom in merged:
        if top in indexes and (text := sheet.rows[indexes[top]].cells.get(column)):
            for row in sheet.rows[indexes[top] : indexes[top] + bottom - top + 1]:
                if row.number <= bottom:
                    row.cells.setdefault(column, text)


def write_xlsx(name: str, rows: Sequence[Sequence[str | float]]) -> bytes:
    """Text is stored as text, never as a formula. The last column is cardkit's own, and is hidden."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.utils import get_column_letter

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
            if isinstance(value, str):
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
