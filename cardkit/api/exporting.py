"""The function that exports a deck's cards."""

from pathlib import Path

from cardkit.api.decks import Location, absolute, open_deck, output_folder
from cardkit.deck.model import Deck
from cardkit.diagnostics import (
    ByInterface,
    Diagnostics,
    Message,
    collecting_diagnostics,
    deck_error,
    whole_file,
)
from cardkit.files.snapshots import noting_reads
from cardkit.files.writing import write_files
from cardkit.output.exports.options import (
    DEFAULT_DPI,
    DEFAULT_THICKNESS,
    SPREADSHEETS,
    ExportOptions,
    Format,
)
from cardkit.output.exports.progress import ExportProgress, ProgressCallback
from cardkit.output.paper import Paper
from cardkit.output.results import ExportResult
from cardkit.sheets.exporting import holds_edits, write_card_sheet

__all__ = ["ExportResult", "Format", "export"]


def export(
    deck: Location | None = None,
    *,
    to: Format,
    out: Location | None = None,
    lang: str | None = None,
    draft: bool = False,
    progress: ProgressCallback | None = None,
    dpi: int = DEFAULT_DPI,
    base_url: str | None = None,
    thickness: float = DEFAULT_THICKNESS,
    paper: Paper = "a4",
    cards: int | None = None,
    jobs: int | None = None,
) -> ExportResult:
    """Writes the files of one format, or raises DeckError and leaves earlier ones as they were.

    `dpi` is for png, `base_url` for tts, and `thickness`, `paper` and `cards` for tuckbox.
    `progress` is called with the steps done and the steps in all. `jobs` changes only the speed.
    """
    options = ExportOptions(to, draft, dpi, base_url, thickness, paper, cards, jobs)
    export_progress = ExportProgress(to, progress)
    with collecting_diagnostics() as diagnostics:
        if to in SPREADSHEETS:
            files = [_export_spreadsheet(deck, out, lang, to, diagnostics)]
        else:
            files = _export_drawn_cards(deck, out, lang, options, export_progress, diagnostics)
    export_progress.finished()
    return ExportResult(tuple(files), diagnostics.found)


def _export_spreadsheet(
    deck: Location | None, out: Location | None, lang: str | None, to: Format, diagnostics: Diagnostics
) -> Path:
    opened = open_deck(deck, None, diagnostics)  # a spreadsheet is always in the deck's own language
    folder = absolute(out) if out else output_folder(opened.folder)
    path = folder / f"{opened.folder.name}.{to}"
    export_cards(opened, path, lang, diagnostics)
    return path


def _export_drawn_cards(
    deck: Location | None,
    out: Location | None,
    lang: str | None,
    options: ExportOptions,
    progress: ExportProgress,
    diagnostics: Diagnostics,
) -> list[Path]:
    from cardkit.output.exports.exporting import export_drawn_cards  # the drawing libraries are slow to load

    opened = open_deck(deck, lang, diagnostics)
    folder = absolute(out) if out else output_folder(opened.folder) / opened.language / options.to
    return export_drawn_cards(opened, folder, options, progress, diagnostics)


def export_cards(deck: Deck, path: Path, lang: str | None, diagnostics: Diagnostics) -> None:
    """Writes a deck's cards as a spreadsheet, unless that would overwrite someone's edits."""
    diagnostics.stop_on_error()
    with noting_reads() as as_read:
        is_edited = path.exists() and holds_edits(path, deck)
    if is_edited:
        message = Message("this file holds changes that the deck does not have")
        hint = ByInterface(
            command_line=Message(
                'bring them in with "import", move the file away, or choose another folder with --out'
            ),
            studio=Message("move it away, and try again"),
        )
        raise deck_error("exists", whole_file(path), message, hint)
    write_files({path: write_card_sheet(path, deck)}, as_read)
    if lang and lang.lower() != deck.language.lower():
        message = Message(
            "a spreadsheet of cards is always in the deck's own language, {language}", language=deck.language
        )
        hint = ByInterface(
            command_line=Message('for a translation, use "text export"'),
            studio=Message("a translation's texts are under Translate"),
        )
        diagnostics.warn("sheet-language", whole_file(path), message, hint)
