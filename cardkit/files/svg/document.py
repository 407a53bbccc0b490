"""Reads an SVG together with the pictures that it embeds or links to.

The renderer would open any address that it met. So every link is taken out here, but for those to the SVG's
own elements. A picture is read only from within the deck, and is written back as data.
"""

import base64
import hashlib
import io
import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element, tostring

from PIL import Image

from cardkit.diagnostics import DeckError, Message, quoted, whole_file
from cardkit.files import limits
from cardkit.files.file_types import is_svg
from cardkit.files.finding import find_inside
from cardkit.files.svg.errors import SIMPLIFY, SvgError, reaches_outside
from cardkit.files.svg.parsing import SVG_NAMESPACE, Totals, parse_svg

_RASTER_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
_SCHEME = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:")
_FILE_SCHEME = re.compile(r"^file://(/(?=[a-zA-Z]:))?")  # on Windows, a drive follows the third slash
# If no element has that id, the renderer takes it for a file's name. So it must not look like a path.
_PLAIN_ID = re.compile(r"#[\w-][\w.-]*")


@dataclass(frozen=True)
class Raster:
    """A picture made of pixels, within an SVG."""

    content: bytes
    media_type: str

    def open(self) -> Image.Image:
        """Opens the picture without decoding it."""
        return _open_raster(self.content)


@dataclass(frozen=True)
class Svg:
    """An SVG's elements, and the picture that each of its `image` and `feImage` elements shows."""

    root: Element
    pictures: dict[Element, "Svg | Raster"] = field(default_factory=dict)
    lost_links: dict[Element, str] = field(default_factory=dict)  # addresses that were not followed
    # These matter only if they are drawn. A hidden layer often holds a photo that was traced.
    broken_pictures: dict[Element, SvgError] = field(default_factory=dict)

    def with_inner_svgs(self) -> Iterator["Svg"]:
        """Yields this SVG, and each one that it holds at any depth."""
        yield self
        for picture in self.pictures.values():
            if isinstance(picture, Svg):
                yield from picture.with_inner_svgs()

    def markup(self) -> str:
        """Returns the text of an SVG that needs no other file."""
        for element, picture in self.pictures.items():
            if isinstance(picture, Svg):
                element.set("href", _data_address("image/svg+xml", picture.markup().encode()))
            else:
                element.set("href", _data_address(picture.media_type, picture.content))
        self.root.set("xmlns", SVG_NAMESPACE)
        return tostring(self.root, encoding="unicode")


