"""Finds the value that a diagnostic is about."""

import re
from collections.abc import Iterator
from typing import Any

from cardkit.diagnostics import Diagnostic, Place, shown_path
from cardkit.files.yaml.tree import Map, Seq

Steps = tuple[str, ...]

_ABSENT = re.compile(r'has no "([^"]+)"$')


class Locator:
    """An entry of a list is named by its id. The entries of other lists count as the list."""

    def __init__(self, typed: Map) -> None:
        self._file = shown_path(typed.place.file.path)
        self._values: dict[tuple[int, int], Steps] = {}
        self._groups: dict[tuple[int, int], Steps] = {}
        for steps, place, is_group in _places(typed, ()):
            (self._groups if is_group else self._values)[place.line, place.column] = steps

    def steps(self, diagnostic: Diagnostic) -> Steps:
        if diagnostic.file != self._file:
            return ()
        spot = (diagnostic.line or 0, diagnostic.column or 0)
        if diagnostic.code == "missing-key" and (absent := _ABSENT.search(diagnostic.message)):
            return (*self._groups.get(spot, ()), absent[1])
        return self._values.get(spot) or self._groups.get(spot, ())


def _places(value: Any, steps: Steps) -> Iterator[tuple[Steps, Place, bool]]:
    if isinstance(value, Map):
        yield steps, value.place, True
        for key, inner in value.items():
            yield (*steps, key), value.key_places[key], False
            yield (*steps, key), value.places[key], False
            yield from _places(inner, (*steps, key))
    elif isinstance(value, Seq):
        for inner, place in zip(value, value.places, strict=True):
            if isinstance(inner, Map):
                yield from _places(inner, (*steps, str(inner.get("id"))))
            else:
                yield steps, place, False
