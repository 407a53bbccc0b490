"""Says why a file that starts as a workbook does cannot be read: what it is instead, or what is wrong."""

from dataclasses import dataclass
from pathlib import Path
from zipfile import ZipFile

from cardkit.diagnostics import DeckError, Message, deck_error, whole_file


@dataclass(frozen=True)
class _Cause:
    message: Message
    hint: Message

    def as_error(self, path: Path) -> DeckError:
        return deck_error("not-a-sheet", whole_file(path), self.message, self.hint)


_SAVE_AGAIN = Message("save it again as XLSX or CSV")
_COPY_THE_TABLE = Message("copy its table into a spreadsheet program, and save that as XLSX or CSV")

_DAMAGED = _Cause(
    Message("this spreadsheet cannot be read: it is damaged, or is not as Excel writes it"), _SAVE_AGAIN
)
_PASSWORD = _Cause(Message("this workbook has a password"), Message("save a copy without one"))
_XLSB = _Cause(Message("this is a binary Excel workbook (XLSB), which cannot be read"), _SAVE_AGAIN)
_WORD = _Cause(Message("this is a Word document, not a spreadsheet"), _COPY_THE_TABLE)
_POWERPOINT = _Cause(Message("this is a PowerPoint file, not a spreadsheet"), _COPY_THE_TABLE)
_OTHER_OPENDOCUMENT = _Cause(Message("this is a document, not a spreadsheet"), _COPY_THE_TABLE)
_APPLE = _Cause(Message("this is a file of Apple's Numbers or Pages"), Message("export it as Excel or CSV"))
_PLAIN_ZIP = _Cause(
    Message("this is a ZIP archive, not a spreadsheet"),
    Message("extract it, and name the list or the folder of faces that it holds"),
)

# What else comes as a zip file, by a part that it is sure to hold.
_OTHER_ZIPS = {
    "xl/workbook.bin": _XLSB,
    "word/document.xml": _WORD,
    "ppt/presentation.xml": _POWERPOINT,
    "Index/Document.iwa": _APPLE,
}
# And in the container of Office before 2007, which names its parts in UTF-16.
_OTHER_CONTAINERS = {
    "EncryptedPackage": _PASSWORD,
    "WordDocument": _WORD,
    "PowerPoint Document": _POWERPOINT,
}


def refuse_other_zip(archive: ZipFile, path: Path) -> None:
    """Raises DeckError for a zip file that is neither an XLSX nor an ODS, or that has a password."""
    parts = archive.NameToInfo
    for part, cause in _OTHER_ZIPS.items():
        if part in parts:
            raise cause.as_error(path)
    if "mimetype" in parts and b"spreadsheet" not in archive.read("mimetype"):
        raise _OTHER_OPENDOCUMENT.as_error(path)
    if "META-INF/manifest.xml" in parts and b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise _PASSWORD.as_error(path)
    if "content.xml" not in parts and "[Content_Types].xml" not in parts:
        raise _PLAIN_ZIP.as_error(path)


def explain_failure(error: Exception, content: bytes, path: Path) -> DeckError:
    """Makes the error for a file that its reader gave up on."""
    if "encrypted" in str(error):  # neither xlrd nor zipfile has a class of error for it
        return _PASSWORD.as_error(path)
    for part, cause in _OTHER_CONTAINERS.items():
        if part.encode("utf-16-le") in content:
            return cause.as_error(path)
    return _DAMAGED.as_error(path)
