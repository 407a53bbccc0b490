"""Makes pictures for a screen from the very PDF that would be printed."""

import io
from pathlib import Path

import pypdfium2

from cardkit.graphics.shapes import Group
from cardkit.output.drawing_lock import DRAWING
from cardkit.output.page import Page
from cardkit.output.pdf.document import write_pdf
from cardkit.template.faces import Face


def face_png(face: Face, width: int) -> bytes:
    """Returns a PNG of one side of a card, without its bleed, `width` pixels wide."""
    page = Page(face.size, (Group((face.art,), clip=face.outline),))
    return page_png(write_pdf([page], title="", language="en"), 0, width)


def page_png(pdf: bytes | Path, number: int, width: int) -> bytes:
    """Returns a PNG of a PDF's page, counted from 0. It is `width` pixels wide, and at most twice as tall."""
    with DRAWING, pypdfium2.PdfDocument(pdf) as document:
        page = document[number]
        page_width, page_height = page.get_size()
        scale = width / max(page_width, page_height / 2)
        image = page.render(scale=scale).to_pil().convert("RGB")
    stream = io.BytesIO()
    image.save(stream, "PNG", compress_level=1)
    return stream.getvalue()


def page_count(pdf: bytes | Path) -> int:
    """Returns the number of pages in a PDF."""
    with DRAWING, pypdfium2.PdfDocument(pdf) as document:
        return len(document)
