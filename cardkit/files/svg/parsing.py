"""Parses an SVG's XML within the limits, and keeps only what belongs to SVG itself.

The elements and attributes of other namespaces, which editors add for themselves, are dropped. What is left
has bare names, and a link of any form is the attribute `href`.
"""

import gzip
import io
import re
import zlib
from dataclasses import dataclass
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from cardkit.diagnostics import Message, quoted
from cardkit.files import limits
from cardkit.files.file_types import GZIP_SIGNATURE
from cardkit.files.svg.errors import (
    SvgError,
    reaches_outside,
    too_deep,
    too_many_bytes,
    too_many_elements,
    too_many_links,
)

SVG_NAMESPACE = "http://www.w3.org/2000/svg"

# expat gives a name as its namespace, a space, and its local part.
_XLINK_HREF = "http://www.w3.org/1999/xlink href"
_XML_SPACE = "http://www.w3.org/XML/1998/namespace space"
_ENTITY_REFERENCE = re.compile(r"&([^#;&]+);")
_PREDEFINED_ENTITIES = ("amp", "lt", "gt", "quot", "apos")
_SAVE_AGAIN = Message("open it in a drawing program, and save it again as SVG")


@dataclass
class Totals:
    """What an SVG and all that it links to have used of the limits. `name` is the outermost file's."""

    name: str
    byte_count: int = 0
    element_count: int = 0
    link_count: int = 0
    pixel_count: int = 0

    def add_bytes(self, count: int) -> None:
        """Counts more bytes, and raises SvgError if they pass the limit."""
        self.byte_count += count
        if self.byte_count > limits.SVG_BYTES:
            raise too_many_bytes(self.name)

    def add_element(self) -> None:
        """Counts one more element, and raises SvgError if it passes the limit."""
        self.element_count += 1
        if self.element_count > limits.SVG_ELEMENTS:
            raise too_many_elements(self.name)

    def add_link(self) -> None:
        """Counts one more link to a file, and raises SvgError if it passes the limit."""
        self.link_count += 1
        if self.link_count > limits.SVG_LINKS:
            raise too_many_links(self.name)


def parse_svg(content: bytes, name: str, totals: Totals) -> Element:
    """Returns the root of an SVG, which may be compressed. Raises SvgError."""
    if content.startswith(GZIP_SIGNATURE):
        content = _unzipped(content, name)
    totals.add_bytes(len(content))
    try:
        return _Parser(content, name, totals).parse()
    except expat.ExpatError as error:
        raise _not_well_formed(name, error.lineno) from error
    except (ValueError, LookupError) as error:  # it declares an encoding that expat cannot read
        raise _not_well_formed(name, line=1) from error


def _unzipped(content: bytes, name: str) -> bytes:
    try:
        with gzip.open(io.BytesIO(content)) as stream:
            return stream.read(limits.SVG_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise _not_well_formed(name, line=1) from error


def _not_well_formed(name: str, line: int) -> SvgError:
    message = Message(
        "{name} cannot be read as SVG: it is damaged at its line {line}, or still being saved",
        name=quoted(name),
        line=line,
    )
    return SvgError("bad-picture", message, _SAVE_AGAIN)


class _Parser:
    def __init__(self, content: bytes, name: str, totals: Totals) -> None:
        self._content = content
        self._name = name
        self._totals = totals
        self._tree = TreeBuilder()
        self._depth = 0
        self._foreign_depth = 0  # how far within an element of another namespace
        self._entity_lengths = dict.fromkeys(_PREDEFINED_ENTITIES, 1)
        self._longest_entity = 0
        self._most_references = content.count(b"&")

        self._expat = expat.ParserCreate(namespace_separator=" ")
        self._expat.buffer_text = True
        self._expat.specified_attributes = True  # a DOCTYPE could give each element a huge default
        self._expat.StartElementHandler = self._start
        self._expat.EndElementHandler = self._end
        self._expat.CharacterDataHandler = self._text
        self._expat.EntityDeclHandler = self._declare_entity
        self._expat.SkippedEntityHandler = self._skip_entity

    def parse(self) -> Element:
        self._expat.Parse(self._content.lstrip(), True)
        return self._tree.close()

    def _start(self, full_name: str, attributes: dict[str, str]) -> None:
        self._totals.add_element()
        self._depth += 1
        if self._depth > limits.SVG_LEVELS:
            raise too_deep(self._name)
        namespace, _, tag = full_name.rpartition(" ")
        is_foreign = namespace not in (SVG_NAMESPACE, "")  # one that is copied from a web page has none
        if self._depth == 1 and (is_foreign or tag != "svg"):
            message = Message("{name} is not an SVG drawing", name=quoted(self._name))
            raise SvgError("bad-picture", message, _SAVE_AGAIN)
        if is_foreign or self._foreign_depth:
            self._foreign_depth += 1
        else:
            self._tree.start(tag, _own_attributes(attributes))

    def _end(self, full_name: str) -> None:
        self._depth -= 1
        if self._foreign_depth:
            self._foreign_depth -= 1
        else:
            self._tree.end(full_name.rpartition(" ")[2])

    def _text(self, text: str) -> None:
        if not self._foreign_depth:
            self._tree.data(text)

    def _declare_entity(
        self,
        entity: str,
        is_parameter: bool,
        value: str | None,
        base: str | None,
        address: str | None,
        public_id: str | None,
        notation: str | None,
    ) -> None:
        """Illustrator declares entities. They are measured here, before expat expands any."""
        if value is None:
            raise reaches_outside(self._name, address or entity)
        length = len(value)
        for inner in _ENTITY_REFERENCE.findall(value):
            length += self._entity_lengths.get(inner, limits.SVG_BYTES)  # a later one may be of any length
        self._entity_lengths[entity] = max(length, self._entity_lengths.get(entity, 0))
        if length > self._longest_entity:
            self._totals.add_bytes((length - self._longest_entity) * self._most_references)
            self._longest_entity = length

    def _skip_entity(self, entity: str, is_parameter: bool) -> None:
        """An entity that is not declared, such as HTML's &eacute;, would vanish from a text."""
        raise _not_well_formed(self._name, self._expat.CurrentLineNumber)


def _own_attributes(attributes: dict[str, str]) -> dict[str, str]:
    own = {name: value for name, value in attributes.items() if " " not in name}
    own.pop("space", None)  # resvg would take it for xml:space, as no editor does
    if _XLINK_HREF in attributes:
        own.setdefault("href", attributes[_XLINK_HREF])
    if _XML_SPACE in attributes:
        own["xml:space"] = attributes[_XML_SPACE]
    return own
