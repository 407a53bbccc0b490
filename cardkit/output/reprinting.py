"""Works out what to print, and what to take out, to bring the box of the last full build up to date."""

from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from cardkit.deck.model import Deck
from cardkit.diagnostics import ByInterface, Diagnostics, Message, Place, whole_file
from cardkit.output.last_build import BuildRecord, PrintedCard, read_record, record_build
from cardkit.output.rulebook.pages import lay_out_rulebook
from cardkit.template.faces import Faces


@dataclass(frozen=True)
class Changes:
    """How a deck differs from its last full build."""

    to_print: dict[str, int]  # copies, by card id
    take_out: list[PrintedCard]
    rulebook_changed: bool


class _Look(NamedTuple):
    """The fingerprints by which two cards are compared."""

    front: str
    back: str


def changes_since_last_build(deck: Deck, folder: Path, has_backs: bool, diagnostics: Diagnostics) -> Changes:
    """Compares a deck with the record in `folder`, and warns of anything that may mislead the comparison."""
    old = read_record(folder)
    compares_backs = has_backs and old.has_backs
    new = _record_as_before(deck, old, compares_backs)
    to_print = {card.id: card.copies for card in _unmatched(new, old, compares_backs)}
    take_out = _unmatched(old, new, compares_backs)

    place = whole_file(folder)
    if has_backs != old.has_backs:
        _warn_that_backs_were_not_compared(old.has_backs, place, diagnostics)
    with_new_fronts = {card.id for card in _unmatched(new, old, compares_backs=False)}
    with_only_new_backs = to_print.keys() - with_new_fronts
    if with_only_new_backs:
        _warn_of_new_backs(len(with_only_new_backs), place, diagnostics)
    if to_print and old.language != new.language:
        _warn_of_other_language(old.language, new.language, place, diagnostics)
    return Changes(to_print, take_out, rulebook_changed=old.rulebook != new.rulebook)


def _record_as_before(deck: Deck, old: BuildRecord, has_backs: bool) -> BuildRecord:
    """Draws the deck with the ink and the paper of the old build, so that only the cards can differ."""
    # What is wrong on a card changes its face, and is reported if that card is then printed.
    unreported = Diagnostics()
    faces = Faces(deck, unreported, old.low_ink)
    rulebook = lay_out_rulebook(faces, old.paper, unreported)
    return record_build(faces, rulebook.pages, old.paper, has_backs)


def _unmatched(record: BuildRecord, other: BuildRecord, compares_backs: bool) -> list[PrintedCard]:
    """Returns the copies in `record` for which `other` has no copy that looks the same.

    Copies are first paired with those of the same id and look. What is left of `other` is spare, and each
    spare copy can then stand for one copy of any id that has its look. So a new id is no change.
    """
    paired: Counter[str] = Counter()  # copies, by id
    spare: Counter[_Look] = Counter()
    cards_by_id = {card.id: card for card in record.cards}
    for other_card in other.cards:
        look = _look_of(other_card, compares_backs)
        card = cards_by_id.get(other_card.id)
        if card and _look_of(card, compares_backs) == look:
            paired[card.id] = min(card.copies, other_card.copies)
        spare[look] += other_card.copies - paired[other_card.id]

    unmatched = []
    for card in record.cards:
        look = _look_of(card, compares_backs)
        unpaired = card.copies - paired[card.id]
        borrowed = min(unpaired, spare[look])
        spare[look] -= borrowed
        if unpaired > borrowed:
            unmatched.append(replace(card, copies=unpaired - borrowed))
    return unmatched


def _look_of(card: PrintedCard, compares_backs: bool) -> _Look:
    if compares_backs:
        return _Look(card.front, card.back)
    return _Look(card.front, "")


def _warn_that_backs_were_not_compared(had_backs: bool, place: Place, diagnostics: Diagnostics) -> None:
    if had_backs:
        message = Message(
            "the last full build had backs and this one has none, so only the fronts were compared"
        )
        hint = ByInterface(
            command_line=Message("add --backs duplex or --backs fold"),
            studio=Message("under Backs, choose Two-sided or Folded"),
        )
    else:
        message = Message("the last full build had no backs, so only the fronts were compared")
        hint = ByInterface(
            command_line=Message("to give every card a back, leave out --changed"),
            studio=Message("to give every card a back, choose All under Cards"),
        )
    diagnostics.warn("other-backs", place, message, hint)


def _warn_of_new_backs(card_count: int, place: Place, diagnostics: Diagnostics) -> None:
    message = Message("on {count} of the cards only the back has changed", count=card_count)
    hint = ByInterface(
        command_line=Message(
            "the usual back shows the deck's title and ink; with --backs none, only fronts are compared"
        ),
        studio=Message(
            "the usual back shows the deck's title and colour; "
            "with None under Backs, only fronts are compared"
        ),
    )
    diagnostics.warn("other-backs", place, message, hint)


def _warn_of_other_language(old: str, new: str, place: Place, diagnostics: Diagnostics) -> None:
    message = Message("the last full build here was in {old}, and this one is in {new}", old=old, new=new)
    hint = ByInterface(
        command_line=Message("give the --out and --lang of the build you printed"),
        studio=Message("choose the language that you printed, or download the whole deck again"),
    )
    diagnostics.warn("other-language", place, message, hint)
