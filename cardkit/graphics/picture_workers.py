"""Has pictures prepared by other processes, each of which runs `picture_worker`.

resvg holds Python's lock while it draws, and ends its whole process if it runs out of memory or stack. A
worker may die of one picture, which then gets an error while the others go on; a pool of the standard library
or of joblib would fail as a whole. A worker ends when its input closes.
"""

import pickle
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from cardkit.diagnostics import Message, quoted
from cardkit.files import limits
from cardkit.files.svg.errors import SIMPLIFY, SvgError
from cardkit.files.worker_processes import IdleWorkers, Worker
from cardkit.graphics.bitmaps import FramedPicture, PictureOrder

_KEPT_WORKERS = 2  # between pictures, however many of the studio's requests came at once


class _PictureWorker(Worker):
    """One process, which prepares a picture at a time."""

    def __init__(self) -> None:
        super().__init__("cardkit.graphics.picture_worker")

    def prepare(self, order: PictureOrder) -> FramedPicture | SvgError | None:
        """Returns the worker's answer. Raises OSError, EOFError or UnpicklingError if it has died."""
        assert self._process.stdin and self._process.stdout
        pickle.dump(order, self._process.stdin)
        self._process.stdin.flush()
        answer: FramedPicture | SvgError | None = pickle.load(self._process.stdout)
        return answer


_idle_workers = IdleWorkers(_PictureWorker)


def draw_in_worker(order: PictureOrder) -> FramedPicture | SvgError:
    """Returns an SVG's bitmap, or why it has none. The worker is kept for the next one."""
    answer = _ask_a_worker(order)
    _idle_workers.stop(kept=_KEPT_WORKERS)
    if answer is None:
        message = Message(
            "{name} could not be drawn: it needs more than the limit of {megabytes:,} MB of memory, or holds "
            "something that stops the program that draws it",
            name=quoted(order.picture.file.name),
            megabytes=limits.SVG_MEMORY_BYTES // 1_000_000,
        )
        return SvgError("limit", message, SIMPLIFY)
    return answer


def prepare_in_workers(
    orders: Sequence[PictureOrder], worker_count: int
) -> list[FramedPicture | SvgError | None]:
    """Returns each order's result. It is None for a picture that must be tried again, by itself."""
    try:
        with ThreadPoolExecutor(worker_count) as waiters:  # each thread waits for one worker
            return list(waiters.map(_ask_a_worker, orders))
    finally:
        _idle_workers.stop(kept=_KEPT_WORKERS)


def _ask_a_worker(order: PictureOrder) -> FramedPicture | SvgError | None:
    try:
        worker = _idle_workers.take()
    except OSError:  # the computer has no room for another process
        return None
    start = time.monotonic()
    try:
        answer = worker.prepare(order)
    except (OSError, EOFError, pickle.UnpicklingError):
        worker.stop()
        if order.is_svg and time.monotonic() - start >= limits.SVG_SECONDS:
            return _too_slow(order)
        return None
    except BaseException:  # such as Ctrl-C
        worker.stop()
        raise
    _idle_workers.put_back(worker)
    return answer


def _too_slow(order: PictureOrder) -> SvgError:
    message = Message(
        "{name} takes longer to draw than the limit of {seconds} seconds",
        name=quoted(order.picture.file.name),
        seconds=limits.SVG_SECONDS,
    )
    return SvgError("limit", message, SIMPLIFY)
