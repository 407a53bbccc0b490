"""Makes the proof of a translation: each card beside its source, with what is wrong marked as in a draft."""

from dataclasses import dataclass

from cardkit.deck.checks import check_contents
from cardkit.deck.model import Deck
from cardkit.deck.texts.markup import escape
from cardkit.diagnostics import Diagnostics, Message, in_words
from cardkit.graphics.geometry import Box, moved
from cardkit.graphics.inks import BLACK, tint
from cardkit.graphics.shapes import Shape
from cardkit.output.miniatures import cut_out
from cardkit.output.page import HAIRLINE, Page
from cardkit.output.page_text import PageTextSetter
from cardkit.output.paper import PAPER_SIZES
from cardkit.output.pdf.document import write_pdf
from cardkit.template.faces import Face, Faces
from cardkit.template.styles import Style

_PAGE = PAPER_SIZES["a4"].turned()
_MARGIN = 9
_HEADING_HEIGHT = 7
_CAPTION_HEIGHT = 5
_GAP = 3
_HEADING_BOX = Box(_MARGIN, _MARGIN - 2, _PAGE.width - 2 * _MARGIN, _HEADING_HEIGHT)

# Each cell of a page holds one pair of cards, under a caption.
_COLUMNS = 2
_ROWS = 2
_CELL_WIDTH = (_PAGE.width - 2 * _MARGIN + 2 * _GAP) / _COLUMNS
_CELL_HEIGHT = (_PAGE.height - 2 * _MARGIN - _HEADING_HEIGHT) / _ROWS

_TEXT_STYLE = Style(size=8, min_size=4, valign="middle", lines=1)
_EDGE_INK = tint(BLACK, 0.6)


@dataclass(frozen=True)
class _Pair:
    """One side of a card, in both languages."""

    caption: str
    source: Face
    translated: Face


def proof_pdf(source: Deck, translated: Deck, diagnostics: Diagnostics) -> bytes:
    """Returns a PDF that shows each side of each card beside its translation."""
    check_contents(translated, diagnostics)
    source_faces = Faces(source, diagnostics, draft=True)
    translated_faces = Faces(translated, diagnostics, draft=True)
    setter = PageTextSetter(translated_faces)
    pairs = _pairs(source_faces, translated_faces)

    per_page = _COLUMNS * _ROWS
    starts = range(0, len(pairs), per_page)
    pages = []
    for number, start in enumerate(starts, 1):
        heading = f"**{{deck.title}}** · {source.language} | {translated.language} · {number}/{len(starts)}"
        shapes = setter.typeset(heading, setter.at_the_left(_TEXT_STYLE), _HEADING_BOX)
        for cell, pair in enumerate(pairs[start : start + per_page]):
            shapes += _draw_pair(pair, cell, setter)
        pages.append(Page(_PAGE, tuple(shapes)))
    diagnostics.stop_on_error()
    return write_pdf(pages, translated.title, translated.language)


def _pairs(source: Faces, translated: Faces) -> list[_Pair]:
    """The fronts come first, and then each different back once."""
    pairs = []
    backs: set[Face] = set()
    for card in source.deck.printed:
        translated_card = translated.deck.cards.get(card.id)
        if translated_card is None:
            continue
        pairs.append(_Pair(card.id, source.front(card), translated.front(translated_card)))
        back = source.back(card)
        translated_back = translated.back(translated_card)
        if back and translated_back and back not in backs:
            # A proof is a report and no part of the deck, so this is in cardkit's own language.
            caption = in_words(Message("{card} (back)", card=card.id))
            pairs.append(_Pair(caption, back, translated_back))
            backs.add(back)
    # A card that serves as another's back is shown among the backs.
    front_pairs = [pair for pair in pairs if pair.source not in backs]
    back_pairs = [pair for pair in pairs if pair.source in backs]
    return front_pairs + back_pairs


def _draw_pair(pair: _Pair, cell: int, setter: PageTextSetter) -> list[Shape]:
    row, column = divmod(cell, _COLUMNS)
    left = _MARGIN + column * _CELL_WIDTH
    top = _MARGIN + _HEADING_HEIGHT + row * _CELL_HEIGHT
    caption_box = Box(left, top, _CELL_WIDTH - 2 * _GAP, _CAPTION_HEIGHT)
    shapes = setter.typeset(escape(pair.caption), setter.at_the_left(_TEXT_STYLE), caption_box)

    widest = (_CELL_WIDTH - 3 * _GAP) / 2
    tallest = _CELL_HEIGHT - _CAPTION_HEIGHT - _GAP
    scale = min(1, widest / pair.source.size.width, tallest / pair.source.size.height)
    for position, face in enumerate((pair.source, pair.translated)):
        x = left + position * (face.size.width * scale + _GAP)
        placement = moved(x, top + _CAPTION_HEIGHT, scale)
        shapes.append(cut_out([face.art], face.cut, placement, _EDGE_INK, HAIRLINE))
    return shapes
