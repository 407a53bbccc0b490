"""Lays a deck out without printing it, to find what would be wrong on paper."""

from cardkit.deck.labels import check_labels
from cardkit.deck.model import Deck
from cardkit.deck.placeholder_checks import check_translation, check_wordings
from cardkit.deck.rulebook import Prose, read_rulebook
from cardkit.diagnostics import Diagnostics
from cardkit.output.page import Page
from cardkit.output.print_sheets.imposition import Printing, impose
from cardkit.output.rulebook.pages import rulebook_pages
from cardkit.template.errors import DrawingReport
from cardkit.template.faces import Faces

_AT_A_TIME = 500  # cards, whose faces are then let go
_PROOF = Printing(paper="a3", backs="duplex", flip="long", offset=(0, 0), gap=0, blanks=False)


def check_printing(
    deck: Deck, diagnostics: Diagnostics, draft: bool = False, rooms: dict[str, int] | None = None
) -> None:
    """Each card once, both sides, on the largest paper; and the rulebook."""
    check_texts(deck, diagnostics)
    cards, log = deck.printed, DrawingReport(diagnostics, deck.language, draft)
    for start in range(0, len(cards) or 1, _AT_A_TIME):
        faces = Faces(deck, diagnostics, rooms=rooms, log=log)
        impose(cards[start : start + _AT_A_TIME], faces, _PROOF, diagnostics)
    checked_rulebook(faces, _PROOF.paper, diagnostics)


def check_texts(deck: Deck, diagnostics: Diagnostics) -> None:
    check_labels(deck, diagnostics)
    check_wordings(deck.wordings, deck, diagnostics)
    check_translation(deck, diagnostics)


def checked_rulebook(faces: Faces, paper: str, diagnostics: Diagnostics) -> list[Page]:
    blocks = read_rulebook(faces.deck, diagnostics)
    check_wordings(
        [block.text for block in blocks or () if isinstance(block, Prose)], faces.deck, diagnostics
    )
    return rulebook_pages(blocks, faces, paper) if blocks else []
