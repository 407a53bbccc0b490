"""What a deck remembers of the files that were imported into it."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from cardkit.diagnostics import Diagnostics, Place, check_format_version, deck_error
from cardkit.files.reading import entry_named, optional_file, read_text

_MEMORY_FILE = "imports.json"
_FORMAT = 1
_MOST_TEXTS = 100_000


@dataclass
class Imported:
    """One sheet of one file."""

    file: str
    sheet: str
    was_chosen: bool = False  # with --sheet
    encoding: str | None = None
    header: int | None = None
    roles: dict[str, str] = field(default_factory=dict)
    skip: list[str] = field(default_factory=list)
    skip_hidden: bool | None = None
    picture_folder: str | None = None  # as seen from the file's
    export: str = ""  # tells one exported sheet from the next
    fields: dict[str, str] = field(default_factory=dict)  # their ids, by header
    unshown: list[str] = field(default_factory=list)  # the fields that print once their columns are shown
    pictures: dict[str, str] = field(default_factory=dict)  # a hash of each that was copied, by name
    cards: dict[str, str] = field(default_factory=dict)  # each row's stamp, by its card's id


@dataclass
class Memory:
    sheets: list[Imported] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)  # a hash of each that came from a translator's file


def read_memory(deck: Path, diagnostics: Diagnostics) -> Memory:
    path = optional_file(deck, _MEMORY_FILE) if deck.is_dir() else None
    if path is None:
        return Memory()
    source = read_text(path, diagnostics)
    try:
        data = json.loads(source.text)
        check_format_version(data["format"], _FORMAT, Place(source, 1))
        return Memory(
            [_checked(Imported(**each)) for each in data["sheets"]], list(map(str, data.get("texts", ())))
        )
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        hint = "restore it, or delete it: rows are then matched to cards by their names alone"
        raise deck_error(
            "syntax", Place(source, getattr(error, "lineno", 1)), "this file is damaged", hint
        ) from error


def memory_path(deck: Path) -> Path:
    return entry_named(deck, _MEMORY_FILE) or deck / _MEMORY_FILE


def memory_file(memory: Memory) -> bytes:
    sheets = [asdict(each) for each in memory.sheets]
    for sheet in sheets:  # an earlier cardkit can still read the file if it does not need these
        if sheet["skip_hidden"] is None:
            del sheet["skip_hidden"]
        if not sheet["unshown"]:
            del sheet["unshown"]
    data = {"format": _FORMAT, "sheets": sheets, "texts": memory.texts[-_MOST_TEXTS:]}
    return json.dumps(data, indent=1, ensure_ascii=False).encode(errors="replace") + b"\n"


def _checked(each: Imported) -> Imported:
    groups = (each.roles, each.fields, each.pictures, each.cards)
    texts = [each.file, each.sheet, each.encoding or "", each.picture_folder or "", *each.skip, *each.unshown]
    texts += [text for group in groups for text in group.values()]
    if not all(isinstance(text, str) for text in texts) or not isinstance(each.header, int | None):
        raise TypeError
    if not isinstance(each.skip_hidden, bool | None):
        raise TypeError
    return each
