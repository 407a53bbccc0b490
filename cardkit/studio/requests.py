"""What the studio holds between requests, and how a request is read."""

from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeVar

from flask import abort, current_app, request

from cardkit.diagnostics import ArgumentError, Diagnostic
from cardkit.studio.services.deck_list import DeckList
from cardkit.studio.services.deck_session import DeckSession
from cardkit.studio.services.game_session import Table
from cardkit.studio.services.history import History
from cardkit.studio.services.jobs import Jobs
from cardkit.studio.services.preview import Problem

_Value = TypeVar("_Value")

_NARROWEST, _WIDEST = 60, 1600  # pixels


class Desk:
    def __init__(self, recent_file: Path, scratch: Path) -> None:
        self.shelf = DeckList(recent_file)
        self.press = Jobs(scratch)
        self.tables: dict[str, Table] = {}
        self._histories: dict[str, tuple[DeckSession, History]] = {}

    def open(self, key: str) -> tuple[DeckSession, History]:
        if key not in self._histories:
            bench = DeckSession(self.shelf.decks().get(key) or abort(404))
            bench.refresh()
            self._histories.setdefault(key, (bench, History(bench)))
        return self._histories[key]


def desk() -> Desk:
    found: Desk = current_app.extensions["desk"]
    return found


def bench(key: str) -> DeckSession:
    return desk().open(key)[0]


def history(key: str) -> History:
    return desk().open(key)[1]


def sent(name: str, kind: type[_Value], default: _Value | None = None) -> _Value:
    """A value of the request's JSON."""
    body = request.get_json()
    value = body.get(name) if isinstance(body, dict) else None
    value = default if value is None else value
    if not isinstance(value, kind):
        raise ArgumentError(f"{name} must be of type {kind.__name__}")
    return value


def width() -> int:
    return min(max(request.args.get("width", 400, type=int), _NARROWEST), _WIDEST)


def listed(diagnostics: Iterable[Problem | Diagnostic]) -> list[dict[str, Any]]:
    located = (each if isinstance(each, Problem) else Problem((), each) for each in diagnostics)
    return [{**asdict(each.diagnostic), "steps": each.steps} for each in located]
