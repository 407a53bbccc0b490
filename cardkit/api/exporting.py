"""The function that exports a deck's cards."""

from pathlib import Path

from cardkit.api.decks import Location, absolute, open_deck, output_folder
from cardkit.deck.card_selection import Only, Where
from cardkit.diagnostics import Diagnostics, collecting_diagnostics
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
from cardkit.sheets.exporting import export_cards

__all__ = ["ExportResult", "Format", "export"]


def export(
    deck: Location | None = None,
    *,
    to: Format,
    out: Location | None = None,
    lang: str | None = None,
    only: Only | None = None,
    where: Where | None = None,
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

    `only` and `where` pick cards as they do in `build`, but not for a box or a spreadsheet.
    `dpi` is for png, `base_url` for tts, and `thickness`, `paper` and `cards` for tuckbox.
    `progress` is called with the steps done and the steps in all. `jobs` changes only the speed.
    """
    options = ExportOptions(to, draft, dpi, base_url, thickness, paper, cards, jobs, only, where)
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
