"""Reads ODS, which stores the text that each cell shows. Repeats are counted, never expanded blindly."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from cardkit.source import limits
from cardkit.source.diagnostics import Source
from cardkit.source.tables.sheet import Sheet

_TABLE, _TEXT, _OFFICE, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "text", "office", "style")
)
_WIDEST = 16_384  # columns, in any spreadsheet program


def read_ods(archive: ZipFile, source: Source) -> list[Sheet]:
    sheets: list[Sheet] = []
    number, hiding = 1, set[str]()  # the styles that hide a sheet
    spans: dict[int, tuple[int, str]] = {}  # merged cells by column: their last row, and their text
    with archive.open("content.xml") as stream:
        for event, element in iterparse(stream, ("start", "end")):
            if event == "end" and element.tag == f"{_STYLE}style":
                if any(each.get(f"{_TABLE}display") == "false" for each in element):
                    hiding.add(element.get(f"{_STYLE}name", ""))
            elif event == "start" and element.tag == f"{_TABLE}table":
                is_hidden = element.get(f"{_TABLE}style-name") in hiding
                sheets.append(Sheet(source, element.get(f"{_TABLE}name", ""), is_hidden=is_hidden))
                number, spans = 1, {}
            elif event == "end" and element.tag == f"{_TABLE}table-row":
                cells, times = (
                    dict(_cells(element, number, spans)),
                    int(element.get(f"{_TABLE}number-rows-repeated", 1)),
                )
                for repeat in range(times if any(map(str.strip, cells.values())) else 0):
                    merged = {
                        column: text for column, (last, text) in spans.items() if number + repeat <= last
                    }
                    sheets[-1].add(number + repeat, merged | cells)
                number += times
                element.clear()
    return sheets


def _cells(row: Element, number: int, spans: dict[int, tuple[int, str]]) -> Iterator[tuple[int, str]]:
    column = 0
    for cell in row:
        times = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
        text = "\n".join(map(_text, cell.iterfind(f"{_TEXT}p"))) or cell.get(f"{_OFFICE}value", "")
        if text and cell.tag == f"{_TABLE}table-cell":
            spans[column] = (number + int(cell.get(f"{_TABLE}number-rows-spanned", 1)) - 1, text)
            yield from ((each, text) for each in range(column, min(column + times, _WIDEST)))
        column += times


def _text(element: Element) -> str:
    if element.tag == f"{_TEXT}s":
        return " " * min(int(element.get(f"{_TEXT}c", 1)), limits.TEXT_CHARACTERS)
    own = {f"{_TEXT}line-break": "\n", f"{_TEXT}tab": "\t"}.get(element.tag, element.text or "")
    return own + "".join(_text(child) + (child.tail or "") for child in element)
