"""Reads and writes a translator's file in whichever format it has."""

from collections.abc import Sequence
from pathlib import Path

from cardkit.diagnostics import Diagnostics
from cardkit.files.reading import read_bytes
from cardkit.translate.edition import Edition
from cardkit.translate.exchange.entries import ExportedEntry, ImportedFile
from cardkit.translate.exchange.po import is_po, read_po, write_po
from cardkit.translate.exchange.spreadsheet import read_spreadsheet, write_spreadsheet


def read_file(path: Path, diagnostics: Diagnostics) -> ImportedFile:
    """Reads a translator's file. What it holds tells its format, since it may have been renamed."""
    content = read_bytes(path)
    if is_po(content, path):
        return read_po(content, path, diagnostics)
    return read_spreadsheet(content, path, diagnostics)


def file_content(path: Path, edition: Edition, entries: Sequence[ExportedEntry]) -> bytes:
    """Returns the content of a translator's file, in the format that the path's ending names."""
    if path.suffix == ".po":
        return write_po(edition.deck.title, edition.deck.language, edition.language, entries)
    return write_spreadsheet(path, edition.deck.language, edition.language, entries)
