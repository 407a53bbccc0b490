"""Sorts a card's own fields by the room that they need, for templates that print any deck."""

from dataclasses import replace
from math import ceil

from cardkit.deck.model import Card
from cardkit.deck.placeholders import plain
from cardkit.deck.sizes import Size
from cardkit.deck.values import Record, Scope, Value, Wording

ARRANGED = ("tiles", "paragraphs")

_TILE_WIDTH = 14  # mm of the card's width
_FEWEST_IN_A_ROW, _MOST_UPRIGHT, _MOST_LANDSCAPE = 3, 4, 6
_LONGEST_VALUE, _LONGEST_WORD, _LONGEST_LABEL = 16, 11, 13  # letters that a tile is sure to hold


def fields_of(card: Card) -> list[Record]:
    fields = card.scope["fields"]
    return [each for each in fields if isinstance(each, Record)] if isinstance(fields, tuple) else []


def is_blank(value: Value) -> bool:
    return isinstance(value, Wording) and not value.source.strip()


def arranged_fields(card: Card, size: Size) -> Scope:
    """`tiles` are the short fields, in even rows. `paragraphs` is the card's text, and then the long ones."""
    fields = [
        field for field in fields_of(card) if plain(field["value"]) or "icon:" in _source(field["value"])
    ]
    short = [field for field in fields if _is_short(field)]
    unbroken = (words for field in short for words in (plain(field["label"]), *plain(field["value"]).split()))
    wide = max(map(len, unbroken), default=0)
    most = _MOST_LANDSCAPE if size.width > size.height else _MOST_UPRIGHT
    in_a_row = max(_FEWEST_IN_A_ROW, min(most, int(size.width / _TILE_WIDTH)) - (wide > 8))
    rows = ceil(len(short) / in_a_row)
    tiles = tuple(
        tuple(short[row * len(short) // rows : (row + 1) * len(short) // rows]) for row in range(rows)
    )
    text, long = card.scope.get("text"), [field for field in fields if field not in short]
    if not long:
        return {"tiles": tiles, "paragraphs": text if _source(text).strip() else None}
    lines = [f"**{{long.{number}.label}}:** {{long.{number}.value}}" for number in range(1, len(long) + 1)]
    texts = [
        each
        for each in (text, *(field["value"] for field in long), long[0]["label"])
        if isinstance(each, Wording)
    ]
    # It stands in for its longest part, which is the one to shorten if it does not fit.
    longest = max(texts, key=lambda each: len(each.source))
    source = "\n".join(["{text}", *lines] if plain(text) else lines)
    own = Record(text=text, long=tuple(long))
    paragraphs = replace(longest, source=source, own=own, pending=None, filled=None)
    plain(paragraphs)  # fills it, so that its length is that of what it prints
    return {"tiles": tiles, "paragraphs": paragraphs}


def _source(value: Value) -> str:
    return value.source if isinstance(value, Wording) else ""


def _is_short(field: Record) -> bool:
    label, value = plain(field["label"]), plain(field["value"])
    longest = max(map(len, f"{label} {value}".split()), default=0)
    is_short = len(value) <= _LONGEST_VALUE and len(label) <= _LONGEST_LABEL and longest <= _LONGEST_WORD
    return is_short and "\n" not in _source(field["value"])
