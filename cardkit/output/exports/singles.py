"""One PDF for a copy shop: a card a page, every copy, each face followed by its back."""

from cardkit.deck.sizes import Size
from cardkit.files.units import MILLIMETRES
from cardkit.graphics.geometry import Transform
from cardkit.graphics.shapes import Group
from cardkit.output.exports.bleed import Bleeder
from cardkit.output.exports.card_sides import Job, checked_faces
from cardkit.output.page import Page
from cardkit.output.pdf import write_pdf
from cardkit.output.print_sheets.captions import Captions

_BLEED = MILLIMETRES["in"] / 8


def singles_pdf(job: Job) -> bytes:
    """Pages of one size stay together, and all are upright, so that one duplex setting suits them all."""
    deck, faces, bleeder = job.deck, checked_faces(job), Bleeder(_BLEED, job.diagnostics)
    has_backs = any(card.back for card in deck.printed)
    by_size: dict[Size, list[Page]] = {}
    for done, card in enumerate(deck.printed, 1):
        front, back = _upright(bleeder.page(faces.front(card), card), is_back=False), faces.back(card)
        # A blank page keeps the faces on odd pages.
        behind = _upright(bleeder.page(back, card), is_back=True) if back else Page(front.size, ())
        by_size.setdefault(front.size, []).extend(([front, behind] if has_backs else [front]) * card.copies)
        job.laid_out(done)
    font = Captions(faces).base_font
    job.diagnostics.stop_on_error()
    pages = [page for same in by_size.values() for page in same]
    return write_pdf(pages, deck.title, deck.language, font, "long" if has_backs else None, _BLEED)


def _upright(page: Page, is_back: bool) -> Page:
    """The two sides turn opposite ways, so that their tops meet at one edge of the card."""
    size = page.size
    if size.width <= size.height:
        return page
    turn = Transform(0, -1, 1, 0, 0, size.width) if is_back else Transform(0, 1, -1, 0, size.height, 0)
    return Page(size.turned(), (Group(page.shapes, turn),))
