"""Reads a PDF back as a person with a ruler would: cards are what lies between the crop marks.

Lengths are in millimetres from the page's top left corner.
"""

import ctypes
import math
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

MM = 25.4 / 72
_SMALLEST_CARD = 20


class Letter(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float
    points: float
    degrees: int
    ink: tuple[int, int, int]
    font: str


def read_pdf(path):
    document = pypdfium2.PdfDocument(path.read_bytes())
    return [Page(page) for page in document]


def words(letters):
    halves = "".join(letter.text for letter in letters)  # PDFium gives an emoji as two halves of UTF-16
    return " ".join(halves.encode("utf-16", "surrogatepass").decode("utf-16").split())


class Page:
    def __init__(self, page):
        self.page = page
        self.width, self.height = (side * MM for side in page.get_size())
        self._images = {}

    @cached_property
    def letters(self):
        text = self.page.get_textpage()
        return [self._letter(text, index) for index in range(text.count_chars())]

    @property
    def text(self):
        return words(self.letters)

    @cached_property
    def marks(self):
        """The crop marks, as pairs of ends. They are the last white line, under their black twin."""
        paths = list(self.page.get_objects([pdfium.FPDF_PAGEOBJ_PATH], max_depth=1))
        lines = [path for path in paths if _stroke_alone(path) == (255, 255, 255)]
        points = [self._point(lines[-1], index) for index in range(pdfium.FPDFPath_CountSegments(lines[-1]))]
        return list(zip(points[::2], points[1::2], strict=True))

    @cached_property
    def slots(self):
        xs = sorted({round(start[0], 2) for start, end in self.marks if abs(start[0] - end[0]) < 0.01})
        ys = sorted({round(start[1], 2) for start, end in self.marks if abs(start[1] - end[1]) < 0.01})
        return [
            Card(self, left, top, right, bottom)
            for top, bottom in pairwise(ys)
            for left, right in pairwise(xs)
            if min(right - left, bottom - top) >= _SMALLEST_CARD
        ]

    @property
    def cards(self):
        return [slot for slot in self.slots if slot.text]

    def image(self, dpi=100):
        if dpi not in self._images:
            self._images[dpi] = self.page.render(scale=dpi / 72).to_pil().convert("RGB")
        return self._images[dpi]

    def pixel(self, x, y, dpi=100):
        return self.image(dpi).getpixel((x / 25.4 * dpi, y / 25.4 * dpi))

    def _point(self, path, index):
        x, y = ctypes.c_float(), ctypes.c_float()
        pdfium.FPDFPathSegment_GetPoint(pdfium.FPDFPath_GetPathSegment(path, index), x, y)
        across, up = path.get_matrix().on_point(x.value, y.value)
        return across * MM, self.height - up * MM

    def _letter(self, text, index):
        left, bottom, right, top = (each * MM for each in text.get_charbox(index))
        matrix, name = pdfium.FS_MATRIX(), ctypes.create_string_buffer(100)
        ink = [ctypes.c_uint() for _ in range(4)]
        pdfium.FPDFText_GetMatrix(text, index, matrix)
        pdfium.FPDFText_GetFillColor(text, index, *ink)
        pdfium.FPDFText_GetFontInfo(text, index, name, len(name), None)
        return Letter(
            "-" if pdfium.FPDFText_IsHyphen(text, index) else chr(pdfium.FPDFText_GetUnicode(text, index)),
            left,
            self.height - top,
            right,
            self.height - bottom,
            points=pdfium.FPDFText_GetFontSize(text, index) * math.hypot(matrix.a, matrix.b),
            degrees=round(math.degrees(math.atan2(matrix.b, matrix.a))) % 360,
            ink=tuple(each.value for each in ink[:3]),
            font=name.value.decode().rpartition("+")[2],
        )


@dataclass
class Card:
    page: Page
    left: float
    top: float
    right: float
    bottom: float

    @property
    def size(self):
        return self.right - self.left, self.bottom - self.top

    @property
    def centre(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, x, y):
        return self.left < x < self.right and self.top < y < self.bottom

    @cached_property
    def letters(self):
        return [each for each in self.page.letters if each.text.strip() and self.holds(each.left, each.top)]

    @cached_property
    def text(self):
        return words(
            each for each in self.page.letters if not each.text.strip() or self.holds(each.left, each.top)
        )

    def pixel(self, across, down):
        """At those shares of the card's width and height."""
        return self.page.pixel(self.left + across * self.size[0], self.top + down * self.size[1])

    def image(self, dpi=100):
        return self.page.image(dpi).crop(
            [round(each / 25.4 * dpi) for each in (self.left, self.top, self.right, self.bottom)]
        )


def _stroke_alone(path):
    fill, stroke = ctypes.c_int(), ctypes.c_int()
    ink = [ctypes.c_uint() for _ in range(4)]
    pdfium.FPDFPath_GetDrawMode(path, fill, stroke)
    pdfium.FPDFPageObj_GetStrokeColor(path, *ink)
    return tuple(each.value for each in ink[:3]) if stroke.value and not fill.value else None
