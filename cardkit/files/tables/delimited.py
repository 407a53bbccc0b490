"""Reads and writes CSV, with any separator.

The separator is the one that gives the most known headings in a row, or else the most even rows.
csv.Sniffer knows no headings, and is misled by decimal commas, titles and lists of one column.
"""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from cardkit.diagnostics import Message, SourceFile
from cardkit.files import limits
from cardkit.files.tables.error_values import is_error_value, looks_like_error
from cardkit.files.tables.sheet import HEADER_ROOM, Sheet
from cardkit.files.tables.special_cells import ErrorCell, UncertainText

_NO_SEPARATOR = "\0"  # for a list of one column
_SEPARATORS = (_NO_SEPARATOR, "\t", ";", ",", "|")  # of two that fit alike, the first is taken
_SEPARATOR_LINE = re.compile(r'"?sep=(?P<separator>[^\w\n"])"?[^\w\n]*(?=\n)', re.IGNORECASE)
_FORMULA_STARTS = ("=", "+", "-", "@", "'")

_SAMPLED_ROWS = 100
_SAMPLED_CHARACTERS = 100_000
_LONGEST_HEADING = 39
_EVENNESS_OF_ONE_COLUMN = 0.6  # what a separator must reach, where headings do not decide


class _Record(NamedTuple):
    """A row as the file has it, with its empty cells."""

    line: int  # the first, if it takes several
    cells: list[str]


class _Fit(NamedTuple):
    """How well a separator fits a file. Fits are compared by these fields, in this order."""

    headings: int  # the most in one row
    evenness: float  # the share of the rows that have the usual number of cells
    width: int  # that number


def read_delimited(source: SourceFile, is_heading: Callable[[str], bool]) -> Sheet:
    """Reads a CSV as a sheet. Its rows are numbered by the lines on which they start."""
    text = source.text
    declared = _SEPARATOR_LINE.match(text)
    if declared:
        separator = declared["separator"]
        text = text[declared.end() :]
        first_row = 0  # a spreadsheet program does not show that line
    else:
        separator = _best_separator(text[:_SAMPLED_CHARACTERS], is_heading)
        first_row = 1

    sheet = Sheet(source, separator=separator)
    for number, record in enumerate(_records(text, separator), first_row):
        if number != record.line:
            sheet.row_at_line[record.line] = number
        cells = {column: _read_cell(cell) for column, cell in enumerate(record.cells) if cell}
        sheet.add(record.line, cells)
    return sheet


def write_csv(rows: Iterable[Sequence[str | float]]) -> bytes:
    """Returns rows as a CSV file. An apostrophe keeps a text from being taken for a formula or an error."""
    stream = io.StringIO()
    writer = csv.writer(stream)
    for row in rows:
        writer.writerow(_written_cell(cell) for cell in row)
    return stream.getvalue().encode("utf-8-sig")  # Excel needs the mark to show accents


def _written_cell(cell: str | float) -> str | float:
    is_text = isinstance(cell, str) and not isinstance(cell, ErrorCell)
    if is_text and _needs_apostrophe(str(cell)):
        return f"'{cell}"
    return cell


def _read_cell(cell: str) -> str:
    if cell.startswith("'") and _needs_apostrophe(cell[1:]):
        return cell[1:]
    text = cell.strip()
    if is_error_value(text):
        return ErrorCell(text)
    if looks_like_error(text):
        return UncertainText(text, Message("it looks like a formula's error"))
    return cell


def _needs_apostrophe(text: str) -> bool:
    return text.startswith(_FORMULA_STARTS) or is_error_value(text) or looks_like_error(text)


def _best_separator(text: str, is_heading: Callable[[str], bool]) -> str:
    fits = {separator: _fit(text, separator, is_heading) for separator in _SEPARATORS}
    return max(fits, key=fits.__getitem__)


def _fit(text: str, separator: str, is_heading: Callable[[str], bool]) -> _Fit:
    records = islice(_records(text, separator), _SAMPLED_ROWS)
    rows = [record.cells for record in records if any(record.cells)]
    if not rows:
        return _Fit(headings=0, evenness=0, width=0)

    headings = max(_count_headings(cells, is_heading) for cells in rows[:HEADER_ROOM])
    if separator == _NO_SEPARATOR:
        return _Fit(headings, _EVENNESS_OF_ONE_COLUMN, width=1)
    [(usual_width, times)] = Counter(len(cells) for cells in rows).most_common(1)
    if usual_width == 1:
        return _Fit(headings, evenness=0, width=1)
    return _Fit(headings, round(times / len(rows), 1), usual_width)


def _count_headings(cells: list[str], is_heading: Callable[[str], bool]) -> int:
    return sum(is_heading(cell) for cell in cells if 0 < len(cell) <= _LONGEST_HEADING)


def _records(text: str, separator: str) -> Iterator[_Record]:
    # The csv module's own limit on a cell would speak before ours, which names the card.
    csv.field_size_limit(max(csv.field_size_limit(), limits.FILE_BYTES))
    reader = csv.reader(io.StringIO(_with_regular_quotes(text, separator)), delimiter=separator)
    line = 1
    for cells in reader:
        yield _Record(line, cells)
        line = reader.line_num + 1


def _with_regular_quotes(text: str, separator: str) -> str:
    """Rewrites the quotation marks that people type by hand as a spreadsheet program would have saved them.

    The csv module would drop the marks of `"Go" she said`, and let one that is never closed swallow the
    rows after it. So a cell counts as quoted only if it ends where its quotation does, but for spaces.
    """
    if '"' not in text:
        return text
    cell_ends = re.escape(separator) + "\n"
    cell_that_opens_a_quote = re.compile(
        rf"""
        (?<![^{cell_ends}]) [ ]*+
        (?: (?P<quoted> " (?:[^"]++|"")*+ " ) [ ]* (?![^{cell_ends}])
          | (?P<typed>  " [^{cell_ends}]* )
        )""",
        re.VERBOSE,
    )
    return cell_that_opens_a_quote.sub(_regularly_quoted, text)


def _regularly_quoted(cell: re.Match[str]) -> str:
    if cell["quoted"]:
        return cell["quoted"]
    return '"' + cell["typed"].replace('"', '""') + '"'
