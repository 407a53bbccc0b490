"""Stores a free table after each change, so that it outlasts the studio and can be undone.

Each step is a whole table in a file of its own, and steps.json says which is the present one. So a change
costs the same however many came before it, and it counts only once steps.json has been replaced.
"""

from contextlib import suppress
from pathlib import Path

from cardkit.files import limits
from cardkit.studio.services.free_table.table import Table
from cardkit.studio.services.free_table.table_json import read_table, table_json
from cardkit.studio.services.stored import read_stored, write_stored

_KEPT_REQUESTS = 20


class Steps:
    """The steps that a folder holds at one moment. Whoever changes them holds the folder's lock."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        stored = read_stored(folder / "steps.json")
        self._done = _step_numbers(stored, "done")  # the present one is last
        self._undone = _step_numbers(stored, "undone")
        self._requests = _listed(stored, "requests")
        self._has_list = bool(self._done)
        if not self._has_list:
            self._done = _steps_in(folder)
            self._undone = []

        # The revision grows with every change. A new step is named after it, and must replace no other.
        self.revision = max([0, *self._done, *self._undone])
        revision = stored.get("revision")
        if isinstance(revision, int):
            self.revision = max(self.revision, revision)

    @property
    def can_undo(self) -> bool:
        """Whether a step came before the present one."""
        return len(self._done) > 1

    @property
    def can_redo(self) -> bool:
        """Whether a step has been undone since the last change."""
        return bool(self._undone)

    def present(self) -> Table | None:
        """Returns the table, or None if there is none. The nearest sound step stands in for a damaged one."""
        for step in [*reversed(self._done), *reversed(self._undone)]:
            table = self._read(step)
            if table:
                return table
        return None

    def is_damaged(self) -> bool:
        """Tells whether a table was stored, but cannot be read just as it was left."""
        if not self._done:
            return False
        return not self._has_list or self._read(self._done[-1]) is None

    def has_answered(self, request_id: str | None) -> bool:
        """Tells whether a request has had its effect already, perhaps before the studio was restarted."""
        return request_id is not None and request_id in self._requests

    def add(self, table: Table, request_id: str | None) -> None:
        """Makes a table the present one."""
        if not self._has_list:
            self._write()  # which refuses the files of a later cardkit, before any is replaced
        step = self.revision + 1
        write_stored(self._file(step), table_json(table))
        done = [*self._done, step]
        kept = limits.FREE_TABLE_UNDO_STEPS + 1
        dropped = done[:-kept] + self._undone
        self._done = done[-kept:]
        self._undone = []
        self._save(request_id)
        for old_step in dropped:
            with suppress(OSError):  # a file that stays behind is never read
                self._file(old_step).unlink()

    def undo(self, request_id: str | None) -> None:
        """Goes back one step, if there is one."""
        if self.can_undo:
            self._undone.append(self._done.pop())
            self._save(request_id)

    def redo(self, request_id: str | None) -> None:
        """Goes forward one step, if there is one."""
        if self.can_redo:
            self._done.append(self._undone.pop())
            self._save(request_id)

    def _save(self, request_id: str | None) -> None:
        self.revision += 1
        self._requests = [*self._requests, request_id][-_KEPT_REQUESTS:]
        self._write()

    def _write(self) -> None:
        values = {
            "revision": self.revision,
            "done": self._done,
            "undone": self._undone,
            "requests": self._requests,
        }
        write_stored(self._folder / "steps.json", values)

    def _read(self, step: int) -> Table | None:
        return read_table(read_stored(self._file(step)))

    def _file(self, step: int) -> Path:
        return self._folder / f"step-{step}.json"


def _steps_in(folder: Path) -> list[int]:
    """Finds the steps by their files, the oldest first, for when steps.json is lost."""
    names = [path.stem.removeprefix("step-") for path in folder.glob("step-*.json")]
    return sorted(int(name) for name in names if name.isdecimal())


def _step_numbers(stored: dict[str, object], key: str) -> list[int]:
    return [step for step in _listed(stored, key) if isinstance(step, int)]


def _listed(stored: dict[str, object], key: str) -> list[object]:
    values = stored.get(key)
    if isinstance(values, list):
        return values
    return []