class SvgReader:
    """Reads one SVG, whose `name` is its path within `folder`. It may link to files there."""

    def __init__(self, folder: Path, name: str) -> None:
        self.linked_files: list[Path] = []
        self._folder = folder
        self._name = name
        self._totals = Totals(name)
        self._hash = hashlib.sha256()

    @property
    def digest(self) -> bytes:
        """A hash of the SVG that was read, and of all the files that it links to."""
        return self._hash.digest()

    def read(self, file: Path | bytes) -> Svg:
        """Returns the SVG in a file, or in some bytes. Raises SvgError."""
        return self._read_svg(self._content_of(file), self._name, level=1)

    def _content_of(self, file: Path | bytes) -> bytes:
        if isinstance(file, Path):
            with file.open("rb") as stream:
                file = stream.read(limits.SVG_BYTES + 1)
        self._hash.update(hashlib.sha256(file).digest())
        return file

    def _read_svg(self, content: bytes, name: str, level: int) -> Svg:
        if level > limits.SVG_FILE_LEVELS:
            message = Message(
                "{name} has drawings within drawings, deeper than the limit of {limit} levels",
                name=quoted(self._name),
                limit=limits.SVG_FILE_LEVELS,
            )
            raise SvgError("limit", message, SIMPLIFY)
        svg = Svg(parse_svg(content, name, self._totals))
        for element in svg.root.iter():
            address = element.attrib.pop("href", "").strip()
            if not address:
                continue
            if _names_own_element(element, address):
                element.set("href", address)
            elif element.tag in ("image", "feImage"):
                try:
                    svg.pictures[element] = self._read_picture(address, name, level)
                except SvgError as error:
                    if error.code == "limit":
                        raise
                    # A copy has no traceback, which would keep the picture's bytes.
                    svg.broken_pictures[element] = SvgError(*error.args)
                    svg.lost_links[element] = address
            elif element.tag != "a":
                svg.lost_links[element] = address
        return svg

    def _read_picture(self, address: str, name: str, level: int) -> Svg | Raster:
        if address.lower().startswith("data:"):
            content = self._embedded(address)
            if is_svg(content, ".svg"):
                return self._read_svg(content, name, level + 1)
            return self._raster(content)
        self._totals.add_link()
        linked_name, path = self._find(address, name)
        content = self._content_of(path)
        if is_svg(content, linked_name):
            return self._read_svg(content, linked_name, level + 1)
        self._totals.add_bytes(len(content))
        return self._raster(content)

    def _embedded(self, address: str) -> bytes:
        header, _, data = address.partition(",")
        content = unquote_to_bytes(data)
        if not header.lower().endswith("base64"):
            return content
        try:
            return base64.b64decode(content + b"==")  # some programs leave the padding out
        except ValueError as error:
            raise unreadable_picture(self._name) from error

    def _find(self, address: str, name: str) -> tuple[str, Path]:
        """Returns the name within the deck, and the path, of the file to which the SVG `name` links."""
        target = _FILE_SCHEME.sub("", unquote(address).replace("\\", "/"))
        if Path(target).is_relative_to(self._folder):  # Inkscape may write a whole path
            linked_name = Path(target).relative_to(self._folder).as_posix()
        elif _SCHEME.match(target):
            raise reaches_outside(name, address)
        else:
            beside = posixpath.dirname(name.replace("\\", "/"))
            linked_name = posixpath.normpath(posixpath.join(beside, target))
        try:
            path = find_inside(self._folder, linked_name, whole_file(self._folder))
        except DeckError as error:
            if error.diagnostics[0].code == "outside-deck":
                raise reaches_outside(name, address) from error
            message = Message(
                "{name} links to {address}, and there is no such file",
                name=quoted(name),
                address=quoted(address),
            )
            hint = Message("put that file where the drawing expects it, or embed it in the drawing")
            raise SvgError("missing-picture", message, hint) from error
        self.linked_files.append(path)
        return linked_name, path

    def _raster(self, content: bytes) -> Raster:
        try:
            with _open_raster(content) as image:
                self._totals.pixel_count += image.width * image.height
                media_type = image.get_format_mimetype() or ""  # type: ignore[attr-defined]
        except Image.DecompressionBombError as error:
            raise self._too_many_pixels() from error
        except Exception as error:  # decoders raise whatever a damaged file leads them to
            raise unreadable_picture(self._name) from error
        if self._totals.pixel_count > limits.OTHER_PIXELS:
            raise self._too_many_pixels()
        return Raster(content, media_type)

    def _too_many_pixels(self) -> SvgError:
        message = Message(
            "the pictures within {name} are larger than the limit of {megapixels} megapixels",
            name=quoted(self._name),
            megapixels=limits.OTHER_PIXELS // 1_000_000,
        )
        return SvgError("limit", message, Message("scale it down; a card needs about one megapixel"))


def unreadable_picture(name: str) -> SvgError:
    """Makes the error for an SVG that embeds or links to something that is no sound picture."""
    message = Message("a picture within {name} is damaged, or of an unknown format", name=quoted(name))
    return SvgError("bad-picture", message, Message("put it into the drawing again, as JPEG or PNG"))


def _names_own_element(element: Element, address: str) -> bool:
    if element.tag == "feImage":
        return _PLAIN_ID.fullmatch(address) is not None
    return element.tag not in ("image", "tref") and address.startswith("#")


def _open_raster(content: bytes) -> Image.Image:
    return Image.open(io.BytesIO(content), formats=_RASTER_FORMATS)


def _data_address(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"
