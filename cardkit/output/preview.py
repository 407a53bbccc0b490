"""Pictures for a screen, made from the PDF that would be printed."""

import io
import threading
from pathlib import Path

import pypdfium2

from cardkit.graphics import outlines
from cardkit.graphics.geometry import Box
from cardkit.graphics.shapes import Group
from cardkit.output.page import Page
from cardkit.output.pdf import write_pdf
from cardkit.template.faces import Face
from cardkit.text.fonts import Font

DRAWING = threading.RLock()  # neither ReportLab nor PDFium is thread-safe


def face_png(face: Face, base_font: Font, width: int) -> bytes:
    art = Group((face.art,), clip=outlines.rectangle(Box(0, 0, face.size.width, face.size.height)))
    with DRAWING:
        return page_png(write_pdf([Page(face.size, (art,))], "", "en", base_font), 0, width)


def page_png(pdf: bytes | Path, number: int, width: int) -> bytes:
    """A tall page is drawn narrower."""
    with DRAWING, pypdfium2.PdfDocument(pdf) as document:
        page = document[number]
        across, down = page.get_size()
        image = page.render(scale=width / max(across, down / 2)).to_pil().convert("RGB")
    stream = io.BytesIO()
    image.save(stream, "PNG", compress_level=1)
    return stream.getvalue()


def page_count(pdf: Path) -> int:
    with DRAWING, pypdfium2.PdfDocument(pdf) as document:
        return len(document)
