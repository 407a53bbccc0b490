"""Imports a list of cards into a new deck or an existing one."""

import os
import re
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardkit.api.decks import Location, absolute, open_deck, own_deck
from cardkit.deck.error_cells import ERROR_CELL
from cardkit.deck.loader import load_deck
from cardkit.deck.markup import escape
from cardkit.deck.model import Deck
from cardkit.deck.placeholder_checks import check_wordings
from cardkit.deck.schema import CORE_SCHEMA, deck_schema
from cardkit.deck.schema_copies import schema_copies, schema_line
from cardkit.deck.settings import DECK_FILE
from cardkit.deck.translation import require_language
from cardkit.diagnostics import (
    DeckError,
    Diagnostic,
    Diagnostics,
    Place,
    collecting_diagnostics,
    deck_error,
    moved_to,
    quoted,
    shown_path,
    whole_file,
    with_severity,
)
from cardkit.files.bundled import bundled
from cardkit.files.naming import as_words
from cardkit.files.new_folders import is_vacant, write_folder
from cardkit.files.reading import as_if_saved, optional_file
from cardkit.files.saving import change_deck, save_in_deck
from cardkit.files.yaml.editing import YamlFile
from cardkit.files.yaml.formatting import YamlWriter
from cardkit.games import RULESETS
from cardkit.sheets.column_roles import Choices
from cardkit.sheets.import_memory import Imported, memory_file, memory_path, read_memory
from cardkit.sheets.import_sources import Origin, open_origin
from cardkit.sheets.importing import import_sheets
from cardkit.sheets.merging import CardChange, Merger
from cardkit.sheets.picture_files import Artwork
from cardkit.sheets.row_conversion import Lister, Prefer
from cardkit.sheets.sheet_choice import choose_sheets

_COMMENT = re.compile(r"^\s*#|\s#\s")
_SETTINGS_FIRST = ("format", "title", "language", "kinds", "colours", "fields", "cards")


@dataclass(frozen=True)
class ImportOptions:
    sheets: Sequence[str] = ()
    choices: Choices = field(default_factory=Choices)
    encoding: str | None = None
    pictures: Location | None = None
    lang: str | None = None
    prefer: Prefer | None = None
    dry_run: bool = False


@dataclass(frozen=True)
class ImportResult:
    folder: Path
    distinct: int
    total: int
    assumed: tuple[str, ...]
    changes: tuple[CardChange, ...]
    diagnostics: tuple[Diagnostic, ...]
    pictures: int  # how many were copied in


def import_cards(file: Location, deck: Location, options: ImportOptions) -> ImportResult:
    """Nothing is written if the result would have an error that a draft cannot print."""
    with collecting_diagnostics():
        folder = own_deck(deck) if _exists(deck) else absolute(deck)
    return change_deck(folder, lambda: _import_into(folder, file, options))


def _import_into(folder: Path, file: Location, options: ImportOptions) -> ImportResult:
    with collecting_diagnostics() as diagnostics:
        catalogue, schema, language, with_comments = None, deck_schema(None), None, set[str]()
        if _exists(folder):
            opened = _open(folder, options.lang)
            catalogue, schema = YamlFile(opened.file), deck_schema(opened.ruleset)
            language, with_comments = opened.language, _cards_with_comments(opened)
            del opened  # it is large, and the deck is read again before it is saved
        elif options.lang:
            language = require_language(options.lang, whole_file(folder))
        data = catalogue.data if catalogue else {"format": 1, "cards": []}
        memory = read_memory(folder, diagnostics)
        if catalogue is None:
            memory.sheets.clear()  # they tell of a deck that was deleted, or never finished
        memories = memory.sheets
        origin = open_origin(
            os.fspath(file), absolute(file), options.sheets, options.encoding, memories, diagnostics
        )
        chosen = choose_sheets(origin.sheets, origin.name, options.sheets, options.choices, memories)
        artwork = Artwork(_picture_folders(origin, options, [each.memory for each in chosen]), folder)
        lister, merger = (
            Lister(data, schema, artwork, options.prefer, diagnostics),
            Merger(data, options.prefer, diagnostics),
        )
        lister.kind_settings, merger.with_comments = origin.kinds, with_comments
        has_many = len(origin.sheets) > 1
        reading = import_sheets(chosen, options.choices, memories, lister, merger, has_many, language)
        for each in chosen:
            each.memory.encoding = options.encoding or each.memory.encoding
        reading.assumed[:0] = origin.assumed([each.sheet for each in chosen])
        if language is None:
            reading.assumed.append(f"The language is {quoted(reading.language)}; --lang chooses another.")

        files = catalogue.changes() if catalogue else _new_catalogue(folder, data, reading.language)
        if files or options.prefer or all(table.stamps is None for table in reading.tables):
            files[memory_path(folder)] = memory_file(memory)
        pictures = {folder / name: path for name, path in artwork.copies.items()}
        assumed, distinct, total, is_new = (
            tuple(reading.assumed),
            reading.distinct,
            reading.total,
            not catalogue,
        )
        changes, places = tuple(merger.changes), merger.places
        del catalogue, data, lister, merger, reading, origin, chosen  # a large deck is about to be read again
        _save(folder, files, pictures, places, is_new, options.dry_run, diagnostics)
    return ImportResult(folder, distinct, total, assumed, changes, diagnostics.found, len(pictures))


