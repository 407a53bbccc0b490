"""The record that a full build leaves beside its PDFs, of what went into the box."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from cardkit.deck.model import Card
from cardkit.diagnostics import check_format_version, deck_error, whole_file
from cardkit.output.fingerprints import Fingerprints
from cardkit.output.page import PAPER_SIZES, Page
from cardkit.template.faces import Faces

RECORD_FILE = ".last-build.json"

_FORMAT = 1
_REMEDY = "build the whole deck as it was when you printed it, then make your changes"
_OTHERWISE = "or name the changed cards yourself, with --only or --where"


class BoxedCard(NamedTuple):
    """`front` and `back` are hashes. `back` is empty when none was printed."""

    id: str
    name: str
    details: str
    copies: int
    front: str
    back: str


@dataclass(frozen=True)
class BuildRecord:
    language: str
    paper: str
    low_ink: bool
    has_backs: bool
    rulebook: str  # a hash
    cards: tuple[BoxedCard, ...]

    def as_json(self) -> bytes:
        return json.dumps({"format": _FORMAT, **vars(self)}).encode()


def record_build(faces: Faces, rulebook: Sequence[Page], paper: str, has_backs: bool) -> BuildRecord:
    deck, fingerprints = faces.deck, Fingerprints()

    def boxed(card: Card) -> BoxedCard:
        sides = faces.front(card), faces.back(card) if has_backs else None
        front, back = (fingerprints.of_face(side) if side else "" for side in sides)
        return BoxedCard(card.id, card.name, deck.details_of(card), card.copies, front, back)

    cards = tuple(map(boxed, deck.printed))
    rules = fingerprints.of_shapes(shape for page in rulebook for shape in page.shapes)
    return BuildRecord(deck.language, paper, faces.low_ink, has_backs, rules, cards)


def read_record(folder: Path) -> BuildRecord:
    path = folder / RECORD_FILE
    if not path.is_file():
        message = "this folder holds no full build to compare with"
        hint = f"give the --out and --lang of that build; or {_REMEDY}; {_OTHERWISE}"
        raise deck_error("no-last-build", whole_file(folder), message, hint)
    try:
        stored = json.loads(path.read_bytes())
        check_format_version(stored.pop("format"), _FORMAT, whole_file(path))
        return _checked(stored)
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
        message = "this record of the last full build is damaged"
        raise deck_error("bad-last-build", whole_file(path), message, f"{_REMEDY}; {_OTHERWISE}") from error


def _checked(stored: dict[str, Any]) -> BuildRecord:
    cards = tuple(BoxedCard(*card) for card in stored.pop("cards"))
    record = BuildRecord(**stored, cards=cards)
    is_sound = (
        [type(each) for each in vars(record).values()] == [str, str, bool, bool, str, tuple]
        and record.paper in PAPER_SIZES
        and all(list(map(type, card)) == [str, str, str, int, str, str] and card.copies > 0 for card in cards)
        and 0 < len(cards) == len({card.id for card in cards})
    )
    if not is_sound:
        raise ValueError
    return record
