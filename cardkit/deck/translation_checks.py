"""Compares a translated text with its source."""

import hashlib
import re
import unicodedata
from collections import Counter

from cardkit.deck.markup import MarkupError, Placeholder, parse_markup

_NUMBER = re.compile(r"\d+(?:[.,'’\xa0\u202f]\d+)*")
_LETTER = re.compile(r"[^\W\d_]")
_WORDED = ("plural", "list")  # filters that hold the translator's own words


def source_hash(source: str) -> str:
    """A change of spacing, or of where a word may break, leaves a translation as good as it was."""
    return hashlib.sha256(" ".join(source.replace("\\-", "").split()).encode()).hexdigest()[:8]


def has_words(source: str) -> bool:
    return bool(_LETTER.search(_words(source)))


def difference(source: str, text: str) -> tuple[str, str] | None:
    """The first way in which the two do not say the same: its name, and a sentence."""
    try:
        theirs, ours = _placeholders(source), _placeholders(text)
    except MarkupError:
        return None  # reported where the text is filled
    if lost := sorted(theirs - ours):
        return "placeholder", f"lacks the source's {', '.join(lost)}"
    if added := sorted(ours - theirs):
        return "placeholder", f"has {', '.join(added)}, and the source does not"
    before, after = (_NUMBER.findall(_words(each)) for each in (source, text))
    if Counter(map(_value, before)) != Counter(map(_value, after)):
        return (
            "number",
            f"has {', '.join(after) or 'no number'} where the source has {', '.join(before) or 'none'}",
        )
    return None


def _placeholders(source: str) -> set[str]:
    found = set()
    for piece in parse_markup(source):
        if isinstance(piece, Placeholder):
            filters = [
                f"{each.name} {each.argument}".strip() for each in piece.filters if each.name not in _WORDED
            ]
            if any(each.name == "plural" and "#" not in each.argument for each in piece.filters):
                continue  # it prints no number, and a language may need no such agreement
            found.add("{" + "|".join([".".join(piece.path), *filters]) + "}")
        elif piece.icon:
            found.add(f"{{icon:{piece.text}}}")
    return found


def _words(source: str) -> str:
    try:
        pieces = parse_markup(source)
    except MarkupError:
        return source
    return " ".join(
        " ".join(each.argument for each in piece.filters if each.name in _WORDED)
        if isinstance(piece, Placeholder)
        else piece.text * (not piece.icon)
        for piece in pieces
    )


def _value(number: str) -> str:
    """1,5 is 1.5, and 1.000 is 1,000 and 1000; but 1.5 is not 15."""
    digits = "".join(str(unicodedata.decimal(each, ".")) for each in number)
    return re.sub(r"\.(?=\d{3}(?!\d))", "", digits)
