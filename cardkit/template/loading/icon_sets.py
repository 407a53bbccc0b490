"""Reads a bundled template's large sets of icons, each only when one of its icons is first drawn.

A set is a file in the template's `scenes` folder, and the names of its icons start with the file's:
seaside-whale is in scenes/seaside.yaml.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from cardkit.diagnostics import collecting_diagnostics
from cardkit.files.yaml.parsing import read_yaml
from cardkit.template.loading.icon_reader import read_icon
from cardkit.template.loading.value_reader import ValueReader
from cardkit.template.model import Icon


@cache
def read_icon_set(path: Path) -> Mapping[str, Icon]:
    """Returns the icons of a set by name."""
    with collecting_diagnostics() as diagnostics:
        values = ValueReader(diagnostics)
        sources = read_yaml(path, diagnostics).section("icons")
        return {name: read_icon(source, values) for name, source in sources.items()}
