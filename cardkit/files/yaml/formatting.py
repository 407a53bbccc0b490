"""Writes values as YAML that a person would be glad to edit."""

import re
from typing import Any

_PLAIN = re.compile(r"[^\W\d_][^\n:#]*|[¿¡«(][^\n:#]*")
_FLOW_SIGNS = re.compile(r"[,\[\]{}?]")
_SPECIAL_WORDS = {"true", "false", "null", "yes", "no", "on", "off", "y", "n"}  # to any YAML tool
_ESCAPES = {"\n": "\\n", "\t": "\\t", '"': '\\"', "\\": "\\\\"}


class Inline(dict[str, Any]):
    """A group to be written on one line."""


class Noted(dict[str, Any]):
    """A group to be written under a comment."""

    note = ""


class YamlWriter:
    """Letters that the file's encoding lacks are written as escapes."""

    def __init__(self, encoding: str = "utf-8") -> None:
        self.encoding = encoding

    def document(self, data: dict[str, Any], heading: str = "") -> str:
        return heading + "".join(f"{self.entry(key, value, 0)}\n" for key, value in data.items())

    def entry(self, key: str, value: Any, indent: int) -> str:
        """Starts at the key, which stands at column `indent`."""
        entry = f"{self.inline(key)}:{self.after_key(value, indent)}"
        if isinstance(value, Noted) and value.note:
            note = " ".join("".join(each if self._is_safe(each) else " " for each in value.note).split())
            return f"# {note}\n{' ' * indent}{entry}"
        return entry

    def after_key(self, value: Any, indent: int) -> str:
        inner = "\n" + " " * (indent + 2)
        if not self.is_block(value):
            return " " + self.inline(value)
        if isinstance(value, str):
            return " |" + "".join(inner + line if line else "\n" for line in value.split("\n"))
        if isinstance(value, dict):
            return "".join(inner + self.entry(key, each, indent + 2) for key, each in value.items())
        return "".join(inner + self.item(each, indent + 2) for each in value)

    def item(self, value: Any, indent: int) -> str:
        """Starts at the dash."""
        if isinstance(value, dict) and self.is_block(value):
            return "- " + self.after_key(value, indent).lstrip()
        return "- " + self.inline(value)

    def is_block(self, value: Any) -> bool:
        if isinstance(value, str):
            lines = value.split("\n")
            is_tidy = all(
                line == line.strip() and self._is_safe(line) for line in (value[:1], value[-1:], *lines)
            )
            return len(lines) > 1 and is_tidy
        if isinstance(value, list):
            return any(isinstance(each, dict) for each in value)
        return isinstance(value, dict) and bool(value) and not isinstance(value, Inline)

    def inline(self, value: Any, in_flow: bool = False, quote: str = "") -> str:
        """`quote` is the one that the value had before."""
        if isinstance(value, dict):
            entries = (f"{self.inline(key, True)}: {self.inline(each, True)}" for key, each in value.items())
            return "{" + ", ".join(entries) + "}"
        if isinstance(value, list):
            return "[" + ", ".join(self.inline(each, True) for each in value) + "]"
        if not isinstance(value, str):
            return repr(value).lower()
        if self._is_safe(value):
            is_plain = (
                _PLAIN.fullmatch(value) and value == value.strip() and value.lower() not in _SPECIAL_WORDS
            )
            if is_plain and not quote and not (in_flow and _FLOW_SIGNS.search(value)):
                return value
            if quote == "'" or "\\" in value or '"' in value:
                return "'" + value.replace("'", "''") + "'"
        return '"' + "".join(map(self._escaped, value)) + '"'

    def _escaped(self, letter: str) -> str:
        if letter in _ESCAPES or self._is_safe(letter):
            return _ESCAPES.get(letter, letter)
        return f"\\u{ord(letter):04x}" if ord(letter) <= 0xFFFF else f"\\U{ord(letter):08x}"

    def _is_safe(self, text: str) -> bool:
        if not text.replace("\xa0", "").replace("\u3000", "").isprintable():
            return False
        return text.isascii() or text.encode(self.encoding, "ignore").decode(self.encoding) == text
