"""Reads JSON and YAML lists as sheets: each entry is a row, and each key a column."""

import json
import re
from collections.abc import Iterator
from typing import Any

from cardkit.source import limits
from cardkit.source.diagnostics import Place, Problems, Source, refusal
from cardkit.source.strict_yaml import parse_yaml
from cardkit.source.tables.sheet import Sheet
from cardkit.source.tree import Map

_JSON_START = re.compile(r'\s*(\[\s*[{"]|\{\s*")')
_SHAPE = "write a list with an entry for each card, such as [{name: Fox, copies: 2}]"


def is_list(source: Source) -> bool:
    endings = (".json", ".jsonl", ".ndjson", ".yaml", ".yml")
    return source.path.suffix.lower() in endings or bool(_JSON_START.match(source.text))


def read_lists(source: Source, problems: Problems) -> list[Sheet]:
    is_yaml = source.path.suffix.lower() in (".yaml", ".yml")
    data = parse_yaml(source, problems) if is_yaml else _parse_json(source)
    problems.stop_on_error()
    lists = dict(_lists(data, "", 0))
    if not lists:
        raise refusal("not-a-sheet", Place(source, 1), "this file holds no list of cards", _SHAPE)
    return [_sheet(source, name if len(lists) > 1 else "", entries) for name, entries in lists.items()]


def _parse_json(source: Source) -> Any:
    """Numbers stay as they were typed. Several values in a row, one to a line, are a list."""
    decoder, values, position = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=str), [], 0
    try:
        while start := re.compile(r"\S").search(source.text, position):
            value, position = decoder.raw_decode(source.text, start.start())
            values.append(value)
    except json.JSONDecodeError as error:
        place, hint = Place(source, error.lineno, error.colno), "look for a missing or spare comma or quote"
        raise refusal("syntax", place, f"this is not valid JSON ({error.msg})", hint) from error
    except RecursionError as error:
        raise _too_deep(source) from error
    return values[0] if len(values) == 1 else values


def _lists(data: Any, name: str, depth: int) -> Iterator[tuple[str, list[Any]]]:
    if isinstance(data, list):
        if data and (not depth or any(isinstance(each, dict) for each in data)):
            yield name, data
    elif isinstance(data, dict) and data and depth < 3:
        inner = [found for key, value in data.items() for found in _lists(value, key, depth + 1)]
        if all(isinstance(each, dict) and not _is_nested(each) for each in data.values()):
            named = any("name" in map(str.lower, each) for each in data.values())
            yield name, [{"id" if named else "name": key, **each} for key, each in data.items()]
        else:
            yield from inner


def _is_nested(entry: dict[str, Any]) -> bool:
    """Whether it holds cards, rather than being one."""
    if "name" in map(str.lower, entry) and "cards" not in entry:
        return False
    lists = [each for each in entry.values() if isinstance(each, list) and each and isinstance(each[0], dict)]
    return bool(lists) or all(isinstance(each, dict) for each in entry.values())


def _sheet(source: Source, name: str, entries: list[Any]) -> Sheet:
    sheet = Sheet(source, name, has_keys=not isinstance(entries[0], list))
    columns: dict[str, int] = {}
    rows = []
    for entry in entries:
        if isinstance(entry, list):
            rows.append({column: _text(each, source, 0) for column, each in enumerate(entry)})
        else:
            cells = _flattened(entry if isinstance(entry, dict) else {"name": entry}, source, 0)
            rows.append({columns.setdefault(key, len(columns)): text for key, text in cells})
    sheet.add(1, {column: key for key, column in columns.items()})
    for number, (entry, row) in enumerate(zip(entries, rows, strict=True), 2):
        sheet.add(entry.place.line if isinstance(entry, Map) else number, row)
    return sheet


def _flattened(entry: dict[str, Any], source: Source, depth: int) -> Iterator[tuple[str, str]]:
    for key, value in entry.items():
        if isinstance(value, dict) and depth < 2:
            yield from ((f"{key} {inner}", text) for inner, text in _flattened(value, source, depth + 1))
        else:
            yield key, _text(value, source, depth)


def _text(value: Any, source: Source, depth: int) -> str:
    if depth > limits.YAML_LEVELS:
        raise _too_deep(source)
    if isinstance(value, dict):
        return ", ".join(f"{key}: {_text(each, source, depth + 1)}" for key, each in value.items())
    if isinstance(value, list):
        parts = [_text(each, source, depth + 1) for each in value]
        return ("\n" if any(part.endswith(".") or "," in part for part in parts) else ", ").join(parts)
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def _too_deep(source: Source) -> Exception:
    message = f"the file is nested deeper than the limit of {limits.YAML_LEVELS} levels"
    return refusal("limit", Place(source, 1), message, _SHAPE)
