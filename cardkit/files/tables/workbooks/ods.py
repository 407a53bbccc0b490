"""Reads ODS, which stores the text that each cell shows. Repeats are counted, never expanded blindly."""

import re
from collections.abc import Iterator
from functools import cache
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from cardkit.diagnostics import SourceFile
from cardkit.files import limits
from cardkit.files.tables.error_values import is_error_value
from cardkit.files.tables.formatting import shown_cell
from cardkit.files.tables.sheet import WIDEST_SHEET, Address, Merge, Sheet, clean
from cardkit.files.tables.special_cells import (
    LINKED_PICTURE,
    ErrorCell,
    NumberCell,
    NumberFormat,
    SheetPicture,
)
from cardkit.files.tables.workbooks.anchors import anchored_at
from cardkit.files.units import MILLIMETRES

_TABLE, _TEXT, _OFFICE, _STYLE, _DRAW, _SVG = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("table", "text", "office", "style", "drawing", "svg-compatible")
)
_LINK = "{http://www.w3.org/1999/xlink}href"
_LIBREOFFICE_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_LENGTH = re.compile(r"(-?\d+(?:\.\d+)?)(mm|cm|in|pt)")


def read_ods(archive: ZipFile, source: SourceFile) -> list[Sheet]:
    reader = _Reader(archive, source)
    with archive.open("content.xml") as stream:
        for event, element in iterparse(stream, ("start", "end")):
            if event == "start":
                reader.start(element)
            else:
                reader.end(element)
    return reader.sheets


class _Reader:
    def __init__(self, archive: ZipFile, source: SourceFile) -> None:
        self.sheets: list[Sheet] = []
        self._archive = archive
        self._source = source
        self._hiding_styles: set[str] = set()  # those that hide a sheet
        self._sizes: dict[str, float] = {}  # of rows and columns, by style
        self._read_once = cache(archive.read)  # one picture may be shown many times
        # These three are about the sheet that is being read.
        self._next_row = 1
        self._widths: list[float] = []
        self._merges: list[Merge] = []

    def start(self, element: Element) -> None:
        if element.tag == f"{_TABLE}table":
            is_hidden = element.get(f"{_TABLE}style-name") in self._hiding_styles
            self.sheets.append(Sheet(self._source, element.get(f"{_TABLE}name", ""), is_hidden=is_hidden))
            self._next_row, self._widths, self._merges = 1, [], []

    def end(self, element: Element) -> None:
        if element.tag == f"{_STYLE}style":
            self._read_style(element)
        elif element.tag == f"{_TABLE}table-column":
            self._read_columns(element)
        elif element.tag == f"{_TABLE}table-row":
            self._read_rows(element)
            element.clear()
        elif element.tag == f"{_TABLE}shapes":  # these are tied to the page
            for frame in _picture_frames(element):
                self.sheets[-1].add_picture(None, self._picture(frame))
        elif element.tag == f"{_TABLE}table":
            self.sheets[-1].fill_down(self._merges)

    def _read_style(self, style: Element) -> None:
        name = style.get(f"{_STYLE}name", "")
        for properties in style:
            if properties.get(f"{_TABLE}display") == "false":
                self._hiding_styles.add(name)
            if size := properties.get(f"{_STYLE}row-height") or properties.get(f"{_STYLE}column-width"):
                self._sizes[name] = _millimetres(size)

    def _read_columns(self, columns: Element) -> None:
        first = len(self._widths)
        times = min(_repeats(columns, "columns"), WIDEST_SHEET - first)
        self._widths += [self._size_of(columns)] * times
        if _is_hidden(columns):
            self.sheets[-1].hidden_columns.update(range(first, first + times))

    def _read_rows(self, row: Element) -> None:
        sheet, cells, column = self.sheets[-1], {}, 0
        for cell in row:
            times = _repeats(cell, "columns")
            if cell.tag == f"{_TABLE}table-cell":
                shown = _shown(cell)
                if shown.strip() or isinstance(shown, NumberCell):
                    cells.update(dict.fromkeys(range(column, min(column + times, WIDEST_SHEET)), shown))
                if (span := int(cell.get(f"{_TABLE}number-rows-spanned", 1))) > 1:
                    self._merges.append(Merge(column, self._next_row, self._next_row + span - 1))
            for frame in _picture_frames(cell):
                sheet.add_picture(self._cell_under(frame, row, column), self._picture(frame))
            column += times

        times = _repeats(row, "rows")
        if any(cells.values()):
            for number in range(self._next_row, self._next_row + times):
                sheet.add(number, cells)
                if _is_hidden(row):
                    sheet.hidden_rows.add(number)
        self._next_row += times

    def _cell_under(self, frame: Element, row: Element, column: int) -> Address:
        x, y, width, height = (
            _millimetres(frame.get(_SVG + name, "")) for name in ("x", "y", "width", "height")
        )
        column_width = self._widths[column] if column < len(self._widths) else float("inf")
        return Address(
            anchored_at(self._next_row, self._size_of(row), y, height),
            anchored_at(column, column_width, x, width),
        )

    def _size_of(self, element: Element) -> float:
        return self._sizes.get(element.get(f"{_TABLE}style-name", ""), float("inf"))

    def _picture(self, frame: Element) -> SheetPicture:
        # A drawing comes first, and after it a plain picture for the programs that cannot draw it.
        name = frame.findall(f"{_DRAW}image")[-1].get(_LINK, "").removeprefix("./")
        if name not in self._archive.NameToInfo:
            return LINKED_PICTURE
        return SheetPicture(self._read_once(name), is_altered=f"{_DRAW}transform" in frame.attrib)


def _shown(cell: Element) -> str:
    paragraphs, stored = cell.findall(f"{_TEXT}p"), cell.get(f"{_OFFICE}value")
    if not paragraphs:  # a script wrote the value alone. A cell that is shown blank has an empty paragraph.
        return shown_cell(float(stored), NumberFormat("General")) if stored else ""
    text = "\n".join(map(_text, paragraphs))
    is_formula = f"{_TABLE}formula" in cell.attrib
    if cell.get(_LIBREOFFICE_TYPE) == "error" or (is_formula and is_error_value(text)):
        return ErrorCell(clean(text))
    if stored and text != stored:
        return NumberCell(clean(text), None, float(stored))
    return text


def _text(element: Element) -> str:
    if element.tag == f"{_TEXT}s":
        return " " * min(int(element.get(f"{_TEXT}c", 1)), limits.TEXT_CHARACTERS)
    own = {f"{_TEXT}line-break": "\n", f"{_TEXT}tab": "\t"}.get(element.tag, element.text or "")
    return own + "".join(_text(child) + (child.tail or "") for child in element)


def _picture_frames(holder: Element) -> Iterator[Element]:
    for frame in holder.iter(f"{_DRAW}frame"):
        is_chart = frame.find(f"{_DRAW}object") is not None  # which has a picture of itself too
        if frame.find(f"{_DRAW}image") is not None and not is_chart:
            yield frame


def _repeats(element: Element, what: str) -> int:
    return int(element.get(f"{_TABLE}number-{what}-repeated", 1))


def _is_hidden(element: Element) -> bool:
    return element.get(f"{_TABLE}visibility") in ("collapse", "filter")


def _millimetres(length: str) -> float:
    found = _LENGTH.fullmatch(length)
    return float(found[1]) * MILLIMETRES[found[2]] if found else 0
