"""Works out which "end" a script lacks. Lua can only name the outermost block that stays open."""

from dataclasses import dataclass

from cardkit.diagnostics import Place, SourceFile
from cardkit.files.reading import place_at
from cardkit.games.scripted.tokens import Token, tokens_in

_OPENING = ("function", "if", "for", "while")


@dataclass(frozen=True)
class Block:
    """The word that opens a block, and whether it follows an "else" on the same line."""

    word: str
    place: Place
    follows_else: bool


def block_without_end(file: SourceFile) -> Block | None:
    """Returns the first block that goes on past a line of its own indentation, or of less."""
    open_blocks: list[Block] = []
    before: Token | None = None
    for token in tokens_in(file.text):
        word = token[0]
        starts_line = before is None or "\n" in file.text[before.end() : token.start()]
        if open_blocks and starts_line and _is_outside(token, open_blocks[-1], file):
            return open_blocks[-1]
        if word in _OPENING or (word == "do" and starts_line):
            place = place_at(file, token.start())._replace(width=len(word))
            follows_else = word == "if" and not starts_line and before is not None and before[0] == "else"
            open_blocks.append(Block(word, place, follows_else))
        elif word == "end" and open_blocks:
            closed = open_blocks.pop()
            if closed.follows_else and starts_line:
                return closed
        before = token
    return None


def _is_outside(token: Token, block: Block, file: SourceFile) -> bool:
    indent = token.start() - file.text.rfind("\n", 0, token.start()) - 1
    opening_line = file.line(block.place.line or 1)
    block_indent = len(opening_line) - len(opening_line.lstrip())
    if token[0] in ("end", "else", "elseif"):
        return indent < block_indent
    if block_indent == 0:  # the script may not be indented at all
        return token[0] == "function" and indent == 0
    return indent <= block_indent
