"""Tells quickly that a value meets a JSON Schema, so that jsonschema is loaded only for a file with errors.

Loading that library takes a twentieth of a small build. Whatever is not found valid here is left to it,
and so is any schema with a keyword that is not known here. A known keyword must be judged exactly as it is
there: under `if`, too strict a verdict would let a wrong value pass.
"""

import re
from collections.abc import Callable
from typing import Any

from cardkit.files.schemas import Schema

_TYPES: dict[str, Callable[[object], bool]] = {
    "string": lambda value: isinstance(value, str),
    "integer": lambda value: type(value) is int,
    "number": lambda value: _is_number(value),
    "boolean": lambda value: isinstance(value, bool),
    "array": lambda value: isinstance(value, list),
    "object": lambda value: isinstance(value, dict),
    "null": lambda value: value is None,
}
# These describe a value, or are read together with another keyword.
_NOT_RULES = frozenset({"title", "description", "examples", "default", "format", "$defs", "then", "else"})


class _UndecidedError(Exception):
    """A rule that only jsonschema can judge."""


def is_of_type(value: object, name: str) -> bool:
    """Tells whether a value is of one of JSON Schema's types."""
    return _TYPES[name](value)


def is_surely_valid(value: object, schema: Schema) -> bool:
    """Tells whether a value is known to meet a schema. False means that jsonschema must be asked."""
    try:
        return _matches(value, schema)
    except _UndecidedError:
        return False


def _matches(value: Any, schema: Schema | bool) -> bool:
    if isinstance(schema, bool):
        return schema
    if "patternProperties" in schema or "prefixItems" in schema:  # they change what other keywords mean
        raise _UndecidedError
    for keyword, rule in schema.items():
        if keyword not in _NOT_RULES and not _meets(value, keyword, rule, schema):
            return False
    return True


def _meets(value: Any, keyword: str, rule: Any, schema: Schema) -> bool:
    """A rule for one type of value is met by a value of any other type."""
    match keyword:
        case "type":
            names = [rule] if isinstance(rule, str) else rule
            return any(is_of_type(value, name) for name in names)
        case "properties" | "additionalProperties" | "required" | "propertyNames":
            return not isinstance(value, dict) or _group_meets(value, keyword, rule, schema)
        case "items" | "minItems" | "maxItems" | "uniqueItems":
            return not isinstance(value, list) or _list_meets(value, keyword, rule)
        case "minimum":
            return not (_is_number(value) and value < rule)
        case "exclusiveMinimum":
            return not (_is_number(value) and value <= rule)
        case "maximum":
            return not (_is_number(value) and value > rule)
        case "pattern":
            return not isinstance(value, str) or re.search(rule, value) is not None
        case "const":
            return _are_equal(value, rule)
        case "enum":
            return any(_are_equal(value, choice) for choice in rule)
        case "allOf":
            return all(_matches(value, part) for part in rule)
        case "anyOf":
            return any(_matches(value, part) for part in rule)
        case "if":
            branch = "then" if _matches(value, rule) else "else"
            return _matches(value, schema.get(branch, True))
    if keyword.startswith("x-"):  # cardkit's own notes
        return True
    raise _UndecidedError


def _group_meets(group: dict[str, Any], keyword: str, rule: Any, schema: Schema) -> bool:
    match keyword:
        case "properties":
            return all(_matches(value, rule[key]) for key, value in group.items() if key in rule)
        case "additionalProperties":
            known = schema.get("properties", {})
            return all(_matches(value, rule) for key, value in group.items() if key not in known)
        case "required":
            return all(key in group for key in rule)
        case _:
            return all(_matches(key, rule) for key in group)


def _list_meets(entries: list[Any], keyword: str, rule: Any) -> bool:
    match keyword:
        case "items":
            return all(_matches(entry, rule) for entry in entries)
        case "minItems":
            return bool(len(entries) >= rule)
        case "maxItems":
            return bool(len(entries) <= rule)
        case _:
            if not all(isinstance(entry, str) for entry in entries):
                raise _UndecidedError
            return not rule or len(set(entries)) == len(entries)


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _are_equal(value: object, expected: object) -> bool:
    """To JSON Schema, true is not 1."""
    if isinstance(expected, dict | list):
        raise _UndecidedError
    return value == expected and isinstance(value, bool) == isinstance(expected, bool)
