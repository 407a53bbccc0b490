"""Hands a deck's texts to a translator, takes them back, and shows the result beside its source."""

import re
from collections.abc import Mapping
from pathlib import Path

from cardkit.api.decks import (
    Location,
    absolute,
    change_own_deck,
    find_deck,
    open_deck,
    output_folder,
)
from cardkit.api.editions import Edition, draft_diagnostics, open_edition, save_texts
from cardkit.api.texts import TextChange, TextResult, check_text, warn_of_stale
from cardkit.deck.translation import lineage, translation_files
from cardkit.diagnostics import (
    DeckError,
    Diagnostic,
    Diagnostics,
    collecting_diagnostics,
    deck_error,
    quoted,
    whole_file,
)
from cardkit.files.loose_values import language_code
from cardkit.files.reading import read_bytes
from cardkit.files.snapshots import noting_reads
from cardkit.files.tables.sheet import clean
from cardkit.files.writing import write_files
from cardkit.sheets.import_memory import memory_file, memory_path, read_memory
from cardkit.translate.exchange import Delivery, accepted, current_text, outgoing
from cardkit.translate.po import is_po, read_po, write_po
from cardkit.translate.source_edits import reworded
from cardkit.translate.spreadsheet import read_message_sheet, write_message_sheet
from cardkit.translate.translation_file import TranslationFile


def export_texts(deck: Location | None, lang: str | None, to: str, out: Location | None) -> Path:
    with collecting_diagnostics() as diagnostics:
        edition = open_edition(find_deck(deck), lang, diagnostics)
        own, language = edition.deck, edition.language
        path = (absolute(out) if out else output_folder(own.folder)) / f"{own.folder.name}-{language}.{to}"
        rooms: dict[str, int] = {}
        list(draft_diagnostics(own.folder, language, rooms))
        messages = list(outgoing(own, edition.sources, edition.translation, rooms))
        with noting_reads() as as_read:
            _refuse_to_lose_work(path, {each.key: clean(each.text) for each in messages})
        if to == "po":
            content = write_po(own.title, own.language, language, messages)
        else:
            content = write_message_sheet(path, own.language, language, messages)
        write_files({path: content}, as_read)
    return path


def import_texts(
    file: Location, deck: Location | None, lang: str | None, into_source: bool, dry_run: bool
) -> TextResult:
    """All of the file's changes are made, or none."""

    def change(folder: Path, diagnostics: Diagnostics) -> TextResult:
        own = open_edition(folder, None, diagnostics)
        delivery = _read(absolute(file), diagnostics)
        edition = own.in_language(_language(delivery, lang, own, into_source), diagnostics)
        memory = read_memory(folder, diagnostics)
        taken = accepted(delivery, edition.sources, edition.translation, set(memory.texts), diagnostics)
        # Faulty ones are left out for now, so that the faults of the others are found in the same run.
        news = [each for each in taken if check_text(each.text, each.source, each.place, diagnostics)]
        if edition.translation:
            translation = TranslationFile(edition.translation)
            for each in news:
                translation.set(each.source, each.text, each.made_from)
            files = translation.changes()
        else:
            files = reworded(own.deck, {each.source: each.text for each in news})
            warn_of_stale(own, [each.source for each in news], diagnostics)
        receipts = {each.receipt for each in delivery.messages if each.text and each.is_edited}
        if fresh := receipts.difference(memory.texts):
            memory.texts += sorted(fresh)
            files[memory_path(folder)] = memory_file(memory)
        save_texts(edition, files, {each.source.key: each.place for each in news}, diagnostics, dry_run)
        changes = tuple(
            TextChange(each.source.key, current_text(each.source, edition.translation), each.text)
            for each in news
        )
        return TextResult(edition.language, changes, diagnostics.found)

    return change_own_deck(deck, change)


def write_proof(
    deck: Location | None, lang: str, out: Location | None
) -> tuple[Path, tuple[Diagnostic, ...]]:
    from cardkit.output.translation_proof import proof_pdf

    with collecting_diagnostics() as diagnostics:
        source, translated = (open_deck(deck, each, diagnostics) for each in (None, lang))
        if translated.translation is None:
            message = f"{source.language} is the deck's own language, so there is nothing to compare"
            raise deck_error(
                "language", source.source.at("language"), message, "name a translation with --lang"
            )
        path = (absolute(out) if out else output_folder(source.folder) / translated.language) / "proof.pdf"
        write_files({path: proof_pdf(source, translated, diagnostics)})
    return path, diagnostics.found


def _read(path: Path, diagnostics: Diagnostics) -> Delivery:
    content = read_bytes(path)
    return (read_po if is_po(content, path) else read_message_sheet)(content, path, diagnostics)


def _language(delivery: Delivery, asked: str | None, own: Edition, into_source: bool) -> str:
    """--lang may choose a variety of the file's language, but not another language."""
    said, language = language_code(delivery.language or ""), language_code(asked or delivery.language or "")
    if language is None:
        message = f"{quoted(asked)} is not a language code" if asked else "the file does not say its language"
        raise deck_error("language", delivery.place, message, "name it with --lang, such as --lang de")
    if said and lineage(said)[0] != lineage(language)[0]:
        hint = "leave out --lang, or correct the language at the top of the file"
        raise deck_error("language", delivery.place, f"the file is in {said}, not in {language}", hint)
    if not asked:
        known = [own.language] if into_source else list(translation_files(own.deck.folder))
        language = _same_but_for_region(language, known, own.language)
    is_source = language.lower() == own.language.lower()
    if is_source and not into_source:
        message = f"this would overwrite the deck's own texts, in {language}"
        hint = "if you mean that, add --into-source; if the file is a translation, correct its language"
        raise deck_error("source-language", delivery.place, message, hint)
    if into_source and not is_source:
        message = f"the file is in {language}, and the deck's own language is {own.language}"
        raise deck_error("source-language", delivery.place, message, "leave out --into-source")
    return language


def _same_but_for_region(language: str, known: list[str], own_language: str) -> str:
    """PO editors add a region unasked, or take it off: de-DE stands for the deck's de, and de for de-DE."""
    if language in known or language == own_language:
        return language
    alike = [each for each in known if language == _without_region(each) or each == _without_region(language)]
    return alike[0] if len(alike) == 1 else language


def _without_region(language: str) -> str:
    return re.sub(r"-([A-Z]{2}|\d{3})$", "", language)


def _refuse_to_lose_work(path: Path, texts: Mapping[str, str]) -> None:
    if not path.exists():
        return
    try:
        messages = _read(path, Diagnostics()).messages
        holds_work = any(each.is_edited and each.text not in ("", texts.get(each.key)) for each in messages)
    except DeckError:
        holds_work = True
    if holds_work:
        hint = 'bring it in with "text import", move it away, or choose another folder with --out'
        raise deck_error(
            "exists", whole_file(path), "this file holds texts that the deck does not have", hint
        )