def _exists(deck: Location) -> bool:
    """A folder with no deck.yaml may already hold the sheet and its pictures."""
    folder = absolute(deck)
    if folder.is_dir():
        return optional_file(folder, DECK_FILE) is not None
    return folder.exists() or os.fspath(deck) in bundled("cards")


def _open(folder: Path, lang: str | None) -> Deck:
    with collecting_diagnostics() as diagnostics:
        opened = open_deck(folder, None, diagnostics)
        diagnostics.stop_on_error()
    if lang and require_language(lang, opened.source.at("language")) != opened.language:
        message = f"this deck is in {opened.language}, and a sheet of cards would overwrite its texts"
        raise deck_error(
            "source-language", opened.source.at("language"), message, 'for a translation, use "text import"'
        )
    return opened


def _cards_with_comments(deck: Deck) -> set[str]:
    """A comment on a line of its own may be about the card above it or the one below, so both count."""
    cards, found = list(deck.cards.values()), set()
    starts = [card.source.place.line for card in cards]
    for number, line in enumerate(deck.source.place.file.lines, 1):
        if number >= deck.source.key_places["cards"].line and _COMMENT.search(line):
            above = bisect_right(starts, number) - 1
            below = above + 1 if line.lstrip().startswith("#") else above
            found |= {card.id for card in cards[max(above, 0) : below + 1]}
    return found


def _picture_folders(origin: Origin, options: ImportOptions, memories: Sequence[Imported]) -> list[Path]:
    """A remembered folder is used only within the sheet's own, since the memory is part of a deck."""
    beside = [origin.folder] if origin.folder else []
    if options.pictures is None:
        recalled = [
            absolute(home / each.picture_folder)
            for home in beside
            for each in memories
            if each.picture_folder
        ]
        return [*(each for each in recalled if each.resolve().is_relative_to(beside[0].resolve())), *beside]
    named = absolute(options.pictures)
    if not named.is_dir():
        raise deck_error(
            "missing-file", whole_file(named), "there is no such folder", "correct --picture-folder"
        )
    for memory in memories if beside and named.is_relative_to(beside[0]) else ():
        memory.picture_folder = named.relative_to(beside[0]).as_posix()
    return [named, *beside]


def _new_catalogue(folder: Path, data: dict[str, Any], language: str) -> dict[Path, bytes]:
    # The title is written down, so that neither the backs nor a translation depend on the folder's name.
    data.update(title=escape(as_words(folder.name)), language=language)
    path = folder / DECK_FILE
    ordered = {key: data[key] for key in _SETTINGS_FIRST if key in data}
    return {path: YamlWriter().document(ordered, schema_line(folder, path, CORE_SCHEMA)).encode()}


def _save(
    folder: Path,
    files: Mapping[Path, bytes],
    pictures: Mapping[Path, Path | bytes],
    rows: Mapping[str, Place],
    is_new: bool,
    dry_run: bool,
    diagnostics: Diagnostics,
) -> None:
    found = Diagnostics()
    with as_if_saved(files):
        deck = load_deck(folder, RULESETS, found)
        check_wordings(deck.wordings, deck, found)
    diagnostics.add(_in_the_sheet(found.found, deck, rows))
    diagnostics.stop_on_error()
    from cardkit.output.dry_run import check_printing

    if not dry_run:
        _write(folder, {**pictures, **files}, is_new)

    try:
        check_printing(deck, found, draft=True)
    except DeckError as error:
        found.add(error.diagnostics)
    unseen = "missing-picture" if dry_run and pictures else ""
    for each in _in_the_sheet([each for each in found.found if each.code != unseen], deck, rows):
        diagnostics.add([with_severity(each, "warning")])


def _write(folder: Path, files: Mapping[Path, bytes | Path], is_new: bool) -> None:
    if not is_new:
        save_in_deck(folder, files)
    elif is_vacant(folder):
        relative = {path.relative_to(folder): content for path, content in files.items()}
        write_folder(folder, {**relative, **schema_copies(None)}, DECK_FILE)
    else:
        schemas = {folder / path: content for path, content in schema_copies(None).items()}
        absent = {path: content for path, content in schemas.items() if not path.exists()}
        save_in_deck(folder, {**absent, **files})


def _in_the_sheet(found: Sequence[Diagnostic], deck: Deck, rows: Mapping[str, Place]) -> list[Diagnostic]:
    """A fault of a card is mended in its row."""
    cards, file = deck.source["cards"], shown_path(deck.file)
    starts = [card.place.line for card in cards]
    end = min(
        (place.line for place in deck.source.key_places.values() if place.line > starts[-1]), default=10**9
    )
    moved = []
    for each in found:
        is_of_a_card = each.file == file and starts[0] <= (each.line or 0) < end
        row = (
            rows.get(str(cards[bisect_right(starts, each.line or 0) - 1].get("id"))) if is_of_a_card else None
        )
        if row is None:
            moved.append(each)
        elif each.code != ERROR_CELL or each.severity == "error":  # else its cell has been named already
            moved.append(moved_to(each, row))
    return moved
