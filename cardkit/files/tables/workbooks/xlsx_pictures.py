"""Finds an XLSX sheet's pictures: those placed in cells, and those that float over them.

A floating picture is in the sheet's drawing, with an anchor that says at which cell it starts.

A picture in a cell is what Excel calls a rich value, and is four steps away. The cell gives the number of
a record in the workbook's metadata. The record leads, through a block, to a rich value. That has a
structure, which names its keys. One key gives the position of a relationship, which names the file.
"""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from cardkit.files.tables.sheet import Address
from cardkit.files.tables.special_cells import FORMULA_PICTURE, LINKED_PICTURE, SheetPicture
from cardkit.files.tables.workbooks.anchors import anchored_at
from cardkit.files.tables.workbooks.xlsx_layout import Layout
from cardkit.files.tables.workbooks.xlsx_parts import (
    RELATIONSHIPS,
    Relationship,
    read_part,
    related_parts,
    relationships_of,
)

_PICTURE_FORMULA = re.compile(r"(_xlfn\.)?(IMAGE|DISPIMG)\(", re.IGNORECASE)
_LOCAL_PICTURE_KEY = "_rvRel:LocalImageIdentifier"


class WorkbookPictures:
    """The pictures of one workbook, each of which is read when a sheet first shows it."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._read_once = cache(archive.read)  # one picture may be shown many times

    def in_cell(self, formula: str | None, rich_value: str | None) -> SheetPicture | None:
        """Returns the picture that a cell holds, given its formula and the number of its rich value."""
        if rich_value is not None and int(rich_value) in self._pictures_by_record:
            return self._pictures_by_record[int(rich_value)]
        if formula and _PICTURE_FORMULA.match(formula):
            return FORMULA_PICTURE
        return None

    def floating(self, sheet_part: str, layout: Layout) -> Iterator[tuple[Address | None, SheetPicture]]:
        """Yields each floating picture after the cell that it lies over, or None if it is tied to no cell."""
        for drawing in related_parts(self._archive, sheet_part, "drawing"):
            relationships = relationships_of(self._archive, drawing)
            for anchor in read_part(self._archive, drawing):
                for picture in anchor.iterfind(".//{*}pic"):
                    yield _cell_under(anchor, layout), self._drawn_picture(picture, relationships)

    def _drawn_picture(self, picture: Element, relationships: dict[str, Relationship]) -> SheetPicture:
        source = picture.find(".//{*}blip")
        if source is None:
            return LINKED_PICTURE
        file = relationships.get(source.get(f"{RELATIONSHIPS}embed", ""))
        if file is None:
            return LINKED_PICTURE
        return SheetPicture(self._read_once(file.part), is_altered=_is_altered(picture))

    @cached_property
    def _pictures_by_record(self) -> dict[int, SheetPicture]:
        """The pictures in cells, by the number of their record in the metadata, which counts from 1."""
        metadata = self._workbook_part("sheetMetadata")
        blocks = metadata.findall("{*}futureMetadata[@name='XLRICHVALUE']/{*}bk")
        by_rich_value = self._pictures_by_rich_value()
        pictures = {}
        for number, record in enumerate(metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc"), 1):
            index = _rich_value_index(record, blocks)
            if index in by_rich_value:
                pictures[number] = by_rich_value[index]
        return pictures

    def _pictures_by_rich_value(self) -> dict[int, SheetPicture]:
        structures = list(self._workbook_part("rdRichValueStructure"))
        files = self._rich_value_files()
        pictures = {}
        for index, value in enumerate(self._workbook_part("rdRichValue")):
            structure = structures[int(value.get("s", 0))]
            keys = [key.get("n") for key in structure]
            if _LOCAL_PICTURE_KEY in keys:
                position = _whole_number(value.findall("{*}v")[keys.index(_LOCAL_PICTURE_KEY)].text)
                if position in files:
                    pictures[index] = SheetPicture(self._read_once(files[position]))
                else:
                    pictures[index] = LINKED_PICTURE
            elif structure.get("t") == "_webimage":
                pictures[index] = FORMULA_PICTURE
        return pictures

    def _rich_value_files(self) -> dict[int, str]:
        """Returns the names of the files that rich values point to, by position."""
        files = {}
        for part in self._parts_of_workbook("richValueRel"):
            relationships = relationships_of(self._archive, part)
            for position, element in enumerate(read_part(self._archive, part)):
                relationship = relationships.get(element.get(f"{RELATIONSHIPS}id", ""))
                if relationship:
                    files[position] = relationship.part
        return files

    def _workbook_part(self, kind: str) -> Element:
        return read_part(self._archive, next(self._parts_of_workbook(kind), ""))

    def _parts_of_workbook(self, kind: str) -> Iterator[str]:
        for workbook in related_parts(self._archive, "", "officeDocument"):
            yield from related_parts(self._archive, workbook, kind)


def _rich_value_index(record: Element, blocks: list[Element]) -> int:
    """Returns the index that a record's block gives. Without such a block, the record's own serves."""
    index = int(record.get("v", 0))
    if index >= len(blocks):
        return index
    reference = blocks[index].find(".//{*}rvb")
    if reference is None:
        return index
    return int(reference.get("i", 0))


def _cell_under(anchor: Element, layout: Layout) -> Address | None:
    start = anchor.find(".//{*}from")
    if start is None:
        return None
    row = _number_in(start, "row") + 1
    column = _number_in(start, "col")
    row_height = layout.heights.get(row, layout.usual_height)
    column_width = layout.widths.get(column, layout.usual_width)
    picture_height = _length(anchor, axis="row", extent_name="cy", cell_size=row_height)
    picture_width = _length(anchor, axis="col", extent_name="cx", cell_size=column_width)
    return Address(
        anchored_at(row, row_height, _number_in(start, "rowOff"), picture_height),
        anchored_at(column, column_width, _number_in(start, "colOff"), picture_width),
    )


def _length(anchor: Element, axis: str, extent_name: str, cell_size: float) -> float:
    """Returns a picture's height or width. Its anchor gives either that, or the cell in which it ends."""
    start = anchor.find(".//{*}from")
    end = anchor.find(".//{*}to")
    if start is not None and end is not None:
        cells = _number_in(end, axis) - _number_in(start, axis)
        return cells * cell_size + _number_in(end, f"{axis}Off") - _number_in(start, f"{axis}Off")
    extent = anchor.find("{*}ext")
    if extent is None:
        return 0
    return float(extent.get(extent_name, 0))


def _number_in(marker: Element, name: str) -> int:
    return _whole_number(marker.findtext("{*}" + name))


def _whole_number(text: str | None) -> int:
    if not text:
        return 0
    return int(float(text))


def _is_altered(picture: Element) -> bool:
    """Tells whether a picture is cropped, turned or mirrored."""
    crop = picture.find(".//{*}srcRect")
    transform = picture.find(".//{*}xfrm")
    for element in (crop, transform):
        if element is not None and any(value not in ("0", "false") for value in element.attrib.values()):
            return True
    return False
