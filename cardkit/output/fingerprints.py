"""Hashes what is drawn, so that a later build can tell which cards look different.

Users keep these hashes in .last-build.json. If the bytes that are hashed ever change, every user is told to
reprint a whole deck. So each shape's encoding is spelled out here, value by value:

    path    "p", the outline's hash, the fill, the stroke, the line's width and its dashes
    text    "t", x, y, size and tracking, the font file's checksum, thickening and slant, the ink, the letters
    image   "i", the picture file's digest, the part of it that shows, and its box
    group   "g" and the hash of: its shapes' encodings in order, "m" and its transform, "c" and its clip,
            "e" and its effect
    effect  "o" and an opacity; "u" and an outer stroke's ink and width; "s" and a shadow's ink, opacity,
            offset and blur; "linear" or "radial" and a gradient's placement and stops
    face    its art without the version stamp, and its width and height; unless it is a plain rectangle,
            its shape's name and its corner radius too

Nothing else counts: not the names of classes or fields, not the layer that drew a shape. How shapes
are nested in groups does count. Every encoding tells its own length, so that two
different lists of shapes never give the same bytes. These are alike in every process and on every machine.
"""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from struct import pack
from typing import TYPE_CHECKING

from cardkit.graphics.inks import Ink
from cardkit.graphics.outlines import Outline
from cardkit.graphics.shapes import Group, Image, Path, Shape, Text
from cardkit.template.cuts import Cut
from cardkit.template.faces import Face
from cardkit.text.emoji import AS_EMOJI, AS_TEXT
from cardkit.text.fonts import Typeface

if TYPE_CHECKING:
    from cardkit.graphics.effects import Effect

_DIGITS = 20
# Sines and sums differ in their last bits between machines. Added to this and cut to single precision,
# a number keeps steps of 0.00003 whatever its size. Decimal rounding is slower, and typed lengths
# often lie exactly between two of its steps.
_SHIFT = 256


class Fingerprints:
    """Hashes faces and shapes. Cards share most of their shapes, so it remembers each one's encoding."""

    def __init__(self) -> None:
        self._encodings: dict[Shape, bytes] = {}
        self._text_styles: dict[tuple[Typeface, Ink], bytes] = {}
        self._outline_hashes: dict[int, bytes] = {}  # by id; the shapes in `_encodings` keep them alive

    def of_face(self, face: Face) -> str:
        """Returns the hash of a face without its version stamp, which is no reason to print it again."""
        encoding = self._encode(face.unstamped)
        # The stamp is then no change in a rulebook that shows this face, either.
        self._encodings[face.art] = encoding
        return _face_hash(encoding, face.cut)

    def of_stamped_face(self, face: Face) -> str:
        """Returns the hash of a face just as it is printed, with any version stamp."""
        return _face_hash(self._encode(face.art), face.cut)

    def of_shapes(self, shapes: Iterable[Shape]) -> str:
        """Returns the hash of some shapes, such as those of a rulebook's pages."""
        return self._encode(Group(tuple(shapes))).hex()[:_DIGITS]

    def _encode(self, shape: Shape) -> bytes:
        if isinstance(shape, Group):
            encoding = self._encode_group(shape)
        elif isinstance(shape, Text):
            encoding = self._encode_text(shape)
        elif isinstance(shape, Path):
            encoding = self._encode_path(shape)
        else:
            encoding = _encode_image(shape)
        self._encodings[shape] = encoding
        return encoding

    def _encode_group(self, group: Group) -> bytes:
        parts = []
        for shape in group.shapes:
            encoding = self._encodings.get(shape)
            if encoding is None:
                encoding = self._encode(shape)
            parts.append(encoding)
        if group.transform:
            matrix = group.transform
            parts.append(b"m" + _numbers((matrix.a, matrix.b, matrix.c, matrix.d, matrix.x, matrix.y)))
        if group.clip:
            parts.append(b"c" + self._outline_hash(group.clip))
        if group.effect:
            parts.append(b"e" + _encode_effect(group.effect))
        return b"g" + sha256(b"".join(parts)).digest()

    def _encode_text(self, text: Text) -> bytes:
        # The selectors only choose a sign's font, which counts by itself.
        letters = text.text.replace(AS_TEXT, "").replace(AS_EMOJI, "").encode(errors="replace")
        position = _numbers((text.x, text.y, text.size, text.tracking))
        return b"t" + position + _count(len(letters)) + self._text_style(text.typeface, text.ink) + letters

    def _text_style(self, typeface: Typeface, ink: Ink) -> bytes:
        style = self._text_styles.get((typeface, ink))
        if style is None:
            font_checksum = typeface.font.checksum
            font = f"{font_checksum}{typeface.thicken:d}{typeface.slant:d}"
            style = font.encode() + _counted_numbers(_channels(ink))
            self._text_styles[typeface, ink] = style
        return style

    def _encode_path(self, path: Path) -> bytes:
        fill = _channels(path.fill)
        stroke = _channels(path.stroke)
        paint = _counted_numbers((len(fill), len(stroke), *fill, *stroke, path.width, *path.dash))
        return b"p" + self._outline_hash(path.outline) + paint

    def _outline_hash(self, outline: Outline) -> bytes:
        digest = self._outline_hashes.get(id(outline))
        if digest is None:
            verbs = ""
            coordinates: list[float] = []
            for segment in outline:
                verbs += segment.verb
                coordinates += segment.coordinates
            digest = sha256(_counted_numbers(coordinates) + verbs.encode()).digest()
            self._outline_hashes[id(outline)] = digest
        return digest


def _face_hash(art_encoding: bytes, cut: Cut) -> str:
    encoding = art_encoding + _counted_numbers((cut.size.width, cut.size.height))
    if not cut.is_plain:
        encoding += cut.shape.encode() + _counted_numbers((cut.corner_radius,))
    return sha256(encoding).hexdigest()[:_DIGITS]


def _encode_image(image: Image) -> bytes:
    crop = image.bitmap.crop
    box = image.box
    frames = (crop.x, crop.y, crop.width, crop.height, box.x, box.y, box.width, box.height)
    return b"i" + image.bitmap.file_digest + _counted_numbers(frames)


def _encode_effect(effect: "Effect") -> bytes:
    from cardkit.graphics.effects import Gradient, Opacity, OuterStroke, Shadow

    match effect:
        case Opacity():
            return b"o" + _numbers((effect.share,))
        case OuterStroke():
            return b"u" + _numbers((*effect.ink, effect.width))
        case Shadow():
            return b"s" + _numbers((*effect.ink, effect.opacity, effect.right, effect.down, effect.blur))
        case Gradient():
            numbers = list(effect.placement)
            for stop in effect.stops:
                numbers += (stop.position, *stop.ink, stop.opacity)
            return effect.kind.encode() + _counted_numbers(numbers)


def _channels(ink: Ink | None) -> tuple[float, ...]:
    if ink is None:
        return ()
    return (ink.red, ink.green, ink.blue)


def _counted_numbers(numbers: Sequence[float]) -> bytes:
    return _count(len(numbers)) + _numbers(numbers)


def _count(count: int) -> bytes:
    return count.to_bytes(4, "little")


def _numbers(numbers: Sequence[float]) -> bytes:
    shifted = [number + _SHIFT for number in numbers]
    try:
        return pack(f"<{len(shifted)}f", *shifted)
    except OverflowError:  # nested boxes can grow past single precision
        return pack(f"<{len(shifted)}d", *shifted)
