"""Imports a list of cards into a new deck or an existing one."""

import os
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from cardkit.api.decks import Location, absolute, gathering, open_deck, own_deck
from cardkit.api.starting import schema_copies, schema_line
from cardkit.catalogue.deck_schema import CORE_SCHEMA, DeckSchema, deck_schema
from cardkit.catalogue.error_cells import ERROR_CELL
from cardkit.catalogue.load import load_deck
from cardkit.catalogue.markup import escape
from cardkit.catalogue.model import Deck
from cardkit.catalogue.proofing import check_wordings
from cardkit.catalogue.settings import DECK_FILE
from cardkit.catalogue.translation import require_language
from cardkit.exchange.artwork import Artwork
from cardkit.exchange.choosing import choose_sheets
from cardkit.exchange.importing import import_sheets
from cardkit.exchange.listing import Lister, Prefer
from cardkit.exchange.memory import Imported, memory_file, memory_path, read_memory
from cardkit.exchange.merging import CardChange, Merger
from cardkit.exchange.origins import Origin, open_origin
from cardkit.exchange.roles import Choices
from cardkit.games import RULESETS
from cardkit.render.proofreading import proofread
from cardkit.source.bundled import bundled
from cardkit.source.diagnostics import (
    DeckError,
    Diagnostic,
    Place,
    Problems,
    moved_to,
    quoted,
    refusal,
    shown_path,
    whole_file,
)
from cardkit.source.editing import YamlFile
from cardkit.source.naming import as_words
from cardkit.source.new_folders import is_vacant, write_folder
from cardkit.source.reading import as_if_saved, optional_file
from cardkit.source.saving import change_deck, save_in_deck
from cardkit.source.yaml_writing import YamlWriter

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


def import_cards(file: Location, deck: Location, options: ImportOptions) -> ImportResult:
    """Nothing is written if the result would have an error that a draft cannot print."""
    with gathering():
        folder = own_deck(deck) if _exists(deck) else absolute(deck)
    return change_deck(folder, lambda: _import_into(folder, file, options))


def _import_into(folder: Path, file: Location, options: ImportOptions) -> ImportResult:
    with gathering() as problems:
        catalogue, schema, language = None, deck_schema(None), None
        if _exists(folder):
            catalogue, schema, language = _open(folder, options.lang)
        elif options.lang:
            language = require_language(options.lang, whole_file(folder))
        data = catalogue.data if catalogue else {"format": 1, "cards": []}
        memory = read_memory(folder, problems)
        if catalogue is None:
            memory.sheets.clear()  # they tell of a deck that was deleted, or never finished
        memories = memory.sheets
        origin = open_origin(
            os.fspath(file), absolute(file), options.sheets, options.encoding, memories, problems
        )
        chosen = choose_sheets(origin.sheets, origin.name, options.sheets, options.choices, memories)
        artwork = Artwork(_picture_folders(origin, options, [each.memory for each in chosen]), folder)
        lister, merger = (
            Lister(data, schema, artwork, options.prefer, problems),
            Merger(data, options.prefer, problems),
        )
        lister.kind_settings = origin.kinds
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
        _save(folder, files, pictures, places, is_new, options.dry_run, problems)
    return ImportResult(folder, distinct, total, assumed, changes, problems.found)


def _exists(deck: Location) -> bool:
    """A folder with no deck.yaml may already hold the sheet and its pictures."""
    folder = absolute(deck)
    if folder.is_dir():
        return optional_file(folder, DECK_FILE) is not None
    return folder.exists() or os.fspath(deck) in bundled("cards")


def _open(folder: Path, lang: str | None) -> tuple[YamlFile, DeckSchema, str]:
    with gathering() as problems:
        opened = open_deck(folder, None, problems)
        problems.stop_on_error()
    if lang and require_language(lang, opened.typed.at("language")) != opened.language:
        message = f"this deck is in {opened.language}, and a sheet of cards would overwrite its texts"
        raise refusal(
            "source-language", opened.typed.at("language"), message, 'for a translation, use "text import"'
        )
    return YamlFile(opened.typed.place.source.path), deck_schema(opened.ruleset), opened.language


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
        raise refusal(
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
    problems: Problems,
) -> None:
    found = Problems()
    with as_if_saved(files):
        deck = load_deck(folder, RULESETS, found)
        check_wordings(deck.wordings, deck, found)
    problems.add(_in_the_sheet(found.found, deck, rows))
    problems.stop_on_error()
    if not dry_run:
        _write(folder, {**pictures, **files}, is_new)

    try:
        proofread(deck, found, draft=True)
    except DeckError as error:
        found.add(error.diagnostics)
    unseen = "missing-picture" if dry_run and pictures else ""
    for each in _in_the_sheet([each for each in found.found if each.code != unseen], deck, rows):
        problems.add([replace(each, severity="warning")])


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
    cards, file = deck.typed["cards"], shown_path(deck.typed.place.source.path)
    starts = [card.place.line for card in cards]
    end = min(
        (place.line for place in deck.typed.key_places.values() if place.line > starts[-1]), default=10**9
    )
    moved = []
    for each in found:
        is_of_a_card = each.file == file and starts[0] <= (each.line or 0) < end
        row = (
            rows.get(str(cards[bisect_right(starts, each.line or 0) - 1].get("id"))) if is_of_a_card else None
        )
        if row is None:
            moved.append(each)
        elif each.code != ERROR_CELL:  # its cell has been named already
            moved.append(moved_to(each, row))
    return moved
