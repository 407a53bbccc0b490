"""Turns pages of PDFs into PNG files, on all cores when there are enough of them."""

import os
import signal
import threading
from collections.abc import Iterator, Mapping
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

import pypdfium2
from PIL import Image

from cardkit.deck.sizes import Size
from cardkit.diagnostics import deck_error, whole_file
from cardkit.files.units import MILLIMETRES

Turn = Literal[0, 1, 3]  # quarters, clockwise

_WORTH_WORKERS = 40_000_000  # pixels; fewer are done by the time that workers have started
_PIXELS_AT_ONCE = 200_000_000  # in all workers together


class Pixels(NamedTuple):
    width: int
    height: int


@dataclass(frozen=True)
class Plate:
    """A page of a PDF. `look` changes whenever what it shows does."""

    file: Path
    page: int
    appearance: str


@dataclass(frozen=True)
class Montage:
    """A PNG to make: plates in rows, each turned and then filling a cell. Other cells are white."""

    plates: tuple[Plate | None, ...]
    cell: Pixels
    dpi: float
    turn: Turn = 0
    columns: int = 1
    rows: int = 1

    @property
    def size(self) -> Pixels:
        return Pixels(self.cell.width * self.columns, self.cell.height * self.rows)

    @property
    def area(self) -> int:
        return self.size.width * self.size.height


def pixels(size: Size, dpi: float) -> Pixels:
    return Pixels(*(max(1, round(side / MILLIMETRES["in"] * dpi)) for side in (size.width, size.height)))


def write_montages(montages: Mapping[Path, Montage], jobs: int | None) -> Iterator[int]:
    """Yields the area of each as it is done. With no `jobs`, the work decides how many cores to use."""
    areas = [montage.area for montage in montages.values()]
    is_short = sum(areas) < _WORTH_WORKERS or sum(areas) < 1.25 * max(areas)
    if jobs == 1 or (jobs is None and is_short):
        yield from map(_write, montages, montages.values())
        return
    import joblib

    workers = min(jobs or joblib.cpu_count(), len(areas), max(1, _PIXELS_AT_ONCE // max(areas)))
    # Processes whatever the caller has configured: PDFium is not thread-safe.
    parallel = joblib.Parallel(workers, backend="loky", return_as="generator_unordered")
    task = joblib.delayed(_write_in_worker)
    try:
        with _deaf_to_ctrl_c():
            done = parallel(task(path, montage, os.getpid()) for path, montage in montages.items())
        yield from done
    except BrokenExecutor as error:
        message = "a process that was making pictures was stopped, most likely for want of memory"
        raise deck_error("worker", whole_file(Path("--jobs")), message, "try again with --jobs 1") from error


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Ctrl-C is for the parent, which stops its workers quietly. Those started here inherit the deafness."""
    is_main = threading.current_thread() is threading.main_thread()
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN) if is_main else None
    try:
        yield
    finally:
        if is_main:
            signal.signal(signal.SIGINT, handler)


def _write_in_worker(path: Path, montage: Montage, parent: int) -> int:
    if os.getpid() != parent:  # on Windows, a worker inherits no deafness
        signal.signal(signal.SIGINT, signal.SIG_IGN)
    return _write(path, montage)


def _write(path: Path, montage: Montage) -> int:
    image, cell = Image.new("RGB", montage.size, "white"), montage.cell
    for slot, plate in enumerate(montage.plates):
        if plate:
            row, column = divmod(slot, montage.columns)
            image.paste(_drawn(plate, cell, montage.turn), (column * cell.width, row * cell.height))
    image.save(path, "PNG", dpi=(montage.dpi, montage.dpi), compress_level=3)
    return montage.area


def _drawn(plate: Plate, cell: Pixels, turn: Turn) -> Image.Image:
    """Through the plain call, which takes a size in pixels. The one that takes a scale can be one off."""
    pdfium = pypdfium2.raw
    with pypdfium2.PdfDocument(plate.file) as document:
        bitmap = pypdfium2.PdfBitmap.new_native(*cell, pdfium.FPDFBitmap_BGR)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, *cell)
        pdfium.FPDF_RenderPageBitmap(bitmap, document[plate.page], 0, 0, *cell, turn, 0)
        image: Image.Image = bitmap.to_pil()
        bitmap.close()
    return image
