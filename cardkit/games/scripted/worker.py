"""The program of the process in which scripts run. It answers each line of JSON on its input with another.

A script is given none of this process's Python. An empty line of output only says that the work goes on.
"""

import faulthandler
import json
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from lupa.lua54 import LuaMemoryError, LuaRuntime

from cardkit.files import limits

_HOST = Path(__file__).parent / "host"
_LIMITS = {
    "memory": limits.SCRIPT_MEMORY_BYTES,
    "steps": limits.SCRIPT_STEPS,
    "move_seconds": limits.SCRIPT_MOVE_SECONDS,
    "game_seconds": limits.SCRIPT_GAME_SECONDS,
    "turns": limits.SCRIPT_TURNS,
    "choices": limits.SCRIPT_CHOICES,
    "options": limits.SCRIPT_OPTIONS,
    "zones": limits.SCRIPT_ZONES,
    "values": limits.SCRIPT_VALUES,
}
_SILENT_SECONDS = 4 * limits.SCRIPT_MOVE_SECONDS  # by the clock, on a computer that may be busy
_OUT_OF_MEMORY = json.dumps({"failure": {"code": "lua", "details": {"text": "not enough memory"}}})
_ADD_MODULE = "function(name, text) package.preload[name] = assert(load(text, '=host_' .. name, 't')) end"


class _Host:
    """A Lua state with the modules of host/ in it."""

    def __init__(self) -> None:
        self._lua = LuaRuntime(
            register_eval=False,
            register_builtins=False,
            attribute_filter=_refuse_attribute,
            max_memory=limits.SCRIPT_MEMORY_BYTES,
        )
        # Python reads the files, since Lua cannot open every path on Windows.
        add_module = self._lua.eval(_ADD_MODULE)
        for path in _HOST.glob("*.lua"):
            add_module(path.stem, path.read_text(encoding="utf-8"))
        self._lua.globals().package.loaded.limits = self._lua.table_from(_LIMITS)
        self._answer: Callable[[object, object], str] = self._lua.eval('(require "requests")')

    def answer(self, request: dict[str, Any]) -> str:
        """Returns the answer to a request, as JSON."""
        try:
            return self._answer(self._lua.table_from(request, recursive=True), _still_alive)
        except LuaMemoryError:
            return _OUT_OF_MEMORY


def _refuse_attribute(_object: object, _name: object, _is_setting: bool) -> None:
    raise AttributeError


def _still_alive() -> None:
    """Gives the work more time. The timer needs no Python, so it ends a process that is stuck within Lua."""
    faulthandler.dump_traceback_later(_SILENT_SECONDS, exit=True)
    _write_line("")


def _write_line(line: str) -> None:
    try:
        sys.stdout.buffer.write(f"{line}\n".encode())
        sys.stdout.buffer.flush()
    except OSError:  # nobody is listening any more
        os._exit(0)


def main() -> None:
    """Answers requests until the input is closed. Each deck gets a new Lua state."""
    host = None
    for line in sys.stdin.buffer:
        request = json.loads(line)
        faulthandler.dump_traceback_later(_SILENT_SECONDS, exit=True)
        if host is None or request["name"] == "load":
            host = _Host()
        answer = host.answer(request)
        faulthandler.cancel_dump_traceback_later()
        _write_line(answer)


if __name__ == "__main__":
    main()
