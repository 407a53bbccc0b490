"""Makes one PDF for a copy shop: a card a page, every copy, and each face followed by its back."""

from cardkit.deck.model import Card
from cardkit.deck.sizes import Size
from cardkit.files.units import MILLIMETRES
from cardkit.graphics.geometry import Transform
from cardkit.graphics.shapes import Group, placed
from cardkit.output.cut_lines import cut_line
from cardkit.output.exports.bleed import BleedAdder
from cardkit.output.exports.job import ExportJob
from cardkit.output.page import Page
from cardkit.output.paper import Flip
from cardkit.output.pdf.document import write_pdf
from cardkit.template.cuts import Cut
from cardkit.template.faces import Faces
from cardkit.template.looking_ahead import looking_ahead

_BLEED = MILLIMETRES["in"] / 8


def singles_pdf(job: ExportJob) -> bytes:
    """Returns the PDF. Pages of one size stay together, and all are upright, to suit one duplex setting."""
    deck = job.deck
    cards = job.copies
    bleed_adder = BleedAdder(_BLEED, job.diagnostics)
    has_backs = any(card.back for card in cards)
    pages_by_size: dict[Size, list[Page]] = {}
    for number, card in enumerate(looking_ahead(list(cards), job.faces, has_backs, job.processes), 1):
        one_copy = _pages_of(card, job.faces, bleed_adder, has_backs)
        pages_by_size.setdefault(one_copy[0].size, []).extend(one_copy * job.copies[card])
        job.progress.cards_laid_out(number, len(cards))
    job.diagnostics.stop_on_error()

    pages = []
    for same_size in pages_by_size.values():
        pages += same_size
    flip: Flip | None = "long" if has_backs else None
    return write_pdf(pages, deck.title, deck.language, flip, _BLEED)


def _pages_of(card: Card, faces: Faces, bleed_adder: BleedAdder, deck_has_backs: bool) -> list[Page]:
    front = faces.front(card)
    front_page = _upright(_with_cut_line(bleed_adder.page_of(front, card), front.cut), is_back=False)
    if not deck_has_backs:
        return [front_page]
    back = faces.back(card)
    if back is None:
        return [front_page, Page(front_page.size, ())]  # a blank page keeps the faces on odd pages
    return [front_page, _upright(bleed_adder.page_of(back, card), is_back=True)]


def _with_cut_line(page: Page, cut: Cut) -> Page:
    """A page's TrimBox can only say where a plain rectangle is cut."""
    if cut.is_plain:
        return page
    return Page(page.size, (*page.shapes, placed(cut_line(cut), _BLEED, _BLEED)))


def _upright(page: Page, is_back: bool) -> Page:
    """The two sides turn opposite ways, so that their tops meet at one edge of the card."""
    size = page.size
    if size.width <= size.height:
        return page
    clockwise = Transform(0, 1, -1, 0, size.height, 0)
    anticlockwise = Transform(0, -1, 1, 0, 0, size.width)
    turn = anticlockwise if is_back else clockwise
    return Page(size.turned(), (Group(page.shapes, turn),))
