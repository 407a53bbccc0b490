"""Reads what openpyxl's quick reader passes over in a sheet: sizes, hiding, merging and formulas."""

import re
from dataclasses import dataclass, field
from typing import IO
from xml.etree.ElementTree import Element, iterparse

from openpyxl.utils import coordinate_to_tuple, range_boundaries

from cardkit.files.tables.sheet import WIDEST_SHEET, Address, Merge

_MAIN = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"
_PICTURE_FORMULA = re.compile(r"(_xlfn\.)?(IMAGE|DISPIMG)\(", re.IGNORECASE)

# Pictures are placed in English Metric Units. Heights are stored in points, and widths in digits.
_UNITS_IN_A_POINT = 12_700
_UNITS_IN_A_DIGIT = 66_675


@dataclass
class Layout:
    """Rows count from 1 and columns from 0, as in a Sheet. Sizes are in the units that place pictures."""

    usual_height: float = 15 * _UNITS_IN_A_POINT
    usual_width: float = 9.14 * _UNITS_IN_A_DIGIT
    heights: dict[int, float] = field(default_factory=dict)
    widths: dict[int, float] = field(default_factory=dict)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    merges: list[Merge] = field(default_factory=list)
    formulas: set[Address] = field(default_factory=set)
    without_result: list[Address] = field(default_factory=list)
    picture_formulas: set[Address] = field(default_factory=set)
    rich_values: dict[Address, int] = field(default_factory=dict)  # their numbers in the workbook's metadata


def read_layout(stream: IO[bytes]) -> Layout:
    layout, number = Layout(), 0
    for _, element in iterparse(stream):
        if element.tag == f"{_MAIN}row":
            number = int(float(element.get("r", number + 1)))
            _read_row(element, number, layout)
            element.clear()
        elif element.tag == f"{_MAIN}col":
            _read_columns(element, layout)
        elif element.tag == f"{_MAIN}sheetFormatPr":
            layout.usual_height = float(element.get("defaultRowHeight", 15)) * _UNITS_IN_A_POINT
            if width := element.get("defaultColWidth"):
                layout.usual_width = float(width) * _UNITS_IN_A_DIGIT
        elif element.tag == f"{_MAIN}mergeCell":
            left, top, _, bottom = range_boundaries(element.get("ref", ""))
            if left and top and bottom:
                layout.merges.append(Merge(left - 1, top, bottom))
    return layout


def _read_row(row: Element, number: int, layout: Layout) -> None:
    if height := row.get("ht"):
        layout.heights[number] = float(height) * _UNITS_IN_A_POINT
    if _is_on(row, "hidden") or (layout.heights.get(number) == 0 and _is_on(row, "customHeight")):
        layout.hidden_rows.add(number)
    for position, cell in enumerate(row):
        formula, rich_value = cell.find(f"{_MAIN}f"), cell.get("vm")
        if formula is None and rich_value is None:
            continue
        name = cell.get("r")
        address = Address(number, coordinate_to_tuple(name)[1] - 1 if name else position)
        if rich_value is not None:
            layout.rich_values[address] = int(rich_value)
        if formula is not None:
            _read_formula(cell, formula.text or "", address, layout)


def _read_formula(cell: Element, formula: str, address: Address, layout: Layout) -> None:
    layout.formulas.add(address)
    if _PICTURE_FORMULA.match(formula):
        layout.picture_formulas.add(address)
    elif not cell.findtext(f"{_MAIN}v") and cell.get("t") not in ("str", "inlineStr"):
        layout.without_result.append(address)


def _read_columns(columns: Element, layout: Layout) -> None:
    indexes = range(int(columns.get("min", 1)) - 1, min(int(columns.get("max", 0)), WIDEST_SHEET))
    width = columns.get("width")
    if width:
        layout.widths.update(dict.fromkeys(indexes, float(width) * _UNITS_IN_A_DIGIT))
    if _is_on(columns, "hidden") or (width and float(width) == 0 and _is_on(columns, "customWidth")):
        layout.hidden_columns.update(indexes)


def _is_on(element: Element, setting: str) -> bool:
    return element.get(setting) in ("1", "true")
