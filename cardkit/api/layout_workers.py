"""Puts the other cores to work on the check of a long list's cards.

How it works: each worker reads the deck for itself, while this process does the same. The workers then lay
the cards out from the last backwards, and name those on which nothing is wrong. This process goes
forwards, and passes over those. So it finds every diagnostic itself, in the usual order, and it never waits:
a worker that is slow, or has died, only leaves it more to do.

A worker saves time by not checking the cards against their schema. That check may put a value right, so a
worker is believed only if its deck has the same digest as this process's.
"""

import hashlib
import pickle
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardkit.deck.model import Deck
from cardkit.files.worker_processes import start_worker

_ROWS_WORTH_A_WORKER = 1_000  # fewer are laid out before it has started
_MOST_WORKERS = 3  # each holds the whole deck in its memory


class Share(NamedTuple):
    """The deck that a worker is to read, and which of its batches of cards are that worker's."""

    folder: Path
    unsaved_files: dict[Path, bytes]
    awaits_pictures: bool  # whether to draw nothing until its input is closed
    worker_number: int  # from 0
    worker_count: int


class _Worker:
    """One process, with the thread that waits on its pipes. If a pipe breaks, that thread's job just ends."""

    def __init__(self) -> None:
        self.process = start_worker("cardkit.api.layout_worker")
        self.thread = ThreadPoolExecutor(1)

    def send(self, share: Share) -> None:
        """Tells the worker what to read."""
        assert self.process.stdin
        pickle.dump(share, self.process.stdin)
        self.process.stdin.flush()

    def collect(self, digest: str, sound_ids: set[str]) -> None:
        """Notes each card that the worker names, until it ends."""
        assert self.process.stdin and self.process.stdout
        self.process.stdin.close()
        # A line that was cut short could be the id of another card.
        lines = (line[:-1].decode() for line in self.process.stdout if line.endswith(b"\n"))
        if next(lines, None) == digest:
            for card_id in lines:
                sound_ids.add(card_id)

    def close(self) -> None:
        """Ends the process, whatever it is doing."""
        with suppress(OSError), self.process:
            self.process.kill()
            self.thread.shutdown()


class LayoutWorkers:
    """The worker processes of one check. Its methods are called in the order in which they stand."""

    def __init__(self) -> None:
        self._workers: list[_Worker] = []

    def start(self, row_count: int) -> None:
        """Starts as many workers as a list of that many rows is worth, which may be none."""
        with suppress(OSError):  # the computer has no room for another process
            for _ in range(_worker_count(row_count)):
                self._workers.append(_Worker())

    def read_deck(self, folder: Path, unsaved_files: Mapping[Path, bytes], awaits_pictures: bool) -> None:
        """Has the workers read a deck, and go on to lay it out unless pictures must first be saved."""
        for number, worker in enumerate(self._workers):
            share = Share(folder, dict(unsaved_files), awaits_pictures, number, len(self._workers))
            worker.thread.submit(worker.send, share)

    def collect(self, deck: Deck, sound_ids: set[str]) -> None:
        """Has the ids of sound cards added to `sound_ids` from now on. The pictures must be in place."""
        if not self._workers:
            return
        digest = digest_of(deck)
        for worker in self._workers:
            worker.thread.submit(worker.collect, digest, sound_ids)

    def close(self) -> None:
        """Ends the workers."""
        for worker in self._workers:
            worker.close()


def digest_of(deck: Deck) -> str:
    """Returns a hash of a deck's settings and cards, as they are once they have been read."""
    values = {**deck.source, "cards": [card.source for card in deck.cards.values()]}
    return hashlib.sha256(repr(values).encode()).hexdigest()


def _worker_count(row_count: int) -> int:
    worthwhile = min(row_count // _ROWS_WORTH_A_WORKER, _MOST_WORKERS)
    if not worthwhile:
        return 0
    import joblib

    other_cores: int = joblib.cpu_count() - 1
    return min(worthwhile, other_cores)
