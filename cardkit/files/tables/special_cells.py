"""Cells that are more than their text. Each is a string too, so most code need not tell them apart."""

from dataclasses import dataclass
from typing import Self

from cardkit.files.snapshots import digest_of

SHEET_PICTURE = "sheet-picture"  # the code of each warning about a picture that a workbook holds


class ErrorCell(str):
    """A formula's error, such as #N/A, which must not be printed as if it were a text."""

    __slots__ = ()


class DoubtfulText(str):
    """A text that may not be what the sheet showed. `doubt` is a clause that says why."""

    doubt: str

    def __new__(cls, text: str, doubt: str) -> Self:
        cell = super().__new__(cls, text)
        cell.doubt = doubt
        return cell


@dataclass(frozen=True)
class NumberFormat:
    code: str
    uses_1904: bool = False  # whether the workbook counts its dates from that year


class NumberCell(DoubtfulText):
    """A number or a date as it is shown. It has no format if the file stores the shown text itself."""

    value: float
    number_format: NumberFormat | None

    def __new__(cls, text: str, doubt: str, value: float, number_format: NumberFormat | None = None) -> Self:
        cell = super().__new__(cls, text, doubt)
        cell.value = value
        cell.number_format = number_format
        return cell


@dataclass(frozen=True)
class SheetPicture:
    """A picture in a cell, or over one. If it has no `content`, its `fault` says why."""

    content: bytes = b""
    fault: str = ""
    is_altered: bool = False  # cropped, turned or mirrored in the sheet


ONLY_LINKED = SheetPicture(fault="is only a link, and the workbook does not hold it")


class PictureCell(str):
    """A picture that the workbook holds. Its text is a file name that follows from its content."""

    picture: SheetPicture
    ending: str

    def __new__(cls, picture: SheetPicture, ending: str) -> Self:
        digest = digest_of(picture.content)[:16]
        cell = super().__new__(cls, f"picture-{digest}{ending}")
        cell.picture = picture
        cell.ending = ending
        return cell
