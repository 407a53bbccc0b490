"""Builds a deck's PDFs. The drawing libraries load only then."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

from cardkit.api.decks import Location, absolute, open_deck, output_folder
from cardkit.deck.card_selection import Only, Where, chosen_copies
from cardkit.diagnostics import Diagnostic, Diagnostics, collecting_diagnostics, whole_file
from cardkit.files.writing import write_files

Paper = Literal["a4", "letter", "a3"]
Backs = Literal["none", "duplex", "fold"]
Flip = Literal["long", "short"]

LARGEST_OFFSET = 10
LARGEST_GAP = 20


@dataclass(frozen=True)
class OldCard:
    """Copies to take out of the box, as they were printed. `details` tell apart cards of one name."""

    id: str
    name: str
    details: str
    copies: int


@dataclass(frozen=True)
class BuildResult:
    """`files` starts with the cards, which `total`, `distinct` and `pages` describe.

    `take_out` and `rulebook_changed` are for `changed`, which writes no file if there is no card to print.
    """

    files: tuple[Path, ...]
    total: int
    distinct: int
    pages: int
    take_out: tuple[OldCard, ...]
    rulebook_changed: bool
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
    only: Only | None = None,
    where: Where | None = None,
    changed: bool = False,
    low_ink: bool = False,
    draft: bool = False,
) -> BuildResult:
    """Writes the deck's PDFs, or raises DeckError and leaves earlier ones as they were.

    `only` maps card ids to a number of copies, or to None for as many as the deck has.
    `where` maps fields to a value, or to a list of alternatives. `changed` picks what differs from
    the last full build in the same folder. A card is printed if it meets all of these that are given.
    """
    from cardkit.output.documents import REPRINT_FILE, print_deck
    from cardkit.output.last_build import RECORD_FILE
    from cardkit.output.print_sheets.imposition import Printing
    from cardkit.output.reprinting import since_last_build

    for name, value, allowed in (("paper", paper, Paper), ("backs", backs, Backs), ("flip", flip, Flip)):
        if value not in get_args(allowed):
            raise ValueError(f"{name} must be one of {', '.join(get_args(allowed))}")
    if not (0 <= gap <= LARGEST_GAP and all(abs(each) <= LARGEST_OFFSET for each in offset)):
        raise ValueError(f"gap must be from 0 to {LARGEST_GAP} mm, and offset within {LARGEST_OFFSET} mm")

    with collecting_diagnostics() as diagnostics:
        opened = open_deck(deck, lang, diagnostics)
        folder = output_folder(opened.folder) / opened.language if out is None else absolute(out)
        counts = chosen_copies(opened, only, where, diagnostics, may_be_none=changed)
        is_picked = only is not None or bool(where)
        take_out: tuple[OldCard, ...] = ()
        update = since_last_build(opened, folder, backs != "none", diagnostics) if changed else None
        if update:
            take_out = tuple(
                OldCard(old.id, old.name, old.details, old.copies)
                for old in update.take_out
                if not is_picked or opened.cards.get(old.id) in counts
            )
            counts = {card: min(copies, update.to_print.get(card.id, 0)) for card, copies in counts.items()}
        cards = [card for card, copies in counts.items() for _ in range(copies)]
        printing = Printing(paper, backs, flip, offset, gap, blanks)
        printed = print_deck(
            opened, cards, printing, diagnostics, is_part=is_picked or changed, low_ink=low_ink, draft=draft
        )
        pdfs = {folder / name: content for name, content in printed.files.items()}
        write_files(pdfs | ({folder / RECORD_FILE: printed.record.as_json()} if printed.record else {}))
        if not cards:
            _withdraw(folder / REPRINT_FILE, diagnostics)
    return BuildResult(
        files=tuple(pdfs),
        total=len(cards),
        distinct=len(set(cards)),
        pages=printed.pages,
        take_out=take_out,
        rulebook_changed=bool(update and update.rulebook_changed),
        diagnostics=diagnostics.found,
    )


def _withdraw(reprint: Path, diagnostics: Diagnostics) -> None:
    """With nothing to print, an earlier reprint could be taken for this one."""
    try:
        reprint.unlink()
    except FileNotFoundError:
        return
    except OSError:
        message, hint = "this earlier reprint is out of date, and cannot be removed", "do not print it"
    else:
        message, hint = "this earlier reprint was out of date, and was removed", "there is nothing to print"
    diagnostics.warn("old-reprint", whole_file(reprint), message, hint)
