"""Makes the PDFs of a deck, once nothing in it would be wrong on paper."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardkit.deck.model import Card, Deck
from cardkit.diagnostics import Diagnostics
from cardkit.output.dry_run import check_texts, checked_rulebook
from cardkit.output.last_build import BuildRecord, record_build
from cardkit.output.pdf import write_pdf
from cardkit.output.print_sheets.calibration import calibration_pages
from cardkit.output.print_sheets.captions import Captions
from cardkit.output.print_sheets.imposition import Printing, check_shared_cuts, impose
from cardkit.template.faces import Faces

REPRINT_FILE = "reprint.pdf"


@dataclass(frozen=True)
class Printed:
    files: dict[str, bytes]  # by name, the cards first
    pages: int  # of the cards
    record: BuildRecord | None  # of a whole deck that is no draft


def print_deck(
    deck: Deck,
    cards: Sequence[Card],
    printing: Printing,
    diagnostics: Diagnostics,
    is_part: bool,
    low_ink: bool,
    draft: bool,
) -> Printed:
    check_texts(deck, diagnostics)
    faces = Faces(deck, diagnostics, low_ink, draft)
    sheets = impose(cards, faces, printing, diagnostics)
    check_shared_cuts(cards, faces, printing, diagnostics)
    rules = [] if is_part else checked_rulebook(faces, printing.paper, diagnostics)
    captions = Captions(faces)
    flip = printing.flip if printing.backs == "duplex" else None
    calibration = calibration_pages(sheets[0].size, printing.offset, captions) if flip and sheets else []
    diagnostics.stop_on_error()

    documents = (
        (REPRINT_FILE if is_part else "cards.pdf", sheets, flip),
        ("rules.pdf", rules, None),
        ("calibration.pdf", calibration, flip),
    )
    files = {
        name: write_pdf(pages, deck.title, deck.language, captions.base_font, sides)
        for name, pages, sides in documents
        if pages
    }
    has_backs = printing.backs != "none"
    record = None if is_part or draft else record_build(faces, rules, printing.paper, has_backs)
    return Printed(files, len(sheets), record)
