"""Texts as a spreadsheet, with a row for each."""

import re
from collections.abc import Iterable
from pathlib import Path

from cardkit.deck.error_cells import ERROR_CELL
from cardkit.diagnostics import Diagnostics, Place, SourceFile, deck_error, quoted
from cardkit.files.tables import read_sheets, write_sheet
from cardkit.files.tables.sheet import Row, Sheet, check_sheet_format
from cardkit.files.tables.special_cells import ErrorCell
from cardkit.translate.exchange import ADVICE, FORMAT, FORMAT_NOTE, Delivery, Incoming, Outgoing

_HEADING = re.compile(
    rf"(key|source|text|status|room|context|{FORMAT_NOTE})\b *(?:\((.*?)\))?.*", re.I | re.S
)
_STALE = "source changed: check the text, then empty this cell"


def write_message_sheet(
    path: Path, source_language: str, language: str, messages: Iterable[Outgoing]
) -> bytes:
    header = [
        "key",
        f"source ({source_language})",
        f"text ({language})",
        "status",
        "room (letters)",
        f"context. {ADVICE}",
        f"{FORMAT_NOTE} {FORMAT}",
    ]
    rows: list[list[str | float]] = [
        [each.key, each.source, each.text, _STALE * each.is_stale, each.room or "", each.context, each.stamp]
        for each in messages
    ]
    return write_sheet(path, "texts", [header, *rows])


def read_message_sheet(content: bytes, path: Path, diagnostics: Diagnostics) -> Delivery:
    for sheet in read_sheets(content, path, lambda cell: bool(_HEADING.fullmatch(cell.strip())), diagnostics):
        for number, header in enumerate(sheet.rows, 1):
            headings = {
                column: found for column, cell in header.cells.items() if (found := _HEADING.fullmatch(cell))
            }
            roles = [found[1].lower() for found in headings.values()]
            if roles.count("text") > 1:
                hint = "keep one language to a file"
                raise deck_error("no-header", sheet.place(header), 'two columns are called "text"', hint)
            if "key" in roles and "text" in roles:
                check_sheet_format(sheet, header, FORMAT_NOTE, FORMAT)
                columns = dict(zip(roles, headings, strict=True))
                messages = [
                    _message(sheet, row, columns, diagnostics)
                    for row in sheet.rows[number:]
                    if row.cells != header.cells
                ]
                return Delivery(headings[columns["text"]][2], messages, sheet.place(header))
    hint = 'keep the header row as "text export" wrote it. For a list of cards, use "import"'
    raise deck_error(
        "no-header", Place(SourceFile(path), 1), 'no row names the columns "key" and "text"', hint
    )


def _message(sheet: Sheet, row: Row, columns: dict[str, int], diagnostics: Diagnostics) -> Incoming:
    def cell(role: str) -> str:
        return row.cells.get(columns.get(role, -1), "")

    if isinstance(cell("text"), ErrorCell):
        message = f"{sheet.cell_name(row, columns['text'])} holds the error {quoted(cell('text'))}"
        diagnostics.error(ERROR_CELL, sheet.place(row), message, "correct its formula, or type the text")
    # The note stays when a stale text is corrected, so it cannot mean that the new text is unsure.
    is_confirmed = "status" in columns and cell("status") != _STALE
    is_unsure = False if is_confirmed else None
    return Incoming(cell("key"), cell("source"), cell("text"), is_unsure, cell(FORMAT_NOTE), sheet.place(row))
