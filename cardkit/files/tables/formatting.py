"""Makes the cell that a workbook shows for a stored value and its format."""

from cardkit.files.tables.cell_formats import show_number, show_text
from cardkit.files.tables.sheet import clean
from cardkit.files.tables.special_cells import DoubtfulText, NumberCell, NumberFormat

_GENERAL = "General"


def shown_cell(value: str | float | bool, number_format: NumberFormat) -> str:
    """Numbers and dates come in their English form, until the deck's language is known."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, str):
        return _text_cell(value, number_format.code)
    cell = _number_cell(value, number_format, "en")
    if number_format.code == _GENERAL and cell.isdecimal():
        return str(cell)  # the same in every language, and far lighter as a plain string
    return cell


def cell_in_language(cell: str, language: str) -> str:
    """Gives a workbook's number or date with the language's signs and names, and any other cell as it is."""
    if isinstance(cell, NumberCell) and cell.number_format:
        return _number_cell(cell.value, cell.number_format, language)
    return cell


def _text_cell(text: str, code: str) -> str:
    if code in (_GENERAL, "@") or not text:
        return text
    shown = show_text(text, code)
    return DoubtfulText(clean(shown.text), shown.doubt) if shown.doubt else shown.text


def _number_cell(value: float, number_format: NumberFormat, language: str) -> NumberCell:
    shown = show_number(value, number_format.code, language, number_format.uses_1904)
    return NumberCell(clean(shown.text), shown.doubt, value, number_format)
