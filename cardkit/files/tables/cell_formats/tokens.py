"""Cuts a format code into tokens: `0.0" kg"` is a digit, a point, a digit and a literal.

Each kind of token has a pattern. At each place in the code, the first pattern that matches wins.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from cardkit.files.tables.cell_formats.padding import FILL, GAP


class UnreadableFormatError(Exception):
    """A format code breaks the grammar. This error never leaves the package."""


class Kind(Enum):
    """What a token stands for in a format code."""

    LITERAL = auto()  # shown as it is
    LETTER = auto()  # a letter that means nothing, and should have been in quotation marks
    SEMICOLON = auto()
    BRACKET = auto()  # a colour, a condition, a currency or a locale
    GENERAL = auto()
    TEXT = auto()
    DIGIT = auto()
    FIXED_DIGIT = auto()  # 1 to 9, as in the denominator of `?/8`
    POINT = auto()
    COMMA = auto()
    PERCENT = auto()
    EXPONENT = auto()
    SLASH = auto()
    CALENDAR = auto()
    ERA = auto()
    YEAR = auto()
    MONTH = auto()
    DAY = auto()
    WEEKDAY = auto()
    HOUR = auto()
    MINUTE = auto()
    SECOND = auto()
    SECOND_DECIMALS = auto()
    ELAPSED = auto()
    AM_PM = auto()


@dataclass(frozen=True)
class Token:
    """One piece of a format code. The text of a literal is what it shows, without its quotation marks."""

    kind: Kind
    text: str


_PATTERNS = {
    Kind.LITERAL: r'"[^"]*"|[\\_*].',
    Kind.SEMICOLON: ";",
    Kind.ELAPSED: r"\[(?:h+|m+|s+)\]",
    Kind.BRACKET: r"\[[^\]]*\]",
    Kind.GENERAL: "General|G/標準|G/通用格式|G/표준",
    Kind.TEXT: "@",
    Kind.DIGIT: "[0#?]",
    Kind.FIXED_DIGIT: "[1-9]",
    Kind.POINT: r"\.",
    Kind.COMMA: ",",
    Kind.PERCENT: "%",
    Kind.EXPONENT: "E[+-](?=[^;a-z]*[0#?]|$)",  # but the e of `e-mm-dd` is a year
    Kind.SLASH: "/",
    Kind.AM_PM: "AM/PM|A/P|上午/下午",
    Kind.CALENDAR: "B[12]",
    Kind.ERA: "g+",
    Kind.YEAR: "y+|e+|b+",  # e is the year of an era, and b the Buddhist year
    Kind.MONTH: "m+",  # or minutes, which only its neighbours can tell
    Kind.WEEKDAY: "ddd+|aaa+",
    Kind.DAY: "d+",
    Kind.HOUR: "h+",
    Kind.SECOND: "s+",
    Kind.LETTER: "[a-z]",
}
_TOKEN = re.compile(
    "|".join(f"(?P<{kind.name}>{pattern})" for kind, pattern in _PATTERNS.items()) + "|.",
    re.IGNORECASE | re.ASCII | re.DOTALL,
)


def cut_into_tokens(code: str) -> list[Token]:
    """Returns the tokens of a format code. Raises UnreadableFormatError if something in it is left open."""
    tokens = []
    for found in _TOKEN.finditer(code):
        text = found[0]
        if text in ('"', "[", "\\", "_", "*"):  # what it opens is missing
            raise UnreadableFormatError
        kind = Kind.LITERAL  # for a character that fits no pattern
        if found.lastgroup:
            kind = Kind[found.lastgroup]
        if kind is Kind.LITERAL:
            text = _literal_text(text)
        tokens.append(Token(kind, text))
    return tokens


def _literal_text(written: str) -> str:
    match written[0]:
        case '"':
            return written[1:-1]
        case "\\":
            return written[1]
        case "_":
            return GAP
        case "*":
            return FILL
    return written


def count(tokens: Sequence[Token], kind: Kind) -> int:
    """Returns how many of the tokens are of a kind."""
    return sum(token.kind is kind for token in tokens)


def split_at(tokens: Sequence[Token], kind: Kind) -> tuple[Sequence[Token], Sequence[Token]]:
    """Returns the tokens before and after the first of a kind. If there is none, all come before."""
    for index, token in enumerate(tokens):
        if token.kind is kind:
            return tokens[:index], tokens[index + 1 :]
    return tokens, []


def as_written(tokens: Sequence[Token]) -> str:
    """Returns the texts of the tokens, joined."""
    return "".join(token.text for token in tokens)
