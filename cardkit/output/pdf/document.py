"""Makes a PDF file: its pages, their boxes and bookmarks, and what it tells a viewer about printing."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfgen.canvas import Canvas

from cardkit.deck.sizes import POINT
from cardkit.output.drawing_lock import DRAWING
from cardkit.output.page import Page
from cardkit.output.paper import Flip
from cardkit.output.pdf.operators import PageWriter
from cardkit.text.fonts import Font

_DUPLEX_PREFERENCES = {None: "Simplex", "long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}


def write_pdf(
    pages: Sequence[Page],
    title: str,
    language: str,
    base_font: Font,
    flip: Flip | None = None,
    bleed: float = 0,
) -> bytes:
    """Returns the bytes of a PDF of the pages.

    `base_font` takes the place of ReportLab's default, which would be listed without being embedded.
    With `flip`, the file asks to be printed on both sides. With `bleed`, each page says that it is to be
    cut that far inside its edges.
    """
    with DRAWING, _without_slow_encodings():
        registerFont(base_font.embedded)
        canvas = Canvas(
            io.BytesIO(),
            invariant=True,
            pageCompression=True,
            pdfVersion=(1, 7),
            lang=language,
            initialFontName=base_font.embedded.fontName,  # type: ignore[arg-type]
        )
        _describe_document(canvas, title, flip)
        writer = PageWriter(canvas, pages)
        for page_index, page in enumerate(pages):
            _set_page_boxes(canvas, page, bleed)
            writer.write(page)
            for index, bookmark in enumerate(page.bookmarks):
                key = f"{page_index}-{index}"
                canvas.bookmarkPage(key)
                canvas.addOutlineEntry(bookmark, key)
            canvas.showPage()
        return bytes(canvas.getpdfdata())  # type: ignore[no-untyped-call]


def _describe_document(canvas: Canvas, title: str, flip: Flip | None) -> None:
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("cardkit")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", _DUPLEX_PREFERENCES[flip])
    canvas.setViewerPreference("DisplayDocTitle", "true")


def _set_page_boxes(canvas: Canvas, page: Page, bleed: float) -> None:
    width = page.size.width / POINT
    height = page.size.height / POINT
    canvas.setPageSize((width, height))
    if bleed:
        margin = bleed / POINT
        canvas.setBleedBox((0, 0, width, height))
        canvas.setTrimBox((margin, margin, width - margin, height - margin))


@contextmanager
def _without_slow_encodings() -> Iterator[None]:
    """ASCII85 on top of zlib only costs time and bytes; so does ReportLab's slow codec, for ASCII."""
    used_ascii85 = rl_config.useA85
    slow_encode = pdfdoc.pdfdocEnc

    def encode(text: str | bytes) -> object:
        if isinstance(text, str) and text.isascii():
            return text.encode()
        return slow_encode(text)

    rl_config.useA85 = 0
    pdfdoc.pdfdocEnc = encode  # type: ignore[assignment]
    try:
        yield
    finally:
        rl_config.useA85 = used_ascii85
        pdfdoc.pdfdocEnc = slow_encode
