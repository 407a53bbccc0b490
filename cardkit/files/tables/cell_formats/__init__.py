"""Shows a workbook's number or text as its cell did, by ECMA-376 Part 1, 18.8.30 and 18.8.31.

A format code such as `#,##0.00;(#,##0.00)` is cut into `tokens`, which are grouped into `sections`.
A value picks one section, and `numbers`, `fractions` or `dates` writes it, with the signs and names
in the `conventions` of the deck's language. Last, `padding` takes out what only lined up columns.

Nothing here raises. What cannot be shown faithfully is shown plainly, with the reason for a warning.
"""

import math
import sys
from typing import NamedTuple

from cardkit.diagnostics import Message
from cardkit.files.tables.cell_formats.builtin import builtin_code, localised_code
from cardkit.files.tables.cell_formats.conventions import Conventions, conventions_of
from cardkit.files.tables.cell_formats.dates import is_in_calendar, write_date
from cardkit.files.tables.cell_formats.fractions import write_fraction
from cardkit.files.tables.cell_formats.numbers import write_digits, write_general, write_scientific
from cardkit.files.tables.cell_formats.padding import TEXT_PLACE, without_padding
from cardkit.files.tables.cell_formats.sections import Section, Style, parse_format
from cardkit.files.tables.cell_formats.tokens import Kind

__all__ = ["Shown", "builtin_code", "show_number", "show_text"]

_LONGEST_CELL = 32_767
_UNREADABLE = Message("its format cannot be read")
_NOT_A_DATE = Message("it is outside the range of dates, so Excel shows ####")
_WRITERS = {Style.DIGITS: write_digits, Style.SCIENTIFIC: write_scientific, Style.FRACTION: write_fraction}


class Shown(NamedTuple):
    """The text that a cell shows. If that may not be faithful, `uncertainty` is a clause that says why."""

    text: str
    uncertainty: Message | None = None


def show_number(value: int | float, code: str, language: str, uses_1904: bool = False) -> Shown:
    """Shows a number, or a date given as its serial number, for a deck in the given language."""
    # Nearly every number in a card list is whole and has no format, so those take a short cut.
    if code == "General" and -1e15 < value < 1e15 and value % 1 == 0:
        return Shown(str(int(value)))
    if abs(value) > sys.float_info.max or math.isnan(value):
        return Shown("#NUM!", Message("it is not a number that a sheet can hold"))

    cell_format = parse_format(localised_code(code, language))
    if cell_format is None:
        return _unformatted(value, language, _UNREADABLE)
    section = cell_format.section_for(value)
    if section is None:
        reason = Message("it meets none of its format's conditions, so Excel shows ####")
        return _unformatted(value, language, reason)
    if section.style is Style.DATE:
        return _show_date(value, section, language, uses_1904)
    return _show_amount(value, section, conventions_of(language))


def show_text(text: str, code: str) -> Shown:
    """Shows a text through the text section of its format. Without such a section it stays as it is."""
    cell_format = parse_format(code)
    if cell_format is None:
        may_have_text_section = "@" in code or code.count(";") >= 3
        if may_have_text_section:
            return Shown(text, _UNREADABLE)
        return Shown(text)
    if cell_format.text_section is None:
        return Shown(text)

    # The text goes in last, so that its own spaces are not taken for padding.
    frame = without_padding(_fill_in(cell_format.text_section, TEXT_PLACE))
    places = frame.count(TEXT_PLACE)
    if places > 1 and places * len(text) > _LONGEST_CELL:
        return Shown(text, Message("its format repeats it beyond the length of a cell"))
    return Shown(frame.replace(TEXT_PLACE, text))


def _unformatted(value: float, language: str, uncertainty: Message) -> Shown:
    return Shown(show_number(value, "General", language).text, uncertainty)


def _fill_in(section: Section, text: str) -> str:
    """Puts the text wherever the section has `General` or `@`."""
    pieces = []
    for token in section.tokens:
        if token.kind in (Kind.GENERAL, Kind.TEXT):
            pieces.append(text)
        else:
            pieces.append(token.text)
    return "".join(pieces)


def _show_amount(value: float, section: Section, conventions: Conventions) -> Shown:
    if section.style is Style.GENERAL:
        text = _fill_in(section, write_general(abs(value), conventions))
        is_zero = value == 0
    else:
        written = _WRITERS[section.style](abs(value), section.tokens, conventions)
        text = written.text
        is_zero = written.is_zero

    text = without_padding(text)
    if value < 0 and section.shows_minus and text and not is_zero:
        text = "-" + text
    return Shown(text, section.uncertainty)


def _show_date(serial: float, section: Section, language: str, uses_1904: bool) -> Shown:
    if not is_in_calendar(abs(serial), uses_1904):
        return _unformatted(serial, language, _NOT_A_DATE)
    uncertainty = section.uncertainty
    # Only the 1904 system has negative dates. But it is plain what a negative time means.
    if serial < 0 and not uses_1904:
        if section.has(Kind.YEAR, Kind.MONTH, Kind.DAY, Kind.WEEKDAY):
            return _unformatted(serial, language, _NOT_A_DATE)
        uncertainty = Message("it is a negative time, which Excel shows as ####")

    conventions = conventions_of(language)
    names = conventions
    if section.tag.language:
        names = conventions_of(section.tag.language)
    if section.tag.language and not names.is_known and section.shows_names():
        uncertainty = Message("it names its months or days in an unknown language")
    text = write_date(abs(serial), section.tokens, uses_1904, names, conventions.decimal_sign)
    text = without_padding(text)
    if serial < 0 and section.shows_minus:
        text = "-" + text
    return Shown(text, uncertainty)
