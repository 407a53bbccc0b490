"""The program of a worker process. It answers each pickled order on its input, until that is closed."""

import faulthandler
import os
import pickle
import sys
import tempfile
from contextlib import suppress
from typing import IO

from cardkit.files import limits
from cardkit.files.svg.errors import SvgError
from cardkit.graphics.bitmaps import FramedPicture, PictureOrder
from cardkit.graphics.errors import DrawingError
from cardkit.graphics.photos import is_light_to_decode, prepare_photo


def main() -> None:
    """Answers orders. Any error but a picture's own ends the process, which its parent then reports."""
    _limit_memory()
    # resvg prints what it cannot draw, so the answers get an output of their own.
    with os.fdopen(os.dup(sys.stdout.fileno()), "wb") as answers, tempfile.TemporaryFile(buffering=0) as log:
        os.dup2(log.fileno(), sys.stdout.fileno())
        while sys.stdin.buffer.peek():  # type: ignore[union-attr]
            order = pickle.load(sys.stdin.buffer)
            # This timer needs no Python to run, so it also ends a worker that is stuck within resvg.
            faulthandler.dump_traceback_later(limits.SVG_SECONDS, exit=True)
            answer = _answer(order, log)
            faulthandler.cancel_dump_traceback_later()
            pickle.dump(answer, answers)
            answers.flush()


def _answer(order: PictureOrder, log: IO[bytes]) -> FramedPicture | SvgError | None:
    """None leaves a photo to the parent: it reports errors, and decodes the largest ones one at a time."""
    if order.is_svg:
        from cardkit.graphics.svg.rendering import draw_svg

        try:
            return draw_svg(order, log)
        except SvgError as error:
            return error
    if is_light_to_decode(order):
        with suppress(DrawingError):
            return prepare_photo(order)
    return None


def _limit_memory() -> None:
    """Only Linux keeps to this. Elsewhere, the estimates in `svg.work` and the timer must do."""
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_AS)
        if soft == resource.RLIM_INFINITY or soft > limits.SVG_MEMORY_BYTES:
            resource.setrlimit(resource.RLIMIT_AS, (limits.SVG_MEMORY_BYTES, hard))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


if __name__ == "__main__":
    main()
