"""Reads a deck's rulebook, checks it, and lays it out as pages."""

from dataclasses import dataclass, replace

from cardkit.deck.rulebook import read_rulebook
from cardkit.deck.rulebook_blocks import Block, Figure, PageBreak, Prose, Table
from cardkit.deck.sizes import Size
from cardkit.deck.texts.placeholder_checks import check_wordings
from cardkit.diagnostics import Diagnostics, Message
from cardkit.graphics.geometry import Box, moved
from cardkit.graphics.shapes import Group
from cardkit.output.page import Page
from cardkit.output.paper import PAPER_SIZES, Paper, rulebook_paper
from cardkit.output.rulebook.figures import FigureSetter
from cardkit.output.rulebook.pagination import PAGE_BREAK, Strip, column_width, paginate
from cardkit.output.rulebook.prose import ProseSetter
from cardkit.template.faces import Faces

# A rulebook is always set for A4, and then scaled to its paper, so that it breaks in the same places.
_PAGE = PAPER_SIZES["a4"]
_SIDE_MARGIN = 15
_TOP_MARGIN = 13
_BOTTOM_MARGIN = 19
_TEXT_AREA = Box(
    _SIDE_MARGIN, _TOP_MARGIN, _PAGE.width - 2 * _SIDE_MARGIN, _PAGE.height - _TOP_MARGIN - _BOTTOM_MARGIN
)


@dataclass(frozen=True)
class Rulebook:
    """A rulebook as it was read, and as it is printed. Both lists are empty if the deck has none."""

    blocks: list[Block]
    pages: list[Page]


def lay_out_rulebook(faces: Faces, card_paper: Paper, diagnostics: Diagnostics) -> Rulebook:
    """Returns a deck's rulebook, on the paper that goes with that of its cards."""
    blocks = read_rulebook(faces.deck, diagnostics)
    if not blocks:
        return Rulebook([], [])
    prose_texts = [block.text for block in blocks if isinstance(block, Prose)]
    check_wordings(prose_texts, faces.deck, diagnostics)
    pages = _a4_pages(blocks, faces)
    paper_size = PAPER_SIZES[rulebook_paper(card_paper)]
    if paper_size != _PAGE:
        pages = [_scaled_to(paper_size, page) for page in pages]
    return Rulebook(blocks, pages)


def _a4_pages(blocks: list[Block], faces: Faces) -> list[Page]:
    figures = FigureSetter(faces, _PAGE, _TEXT_AREA.width)
    prose = ProseSetter(figures.drawing.painter)
    strips: list[Strip] = []
    for block in blocks:
        is_in_inner_list = isinstance(block, Prose) and block.level > 1
        if is_in_inner_list and strips:
            strips[-1] = replace(strips[-1], keep_with_next=True)  # an inner list stays with its item
        strips += _strips_of(block, figures, prose)

    contents = paginate(strips, _TEXT_AREA)
    pages = []
    for number, content in enumerate(contents, 1):
        background = figures.whole_page("page", {"page": number, "pages": len(contents)})
        pages.append(Page(_PAGE, (background, *content.shapes), tuple(content.bookmarks)))
    needs_draft_mark = faces.log.report(figures.drawing.pending, Message("the rulebook"))
    if needs_draft_mark:
        mark = figures.whole_page("draft-mark", {})
        pages = [replace(page, shapes=(*page.shapes, mark)) for page in pages]
    return pages


def _strips_of(block: Block, figures: FigureSetter, prose: ProseSetter) -> list[Strip]:
    match block:
        case PageBreak():
            return [PAGE_BREAK]
        case Table():
            return prose.table(block, _TEXT_AREA.width)
        case Figure():
            return figures.figure(block)
        case Prose(role="title" | "heading"):
            return [figures.heading(block)]
        case Prose(role="subheading"):
            return [prose.subheading(block, column_width(_TEXT_AREA))]
        case Prose(role="note"):
            return prose.note(block, column_width(_TEXT_AREA))
        case Prose():
            return prose.paragraph(block, column_width(_TEXT_AREA))


def _scaled_to(paper: Size, page: Page) -> Page:
    box = Box(0, 0, paper.width, paper.height).fitted(page.size.width, page.size.height)
    placement = moved(box.x, box.y, box.width / page.size.width)
    return Page(paper, (Group(page.shapes, placement),), page.bookmarks)
