"""The proof of a translation: each card beside its source, with what is wrong marked as in a draft."""

from cardkit.deck.markup import escape
from cardkit.deck.model import Deck
from cardkit.diagnostics import Diagnostics
from cardkit.graphics.geometry import Box, moved
from cardkit.graphics.inks import BLACK, tint
from cardkit.graphics.shapes import Group, Path, Shape
from cardkit.output.dry_run import check_texts
from cardkit.output.miniatures import cut_edge
from cardkit.output.page import PAPER_SIZES, Page
from cardkit.output.pdf import write_pdf
from cardkit.output.print_sheets.captions import Captions
from cardkit.output.print_sheets.crop_marks import HAIRLINE
from cardkit.template.faces import Face, Faces
from cardkit.template.styles import Style

_PAGE = PAPER_SIZES["a4"].turned()
_MARGIN, _HEADING, _CAPTION, _GAP = 9, 7, 5, 3
_COLUMNS, _ROWS = 2, 2  # of pairs
_LINE = Style(size=8, min_size=4, valign="middle", lines=1)


def proof_pdf(source: Deck, translated: Deck, diagnostics: Diagnostics) -> bytes:
    check_texts(translated, diagnostics)
    before, after = (Faces(deck, diagnostics, draft=True) for deck in (source, translated))
    captions, pairs = Captions(after), []
    backs: set[Face] = set()
    for card in source.printed:
        if twin := translated.cards.get(card.id):
            pairs.append((card.id, before.front(card), after.front(twin)))
            back, twin_back = before.back(card), after.back(twin)
            if back and twin_back and back not in backs:
                backs.add(back)
                pairs.append((f"{card.id} (back)", back, twin_back))
    pairs.sort(key=lambda pair: pair[1] in backs)

    width = (_PAGE.width - 2 * _MARGIN + 2 * _GAP) / _COLUMNS
    height = (_PAGE.height - 2 * _MARGIN - _HEADING) / _ROWS
    starts, pages = range(0, len(pairs), _COLUMNS * _ROWS), []
    for number, start in enumerate(starts, 1):
        heading = f"**{{deck.title}}** · {source.language} | {translated.language} · {number}/{len(starts)}"
        shapes = captions.text(heading, _LINE, Box(_MARGIN, _MARGIN - 2, _PAGE.width - 2 * _MARGIN, _HEADING))
        for index, (caption, *faces) in enumerate(pairs[start : start + _COLUMNS * _ROWS]):
            row, column = divmod(index, _COLUMNS)
            x, y = _MARGIN + column * width, _MARGIN + _HEADING + row * height
            room = Box(x, y, (width - 3 * _GAP) / 2, height - _CAPTION - _GAP)
            scale = min(1, room.width / faces[0].size.width, room.height / faces[0].size.height)
            shapes += captions.text(escape(caption), _LINE, Box(x, y, width - 2 * _GAP, _CAPTION))
            for side, face in enumerate(faces):
                shapes.append(_card(face, x + side * (face.size.width * scale + _GAP), y + _CAPTION, scale))
        pages.append(Page(_PAGE, tuple(shapes)))
    diagnostics.stop_on_error()
    return write_pdf(pages, translated.title, translated.language, captions.base_font)


def _card(face: Face, x: float, y: float, scale: float) -> Shape:
    edge = cut_edge(face.size)
    return Group(
        (Group((face.art,), clip=edge), Path(edge, stroke=tint(BLACK, 0.6), width=HAIRLINE)),
        moved(x, y, scale),
    )
