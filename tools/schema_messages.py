"""Finds the texts of cardkit's JSON Schemas that are shown to users.

A schema's `title` is shown nowhere, and `x-holds` is a word for the code, so neither is translated.
"""

import json
from collections.abc import Iterator
from pathlib import Path

_TEXT_KEYWORDS = ("description", "x-otherwise")


def schema_messages(path: Path) -> Iterator[str]:
    """Yields each text of a schema that needs a translation."""
    yield from _shown_texts(json.loads(path.read_text(encoding="utf-8")))


def _shown_texts(node: object) -> Iterator[str]:
    if isinstance(node, list):
        for entry in node:
            yield from _shown_texts(entry)
    elif isinstance(node, dict):
        for keyword, value in node.items():
            if keyword in _TEXT_KEYWORDS and isinstance(value, str):
                yield value
            elif keyword == "x-hints":
                yield from value.values()
            else:
                yield from _shown_texts(value)
