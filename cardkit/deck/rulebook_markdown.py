"""Writes one part of a rulebook as Markdown: anew, or by changing only the words that differ."""

import re
from collections.abc import Sequence
from urllib.parse import quote

from cardkit.deck.rulebook import COMMENT
from cardkit.deck.rulebook_blocks import Align
from cardkit.deck.rulebook_parts import Part, guarded

_MARKS = {"title": "# ", "heading": "## ", "subheading": "### "}
_RULES: dict[Align, str] = {"left": "---", "centre": ":-:", "right": "--:"}
_UNSAFE_IN_A_NAME = re.compile(r'[\s%()<>"\[\]{}|]')
_BETWEEN_WORDS = rf"(?:\s|(?<=\n)[ >]*>|{COMMENT.pattern})+"


def written(part: Part, aligns: Sequence[Align] = ()) -> str:
    """Returns a part's Markdown. An item of a list lacks its marker, which depends on its neighbours."""
    text = guarded(part.text)
    if part.sort in _MARKS:
        return _MARKS[part.sort] + text
    match part.sort:
        case "page":
            return "---"
        case "picture":
            return f"![{text}]({_UNSAFE_IN_A_NAME.sub(lambda sign: quote(sign[0]), part.file)})"
        case "figure":
            lines = [" ".join([f"```{part.figure}", *part.paths]), *text.splitlines(), "```"]
            return "\n".join(lines)
        case "table":
            return _table(part.rows, aligns)
        case "note":
            return "> " + text.replace("\n", "\\\n> ")
    return text.replace("\n", "\\\n")


def reworded(markdown: str, old: str, new: str) -> str | None:
    """Returns some Markdown with a new text for its old one, and its other line breaks and comments kept.

    None means that this cannot be done, and that the part must be written anew.
    """
    if not old or "\n" in old + new or guarded(old) != old or guarded(new) != new:
        return None
    pieces = re.split("( +)", old)
    patterns = [_BETWEEN_WORDS if piece.isspace() else re.escape(piece) for piece in pieces]
    found = re.search("".join(f"({pattern})" for pattern in patterns), markdown, re.DOTALL)
    if found is None:
        return None
    new_pieces = re.split("( +)", new)
    same_at_start = _count_alike(pieces, new_pieces)
    same_at_end = _count_alike(pieces[same_at_start:][::-1], new_pieces[same_at_start:][::-1])

    as_saved = found.groups()
    replaced = as_saved[same_at_start : len(pieces) - same_at_end]
    if COMMENT.search("".join(replaced)):
        return None
    middle = new_pieces[same_at_start : len(new_pieces) - same_at_end]
    text = "".join([*as_saved[:same_at_start], *middle, *as_saved[len(pieces) - same_at_end :]])
    return markdown[: found.start()] + text + markdown[found.end() :]


def _count_alike(first: Sequence[str], second: Sequence[str]) -> int:
    """Returns how many entries two lists start with that are the same."""
    count = 0
    while count < min(len(first), len(second)) and first[count] == second[count]:
        count += 1
    return count


def _table(rows: Sequence[Sequence[str]], aligns: Sequence[Align]) -> str:
    header, *body = [[guarded(cell).replace("|", "\\|") for cell in row] for row in rows]
    rules = [_RULES[align] for align in aligns]
    if len(rules) != len(header):
        rules = [_RULES["left"]] * len(header)
    return "\n".join("| " + " | ".join(cells) + " |" for cells in [header, rules, *body])
