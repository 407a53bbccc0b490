"""Hands a workbook to the reader of its format: `xlsx`, `xls` or `ods`.

The readers are imported only when they are needed, since openpyxl and xlrd are slow to load.
"""

import io
import warnings
from pathlib import Path
from zipfile import ZipFile

from cardkit.diagnostics import DeckError, Diagnostics, Message, SourceFile, deck_error, whole_file
from cardkit.files import limits
from cardkit.files.tables.sheet import Sheet
from cardkit.files.tables.workbooks.unreadable import explain_failure, refuse_other_zip


def read_workbook(content: bytes, path: Path, diagnostics: Diagnostics) -> list[Sheet]:
    """Returns a workbook's sheets. Raises DeckError, with what the file is instead, if it is no workbook."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which are not read
            if content.startswith(b"PK"):
                return _read_zipped(content, path, diagnostics)
            from cardkit.files.tables.workbooks.xls import read_xls

            return read_xls(content, SourceFile(path), diagnostics)
    except DeckError:
        raise
    except Exception as error:  # the readers raise whatever a damaged file leads them to
        raise explain_failure(error, content, path) from error


def _read_zipped(content: bytes, path: Path, diagnostics: Diagnostics) -> list[Sheet]:
    with ZipFile(io.BytesIO(content)) as archive:
        _refuse_too_large(archive, path)
        refuse_other_zip(archive, path)
        if "content.xml" in archive.NameToInfo:
            from cardkit.files.tables.workbooks.ods import read_ods

            return read_ods(archive, SourceFile(path))
    from cardkit.files.tables.workbooks.xlsx import read_xlsx

    return read_xlsx(content, SourceFile(path), diagnostics)


def _refuse_too_large(archive: ZipFile, path: Path) -> None:
    unzipped_bytes = sum(entry.file_size for entry in archive.infolist())
    if unzipped_bytes > limits.WORKBOOK_BYTES:
        message = Message(
            "unzipped, the workbook is larger than the limit of {limit} MB",
            limit=limits.WORKBOOK_BYTES // 1_000_000,
        )
        hint = Message("copy the cards' sheets into a new workbook")
        raise deck_error("limit", whole_file(path), message, hint)
