"""Splits a script into its names, texts, numbers and signs."""

import re

# This takes long over a bracket that is never closed, so Lua must have read the whole script first.
_TOKEN = re.compile(
    r"""
      (?P<comment> --\[(?P<level>=*)\[ .*? \](?P=level)\] | --[^\n]* )
    | " (?: \\. | [^"\\] )* "
    | ' (?: \\. | [^'\\] )* '
    | \[(?P<string_level>=*)\[ .*? \](?P=string_level)\]
    | \w+
    | \S
    """,
    re.VERBOSE | re.DOTALL,
)

Token = re.Match[str]


def tokens_in(text: str) -> list[Token]:
    """Returns a script's tokens, without its comments. Each sign is one: == is two."""
    return [token for token in _TOKEN.finditer(text) if not token["comment"]]


def is_text(token: str) -> bool:
    """Tells whether a token is a text in quotes."""
    return token.startswith(('"', "'"))
