"""Reads and writes CSV, with any separator.

The csv module would drop the quotes of a hand-typed `"Go" she said`, and let a quote that is never
closed swallow the rows after it. Here a cell counts as quoted only if it ends where its quote does.
"""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from cardkit.diagnostics import SourceFile
from cardkit.files.tables.error_values import is_error_value, looks_like_error
from cardkit.files.tables.sheet import FORMULA_STARTS, Sheet
from cardkit.files.tables.special_cells import DoubtfulText, ErrorCell

_SEPARATORS = ("\t", ";", ",", "|")
_NONE = "\0"
_DECLARED = re.compile(r'"?sep=([^\w\n"])"?[^\w\n]*\n', re.IGNORECASE)
_SAMPLED_ROWS = 100


def read_delimited(source: SourceFile, is_heading: Callable[[str], bool]) -> Sheet:
    text = source.text
    if declared := _DECLARED.match(text):
        separator, text = declared[1], text[declared.end() - 1 :]
    else:
        separator = max((_NONE, *_SEPARATORS), key=lambda each: _fitness(text, each, is_heading))
    sheet = Sheet(source, separator=separator)
    first_row = 0 if declared else 1  # a spreadsheet program does not show the line that names the separator
    for number, (line, cells) in enumerate(_rows(text, separator), first_row):
        if number != line:
            sheet.row_at_line[line] = number
        sheet.add(line, {column: _read_cell(cell) for column, cell in enumerate(cells) if cell})
    return sheet


def write_csv(rows: Iterable[Sequence[str | float]]) -> bytes:
    """A CSV has no text cells, so an apostrophe keeps a text from being taken for a formula or an error."""
    stream = io.StringIO()
    csv.writer(stream).writerows([_written_cell(cell) for cell in row] for row in rows)
    return stream.getvalue().encode("utf-8-sig")  # Excel needs the mark to show accents


def _written_cell(cell: str | float) -> str | float:
    if isinstance(cell, str) and not isinstance(cell, ErrorCell) and _needs_guard(cell):
        return f"'{cell}"
    return cell


def _read_cell(cell: str) -> str:
    if cell[0] == "'" and _needs_guard(cell[1:]):
        return cell[1:]
    bare = cell.strip()
    if is_error_value(bare):
        return ErrorCell(bare)
    if looks_like_error(bare):
        return DoubtfulText(bare, "it looks like a formula's error")
    return cell


def _needs_guard(text: str) -> bool:
    return text.startswith(FORMULA_STARTS) or is_error_value(text) or looks_like_error(text)


def _fitness(text: str, separator: str, is_heading: Callable[[str], bool]) -> tuple[int, float, int]:
    """The most headings in a row; then how evenly it parts the rows, and into how many cells."""
    rows = [cells for _, cells in islice(_rows(text, separator), _SAMPLED_ROWS) if any(cells)]
    if not rows:
        return 0, 0, 0
    headings = max(sum(is_heading(cell) for cell in cells if 0 < len(cell) < 40) for cells in rows[:30])
    width, times = Counter(map(len, rows)).most_common(1)[0]
    if separator == _NONE:
        return headings, 0.6, 1
    return headings, round(times / len(rows), 1) if width > 1 else 0, width


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    sign = re.escape(separator)
    cell = re.compile(rf' *"((?:[^"]++|"")*+)" *({sign}|\n|\Z)|([^{sign}\n]*)({sign}|\n|\Z)')
    position, line = 0, 1
    while position < len(text):
        end = text.find("\n", position)
        end = len(text) if end < 0 else end
        if text.find('"', position, end) < 0:
            cells, end = text[position:end].split(separator), end + 1
        else:
            cells, end = [], position
            while found := cell.match(text, end):
                cells.append(found[3] if found[1] is None else found[1].replace('""', '"'))
                end = found.end()
                if (found[2] or found[4]) != separator:
                    break
        yield line, cells
        position, line = end, line + text.count("\n", position, end)
