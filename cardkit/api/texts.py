"""Lists, changes and translates a deck's texts: the functions behind the `text` commands."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from cardkit.api.decks import Location, absolute, change_own_deck, find_deck, open_deck, output_folder
from cardkit.api.editions import open_edition
from cardkit.api.ready_made import ready_made_names
from cardkit.deck.model import Deck
from cardkit.diagnostics import Diagnostic, Diagnostics, collecting_diagnostics
from cardkit.files.bundled import bundled
from cardkit.files.writing import write_files
from cardkit.games import RULESETS
from cardkit.sheets.import_memory import memory_file, memory_path, read_memory
from cardkit.translate import edits
from cardkit.translate.edition import Edition, require_translated
from cardkit.translate.exchange.exporting import export_file
from cardkit.translate.exchange.importing import plan_import
from cardkit.translate.new_translation import NewTranslation, start_translation
from cardkit.translate.removing import RemovedTranslation, remove_translation
from cardkit.translate.saving import TextResult, save_texts
from cardkit.translate.status import Status, statuses_of


@dataclass(frozen=True)
class StatusResult:
    """What is left to do in each language, with an error for each that is not ready to print."""

    languages: tuple[Status, ...]
    diagnostics: tuple[Diagnostic, ...]


@dataclass(frozen=True)
class ProofResult:
    """The PDF that shows each card beside its translation."""

    file: Path
    diagnostics: tuple[Diagnostic, ...]


def text_status(deck: Location | None, lang: str | None) -> StatusResult:
    """Says what is left to do in one language, or in all of a deck's."""
    with collecting_diagnostics() as diagnostics:
        own = open_edition(find_deck(deck), None, diagnostics)
        languages = [lang] if lang else own.deck.languages
        statuses = statuses_of(own, languages, diagnostics)
    return StatusResult(statuses, diagnostics.found)


def add_language(lang: str, deck: Location | None) -> NewTranslation:
    """Starts a translation of a deck."""

    def change(folder: Path, diagnostics: Diagnostics) -> NewTranslation:
        own = open_edition(folder, None, diagnostics)
        names_in = partial(ready_made_names, own.deck)
        return start_translation(own, lang, _original_of(own.deck), names_in, diagnostics)

    return change_own_deck(deck, change)


def _original_of(deck: Deck) -> Edition | None:
    if deck.ruleset_name is None:
        return None
    return open_edition(bundled("cards")[RULESETS[deck.ruleset_name].original], None, Diagnostics())


def remove_language(lang: str, deck: Location | None) -> RemovedTranslation:
    """Removes a translation from a deck. A variety that built on it goes on printing the same."""

    def change(folder: Path, diagnostics: Diagnostics) -> RemovedTranslation:
        return remove_translation(open_deck(folder, None, diagnostics), lang, diagnostics)

    return change_own_deck(deck, change)


def set_text(
    key: str, text: str, deck: Location | None, lang: str | None, size: float | None = None
) -> TextResult:
    """Changes one text, in the deck's own language or in a translation."""

    def change(folder: Path, diagnostics: Diagnostics) -> TextResult:
        return edits.set_text(open_edition(folder, lang, diagnostics), key, text, diagnostics, size)

    return change_own_deck(deck, change)


def approve_texts(pattern: str, deck: Location | None, lang: str) -> TextResult:
    """Says that translated texts are right as they are. A * in `pattern` stands for any letters."""

    def change(folder: Path, diagnostics: Diagnostics) -> TextResult:
        return edits.approve_texts(open_edition(folder, lang, diagnostics), pattern, diagnostics)

    return change_own_deck(deck, change)


def export_texts(deck: Location | None, lang: str | None, to: str, out: Location | None) -> Path:
    """Writes a deck's texts to a PO, XLSX or CSV file for a translator, and returns its path."""
    with collecting_diagnostics() as diagnostics:
        folder = find_deck(deck)
        edition = open_edition(folder, lang, diagnostics)
        destination = absolute(out) if out else output_folder(folder)
        path = destination / f"{folder.name}-{edition.language}.{to}"
        export_file(edition, path)
    return path


def import_texts(
    file: Location, deck: Location | None, lang: str | None, into_source: bool, dry_run: bool
) -> TextResult:
    """Takes in a translator's file. All of its changes are made, or none."""

    def change(folder: Path, diagnostics: Diagnostics) -> TextResult:
        own = open_edition(folder, None, diagnostics)
        memory = read_memory(folder, diagnostics)
        plan = plan_import(own, absolute(file), lang, into_source, set(memory.texts), diagnostics)
        files = dict(plan.files)
        if plan.new_receipts:
            memory.texts += plan.new_receipts
            files[memory_path(folder)] = memory_file(memory)
        save_texts(plan.edition, files, plan.origins, diagnostics, dry_run)
        return TextResult(plan.edition.language, plan.changes, diagnostics.found)

    return change_own_deck(deck, change)


def write_proof(deck: Location | None, lang: str, out: Location | None) -> ProofResult:
    """Writes a PDF that shows each card beside its translation."""
    from cardkit.output.translation_proof import proof_pdf

    with collecting_diagnostics() as diagnostics:
        source = open_deck(deck, None, diagnostics)
        translated = open_deck(deck, lang, diagnostics)
        require_translated(translated)
        destination = absolute(out) if out else output_folder(source.folder) / translated.language
        path = destination / "proof.pdf"
        write_files({path: proof_pdf(source, translated, diagnostics)})
    return ProofResult(path, diagnostics.found)
