"""The structure of the PDFs that cardkit writes."""

from pypdf import PdfReader

from cardkit.deck.sizes import Size
from cardkit.graphics import outlines
from cardkit.graphics.geometry import Box
from cardkit.graphics.inks import BLACK
from cardkit.graphics.shapes import Group, Path, placed
from cardkit.output.page import Page
from cardkit.output.pdf.document import write_pdf

SIZE = Size(100, 100)


def read(tmp_path, pages):
    (tmp_path / "a.pdf").write_bytes(write_pdf(pages, "家 (1) \\", "ja"))
    return PdfReader(tmp_path / "a.pdf", strict=True)


def test_bookmarks_lead_to_their_pages_in_any_script(tmp_path):
    reader = read(tmp_path, [Page(SIZE, (), ("a) b", "كتاب")), Page(SIZE, ()), Page(SIZE, (), ("🔥",))])
    bookmarks = [(each.title, reader.get_destination_page_number(each)) for each in reader.outline]
    assert bookmarks == [("a) b", 0), ("كتاب", 0), ("🔥", 2)]
    assert reader.metadata.title == "家 (1) \\"


def test_a_shared_drawing_is_stored_once_and_listed_only_by_the_pages_that_show_it(tmp_path):
    stripes = Group(tuple(Path(outlines.rectangle(Box(x, 0, 1, 9)), BLACK) for x in range(0, 40, 2)))
    pages = [Page(SIZE, (placed([stripes], 5, 5),)), Page(SIZE, ()), Page(SIZE, (placed([stripes], 9, 9),))]
    first, second, third = (page["/Resources"] for page in read(tmp_path, pages).pages)
    assert len(first["/XObject"]) == 1
    assert first == third
    assert second == {}
