"""export --to singles"""

import pytest
from pypdf import PdfReader

from support.exports import (
    GREEN,
    RED,
    exported,
    plain,
)
from support.pdfs import MM, read_pdf


def test_singles_has_every_copy_followed_by_its_back(deck):
    plain(deck, 'id: a, name: A, ink: "#ff0000", copies: 2', "id: c, name: C, back: none")
    (file,) = exported(deck, "singles")
    pages = read_pdf(file)
    assert [page.text for page in pages] == ["A", "B", "A", "B", "C", ""]
    assert [pages[0].pixel(x, 50) for x in (0.2, 2.8, 3.6)] == [GREEN, GREEN, RED]
    reader = PdfReader(file)
    assert reader.viewer_preferences["/Duplex"] == "/DuplexFlipLongEdge"
    for page in reader.pages:
        assert [each * MM for each in page["/TrimBox"]] == pytest.approx(
            [3.175, 3.175, 66.675, 92.075], abs=0.01
        )
        assert [each * MM for each in page["/BleedBox"]] == pytest.approx([0, 0, 69.85, 95.25], abs=0.01)


def test_singles_of_a_deck_with_no_backs_has_no_blank_pages(deck):
    assert [page.text for page in read_pdf(exported(plain(deck, settings="back: none"), "singles")[0])] == [
        "A"
    ]
