"""Sizes a tuck box to its deck, and lays it on one sheet or two."""

from bisect import bisect_left
from dataclasses import dataclass
from math import ceil

from cardkit.deck.sizes import Size
from cardkit.diagnostics import DeckError, deck_error, whole_file
from cardkit.graphics.geometry import Box, between
from cardkit.graphics.shapes import placed
from cardkit.output.exports.card_sides import Job, checked_faces, each_card
from cardkit.output.exports.tuck_box.artwork import BoxArt
from cardkit.output.exports.tuck_box.net import ONE_PIECE, TWO_PIECES, Inside, Piece, piece
from cardkit.output.page import PAPER_SIZES, Page
from cardkit.output.pdf import write_pdf
from cardkit.output.print_sheets.captions import Captions
from cardkit.output.print_sheets.grid import (
    CAPTION_HEIGHT,
    CAPTION_PLACES,
    PRINTER_MARGIN,
    CaptionPlace,
    Grid,
)

_CAPTION_ROOM = PRINTER_MARGIN + CAPTION_HEIGHT + 2


@dataclass(frozen=True)
class _Sheet:
    piece: Piece
    page: Size
    caption: CaptionPlace

    @property
    def room(self) -> Box:
        left = _CAPTION_ROOM if self.caption == "side" else PRINTER_MARGIN
        below = _CAPTION_ROOM if self.caption == "bottom" else PRINTER_MARGIN
        return between(left, PRINTER_MARGIN, self.page.width - PRINTER_MARGIN, self.page.height - below)

    @property
    def fits(self) -> bool:
        return self.piece.box.width <= self.room.width and self.piece.box.height <= self.room.height


def tuck_box_pdf(job: Job, paper: str, thickness: float, cards: int | None) -> bytes:
    """For the widest and the tallest of the deck's cards, standing upright."""
    deck, faces = job.deck, checked_faces(job)
    sizes = {front.size.oriented("upright") for _, front, _ in each_card(job, faces.log)}
    card = Size(max(size.width for size in sizes), max(size.height for size in sizes))
    cards = cards or sum(each.copies for each in deck.printed)
    inside = Inside.around(card, cards, thickness)
    sheets = _lay_out(inside, paper)
    if not sheets:
        raise _too_big(job, card, cards, thickness, paper)

    art, captions, pages = BoxArt(faces, inside), Captions(faces), []
    for number, sheet in enumerate(sheets, 1):
        (x, y), (from_x, from_y) = sheet.room.centre, sheet.piece.box.centre
        grid = Grid(sheet.page, card, columns=1, rows=1, gap=0, caption=sheet.caption, fold=None)
        caption = captions.caption(grid, "sheet-fronts", number, len(sheets))
        pages.append(Page(sheet.page, (placed([art.dress(sheet.piece)], x - from_x, y - from_y), caption)))
    job.diagnostics.stop_on_error()
    return write_pdf(pages, deck.title, deck.language, captions.base_font)


def _lay_out(inside: Inside, paper: str) -> list[_Sheet]:
    """In as few pieces as fit, all on paper that lies the same way. Empty if none do."""
    for pieces in (ONE_PIECE, TWO_PIECES):
        for page in (PAPER_SIZES[paper], PAPER_SIZES[paper].turned()):
            for caption in CAPTION_PLACES:
                sheets = [_Sheet(piece(inside, walls), page, caption) for walls in pieces]
                if all(sheet.fits for sheet in sheets):
                    return sheets
    return []


def _too_big(job: Job, card: Size, cards: int, thickness: float, paper: str) -> DeckError:
    def overflows(count: int, paper: str) -> bool:
        return not _lay_out(Inside.around(card, count, thickness), paper)

    most = bisect_left(range(1, cards), True, key=lambda count: overflows(count, paper))
    remedies = [] if overflows(cards, "a3") else ["use --paper a3"]
    if most:
        boxes = ceil(cards / most)
        remedies.append(f"make a smaller box with --cards {ceil(cards / boxes)}, and print it {boxes} times")
    elif not remedies and not overflows(1, "a3"):
        remedies.append("use --paper a3, with --cards for a part of the deck")
    message = f"a box for {cards} cards of {card} does not fit on {paper} paper, even in two pieces"
    place = whole_file(job.deck.file)
    return deck_error("paper", place, message, "; or ".join(remedies) or "use a smaller size of card")
