"""Reads JSON and YAML lists as sheets: each entry is a row, and each key a column."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from cardkit.diagnostics import Diagnostics, Place, SourceFile, deck_error, quoted
from cardkit.files import limits
from cardkit.files.naming import Names
from cardkit.files.tables.sheet import Sheet, as_count
from cardkit.files.yaml.parsing import parse_yaml
from cardkit.files.yaml.tree import Map

_JSON_START = re.compile(r'\s*(\[\s*[{"]|\{\s*")')
_JSON_PART = re.compile(r'"(?:[^"\\]++|\\.)*+"|[{}\n]')
_HOLDERS = ("cards", "deck", "items", "cartas", "cartes", "karten")
_DEEPEST_LIST = 4
_SHAPE = "write a list with an entry for each card, such as [{name: Fox, copies: 2}]"


def is_list(source: SourceFile) -> bool:
    endings = (".json", ".jsonl", ".ndjson", ".yaml", ".yml")
    return source.path.suffix.lower() in endings or bool(_JSON_START.match(source.text))


def read_lists(
    source: SourceFile, is_heading: Callable[[str], bool], diagnostics: Diagnostics
) -> list[Sheet]:
    is_yaml = source.path.suffix.lower() in (".yaml", ".yml")
    data = parse_yaml(source, diagnostics) if is_yaml else _parse_json(source, diagnostics)
    diagnostics.stop_on_error()
    lists = list(_lists(_as_rows(data, is_heading), "", 0))
    if not lists:
        raise deck_error("not-a-sheet", Place(source, 1), "this file holds no list of cards", _SHAPE)
    sheets: dict[str, Sheet] = {}
    names = Names()
    for name, entries in lists:
        unique = names.new(name)
        name = "" if len(lists) == 1 else unique if name in sheets or not name else name
        sheets[name] = _sheet(source, name, entries)
    return list(sheets.values())


def _parse_json(source: SourceFile, diagnostics: Diagnostics) -> Any:
    """Numbers stay as they were typed. Several values in a row, one to a line, are a list."""
    lines = _object_lines(source.text)

    def as_map(pairs: list[tuple[str, Any]]) -> Map:
        found = Map(Place(source, next(lines)))
        for key, value in pairs:
            if key in found:
                message = f"{quoted(key)} is here twice, so one would be lost"
                diagnostics.error("duplicate-key", found.place, message, "remove or rename one of them")
            found[key] = value
        return found

    decoder = json.JSONDecoder(
        object_pairs_hook=as_map, parse_float=str, parse_int=str, parse_constant=str, strict=False
    )
    values, position = [], 0
    try:
        while start := re.compile(r"\S").search(source.text, position):
            value, position = decoder.raw_decode(source.text, start.start())
            values.append(value)
    except json.JSONDecodeError as error:
        place, hint = Place(source, error.lineno, error.colno), "look for a missing or spare comma or quote"
        raise deck_error("syntax", place, f"this is not valid JSON ({error.msg})", hint) from error
    except RecursionError as error:
        raise _too_deep(source) from error
    return values[0] if len(values) == 1 else values


def _object_lines(text: str) -> Iterator[int]:
    """The line on which each object starts, in the order in which they end."""
    line, open_ones = 1, []
    for part in _JSON_PART.finditer(text):
        line += part[0].count("\n")
        if part[0] == "{":
            open_ones.append(line)
        elif part[0] == "}":
            yield open_ones.pop()


def _as_rows(data: Any, is_heading: Callable[[str], bool]) -> Any:
    """For a file that has a list for each column."""
    if isinstance(data, dict) and len(data) > 1 and all(isinstance(each, list) for each in data.values()):
        is_plain = not any(isinstance(cell, dict | list) for each in data.values() for cell in each)
        if is_plain and len(set(map(len, data.values()))) == 1 and sum(map(is_heading, data)) > 1:
            return [dict(zip(data, row, strict=True)) for row in zip(*data.values(), strict=True)]
    return data


def _lists(data: Any, name: str, depth: int) -> Iterator[tuple[str, list[Any]]]:
    if not data or depth > _DEEPEST_LIST:
        return
    if isinstance(data, list):
        if not all(isinstance(each, dict) and _holds_cards(each) for each in data):
            yield name, data
            return
        for group in data:
            title = group.get("name", group.get("title", name))
            yield from _lists(group, title if isinstance(title, str) else name, depth + 1)
    elif isinstance(data, dict):
        cards = [each for each in data.values() if isinstance(each, dict) and not _is_nested(each)]
        if len(cards) * 2 > len(data) and not _holds_cards(data):
            yield name, [_keyed(key, each) for key, each in data.items() if isinstance(each, dict)]
        elif (not depth or name.lower() in _HOLDERS) and all(map(_is_count, data.values())):
            yield name, [{"name": key, "copies": each} for key, each in data.items()]
        else:
            for key, value in data.items():
                is_own = name and key.lower() in _HOLDERS
                yield from _lists(value, name if is_own else key, depth + 1)


def _is_count(value: Any) -> bool:
    return isinstance(value, str | int) and as_count(str(value)) is not None


def _holds_cards(entry: dict[str, Any]) -> bool:
    return any(key.lower() in _HOLDERS and isinstance(each, list | dict) for key, each in entry.items())


def _is_nested(entry: dict[str, Any]) -> bool:
    """Whether it holds cards, rather than being one."""
    return _holds_cards(entry) or all(isinstance(each, dict | list) for each in entry.values())


def _keyed(key: str, card: dict[str, Any]) -> dict[str, Any]:
    """The card that is filed under `key`, which is its name unless it has another."""
    keyed = Map(card.place) if isinstance(card, Map) else {}
    keyed.update({"id" if {"name", "title"} & set(map(str.lower, card)) else "name": key, **card})
    return keyed


def _as_card(entry: Any) -> dict[str, Any]:
    if not isinstance(entry, dict):
        return {"name": entry}
    if len(entry) == 1:
        [(key, value)] = entry.items()
        if isinstance(value, dict):
            return value if key.lower() == "card" else _keyed(key, value)
        if _is_count(value) and key.lower() not in ("name", "title", "id", "value"):
            return {"name": key, "copies": value}
    return entry


def _sheet(source: SourceFile, name: str, entries: list[Any]) -> Sheet:
    sheet = Sheet(source, name, has_keys=not all(isinstance(each, list) for each in entries))
    if not sheet.has_keys:
        for number, entry in enumerate(entries, 1):
            sheet.add(number, {column: _text(each, source, 0) for column, each in enumerate(entry)})
        return sheet
    cards = list(map(_as_card, entries))
    columns: dict[str, tuple[int, str]] = {}  # "Qty" and "qty" are one
    rows = [
        {
            columns.setdefault(key.casefold(), (len(columns), key))[0]: text
            for key, text in _flattened(card, source, 0)
        }
        for card in cards
    ]
    sheet.add(1, dict(columns.values()))
    for card, row in zip(cards, rows, strict=True):
        sheet.add(card.place.line if isinstance(card, Map) else 1, row)
    return sheet


def _flattened(entry: dict[str, Any], source: SourceFile, depth: int) -> Iterator[tuple[str, str]]:
    for key, value in entry.items():
        if isinstance(value, dict) and depth < 2:
            yield from ((f"{key} {inner}", text) for inner, text in _flattened(value, source, depth + 1))
        else:
            yield key, _text(value, source, depth)


def _text(value: Any, source: SourceFile, depth: int) -> str:
    if depth > limits.YAML_LEVELS:
        raise _too_deep(source)
    if isinstance(value, dict):
        return ", ".join(f"{key}: {_text(each, source, depth + 1)}" for key, each in value.items())
    if isinstance(value, list):
        parts = [_text(each, source, depth + 1) for each in value]
        return ("\n" if any(part.endswith(".") or "," in part for part in parts) else ", ").join(parts)
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def _too_deep(source: SourceFile) -> Exception:
    message = f"the file is nested deeper than the limit of {limits.YAML_LEVELS} levels"
    return deck_error("limit", Place(source, 1), message, _SHAPE)
