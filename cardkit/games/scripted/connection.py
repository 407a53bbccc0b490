"""Has a script run by a worker process, which can be ended whatever the script is doing.

No game belongs to a worker. A game is its `History`, which any worker can play again; the one that has just
played it simply goes on.
"""

import hashlib
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from cardkit.files.worker_processes import IdleWorkers, Worker
from cardkit.games.scripted.catalogue import Catalogue
from cardkit.games.scripted.counting import with_steps_counted
from cardkit.playing.protocol import Shuffles

Answer = Any  # JSON, as host/describing.lua writes it

STOPPED = "stopped"  # the code of the failure of a worker that has ended without an answer

_KEPT_WORKERS = 2


@dataclass(frozen=True, eq=False)
class History:
    """All that it takes to play a game again up to now."""

    players: int
    seed: int
    shuffles: Shuffles
    moves: tuple[int, ...] = ()  # the place of the option that each choice was answered with


class ScriptFailedError(Exception):
    """The script has gone wrong. `failure` is as host/requests.lua describes it."""

    def __init__(self, failure: Answer) -> None:
        super().__init__(failure)
        self.failure = failure


class _ScriptWorker(Worker):
    """A process, with the deck and the game that it has now."""

    def __init__(self) -> None:
        super().__init__("cardkit.games.scripted.worker")
        self.loaded: dict[str, object] | None = None
        self.history: History | None = None

    def ask(self, name: str, **request: object) -> Answer:
        """Returns the answer to a request. Raises ScriptFailedError."""
        assert self._process.stdin and self._process.stdout
        try:
            self._process.stdin.write(json.dumps({"name": name, **request}).encode() + b"\n")
            self._process.stdin.flush()
            line = next(line for line in self._process.stdout if line.strip())
            answer = json.loads(line)
        except (OSError, StopIteration, ValueError):
            raise ScriptFailedError({"code": STOPPED}) from None
        if "failure" in answer:
            raise ScriptFailedError(answer["failure"])
        return answer

    def start(self, history: History) -> Answer:
        """Plays a game from its start, and returns its position."""
        position = self.ask("start", **vars(history))
        self.history = history
        return position

    def go_to(self, history: History) -> None:
        """Makes this the worker's game, unless it is already."""
        if self.history is not history:
            self.start(history)


_idle_workers = IdleWorkers(_ScriptWorker)


class Connection:
    """The way to one deck's script. Its methods raise ScriptFailedError."""

    def __init__(self, catalogue: Catalogue) -> None:
        cards = [{**vars(entry), "hash": _hash_of(entry.id)} for entry in catalogue.entries]
        self._deck: dict[str, object] = {
            "script": with_steps_counted(catalogue.script),
            "cards": cards,
            "fields": catalogue.field_names,
            "ids": catalogue.ids,
            "rules": catalogue.rules,
        }

    def start(self, history: History) -> Answer:
        """Returns the position that a game has reached."""
        with self._worker() as worker:
            return worker.start(history)

    def move(self, history: History, place: int) -> tuple[History, Answer]:
        """Answers a game's choice, and returns the longer history and the new position."""
        with self._worker() as worker:
            worker.go_to(history)
            position = worker.ask("move", place=place)
            worker.history = longer = replace(history, moves=(*history.moves, place))
        return longer, position

    def suggest(self, history: History, bot: str) -> int:
        """Returns the place of the option that a bundled bot picks."""
        with self._worker() as worker:
            worker.go_to(history)
            return int(worker.ask("suggest", bot=_described_bot(bot))["place"])

    def play(self, seeds_and_bots: Sequence[tuple[int, Sequence[str]]]) -> Answer:
        """Has bundled bots play whole games, and returns how each has gone."""
        games = [{"seed": seed, "bots": list(map(_described_bot, bots))} for seed, bots in seeds_and_bots]
        with self._worker() as worker:
            worker.history = None
            return worker.ask("play", games=games)

    @contextmanager
    def _worker(self) -> Iterator[_ScriptWorker]:
        try:
            worker = _idle_workers.take()
        except OSError:  # the computer has no room for another process
            raise ScriptFailedError({"code": STOPPED}) from None
        try:
            if worker.loaded is not self._deck and worker.loaded != self._deck:
                worker.ask("load", **self._deck)
                worker.history = None
            worker.loaded = self._deck
            yield worker
        except BaseException:  # such as Ctrl-C; and a script that has failed may have left anything behind
            worker.stop()
            raise
        _idle_workers.put_back(worker)
        _idle_workers.stop(kept=_KEPT_WORKERS)


def _hash_of(card_id: str) -> int:
    return int.from_bytes(hashlib.sha256(card_id.encode()).digest()[:8], signed=True)


def _described_bot(bot: str) -> dict[str, str | int]:
    name, _, tries = bot.partition(":")
    if tries:
        return {"name": name, "tries": int(tries)}
    return {"name": name}
