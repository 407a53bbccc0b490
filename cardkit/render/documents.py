"""Makes the PDFs of a deck, once nothing in it would be wrong on paper."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardkit.catalogue.labels import check_labels
from cardkit.catalogue.model import Card, Deck
from cardkit.catalogue.proofing import check_wordings
from cardkit.catalogue.rulebook import Prose, read_rulebook
from cardkit.layout.faces import Faces
from cardkit.render.calibration import calibration_pages
from cardkit.render.margins import Lettering
from cardkit.render.page import Page
from cardkit.render.pdf import write_pdf
from cardkit.render.rulebook import rulebook_pages
from cardkit.render.sheets import Printing, impose
from cardkit.source.diagnostics import Problems

_PROOF = Printing(paper="a3", backs="duplex", flip="long", offset=(0, 0), gap=0, blanks=False)


@dataclass(frozen=True)
class Printed:
    files: dict[str, bytes]  # by name, the cards first
    pages: int  # of the cards


def proofread(deck: Deck, problems: Problems) -> None:
    """Lays out each card once, both sides, on the largest paper; and the rulebook."""
    _check_texts(deck, problems)
    faces = Faces(deck, problems)
    impose(deck.printed, faces, _PROOF, problems)
    _rulebook(faces, _PROOF.paper, problems)


def print_deck(
    deck: Deck,
    cards: Sequence[Card],
    printing: Printing,
    problems: Problems,
    is_part: bool,
    low_ink: bool,
    draft: bool,
) -> Printed:
    _check_texts(deck, problems)
    faces = Faces(deck, problems, low_ink, draft)
    sheets = impose(cards, faces, printing, problems)
    rules = [] if is_part else _rulebook(faces, printing.paper, problems)
    lettering = Lettering(faces)
    flip = printing.flip if printing.backs == "duplex" else None
    calibration = calibration_pages(sheets[0].size, printing.offset, lettering) if flip and sheets else []
    problems.stop_on_error()

    documents = (
        ("reprint.pdf" if is_part else "cards.pdf", sheets, flip),
        ("rules.pdf", rules, None),
        ("calibration.pdf", calibration, flip),
    )
    files = {
        name: write_pdf(pages, deck.title, deck.language, lettering.base_font, sides)
        for name, pages, sides in documents
        if pages
    }
    return Printed(files, len(sheets))


def _check_texts(deck: Deck, problems: Problems) -> None:
    check_labels(deck, problems)
    check_wordings(deck.wordings, deck, problems)


def _rulebook(faces: Faces, paper: str, problems: Problems) -> list[Page]:
    blocks = read_rulebook(faces.deck, problems)
    check_wordings([block.text for block in blocks or () if isinstance(block, Prose)], faces.deck, problems)
    return rulebook_pages(blocks, faces, paper) if blocks else []
