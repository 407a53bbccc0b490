"""Builds a deck's PDFs. The drawing libraries load only then."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

from cardkit.api.decks import Location, absolute, gathering, open_deck, output_folder
from cardkit.catalogue.model import Card, Deck
from cardkit.source import limits
from cardkit.source.diagnostics import Diagnostic, Problems, quoted, suggest, whole_file
from cardkit.source.writing import write_files

Paper = Literal["a4", "letter", "a3"]
Backs = Literal["none", "duplex", "fold"]
Flip = Literal["long", "short"]

LARGEST_OFFSET = 10
LARGEST_GAP = 20


@dataclass(frozen=True)
class BuildResult:
    """`files` starts with the cards, which `total`, `distinct` and `pages` describe."""

    files: tuple[Path, ...]
    total: int
    distinct: int
    pages: int
    diagnostics: tuple[Diagnostic, ...]


def build(
    deck: Location | None = None,
    *,
    lang: str | None = None,
    out: Location | None = None,
    paper: Paper = "a4",
    backs: Backs = "none",
    flip: Flip = "long",
    offset: tuple[float, float] = (0, 0),
    gap: float = 0,
    blanks: bool = False,
    only: Mapping[str, int | None] | None = None,
    low_ink: bool = False,
    draft: bool = False,
) -> BuildResult:
    """Writes the deck's PDFs, or raises DeckError and leaves earlier ones as they were.

    `only` maps card ids to a number of copies, or to None for as many as the deck has.
    """
    from cardkit.render.documents import print_deck
    from cardkit.render.sheets import Printing

    for name, value, allowed in (("paper", paper, Paper), ("backs", backs, Backs), ("flip", flip, Flip)):
        if value not in get_args(allowed):
            raise ValueError(f"{name} must be one of {', '.join(get_args(allowed))}")
    if not (0 <= gap <= LARGEST_GAP and all(abs(each) <= LARGEST_OFFSET for each in offset)):
        raise ValueError(f"gap must be from 0 to {LARGEST_GAP} mm, and offset within {LARGEST_OFFSET} mm")

    with gathering() as problems:
        opened = open_deck(deck, lang, problems)
        cards = _chosen(opened, only, problems)
        printing = Printing(paper, backs, flip, offset, gap, blanks)
        printed = print_deck(
            opened, cards, printing, problems, is_part=only is not None, low_ink=low_ink, draft=draft
        )
        folder = output_folder(opened.folder) / opened.language if out is None else absolute(out)
        write_files({folder / name: content for name, content in printed.files.items()})
    files = tuple(folder / name for name in printed.files)
    return BuildResult(files, len(cards), len(set(cards)), printed.pages, problems.found)


def _chosen(deck: Deck, only: Mapping[str, int | None] | None, problems: Problems) -> list[Card]:
    place = whole_file(deck.typed.place.source.path)
    counts: dict[Card, int] = {}
    for key, copies in (dict.fromkeys(deck.cards) if only is None else only).items():
        if copies is not None and copies < 1:
            raise ValueError("the copies in `only` must be 1 or more")
        if card := deck.cards.get(key):
            counts[card] = copies or card.copies
            if only and not counts[card]:
                problems.error(
                    "no-cards", card.typed.at("copies"), f"card {key} has no copies", f"ask for {key}:1"
                )
        elif key not in deck.section("cards"):
            problems.error(
                "unknown-card", place, f"the deck has no card {quoted(key)}", suggest(key, deck.cards)
            )
    if sum(counts.values()) > limits.PRINTED_CARDS:
        problems.error(
            "limit", place, f"that is over the limit of {limits.PRINTED_CARDS:,} cards", "ask for fewer"
        )
        return []
    if not any(counts.values()) and not problems.failed:
        problems.error(
            "no-cards", deck.typed.key_places["cards"], "there is no card to print", "give one some copies"
        )
    return [card for card, copies in counts.items() for _ in range(copies)]
