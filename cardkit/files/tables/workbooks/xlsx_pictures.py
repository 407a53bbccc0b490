"""Finds an XLSX sheet's pictures: those placed in cells, and those that float over them."""

from collections.abc import Iterator
from functools import cache, cached_property
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from cardkit.files.tables.sheet import Address
from cardkit.files.tables.special_cells import LINKED_PICTURE, SheetPicture
from cardkit.files.tables.workbooks.anchors import anchored_at
from cardkit.files.tables.workbooks.xlsx_layout import Layout
from cardkit.files.tables.workbooks.xlsx_parts import (
    RELATIONSHIPS,
    read_part,
    related_parts,
    relationships_of,
)

_FROM_A_FORMULA = SheetPicture(absence="formula")
_LOCAL_PICTURE_KEY = "_rvRel:LocalImageIdentifier"


class WorkbookPictures:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._read_once = cache(archive.read)  # one picture may be shown many times

    def in_cells(self, layout: Layout) -> dict[Address, SheetPicture]:
        """For older programs, Excel stores the error #VALUE! in each of these cells."""
        pictures = dict.fromkeys(layout.picture_formulas, _FROM_A_FORMULA)
        for address, number in layout.rich_values.items():
            if number in self._rich_pictures:
                pictures[address] = self._rich_pictures[number]
        return pictures

    def floating(self, sheet_part: str, layout: Layout) -> Iterator[tuple[Address | None, SheetPicture]]:
        """Gives each with the cell that it lies over, or with None if it is tied to no cell."""
        for drawing in related_parts(self._archive, sheet_part, "drawing"):
            parts = {key: each.part for key, each in relationships_of(self._archive, drawing).items()}
            for anchor in read_part(self._archive, drawing):
                for picture in anchor.iterfind(".//{*}pic"):
                    yield _cell_under(anchor, layout), self._drawn_picture(picture, parts)

    def _drawn_picture(self, picture: Element, parts: dict[str, str]) -> SheetPicture:
        source = picture.find(".//{*}blip")
        part = None if source is None else parts.get(source.get(f"{RELATIONSHIPS}embed", ""))
        if part is None:
            return LINKED_PICTURE
        return SheetPicture(self._read_once(part), is_altered=_is_altered(picture))

    @cached_property
    def _rich_pictures(self) -> dict[int, SheetPicture]:
        """By the number that a cell gives. It leads through two lists of metadata to a "rich value"."""
        metadata = self._part("sheetMetadata")
        blocks = metadata.findall("{*}futureMetadata[@name='XLRICHVALUE']/{*}bk")
        values = self._rich_values()
        pictures = {}
        for number, record in enumerate(metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc"), 1):
            index = int(record.get("v", 0))
            if index < len(blocks) and (block := blocks[index].find(".//{*}rvb")) is not None:
                index = int(block.get("i", 0))
            if index in values:
                pictures[number] = values[index]
        return pictures

    def _rich_values(self) -> dict[int, SheetPicture]:
        """Those that are pictures. Each has a structure that names its keys, and one key points to a file."""
        structures, files = list(self._part("rdRichValueStructure")), self._rich_value_files()
        pictures = {}
        for index, value in enumerate(self._part("rdRichValue")):
            structure = structures[int(value.get("s", 0))]
            keys = [key.get("n") for key in structure]
            if _LOCAL_PICTURE_KEY in keys:
                position = int(value.findall("{*}v")[keys.index(_LOCAL_PICTURE_KEY)].text or 0)
                part = files.get(position)
                pictures[index] = SheetPicture(self._read_once(part)) if part else LINKED_PICTURE
            elif structure.get("t") == "_webimage":
                pictures[index] = _FROM_A_FORMULA
        return pictures

    def _rich_value_files(self) -> dict[int, str]:
        files = {}
        for part in self._parts_of_workbook("richValueRel"):
            relationships = relationships_of(self._archive, part)
            for position, each in enumerate(read_part(self._archive, part)):
                if relationship := relationships.get(each.get(f"{RELATIONSHIPS}id", "")):
                    files[position] = relationship.part
        return files

    def _part(self, kind: str) -> Element:
        return read_part(self._archive, next(self._parts_of_workbook(kind), ""))

    def _parts_of_workbook(self, kind: str) -> Iterator[str]:
        for workbook in related_parts(self._archive, "", "officeDocument"):
            yield from related_parts(self._archive, workbook, kind)


def _cell_under(anchor: Element, layout: Layout) -> Address | None:
    start = anchor.find(".//{*}from")
    if start is None:
        return None
    row, column = _number(start, "row") + 1, _number(start, "col")
    height = layout.heights.get(row, layout.usual_height)
    width = layout.widths.get(column, layout.usual_width)
    return Address(
        anchored_at(row, height, _number(start, "rowOff"), _length(anchor, "row", "cy", height)),
        anchored_at(column, width, _number(start, "colOff"), _length(anchor, "col", "cx", width)),
    )


def _length(anchor: Element, axis: str, extent_name: str, cell_size: float) -> float:
    """An anchor gives either the picture's size, or the cell in which it ends."""
    start, end = anchor.find(".//{*}from"), anchor.find(".//{*}to")
    if start is not None and end is not None:
        cells = _number(end, axis) - _number(start, axis)
        return cells * cell_size + _number(end, f"{axis}Off") - _number(start, f"{axis}Off")
    extent = anchor.find("{*}ext")
    return 0 if extent is None else float(extent.get(extent_name, 0))


def _number(marker: Element, name: str) -> int:
    return int(float(marker.findtext(f"{{*}}{name}") or 0))


def _is_altered(picture: Element) -> bool:
    for element in (picture.find(".//{*}srcRect"), picture.find(".//{*}xfrm")):
        if element is not None and any(value not in ("0", "false") for value in element.attrib.values()):
            return True
    return False
