"""Works out which "end" a script lacks. Lua can only name the outermost block that stays open."""

from collections.abc import Iterator
from dataclasses import dataclass

from cardkit.games.scripted.tokens import tokens_in

_OPENING = ("function", "if", "for", "while")


@dataclass(frozen=True)
class Word:
    """A token, and how it is laid out."""

    text: str
    start: int  # the number of letters before it in the script
    indent: int  # of its line
    starts_line: bool
    follows_else: bool  # on the same line


def block_without_end(script: str) -> Word | None:
    """Returns the word that opens the first block to go on past the end of its indented lines."""
    open_blocks: list[Word] = []
    for word in _words_in(script):
        if open_blocks and word.starts_line and _is_outside(word, open_blocks[-1]):
            return open_blocks[-1]
        if word.text in _OPENING or (word.text == "do" and word.starts_line):
            open_blocks.append(word)
        elif word.text == "end" and open_blocks:
            closed = open_blocks.pop()
            if closed.follows_else and word.starts_line:
                return closed
    return None


def _words_in(script: str) -> Iterator[Word]:
    before = ""
    end_of_before = indent = 0
    for token in tokens_in(script):
        _, line_break, margin = script[end_of_before : token.start()].rpartition("\n")
        starts_line = bool(line_break) or not before
        if starts_line:
            indent = len(margin)
        yield Word(token[0], token.start(), indent, starts_line, before == "else" and not starts_line)
        before, end_of_before = token[0], token.end()


def _is_outside(word: Word, opening: Word) -> bool:
    if word.text in ("end", "else", "elseif"):
        return word.indent < opening.indent
    if opening.indent == 0:  # the script may not be indented at all
        return word.text == "function" and word.indent == 0
    return word.indent <= opening.indent
