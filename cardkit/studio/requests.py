"""What the studio holds between requests, and how a request is read."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any, TypeVar

from flask import request

from cardkit.diagnostics import ArgumentError, Diagnostic
from cardkit.studio.services.preview import Problem

_Value = TypeVar("_Value")

_NARROWEST, _WIDEST = 60, 1600  # pixels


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
