"""Hashes what is drawn, alike in every process and on every machine."""

from collections.abc import Iterable
from hashlib import sha256
from struct import Struct, pack

from cardkit.graphics.inks import Ink
from cardkit.graphics.outlines import Outline
from cardkit.graphics.shapes import Group, Image, Path, Shape, Text
from cardkit.template.faces import Face
from cardkit.text.fonts import Typeface

_DIGITS = 20
# Sines and sums differ in their last bits between machines. Added to this and cut to single precision,
# a number keeps steps of 0.00003 whatever its size. Decimal rounding is slower, and typed lengths
# often lie exactly between two of its steps.
_SHIFT = 256
_TEXT = Struct("<c4fI").pack
_TRANSFORM = Struct("<c6f").pack


class Fingerprints:
    """Cards share most of their shapes, so each is hashed once. Every code tells its own length."""

    def __init__(self) -> None:
        self._codes: dict[Shape, bytes] = {}
        self._styles: dict[tuple[Typeface, Ink], bytes] = {}
        self._outlines: dict[int, bytes] = {}  # by id; the shapes in `_codes` keep them alive

    def of_face(self, face: Face) -> str:
        # The version stamp is then no change in a rulebook that shows this face, either.
        code = self._codes[face.art] = self._code(face.unstamped)
        return sha256(code + _numbers((face.size.width, face.size.height))).hexdigest()[:_DIGITS]

    def of_shapes(self, shapes: Iterable[Shape]) -> str:
        return self._code(Group(tuple(shapes))).hex()[:_DIGITS]

    def _code(self, shape: Shape) -> bytes:
        try:
            if isinstance(shape, Group):
                code = self._group(shape)
            elif isinstance(shape, Text):
                code = self._text(shape)
            elif isinstance(shape, Path):
                code = self._path(shape)
            else:
                code = _image(shape)
        except OverflowError:  # nested boxes can grow past single precision
            code = b"o" + sha256(ascii(shape).encode()).digest()
        self._codes[shape] = code
        return code

    def _group(self, group: Group) -> bytes:
        known = self._codes.get
        parts = [known(shape) or self._code(shape) for shape in group.shapes]
        if group.transform:
            a, b, c, d, x, y = group.transform
            parts.append(
                _TRANSFORM(b"m", a + _SHIFT, b + _SHIFT, c + _SHIFT, d + _SHIFT, x + _SHIFT, y + _SHIFT)
            )
        if group.clip:
            parts.append(b"c" + self._outline(group.clip))
        return b"g" + sha256(b"".join(parts)).digest()

    def _text(self, text: Text) -> bytes:
        typeface, letters = text.typeface, text.text.encode(errors="replace")
        style = self._styles.get((typeface, text.ink))
        if style is None:
            font = f"{typeface.font.embedded.fontName}{typeface.thicken:d}{typeface.slant:d}"
            style = self._styles[typeface, text.ink] = font.encode() + _numbers(text.ink)
        place = _TEXT(
            b"t", text.x + _SHIFT, text.y + _SHIFT, text.size + _SHIFT, text.tracking + _SHIFT, len(letters)
        )
        return place + style + letters

    def _path(self, path: Path) -> bytes:
        fill, stroke = path.fill or (), path.stroke or ()
        paint = _numbers((len(fill), len(stroke), *fill, *stroke, path.width, *path.dash))
        return b"p" + self._outline(path.outline) + paint

    def _outline(self, outline: Outline) -> bytes:
        code = self._outlines.get(id(outline))
        if code is None:
            verbs = "".join([verb for verb, _ in outline]).encode()
            numbers = _numbers([number for _, numbers in outline for number in numbers])
            code = self._outlines[id(outline)] = sha256(numbers + verbs).digest()
        return code


def _image(image: Image) -> bytes:
    return b"i" + image.bitmap.file_digest + _numbers((*image.bitmap.crop, *image.box))


def _numbers(numbers: Iterable[float]) -> bytes:
    shifted = [number + _SHIFT for number in numbers]
    return pack(f"<I{len(shifted)}f", len(shifted), *shifted)
