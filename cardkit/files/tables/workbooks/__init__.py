"""Hands a workbook to the reader of its format, or says what the file is instead."""

import io
import warnings
from pathlib import Path
from zipfile import ZipFile

from cardkit.diagnostics import DeckError, Diagnostics, SourceFile, deck_error, whole_file
from cardkit.files import limits
from cardkit.files.tables.sheet import Sheet
from cardkit.files.tables.workbooks.ods import read_ods

_SAVE_AGAIN = "save it again as XLSX or CSV"
_COPY_THE_TABLE = "copy its table into a spreadsheet program, and save that as XLSX or CSV"
_HAS_PASSWORD = "this workbook has a password", "save a copy without one"

# What else comes as a zip file, by a part that it is sure to hold.
_OTHER_ZIPS = {
    "xl/workbook.bin": ("this is a binary Excel workbook (XLSB), which cannot be read", _SAVE_AGAIN),
    "word/document.xml": ("this is a Word document, not a spreadsheet", _COPY_THE_TABLE),
    "ppt/presentation.xml": ("this is a PowerPoint file, not a spreadsheet", _COPY_THE_TABLE),
    "Index/Document.iwa": ("this is a file of Apple's Numbers or Pages", "export it as Excel or CSV"),
}
# And in the container of Office before 2007, which names its parts in UTF-16.
_OTHER_CONTAINERS = {
    "EncryptedPackage": _HAS_PASSWORD,
    "WordDocument": _OTHER_ZIPS["word/document.xml"],
    "PowerPoint Document": _OTHER_ZIPS["ppt/presentation.xml"],
}


def read_workbook(content: bytes, path: Path, diagnostics: Diagnostics) -> list[Sheet]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which are not read
            if content.startswith(b"PK"):
                return _read_zipped(content, path, diagnostics)
            from cardkit.files.tables.workbooks.xls import read_xls

            return list(read_xls(content, SourceFile(path), diagnostics))
    except DeckError:
        raise
    except Exception as error:  # the readers raise whatever a damaged file leads them to
        raise _not_a_sheet(path, *_cause_of(error, content)) from error


def _read_zipped(content: bytes, path: Path, diagnostics: Diagnostics) -> list[Sheet]:
    with ZipFile(io.BytesIO(content)) as archive:
        _refuse_too_large(archive, path)
        _refuse_other_zip(archive, path)
        if "content.xml" in archive.NameToInfo:
            return read_ods(archive, SourceFile(path))
    from cardkit.files.tables.workbooks.xlsx import read_xlsx

    return list(read_xlsx(content, SourceFile(path), diagnostics))


def _refuse_too_large(archive: ZipFile, path: Path) -> None:
    if sum(entry.file_size for entry in archive.infolist()) > limits.WORKBOOK_BYTES:
        message = (
            f"unzipped, the workbook is larger than the limit of {limits.WORKBOOK_BYTES // 1_000_000} MB"
        )
        raise deck_error("limit", whole_file(path), message, "copy the cards' sheets into a new workbook")


def _refuse_other_zip(archive: ZipFile, path: Path) -> None:
    parts = archive.NameToInfo
    for part, cause in _OTHER_ZIPS.items():
        if part in parts:
            raise _not_a_sheet(path, *cause)
    if "mimetype" in parts and b"spreadsheet" not in archive.read("mimetype"):
        raise _not_a_sheet(path, "this is a document, not a spreadsheet", _COPY_THE_TABLE)
    if "META-INF/manifest.xml" in parts and b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise _not_a_sheet(path, *_HAS_PASSWORD)
    if "content.xml" not in parts and "[Content_Types].xml" not in parts:
        hint = "extract it, and name the list or the folder of faces that it holds"
        raise _not_a_sheet(path, "this is a ZIP archive, not a spreadsheet", hint)


def _cause_of(error: Exception, content: bytes) -> tuple[str, str]:
    """The message and the hint for a file that its reader gave up on."""
    if "encrypted" in str(error):
        return _HAS_PASSWORD
    for part, cause in _OTHER_CONTAINERS.items():
        if part.encode("utf-16-le") in content:
            return cause
    return "this spreadsheet cannot be read: it is damaged, or is not as Excel writes it", _SAVE_AGAIN


def _not_a_sheet(path: Path, message: str, hint: str) -> DeckError:
    return deck_error("not-a-sheet", whole_file(path), message, hint)
