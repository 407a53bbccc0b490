"""Reads a bundled template's icons, each only when it is first drawn, since a deck uses few of them.

The large sets are files in the template's `scenes` folder, and the names of their icons start with the
file's: seaside-whale is in scenes/seaside.yaml.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from cardkit.diagnostics import collecting_diagnostics
from cardkit.files.yaml.parsing import read_bundled_yaml
from cardkit.files.yaml.tree import Map
from cardkit.template.loading.icon_reader import read_icon
from cardkit.template.loading.value_reader import ValueReader
from cardkit.template.model import Icon


class Icons(Mapping[str, Icon]):
    """Icons by name. One that is not among those `already_read` is read when it is asked for."""

    def __init__(self, sources: Mapping[str, Map], already_read: Mapping[str, Icon]) -> None:
        self._sources = sources
        self._read = dict(already_read)

    def __getitem__(self, name: str) -> Icon:
        if name not in self._read:
            source = self._sources[name]
            with collecting_diagnostics() as diagnostics:
                icon = read_icon(source, ValueReader(diagnostics))
                diagnostics.stop_on_error()
            self._read[name] = icon
        return self._read[name]

    def __contains__(self, name: object) -> bool:
        return name in self._sources

    def __iter__(self) -> Iterator[str]:
        return iter(self._sources)

    def __len__(self) -> int:
        return len(self._sources)


@cache
def read_icon_set(path: Path) -> Icons:
    """Returns the icons of a set by name."""
    return Icons(read_bundled_yaml(path).section("icons"), {})
