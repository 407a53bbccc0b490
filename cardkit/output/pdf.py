"""Writes pages as a PDF. Equal pages give equal bytes.

ReportLab keeps the file's structure, fonts and images. The drawing operators are written here,
because its canvas cannot kern and costs several times as much for each shape.
"""

import io
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfgen.canvas import Canvas

from cardkit.deck.sizes import POINT
from cardkit.graphics.inks import Ink
from cardkit.graphics.outlines import Outline
from cardkit.graphics.pictures import Bitmap
from cardkit.graphics.shapes import Group, Image, Path, Shape, Text
from cardkit.output.page import Flip, Page
from cardkit.text.fonts import Font

_DUPLEX = {None: "Simplex", "long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}
_FORM_WORTHY = 500  # letters of code, above which a shared group is smaller as a form
_FORM_REACH = 5000
_FORM = "\0"  # stands on both sides of a form's name in the code
_UNIT = f"{POINT:.6f}"
_HEX = [f"{code:02x}" for code in range(256)]
_SLANT = 0.2
_THICKENING = 0.035  # of an em


def write_pdf(
    pages: Sequence[Page],
    title: str,
    language: str,
    base_font: Font,
    flip: Flip | None = None,
    bleed: float = 0,
) -> bytes:
    """`base_font` takes the place of ReportLab's default, which would be listed without being embedded.

    With `bleed`, each page says that it is to be cut that far inside its edges.
    """
    registerFont(base_font.embedded)
    with _binary_streams():
        canvas: Any = Canvas(
            io.BytesIO(),
            invariant=True,
            pageCompression=True,
            pdfVersion=(1, 7),
            lang=language,
            initialFontName=base_font.embedded.fontName,  # type: ignore[arg-type]
        )
        _describe(canvas, title, _DUPLEX[flip])
        painter = _Painter(canvas, pages)
        for number, page in enumerate(pages):
            width, height, margin = page.size.width / POINT, page.size.height / POINT, bleed / POINT
            canvas.setPageSize((width, height))
            if bleed:
                canvas.setBleedBox((0, 0, width, height))
                canvas.setTrimBox((margin, margin, width - margin, height - margin))
            code = "\n".join(map(painter.code, page.shapes))
            painter.emit(
                f"q {1 / POINT:.6f} 0 0 {-1 / POINT:.6f} 0 {page.size.height / POINT:.4f} cm\n{code}\nQ"
            )
            for index, bookmark in enumerate(page.bookmarks):
                canvas.bookmarkPage(f"{number}-{index}")
                canvas.addOutlineEntry(bookmark, f"{number}-{index}")
            canvas.showPage()
        return bytes(canvas.getpdfdata())


@contextmanager
def _binary_streams() -> Iterator[None]:
    """ASCII85 on top of zlib only costs time and bytes; so does ReportLab's slow codec, for ASCII."""
    config: Any = rl_config
    document: Any = pdfdoc
    uses_a85, encode = config.useA85, document.pdfdocEnc
    config.useA85 = 0
    document.pdfdocEnc = lambda text: (
        text.encode() if isinstance(text, str) and text.isascii() else encode(text)
    )
    try:
        yield
    finally:
        config.useA85, document.pdfdocEnc = uses_a85, encode


def _describe(canvas: Canvas, title: str, duplex: str) -> None:
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("cardkit")
    for preference, value in (("PrintScaling", "None"), ("Duplex", duplex), ("DisplayDocTitle", "true")):
        canvas.setViewerPreference(preference, value)


class _Painter:
    def __init__(self, canvas: Canvas, pages: Sequence[Page]) -> None:
        self.canvas: Any = canvas
        self.uses: Counter[Shape] = Counter()
        self.shared: dict[Shape, str] = {}
        self.images: dict[Bitmap, str] = {}
        self.glyphs: dict[tuple[Font, str], list[tuple[str, str]]] = {}
        self.fonts: list[Font] = []
        self.forms = 0
        for page in pages:
            self._count(page.shapes)

    def _count(self, shapes: tuple[Shape, ...]) -> None:
        for shape in shapes:
            self.uses[shape] += 1
            if isinstance(shape, Group) and self.uses[shape] == 1:
                self._count(shape.shapes)

    def code(self, shape: Shape) -> str:
        if shape in self.shared:
            return self.shared[shape]
        match shape:
            case Path():
                code = _path(shape)
            case Text():
                code = self._text(shape)
            case Image():
                code = self._image(shape)
            case Group():
                code = self._group(shape)
        if self.uses[shape] > 1:
            if len(code) > _FORM_WORTHY:
                with self._form() as name:
                    self.emit(code)
                code = name
            self.shared[shape] = code
        return code

    def emit(self, code: str) -> None:
        for index, part in enumerate(code.split(_FORM)):
            if index % 2:
                self.canvas.doForm(part)
            else:
                self.canvas.addLiteral(part)

    @contextmanager
    def _form(self) -> Iterator[str]:
        self.forms += 1
        name = str(self.forms)
        self.canvas.beginForm(name, -_FORM_REACH, -_FORM_REACH, _FORM_REACH, _FORM_REACH)
        yield f"{_FORM}{name}{_FORM}"
        self.canvas.endForm()

    def _group(self, group: Group) -> str:
        inner = "\n".join(map(self.code, group.shapes))
        if group.transform is None and group.clip is None:
            return inner
        transform = (
            "{:.6f} {:.6f} {:.6f} {:.6f} {:.3f} {:.3f} cm ".format(*group.transform)
            if group.transform
            else ""
        )
        clip = f"{_outline(group.clip)} W n " if group.clip else ""
        return f"q {transform}{clip}\n{inner}\nQ"

    def _image(self, image: Image) -> str:
        if image.bitmap not in self.images:
            reader = ImageReader(io.BytesIO(image.bitmap.content))
            with self._form() as name:
                self.canvas.drawImage(reader, 0, 0, 1, 1, mask="auto")
            self.images[image.bitmap] = name
            vars(reader).clear()  # it refers to itself, and so would keep megabytes of decoded pixels
        box = image.box
        matrix = f"{box.width:.3f} 0 0 {-box.height:.3f} {box.x:.3f} {box.bottom:.3f}"
        return f"q {matrix} cm {self.images[image.bitmap]} Q"

    def _text(self, text: Text) -> str:
        typeface, points = text.typeface, text.size / POINT
        slant = _SLANT * POINT if typeface.slant else 0
        runs = self._glyphs(typeface.font, text.text)
        shown = " ".join(f"{subset} {points:.3f} Tf [<{glyphs}>] TJ" for subset, glyphs in runs)
        matrix = f"{_UNIT} 0 {slant:.4f} -{_UNIT} {text.x:.3f} {text.y:.3f}"
        code = f"BT {_ink(text.ink)} rg {text.tracking * points:.3f} Tc {matrix} Tm {shown} ET"
        if typeface.thicken:
            return f"q {_ink(text.ink)} RG {_THICKENING * text.size:.3f} w 1 j 2 Tr {code} Q"
        return code

    def _glyphs(self, font: Font, text: str) -> list[tuple[str, str]]:
        """For each subset of the font that the text runs through: its name, and the kerned glyphs."""
        if (font, text) not in self.glyphs:
            if font not in self.fonts:
                self._admit(font)
            document = self.canvas._doc
            kerns = iter([*map(_kern_code, map(font.kern, text, text[1:])), ""])
            self.glyphs[font, text] = [
                (
                    font.embedded.getSubsetInternalName(subset, document),
                    "".join([_HEX[code] + next(kerns) for code in codes]),
                )
                for subset, codes in font.embedded.splitString(text, document)
            ]
        return self.glyphs[font, text]

    def _admit(self, font: Font) -> None:
        """ReportLab files a font under its PostScript name, which two versions of one font share."""
        face = font.embedded.face
        namesakes = sum(other.embedded.face.name == face.name for other in self.fonts)
        face.subfontNameX = b"-%d" % namesakes if namesakes else b""
        self.fonts.append(font)


@lru_cache(maxsize=1024)
def _kern_code(ems: float) -> str:
    return f">{round(-1000 * ems)}<" if round(1000 * ems) else ""


def _path(path: Path) -> str:
    fill = f"{_ink(path.fill)} rg " if path.fill else ""
    if not path.outline or not (path.fill or path.stroke):
        return ""
    if path.stroke is None or path.width <= 0:
        return f"{fill}{_outline(path.outline)} f" if fill else ""
    dash = f"[{' '.join(f'{length:.3f}' for length in path.dash)}] 0 d 0 J" if path.dash else "1 J"
    stroke = f"{_ink(path.stroke)} RG {path.width:.3f} w 1 j {dash}"
    return f"q {fill}{stroke} {_outline(path.outline)} {'B' if fill else 'S'} Q"


@lru_cache(maxsize=4096)
def _outline(outline: Outline) -> str:
    return " ".join([("%.3f " * len(numbers)) % numbers + verb for verb, numbers in outline])


@lru_cache(maxsize=1024)
def _ink(ink: Ink) -> str:
    return f"{ink.red:.3f} {ink.green:.3f} {ink.blue:.3f}"
