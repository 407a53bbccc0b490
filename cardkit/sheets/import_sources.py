"""Opens what a list of cards is imported from: a file, a link, or a folder of finished faces."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardkit.diagnostics import Diagnostics, deck_error, quoted, whole_file
from cardkit.files import limits
from cardkit.files.encodings import is_encoding
from cardkit.files.reading import read_bytes
from cardkit.files.tables import read_sheets
from cardkit.files.tables.sheet import Sheet
from cardkit.sheets.google_links import link_name
from cardkit.sheets.headings import is_heading
from cardkit.sheets.import_memory import Imported
from cardkit.sheets.links import fetch, is_link


@dataclass(frozen=True)
class Origin:
    name: str
    sheets: Sequence[Sheet]
    folder: Path | None  # where its pictures are looked for
    encoding: str | None = None
    kinds: dict[str, dict[str, Any]] = field(default_factory=dict)  # settings, by name

    def assumed(self, taken: Sequence[Sheet]) -> list[str]:
        lines = [f"The encoding is {self.encoding}; --encoding chooses another."] if self.encoding else []
        if left := [quoted(sheet.name) for sheet in self.sheets if all(sheet is not each for each in taken)]:
            lines.append(f"Sheets left out: {', '.join(left)}; --sheet takes one.")
        for name, look in self.kinds.items():
            lines.append(
                f"The faces in {quoted(name)} are of size {look['size']}, on the template {look['template']}."
            )
        return lines


def open_origin(
    typed: str,
    path: Path,
    wanted: Sequence[str],
    encoding: str | None,
    memories: Sequence[Imported],
    diagnostics: Diagnostics,
) -> Origin:
    if is_link(typed):
        (content, path), name, folder = fetch(typed, whole_workbook=bool(wanted)), link_name(typed), None
    elif path.is_dir():
        from cardkit.sheets.finished_faces import read_faces

        sheet, kinds = read_faces(path, diagnostics)
        return Origin(path.name, [sheet], path, kinds=kinds)
    else:
        content, name, folder = read_bytes(path, limits.WORKBOOK_BYTES), path.name, path.parent
    encoding = encoding or next((each.encoding for each in memories if each.file == name), None)
    if encoding and not is_encoding(encoding):
        raise deck_error(
            "encoding",
            whole_file(path),
            f"there is no encoding {quoted(encoding)}",
            "use one such as utf-8 or cp1252",
        )
    sheets = read_sheets(content, path, is_heading, diagnostics, encoding)
    if not any(sheet.rows for sheet in sheets):
        raise deck_error(
            "no-cards", whole_file(path), "the file has no rows", "add a header, and a row for each card"
        )
    return Origin(name, sheets, folder, sheets[0].decoded.encoding if sheets[0].decoded else None)
