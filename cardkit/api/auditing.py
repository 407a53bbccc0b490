"""Audits a deck, or a physical box of it."""

from pathlib import Path

from cardkit.api.decks import Location, absolute, open_deck
from cardkit.auditing.audit import audit_deck, expected_copies
from cardkit.auditing.box import BOX_FILE, Box, read_box
from cardkit.auditing.counting_sheet import counting_sheet
from cardkit.auditing.results import AuditResult
from cardkit.deck.model import Deck
from cardkit.diagnostics import Diagnostics, collecting_diagnostics, deck_error, whole_file
from cardkit.files.reading import optional_file
from cardkit.files.snapshots import Snapshot
from cardkit.files.writing import write_files


def audit(
    deck: Location | None = None,
    *,
    against: Location | None = None,
    counted: Location | None = None,
    packs: int = 1,
    lang: str | None = None,
) -> AuditResult:
    """Compares the catalogue, or the counting sheet `counted`, with the deck's box.yaml or with `against`.

    Differences are in the result. A file that cannot be read raises DeckError.
    """
    with collecting_diagnostics() as diagnostics:
        opened, box = _open(deck, lang, against, packs, diagnostics)
        return audit_deck(opened, box, absolute(counted) if counted else None, packs, diagnostics)


def write_counting_sheet(
    file: Location,
    deck: Location | None = None,
    *,
    against: Location | None = None,
    packs: int = 1,
    lang: str | None = None,
) -> Path:
    """Writes a CSV file to fill in and give to `audit` as `counted`. It never replaces a file."""
    path = absolute(file)
    with collecting_diagnostics() as diagnostics:
        if path.exists():
            hint = "choose another name, or give it to --counted if it is filled in"
            raise deck_error(
                "exists", whole_file(path), "this file already exists, and may hold your counts", hint
            )
        if path.suffix.lower() != ".csv":
            raise deck_error(
                "file-name", whole_file(path), "a counting sheet is a CSV file", "end its name with .csv"
            )
        opened, box = _open(deck, lang, against, packs, diagnostics)
        diagnostics.stop_on_error()
        write_files({path: counting_sheet(opened, expected_copies(opened, box, packs))}, as_read=Snapshot())
    return path


def _open(
    deck: Location | None, lang: str | None, against: Location | None, packs: int, diagnostics: Diagnostics
) -> tuple[Deck, Box | None]:
    if packs < 1:
        raise ValueError("packs must be 1 or more")
    opened = open_deck(deck, lang, diagnostics)
    path = absolute(against) if against else optional_file(opened.folder, BOX_FILE)
    box = read_box(path, diagnostics) if path else None
    if not opened.is_whole or box is None:
        diagnostics.stop_on_error()
    return opened, box
