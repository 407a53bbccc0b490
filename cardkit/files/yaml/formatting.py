"""Writes values as YAML that a person would be glad to edit."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

_WITHOUT_SPACES_AND_JOINERS = str.maketrans("", "", "\xa0\u3000\u200c\u200d")
_PLAIN_TEXT = re.compile(r"[^\W\d_][^\n:#]*|[¿¡«(][^\n:#]*")  # which needs no quotes
_LENGTH = re.compile(r"-?[0-9.]+(%|mm|cm|in|pt)( [-+] [0-9.]+(mm|cm|in|pt)?)?")  # nor does this
_FLOW_SIGNS = re.compile(r"[,\[\]{}?]")  # which need quotes between brackets
_SPECIAL_WORDS = {"true", "false", "null", "yes", "no", "on", "off", "y", "n"}  # to any YAML tool
_ESCAPES = {"\n": "\\n", "\t": "\\t", '"': '\\"', "\\": "\\\\"}
_INDENT = 2


class Inline(dict[str, Any]):
    """A group to be written on one line."""


class InlineList(list[Any]):
    """A list to be written on one line, though it holds groups."""


def yaml_document(data: Mapping[str, object], heading: str = "") -> str:
    """Returns the text of a whole file, which starts with the comment lines of `heading`."""
    entries = [map_entry(key, value, 0) + "\n" for key, value in data.items()]
    return heading + "".join(entries)


def map_entry(key: object, value: object, column: int) -> str:
    """Returns a key and its value. The text starts at the key, which is to stand at `column`."""
    return f"{inline_value(key)}:{after_key(value, column)}"


def list_entry(value: object, column: int) -> str:
    """Returns a dash and a value. The text starts at the dash, which is to stand at `column`."""
    if isinstance(value, dict) and needs_block(value):
        return "- " + after_key(value, column).lstrip()
    return "- " + inline_value(value)


def after_key(value: object, column: int) -> str:
    """Returns all that follows the colon of a key which stands at `column`."""
    inner_column = column + _INDENT
    new_line = "\n" + " " * inner_column
    if isinstance(value, str) and needs_block(value):
        return " |" + _indented(value, new_line)
    if isinstance(value, dict) and needs_block(value):
        return "".join(new_line + map_entry(key, inner, inner_column) for key, inner in value.items())
    if isinstance(value, list) and needs_block(value):
        return "".join(new_line + list_entry(inner, inner_column) for inner in value)
    return " " + inline_value(value)


def needs_block(value: object) -> bool:
    """Returns whether a value is best written on lines of its own, below its key."""
    if isinstance(value, str):
        if "\n" not in value or value != value.strip():
            return False
        return all(line == line.strip() and _is_printable(line) for line in value.split("\n"))
    if isinstance(value, list):
        return not isinstance(value, InlineList) and any(isinstance(inner, dict) for inner in value)
    return isinstance(value, dict) and bool(value) and not isinstance(value, Inline)


def inline_value(value: object, in_flow: bool = False, quote: str = "") -> str:
    """Returns a value on one line.

    `in_flow` is for one that stands between brackets, and `quote` is the sign that it had around it before.
    """
    if isinstance(value, dict):
        return "{" + ", ".join(flow_entry(key, inner) for key, inner in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(inline_value(inner, in_flow=True) for inner in value) + "]"
    if not isinstance(value, str):
        return repr(value).lower()
    if _is_printable(value):
        if not quote and _needs_no_quotes(value, in_flow):
            return value
        if quote == "'" or "\\" in value or '"' in value:
            return "'" + value.replace("'", "''") + "'"
    return '"' + "".join(map(_escaped, value)) + '"'


def flow_entry(key: object, value: object) -> str:
    """Returns a key and its value, to stand between braces."""
    return f"{inline_value(key, in_flow=True)}: {inline_value(value, in_flow=True)}"


def _indented(text: str, new_line: str) -> str:
    lines = []
    for line in text.split("\n"):
        if line:
            lines.append(new_line + line)
        else:
            lines.append("\n")  # with no spaces at its end
    return "".join(lines)


@lru_cache(maxsize=1024)  # keys and kinds recur on every card
def _needs_no_quotes(text: str, in_flow: bool) -> bool:
    if _LENGTH.fullmatch(text):
        return True
    if not _PLAIN_TEXT.fullmatch(text) or text != text.strip() or text.lower() in _SPECIAL_WORDS:
        return False
    return not (in_flow and _FLOW_SIGNS.search(text))


def _escaped(letter: str) -> str:
    if letter in _ESCAPES:
        return _ESCAPES[letter]
    if _is_printable(letter):
        return letter
    if ord(letter) <= 0xFFFF:
        return f"\\u{ord(letter):04x}"
    return f"\\U{ord(letter):08x}"


def _is_printable(text: str) -> bool:
    """Python counts some spaces, and the joiners that Persian is spelt with, as unprintable."""
    return text.isprintable() or text.translate(_WITHOUT_SPACES_AND_JOINERS).isprintable()
