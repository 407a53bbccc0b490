"""A file that is no readable workbook is refused, with the true cause."""

import pytest

from cardkit.diagnostics import Audience, speaking_to

from support.sheet_reading import refusal, xls, xlsx
from support.sheets import zipped


@pytest.mark.parametrize(
    "content", [xlsx({"A1": 1})[:900], xls(1, "0")[:900], zipped({"content.xml": "<cut"})], ids=len
)
def test_a_damaged_workbook_is_refused(content):
    assert refusal(content).code == "not-a-sheet"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zipped({"[Content_Types].xml": "", "xl/workbook.bin": ""}), "XLSB"),
        (zipped({"[Content_Types].xml": "", "word/document.xml": ""}), "Word document"),
        (zipped({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": ""}), "a document"),
        (zipped({"Index/Document.iwa": ""}), "Numbers"),
        (zipped({"cards.csv": "Name\nFox"}), "ZIP archive"),
        (zipped({"META-INF/manifest.xml": "<encryption-data/>", "content.xml": "?"}), "password"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
        (b"%PDF-1.7", "PDF"),
        (b"\0\0\0\x18ftypavif\0\0\0\0avifmif1", "AVIF"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_is_no_spreadsheet_is_refused_for_what_it_is(content, cause):
    assert cause in refusal(content).message


def test_a_workbook_too_large_when_unzipped_is_refused():
    assert "100 MB" in refusal(zipped({"content.xml": bytes(100_000_001)})).message


def test_the_cause_is_given_in_spanish():
    error = refusal(zipped({"[Content_Types].xml": "", "word/document.xml": ""}))
    with speaking_to(Audience("es")):
        assert error.message == "esto es un documento de Word, no una hoja de cálculo"
