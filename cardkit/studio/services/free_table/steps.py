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
        revision = stored.get("revision")
        self.revision = revision if isinstance(revision, int) else 0  # it grows with every change
        self._done = [
            step for step in _listed(stored, "done") if isinstance(step, int)
        ]  # the present is last
        self._undone = [step for step in _listed(stored, "undone") if isinstance(step, int)]
        self._requests = _listed(stored, "requests")

    @property
    def can_undo(self) -> bool:
        """Whether a step came before the present one."""
        return len(self._done) > 1

    @property
    def can_redo(self) -> bool:
        """Whether a step has been undone since the last change."""
        return bool(self._undone)

    def present(self) -> Table | None:
        """Returns the table, or None if none has been set or its file is damaged."""
        if not self._done:
            return None
        return read_table(read_stored(self._file(self._done[-1])))

    def has_answered(self, request_id: str | None) -> bool:
        """Tells whether a request has had its effect already, perhaps before the studio was restarted."""
        return request_id is not None and request_id in self._requests

    def add(self, table: Table, request_id: str | None) -> None:
        """Makes a table the present one."""
        if not self._done:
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

    def _file(self, step: int) -> Path:
        return self._folder / f"step-{step}.json"


def _listed(stored: dict[str, object], key: str) -> list[object]:
    values = stored.get(key)
    if isinstance(values, list):
        return values
    return []
