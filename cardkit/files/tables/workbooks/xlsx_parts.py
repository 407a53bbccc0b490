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

_TOP_RELATIONSHIPS = "_rels/.rels"
_STRICT_NAMESPACE = re.compile(rb"""(=\s*["'])http://purl\.oclc\.org/ooxml/(\w+)/""")
_USUAL_NAMESPACE = rb"\1http://schemas.openxmlformats.org/\2/2006/"


class Relationship(NamedTuple):
    """A reference from one part to another."""

    kind: str  # such as "drawing" or "image"
    part: str


def relationships_of(archive: ZipFile, part: str) -> dict[str, Relationship]:
    """Returns the other parts that a part refers to, by id. Links that leave the file are left out."""
    folder, name = posixpath.split(part)
    relationships = {}
    for element in read_part(archive, posixpath.join(folder, "_rels", f"{name}.rels")):
        path = posixpath.join(folder, unquote(element.get("Target", "")))
        target = posixpath.normpath(path).lstrip("/")
        if element.get("TargetMode") != "External" and target in archive.NameToInfo:
            kind = posixpath.basename(element.get("Type", ""))
            relationships[element.get("Id", "")] = Relationship(kind, target)
    return relationships


def related_parts(archive: ZipFile, part: str, kind: str) -> Iterator[str]:
    """Yields the name of each part of one kind that a part refers to."""
    for relationship in relationships_of(archive, part).values():
        if relationship.kind.lower() == kind.lower():
            yield relationship.part


def read_part(archive: ZipFile, part: str) -> Element:
    """Returns a part's XML. A part that is absent reads as an empty one."""
    if part not in archive.NameToInfo:
        return Element("absent")
    return fromstring(archive.read(part))


def as_transitional(content: bytes) -> bytes:
    """Returns a workbook as the usual kind, rewriting it if it is in "Strict Open XML".

    openpyxl reads only the usual kind. For what is read here, the two differ only in their namespaces.
    """
    with ZipFile(io.BytesIO(content)) as archive:
        if not _is_strict(archive):
            return content
        stream = io.BytesIO()
        with ZipFile(stream, "w") as copy:
            for name in archive.NameToInfo:
                part = archive.read(name)
                if name.endswith((".xml", ".rels")):
                    part = _STRICT_NAMESPACE.sub(_USUAL_NAMESPACE, part)
                copy.writestr(name, part)
    return stream.getvalue()


def _is_strict(archive: ZipFile) -> bool:
    if _TOP_RELATIONSHIPS not in archive.NameToInfo:
        return False
    return bool(_STRICT_NAMESPACE.search(archive.read(_TOP_RELATIONSHIPS)))
