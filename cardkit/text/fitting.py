"""Breaks words into lines, finds the size at which they fit, and places them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from cardkit.deck.sizes import POINT
from cardkit.graphics.geometry import Box
from cardkit.graphics.inks import Ink
from cardkit.graphics.shapes import Shape, Text
from cardkit.template.styles import Style
from cardkit.text.fonts import USUAL_CAP_HEIGHT
from cardkit.text.words import ICON_EMS, Piece, Word, Words

DrawIcon = Callable[[str, Box], Shape | None]

_SHRINK_STEP = 0.25 * POINT
_ASCENT = 0.8  # of an em, from a line's top to its baseline
_SLACK = 1e-6
_FILLED = 0.88  # of a line, where words wrap


@dataclass(slots=True)
class Line:
    """Measures are in ems. `top` is from the top of the first line."""

    words: list[Word]
    width: float
    top: float
    indent: float = 0
    bullet: str | None = None  # an icon that hangs in the indent


class Fit(NamedTuple):
    lines: list[Line]
    size: float
    too_wide: Word | None
    too_long: bool


def break_lines(words: Words, style: Style, room: float) -> list[Line]:
    lines: list[Line] = []
    top = 0.0
    for paragraph in words.paragraphs:
        bullet, indent = None, 0.0
        if style.hang and len(paragraph) > 1 and [piece.typeface for piece in paragraph[0].pieces] == [None]:
            bullet, indent, paragraph = paragraph[0].pieces[0].text, style.hang, paragraph[1:]
        broken = _break(paragraph, room - indent)
        if style.balance and len(broken) > 1:
            broken = _balanced(paragraph, room - indent, broken)
        for number, line in enumerate(broken):
            line.top, line.indent, line.bullet = top, indent, None if number else bullet
            top += style.leading
        lines += broken
        top += style.gap if broken else style.leading / 2
    return lines


def fit(words: Words, style: Style, box: Box, largest: float, smallest: float) -> Fit:
    """The largest size that fits; failing that, the smallest."""
    size = largest
    ragged = replace(style, balance=False) if style.balance else style  # as many lines, found sooner
    while True:
        room = box.width / size
        lines = break_lines(words, ragged, room)
        wide = next((line.words[0] for line in lines if line.indent + line.width > room + _SLACK), None)
        excess = (lines[-1].top + 1) * size / (box.height + _SLACK) if lines else 0
        if size <= smallest and len(lines) == 1:
            excess *= _ASCENT  # a label's descenders may leave its box, sooner than the card be refused
        too_long = excess > 1 or len(lines) > (style.lines or len(lines))
        if size <= smallest or not (wide or too_long):
            if style.balance and len(lines) > 1:
                lines = break_lines(words, style, room)
            return Fit(lines, size, wide, too_long)
        # Height falls no faster than the square of the size, so far too long a text can skip ahead.
        size = max(smallest, size * 0.8 if excess > 3 else size - max(_SHRINK_STEP, size / 40))


def height_of(words: Words, style: Style, width: float, size: float) -> float:
    lines = break_lines(words, replace(style, balance=False), width / size)
    return (lines[-1].top + 1) * size if lines else 0


def letters_that_fit(words: Words, style: Style, box: Box, size: float) -> int:
    """Roughly, of letters as wide as these."""
    pieces = [
        piece
        for paragraph in words.paragraphs
        for word in paragraph
        for piece in word.pieces
        if piece.typeface
    ]
    letter = sum(piece.width for piece in pieces) / (sum(len(piece.text) for piece in pieces) or 1) or 0.5
    lines = max(1, int((box.height / size - 1) / style.leading) + 1)
    lines = min(lines, style.lines or lines)
    return int(box.width / size / letter * lines * (1 if lines == 1 else _FILLED))


def place_lines(fitted: Fit, style: Style, box: Box, ink: Ink, draw_icon: DrawIcon) -> list[Shape]:
    if not fitted.lines:
        return []
    size, span = fitted.size, fitted.lines[-1].top * fitted.size
    if style.valign == "top":
        baseline = box.y + _ASCENT * size
    elif style.valign == "bottom":
        baseline = box.bottom - (1 - _ASCENT) * size - span
    else:  # capitals and figures, which the eye centres, rather than the font's whole height
        baseline = box.centre[1] + (_cap_height(fitted.lines[0]) * size - span) / 2
    shapes: list[Shape] = []
    for line in fitted.lines:
        shapes += place_line(line, style, box._replace(y=baseline + line.top * size), size, ink, draw_icon)
    return shapes


def place_line(line: Line, style: Style, box: Box, size: float, ink: Ink, draw_icon: DrawIcon) -> list[Shape]:
    """`box.y` is the baseline."""
    spare = box.width - (line.indent + line.width - style.tracking) * size
    x = box.x + line.indent * size + spare * {"left": 0, "centre": 0.5, "right": 1}[style.align]
    shapes: list[Shape | None] = []
    if line.bullet:
        side = line.indent * size * 0.74
        shapes.append(draw_icon(line.bullet, Box(box.x, box.y - 0.82 * size, side, side)))
    for (typeface, scale), run in groupby(_pieces(line), key=lambda piece: (piece.typeface, piece.scale)):
        if typeface is None:
            for icon in run:
                shapes.append(
                    draw_icon(icon.text, Box(x, box.y - 0.92 * size, ICON_EMS * size, ICON_EMS * size))
                )
                x += icon.width * size
        else:
            pieces = list(run)
            text, width = "".join(piece.text for piece in pieces), size * sum(piece.width for piece in pieces)
            shapes.append(Text(x, box.y, text, typeface, size * scale, ink, style.tracking, width))
            x += width
    return [shape for shape in shapes if shape]


def _break(paragraph: list[Word], room: float) -> list[Line]:
    lines: list[Line] = []
    for word in paragraph:
        more = word.width + (word.space.width if word.space else 0)
        if lines and lines[-1].width + more + (word.hyphen.width if word.hyphen else 0) <= room + _SLACK:
            lines[-1].words.append(word)
            lines[-1].width += more
        else:
            lines.append(Line([word], word.width, 0))
    for line in lines:
        line.width += hyphen.width if (hyphen := line.words[-1].hyphen) else 0
    return lines


def _balanced(paragraph: list[Word], room: float, lines: list[Line]) -> list[Line]:
    """As many lines, as even as they can be."""
    too_narrow = room / 2
    for _ in range(5):
        middle = (too_narrow + room) / 2
        narrower = _break(paragraph, middle)
        if len(narrower) == len(lines):
            room, lines = middle, narrower
        else:
            too_narrow = middle
    return lines


def _pieces(line: Line) -> list[Piece]:
    pieces = []
    for number, word in enumerate(line.words):
        if number and word.space:
            pieces.append(word.space)
        pieces += word.pieces
    return [*pieces, hyphen] if (hyphen := line.words[-1].hyphen) else pieces


def _cap_height(line: Line) -> float:
    heights = (piece.typeface.font.cap_height for piece in _pieces(line) if piece.typeface)
    return next(heights, USUAL_CAP_HEIGHT)
