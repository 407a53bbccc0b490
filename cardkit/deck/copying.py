"""Copies a deck into a new folder."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from cardkit.deck.folder import DECK_FILE
from cardkit.deck.model import Deck
from cardkit.deck.schema_copies import pointed_at_schema_copy, schema_copies
from cardkit.diagnostics import whole_file
from cardkit.files.finding import find_inside
from cardkit.files.new_folders import write_folder


def read_deck_files(deck: Deck) -> dict[Path, bytes]:
    """Returns the contents of a deck's files, by path, leaving out hidden files and what builds wrote."""
    return {path: path.read_bytes() for path in deck_files(deck.folder)}


def deck_files(folder: Path) -> list[Path]:
    """Returns the files of a deck that need not be readable, as `read_deck_files` finds them."""
    return list(_files_in(folder, folder))


def write_copy(deck: Deck, contents: Mapping[Path, bytes], target: Path) -> None:
    """Writes a deck's files, given by their paths in the original, to `target`, and adds the schemas."""
    files = {}
    for path, content in contents.items():
        files[path.relative_to(deck.folder)] = pointed_at_schema_copy(deck, path, content)
    write_folder(target, files | schema_copies(deck.ruleset), DECK_FILE)


def _files_in(folder: Path, deck: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith("."):
            continue
        if path.is_symlink() or not path.is_dir():
            yield find_inside(deck, path.relative_to(deck).as_posix(), whole_file(path))
        elif path != deck / "output":
            yield from _files_in(path, deck)
