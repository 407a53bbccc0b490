"""Reads a deck's script, and compiles it without running it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from cardkit.deck.folder import SCRIPT_FILE
from cardkit.deck.model import Deck
from cardkit.diagnostics import (
    ByInterface,
    Diagnostics,
    Message,
    Place,
    SourceFile,
    check_format_version,
    deck_error,
)
from cardkit.files import limits
from cardkit.files.finding import optional_file
from cardkit.files.reading import as_text, place_at, read_bytes
from cardkit.games.scripted.syntax_errors import syntax_error
from cardkit.games.scripted.tokens import tokens_in

FORMAT = 1
STARTER = Path(__file__).parent / "starter.lua"

_FORMAT_LINE = re.compile(r"^-- *format: *(\d{1,6}) *$", re.MULTILINE)
_COMPILE = b"function(text) local _, problem = load(text, '=script', 't', {}) return problem end"


@dataclass(frozen=True)
class Script:
    """A script that compiles."""

    file: SourceFile

    @cached_property
    def tokens(self) -> tuple[str, ...]:
        """Its names, texts, numbers and signs, which is all of it but its comments and its layout."""
        return tuple(token[0] for token in tokens_in(self.file.text))

    @cached_property
    def starts(self) -> tuple[int, ...]:
        """For each of its tokens, the number of letters before it."""
        return tuple(token.start() for token in tokens_in(self.file.text))

    @cached_property
    def words(self) -> frozenset[str]:
        """Its names, and its texts without their quotes."""
        return frozenset(token.strip("\"'") for token in self.tokens)

    def passages(self, length: int) -> Iterator[tuple[int, tuple[str, ...]]]:
        """Yields the index of each token, with so many tokens from there on. Those past the end are empty."""
        padded = (*self.tokens, *[""] * length)
        for index in range(len(self.tokens)):
            yield index, padded[index : index + length]

    def place_of(self, index: int) -> Place:
        """Returns where one of the tokens stands."""
        return place_at(self.file, self.starts[index])._replace(width=len(self.tokens[index]))


def read_script(deck: Deck, diagnostics: Diagnostics) -> Script:
    """Returns a deck's script. Raises DeckError if there is none, or it is not sound Lua."""
    path = optional_file(deck.folder, SCRIPT_FILE)
    if path is None:
        message = Message("the deck has no {file}, which holds the rules of its game", file=SCRIPT_FILE)
        hint = ByInterface(
            command_line=Message(
                "write one beside deck.yaml, or copy that of a bundled game, such as {deck}",
                deck="crazy-eights",
            ),
            studio=Message("start one from an example, under Playtest"),
        )
        raise deck_error("no-game-script", deck.source.at("ruleset"), message, hint)

    file = as_text(read_bytes(path, limits.SCRIPT_BYTES), path, diagnostics)
    if format_line := _FORMAT_LINE.search(file.text):
        check_format_version(int(format_line[1]), FORMAT, place_at(file, format_line.start()))
    if problem := _compile(file.text):
        raise syntax_error(problem, file)
    return Script(file)


def _compile(text: str) -> str | None:
    """Returns Lua's complaint about a text, if it has one. Nothing of the text is run."""
    from lupa.lua54 import LuaRuntime

    lua = LuaRuntime(encoding=None, register_eval=False, register_builtins=False)
    problem: bytes | None = lua.eval(_COMPILE)(text.encode())
    if problem is None:
        return None
    return problem.decode(errors="replace")
