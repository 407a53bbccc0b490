"""Exports a deck's cards. The drawing libraries load only for the formats that draw."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Literal, get_args
from urllib.parse import quote

from cardkit.api.decks import Location, absolute, open_deck, output_folder
from cardkit.api.printing import Paper
from cardkit.deck.card_selection import chosen_copies
from cardkit.deck.model import Deck
from cardkit.diagnostics import (
    ArgumentError,
    Diagnostic,
    Diagnostics,
    collecting_diagnostics,
    deck_error,
    whole_file,
)
from cardkit.files import limits
from cardkit.files.snapshots import noting_reads
from cardkit.files.writing import write_error, write_files
from cardkit.sheets.exporting import holds_edits, write_card_sheet

if TYPE_CHECKING:
    from cardkit.output.exports.card_sides import Job
    from cardkit.output.exports.pictures import Files

Format = Literal["xlsx", "csv", "png", "singles", "gamecrafter", "mpc", "tts", "tuckbox"]
Progress = Callable[[int, int], object]

SPREADSHEETS = ("xlsx", "csv")
DPI = 300
THICKNESS = 0.33
STEPS = 100  # of progress

_DPI_RANGE = 30, 1200
_THICKNESS_RANGE = 0.05, 5
_LAYOUT_STEPS = 25  # when pictures are still to be made
_WEB_FOLDER = re.compile(r"https?://[^\s/?#]+[^\s?#]*", re.IGNORECASE)


@dataclass(frozen=True)
class ExportResult:
    """`files` starts with the one to open first: the PDF, the saved object, or the list of pictures."""

    files: tuple[Path, ...]
    diagnostics: tuple[Diagnostic, ...]


@dataclass(frozen=True)
class _Options:
    to: Format
    dpi: int
    base_url: str | None
    thickness: float
    paper: Paper
    cards: int | None
    jobs: int | None


def export(
    deck: Location | None = None,
    *,
    to: Format,
    out: Location | None = None,
    lang: str | None = None,
    draft: bool = False,
    progress: Progress | None = None,
    dpi: int = DPI,
    base_url: str | None = None,
    thickness: float = THICKNESS,
    paper: Paper = "a4",
    cards: int | None = None,
    jobs: int | None = None,
) -> ExportResult:
    """Writes the files, or raises DeckError and leaves earlier ones as they were.

    `dpi` is for png, `base_url` for tts, and `thickness`, `paper` and `cards` for tuckbox.
    `progress` is called with the steps done and the steps in all. `jobs` changes only the speed.
    """
    options = _Options(to, dpi, base_url, thickness, paper, cards, jobs)
    _check(options)

    def reach(step: float) -> None:
        if progress:
            progress(int(step), STEPS)

    with collecting_diagnostics() as diagnostics:
        opened = open_deck(deck, None if to in SPREADSHEETS else lang, diagnostics)
        home = absolute(out) if out else output_folder(opened.folder)
        if to in SPREADSHEETS:
            files = [_write_sheet(opened, to, home, lang, diagnostics)]
        else:
            folder = home if out else home / opened.language / to
            files = _write_drawn(opened, options, folder, draft, diagnostics, reach)
    reach(STEPS)
    return ExportResult(tuple(files), diagnostics.found)


def _check(options: _Options) -> None:
    for name, value, allowed in (("to", options.to, Format), ("paper", options.paper, Paper)):
        if value not in get_args(allowed):
            raise ArgumentError(f"{name} must be one of {', '.join(get_args(allowed))}")
    for name, number, (least, most) in (
        ("dpi", options.dpi, _DPI_RANGE),
        ("the thickness of one card, in mm,", options.thickness, _THICKNESS_RANGE),
        ("the number of cards", options.cards, (1, limits.PRINTED_CARDS)),
    ):
        if number is not None and not least <= number <= most:
            raise ArgumentError(f"{name} must be from {least} to {most}")
    if options.jobs is not None and options.jobs < 1:
        raise ArgumentError("jobs must be 1 or more")
    if options.base_url is not None and not _WEB_FOLDER.fullmatch(options.base_url):
        raise ArgumentError(
            "the base URL must be a folder on the web, with no space, ? or #: https://example.org/my-deck/"
        )


def _write_sheet(deck: Deck, to: str, folder: Path, lang: str | None, diagnostics: Diagnostics) -> Path:
    diagnostics.stop_on_error()
    path = folder / f"{deck.folder.name}.{to}"
    with noting_reads() as as_read:
        is_edited = path.exists() and holds_edits(path, deck)
    if is_edited:
        hint = 'bring them in with "import", move the file away, or choose another folder with --out'
        raise deck_error(
            "exists", whole_file(path), "this file holds changes that the deck does not have", hint
        )
    write_files({path: write_card_sheet(path, deck)}, as_read)
    if lang and lang.lower() != deck.language.lower():
        message = f"a spreadsheet of cards is always in the deck's own language, {deck.language}"
        diagnostics.warn("sheet-language", whole_file(path), message, 'for a translation, use "text export"')
    return path


def _write_drawn(
    deck: Deck,
    options: _Options,
    folder: Path,
    draft: bool,
    diagnostics: Diagnostics,
    reach: Callable[[float], None],
) -> list[Path]:
    from cardkit.output.exports.card_sides import Job
    from cardkit.output.exports.export_folder import deliver
    from cardkit.output.exports.tabletop import is_card_picture

    if not any(chosen_copies(deck, None, None, diagnostics, may_be_none=False).values()):
        diagnostics.stop_on_error()
    steps = STEPS - 1 if options.to in ("singles", "tuckbox") else _LAYOUT_STEPS
    per_card = steps / len(deck.printed)
    with TemporaryDirectory(prefix="cardkit-", ignore_cleanup_errors=True) as scratch:
        job = Job(deck, diagnostics, draft, Path(scratch), lambda done: reach(done * per_card))
        try:
            planned = _plan(job, options, folder)
            diagnostics.stop_on_error()
            files = _with_pictures(planned, job.scratch, options.jobs, reach)
        except OSError as error:
            if error.filename and not Path(error.filename).is_relative_to(scratch):
                raise
            raise write_error(job.scratch.parent, error) from error
        deliver(files, folder, options.to, diagnostics, is_card_picture if options.to == "tts" else None)
    return [folder / name for name in files]


def _plan(job: "Job", options: _Options, folder: Path) -> "Files":
    from cardkit.output.exports import pictures, singles, tabletop
    from cardkit.output.exports.tuck_box import pages as tuck_box

    def address_of(name: str) -> str:
        if options.base_url:
            return f"{options.base_url.rstrip('/')}/{quote(name)}"
        return tabletop.local_address(folder / name)

    match options.to:
        case "png":
            return pictures.trimmed_pictures(job, options.dpi)
        case "singles":
            return {"singles.pdf": singles.singles_pdf(job)}
        case "tts":
            return tabletop.tabletop_files(job, address_of)
        case "tuckbox":
            return {
                "tuckbox.pdf": tuck_box.tuck_box_pdf(job, options.paper, options.thickness, options.cards)
            }
        case shop:
            return pictures.shop_pictures(job, shop)


def _with_pictures(
    planned: "Files", scratch: Path, jobs: int | None, reach: Callable[[float], None]
) -> Mapping[str, bytes | Path]:
    """Pictures wait on the disk until all are made."""
    from cardkit.output.exports.raster import write_montages

    files: dict[str, bytes | Path] = {}
    montages = {}
    for number, (name, content) in enumerate(planned.items()):
        if isinstance(content, bytes):
            files[name] = content
        else:
            files[name] = path = scratch / f"{number}.png"
            montages[path] = content
    done, total = 0, sum(montage.area for montage in montages.values())
    for area in write_montages(montages, jobs) if montages else ():
        done += area
        reach(_LAYOUT_STEPS + (STEPS - 1 - _LAYOUT_STEPS) * done / total)
    return files
