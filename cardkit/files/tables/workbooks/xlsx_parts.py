"""Finds the parts of an XLSX file, which is a zip of XML files that refer to one another."""

import io
import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

RELATIONSHIPS = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"

_STRICT_NAMESPACE = re.compile(rb"""(=\s*["'])http://purl\.oclc\.org/ooxml/(\w+)/""")
_USUAL_NAMESPACE = rb"\1http://schemas.openxmlformats.org/\2/2006/"


class Relationship(NamedTuple):
    kind: str  # such as "drawing" or "image"
    part: str


def relationships_of(archive: ZipFile, part: str) -> dict[str, Relationship]:
    """The other parts that a part refers to, by id. Links to anything outside the file are left out."""
    folder, name = posixpath.split(part)
    found = {}
    for each in read_part(archive, posixpath.join(folder, "_rels", f"{name}.rels")):
        target = posixpath.normpath(posixpath.join(folder, unquote(each.get("Target", "")))).lstrip("/")
        if each.get("TargetMode") != "External" and target in archive.NameToInfo:
            found[each.get("Id", "")] = Relationship(posixpath.basename(each.get("Type", "")), target)
    return found


def related_parts(archive: ZipFile, part: str, kind: str) -> Iterator[str]:
    for relationship in relationships_of(archive, part).values():
        if relationship.kind.lower() == kind.lower():
            yield relationship.part


def read_part(archive: ZipFile, part: str) -> Element:
    """A part that is absent reads as an empty one."""
    return fromstring(archive.read(part)) if part in archive.NameToInfo else Element("absent")


def is_strict(archive: ZipFile) -> bool:
    return "_rels/.rels" in archive.NameToInfo and bool(_STRICT_NAMESPACE.search(archive.read("_rels/.rels")))


def as_transitional(archive: ZipFile) -> bytes:
    """Rewrites "Strict Open XML" as the usual kind. For what is read here, only the namespaces differ."""
    stream = io.BytesIO()
    with ZipFile(stream, "w") as copy:
        for name in archive.NameToInfo:
            content = archive.read(name)
            if name.endswith((".xml", ".rels")):
                content = _STRICT_NAMESPACE.sub(_USUAL_NAMESPACE, content)
            copy.writestr(name, content)
    return stream.getvalue()
