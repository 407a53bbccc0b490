"""A card as a row of cells, each under the dotted path of its value; and the way back."""

import hashlib
from collections.abc import Iterator, Mapping
from typing import Any

from cardkit.deck.error_cells import error_marker
from cardkit.deck.markup import as_literal, escape
from cardkit.deck.schema import DeckSchema
from cardkit.files.tables.sheet import clean
from cardkit.files.tables.special_cells import ErrorCell
from cardkit.files.yaml.formatting import Inline
from cardkit.files.yaml.parsing import as_number
from cardkit.files.yaml.schema_checks import Schema

FORMAT = 1
FORMAT_NOTE = "cardkit sheet"

Cells = dict[str, str]  # texts are markup; an empty cell is an absent value

_FILE = "file"  # `picture: a.jpg` is short for `picture: {file: a.jpg}`


class CardShape:
    """What the deck's schema says of each path."""

    def __init__(self, schema: DeckSchema) -> None:
        self._cards = [schema.card, *schema.by_kind.values()]
        self._known: dict[str, Schema] = {}

    def of(self, path: str) -> Schema:
        if path not in self._known:
            found = (each for card in self._cards for each in _within(card, path.split(".")))
            self._known[path] = next(found, {})
        return self._known[path]

    def is_text(self, path: str) -> bool:
        return self.of(path).get("format") == "text"

    def row(self, card: Mapping[str, Any]) -> Cells:
        """A sheet shows the one copy that a catalogue leaves unsaid."""
        return {"copies": "1", **self.cells(card)}

    def cells(self, card: Mapping[str, Any], prefix: str = "") -> Cells:
        cells: Cells = {}
        for key, value in card.items():
            path = prefix + key
            if isinstance(value, dict):
                cells |= self.cells(value, f"{path}.")
                if f"{path}.{_FILE}" in cells:
                    cells[path] = cells.pop(f"{path}.{_FILE}")
            elif cell := self.cell(path, value):
                cells[path] = cell
        return cells

    def cell(self, path: str, value: Any) -> str:
        """The same for all ways of writing one value."""
        if isinstance(value, list):
            return ", ".join(self.cell("", each) for each in value)
        text = clean(str(value).lower() if isinstance(value, bool) else str(value))
        literal = as_literal(text) if self.is_text(path) else None
        return text if literal is None else escape(literal)

    def typed(self, path: str, text: str, is_markup: bool) -> str:
        """The cell for what a person typed, which is literal unless its column says otherwise."""
        if isinstance(text, ErrorCell):
            return error_marker(text)
        text = str(text)  # a deck holds plain strings
        if self.is_text(path):
            return self.cell(path, text) if is_markup else escape(text)
        return self.cell(path, self.value(path, text)) if text else ""

    def value(self, path: str, cell: str) -> Any:
        """A cell that is not what the schema asks for stays text, for the schema to refuse."""
        return _value(self.of(path), cell)

    def put(self, card: dict[str, Any], path: str, cell: str) -> None:
        key, _, rest = path.partition(".")
        self._put(card, key, key, rest.split(".") if rest else [], cell)

    def _put(self, holder: dict[str, Any], key: str, path: str, rest: list[str], cell: str) -> None:
        old, has_file = holder.get(key), _FILE in self.of(path).get("properties", ())
        if rest or (has_file and cell and isinstance(old, dict)):
            inner = old if isinstance(old, dict) else Inline({_FILE: old} if has_file and old else {})
            step, *further = rest or [_FILE]
            self._put(inner, step, f"{path}.{step}", further, cell)
            holder[key] = inner
        else:
            holder[key] = self.value(path, cell) if cell else {}
        if holder[key] == {}:
            del holder[key]


def cell_hash(cell: str) -> str:
    return hashlib.sha256(cell.encode(errors="replace")).hexdigest()[:8] if cell else ""


def cell_hashes(cells: Cells) -> dict[str, str]:
    return {path: cell_hash(cell) for path, cell in cells.items() if cell}


def stamp_of(hashes: Mapping[str, str]) -> str:
    """What the row's cells held, so that a later import can tell which side has changed them."""
    return " ".join(f"{path}:{each}" for path, each in hashes.items() if each)


def read_stamp(stamp: str) -> dict[str, str]:
    return {path: each for path, _, each in (part.rpartition(":") for part in stamp.split())}


def _within(schema: Schema, steps: list[str]) -> Iterator[Schema]:
    if not steps:
        yield schema
        return
    if inner := schema.get("properties", {}).get(steps[0]):
        yield from _within(inner, steps[1:])
    for case in schema.get("allOf", ()):
        yield from _within(case.get("then", case), steps)


def _value(schema: Schema, cell: str) -> Any:
    types = schema.get("type", [type(each).__name__ for each in schema.get("enum", ())])
    if "array" in types and cell not in schema.get("examples", ()):
        return [_value(schema.get("items", {}), part.strip()) for part in cell.replace(";", ",").split(",")]
    if schema.get("format") == "text":
        return cell if (number := as_number(cell)) is None else number
    if "boolean" in types and cell.lower() in ("true", "false"):
        return cell.lower() == "true"
    if "integer" in types or "number" in types or "int" in types:
        # A number with a decimal comma stays text, which a deck reads as that number and prints as typed.
        return cell if (number := as_number(cell)) is None else number
    return cell
