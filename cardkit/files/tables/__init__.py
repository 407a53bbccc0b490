"""Reads a list of rows from any file that people keep one in. Every cell comes as the text that it shows."""

from collections.abc import Callable, Sequence
from pathlib import Path

from cardkit.diagnostics import Diagnostics, SourceFile, deck_error, quoted, whole_file
from cardkit.files import limits
from cardkit.files.encodings import LIST_ENCODINGS, decode
from cardkit.files.file_types import binary_type
from cardkit.files.reading import tidied, too_large
from cardkit.files.tables.delimited import read_delimited, write_csv
from cardkit.files.tables.lists import is_list, read_lists
from cardkit.files.tables.sheet import Sheet, check_letters


def read_sheets(
    content: bytes,
    path: Path,
    is_heading: Callable[[str], bool],
    diagnostics: Diagnostics,
    encoding: str | None = None,
) -> list[Sheet]:
    """Goes by what the file holds, whatever it is called. `is_heading` helps to tell the separator."""
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        from cardkit.files.tables.workbooks import read_workbook

        return read_workbook(content, path, diagnostics)
    if len(content) > limits.FILE_BYTES:
        raise too_large(path, limits.FILE_BYTES)
    if found := binary_type(content):
        hint = "name a list of cards: a CSV, XLSX, XLS, ODS, JSON or YAML file"
        raise deck_error("not-a-sheet", whole_file(path), f"this is {found}, not a spreadsheet", hint)
    decoded = decode(content, path, diagnostics, encoding, candidates=LIST_ENCODINGS)
    source = SourceFile(path, tidied(decoded.text))
    if source.text.lstrip()[:9].lower().startswith(("<!doctype", "<html", "<?xml")):
        hint = "open it in a spreadsheet program, and save it as XLSX or CSV"
        raise deck_error(
            "not-a-sheet", whole_file(path), "this is a web page or XML, not a spreadsheet", hint
        )
    if is_list(source):
        sheets = read_lists(source, is_heading, diagnostics)
    else:
        sheets = [read_delimited(source, is_heading)]
    for sheet in sheets:
        sheet.decoded = decoded
    return sheets


def write_sheet(path: Path, name: str, rows: Sequence[Sequence[str | float]]) -> bytes:
    """As XLSX or CSV, by the path's ending. Each row starts with what names it."""
    diagnostics = Diagnostics()
    for row in rows:
        check_letters(" ".join(map(str, row)), whole_file(path), f"the row of {quoted(row[0])}", diagnostics)
    diagnostics.stop_on_error()
    if path.suffix == ".csv":
        return write_csv(rows)
    from cardkit.files.tables.workbooks.xlsx_writing import write_xlsx

    return write_xlsx(name, rows)
