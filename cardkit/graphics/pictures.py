"""Prepares each of a deck's pictures once for each frame that it fills.

An SVG is always drawn by a worker process, which may fail without harm. Other pictures are prepared here,
unless they are ordered ahead. The libraries for both are loaded when the first picture is asked for.
"""

import time
from collections.abc import Callable, Hashable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from cardkit.deck.values import File, Picture
from cardkit.diagnostics import DeckError, hint_of, message_of, whole_file
from cardkit.files.file_types import is_svg
from cardkit.files.finding import find_inside
from cardkit.files.snapshots import digest_of
from cardkit.graphics.bitmaps import Bitmap, FramedPicture, IconInk, PictureOrder, SvgFonts
from cardkit.graphics.errors import DrawingError
from cardkit.graphics.geometry import Box

if TYPE_CHECKING:
    from cardkit.files.svg.errors import SvgError

PRINT_DPI = 300
BLURRED_DPI = 150

_FEWEST_PICTURES_A_WORKER = 3  # fewer are done by the time that another worker has started
_NOWHERE = whole_file(Path())  # a real place holds its whole file, which is too much to send to a worker
_STAND_IN = FramedPicture(Bitmap(b"", b"", Box(0, 0, 1, 1)), 1, 1, PRINT_DPI)


class PictureCache:
    """Prepares each picture once for each frame that it fills, for printing at `dpi`."""

    gives_stand_ins = False  # such pictures have no pixels to look at

    def __init__(self, dpi: float = PRINT_DPI) -> None:
        self.dpi = dpi
        self.seconds_waited = 0.0  # for single pictures, since some were last prepared together
        self._digests: dict[Path, str] = {}
        self._prepared: dict[Hashable, FramedPicture | SvgError] = {}

    def frame(
        self,
        picture: Picture,
        width: float,
        height: float,
        svg_fonts: Callable[[], SvgFonts] = SvgFonts,
        icon_ink: IconInk | None = None,
    ) -> FramedPicture:
        """Returns a picture, ready for a frame of that size on paper. Raises DrawingError.

        `svg_fonts` and `icon_ink` only concern an SVG.
        """
        file = picture.file
        path = _find(file)
        order = PictureOrder(picture, path, Box(0, 0, width, height), self.dpi)
        try:
            if is_svg(path, file.name):
                order = replace(order, svg_fonts=svg_fonts(), icon_ink=icon_ink)
            key = self._key(order)
        except OSError as error:
            from cardkit.graphics.picture_files import damaged_picture

            raise damaged_picture(file.name, file.place) from error

        prepared = self._prepared.get(key) or self._prepare(key, order)
        if not isinstance(prepared, FramedPicture):
            raise DrawingError(prepared.code, file.place, prepared.message, prepared.hint)
        return prepared

    def notes(self) -> "PictureNotes":
        """Returns a stand-in for this cache, which only notes the pictures that are still to be prepared."""
        notes = PictureNotes(self.dpi)
        notes._digests = self._digests
        notes._prepared = self._prepared
        return notes

    def for_trial(self) -> "PictureCache":
        """Returns a cache that starts with this one's pictures, and adds none to it."""
        trial = PictureCache(self.dpi)
        trial._digests = self._digests
        trial._prepared = dict(self._prepared)
        return trial

    @property
    def count(self) -> int:
        """How many pictures it holds."""
        return len(self._prepared)

    def prepare_together(self, noted: "PictureNotes", processes: int) -> None:
        """Prepares the noted pictures in up to so many processes, if there are enough of them."""
        self.seconds_waited = 0
        worker_count = min(processes, len(noted.orders) // _FEWEST_PICTURES_A_WORKER)
        if worker_count <= 1:
            return
        from cardkit.graphics.picture_workers import prepare_in_workers

        results = prepare_in_workers([_placeless(order) for order in noted.orders.values()], worker_count)
        for key, result in zip(noted.orders, results, strict=True):
            if result is not None:
                self._prepared[key] = result

    def _key(self, order: PictureOrder) -> Hashable:
        picture = order.picture
        framing = (picture.focus, picture.zoom, picture.whole, picture.portrait)
        size = (round(order.frame.width, 1), round(order.frame.height, 1))
        if order.is_svg:  # equal files in different folders may link to different pictures
            return (order.path, framing, picture.is_bare, size, order.svg_fonts, order.icon_ink)
        if order.path not in self._digests:
            self._digests[order.path] = digest_of(order.path)
        return (self._digests[order.path], framing, size)

    def _prepare(self, key: Hashable, order: PictureOrder) -> "FramedPicture | SvgError":
        start = time.perf_counter()
        if order.is_svg:
            from cardkit.graphics.picture_workers import draw_in_worker

            self._prepared[key] = draw_in_worker(_placeless(order))
        else:
            from cardkit.graphics.photos import prepare_photo

            self._prepared[key] = prepare_photo(order)
        self.seconds_waited += time.perf_counter() - start
        return self._prepared[key]


class PictureNotes(PictureCache):
    """Notes the pictures that a cache does not have yet, and gives an empty one for each."""

    gives_stand_ins = True

    def __init__(self, dpi: float) -> None:
        super().__init__(dpi)
        self.orders: dict[Hashable, PictureOrder] = {}

    def _prepare(self, key: Hashable, order: PictureOrder) -> FramedPicture:
        self.orders.setdefault(key, order)
        return _STAND_IN


def _placeless(order: PictureOrder) -> PictureOrder:
    file = replace(order.picture.file, place=_NOWHERE)
    return replace(order, picture=replace(order.picture, file=file))


def _find(file: File) -> Path:
    try:
        return find_inside(file.folder, file.name, file.place)
    except DeckError as error:
        cause = error.diagnostics[0]
        # A picture that is merely absent has a code of its own, since a draft can do without it.
        code = "missing-picture" if cause.code == "missing-file" else cause.code
        raise DrawingError(code, file.place, message_of(cause), hint_of(cause)) from error
