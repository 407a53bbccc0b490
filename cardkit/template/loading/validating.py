"""Checks a deck's template file against the schema, and passes over the parts that were valid before.

The studio loads a template again for each step of a drag, and the schema takes a millisecond for a layer.
"""

from collections.abc import Iterator

from cardkit.diagnostics import Diagnostics, Message
from cardkit.files.schemas import SCHEMAS, read_schema
from cardkit.files.yaml.schema_checks import check_format, is_valid, validate
from cardkit.files.yaml.tree import Map

TEMPLATE_SCHEMA = SCHEMAS / "template.schema.json"

_LISTS_OF_LAYERS = ("components", "faces", "backs")
_MOST_REMEMBERED = 5_000

_valid_parts: set[int] = set()  # by the hash of how each prints


def check_template_file(source: Map, diagnostics: Diagnostics) -> None:
    """Raises DeckError if a file breaks the schema. A value that plainly means one thing is put right."""
    schema = read_schema(TEMPLATE_SCHEMA)
    check_format(source, schema)
    if not all(map(_is_valid_part, _parts(source))):
        validate(source, schema, Message("the template"), diagnostics)
    diagnostics.stop_on_error()


def _parts(source: Map) -> Iterator[dict[str, object]]:
    """Yields small templates, which are all valid if and only if the file is."""
    rest = dict(source)
    for section in _LISTS_OF_LAYERS:
        entries = source.get(section)
        if isinstance(entries, dict) and all(isinstance(layers, list) for layers in entries.values()):
            del rest[section]
            for layers in entries.values():
                for layer in layers:
                    yield {"format": 1, "faces": {"default": [layer]}}
    yield rest


def _is_valid_part(part: dict[str, object]) -> bool:
    known_by = hash(repr(part))
    if known_by in _valid_parts:
        return True
    if not is_valid(part, read_schema(TEMPLATE_SCHEMA)):
        return False
    if len(_valid_parts) >= _MOST_REMEMBERED:
        _valid_parts.clear()
    _valid_parts.add(known_by)
    return True
