"""Brings the record of a box up to date with what was printed, so that the next reprint starts from there."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace

from cardkit.diagnostics import ArgumentError, Message
from cardkit.output.fingerprints import Fingerprints
from cardkit.output.last_build import BuildRecord, PrintedCard
from cardkit.output.reprinting import Changes, compare_records

NO_RULEBOOK = Fingerprints().of_shapes([])  # the fingerprint of the rulebook in a box that has none


@dataclass(frozen=True)
class PrintRun:
    """What some sheets do to a box. `deck` is the whole deck as it was when they were made."""

    deck: BuildRecord
    is_whole_deck: bool
    printed: Mapping[str, int]  # copies, by card id
    taken_out: Mapping[str, int]

    def with_ids(self, new_ids: Mapping[str, str]) -> "PrintRun":
        """Returns the run with other ids for some of its cards."""
        printed = {new_ids.get(old_id, old_id): copies for old_id, copies in self.printed.items()}
        taken_out = {new_ids.get(old_id, old_id): copies for old_id, copies in self.taken_out.items()}
        return PrintRun(self.deck.with_ids(new_ids), self.is_whole_deck, printed, taken_out)

    def with_only(self, card_ids: Collection[str]) -> "PrintRun":
        """Returns a run of chosen cards as it is if only some of the deck's cards could be made."""
        printed = {card_id: copies for card_id, copies in self.printed.items() if card_id in card_ids}
        left_out = self.printed.keys() - printed.keys()
        taken_out = {card_id: copies for card_id, copies in self.taken_out.items() if card_id not in left_out}
        return replace(self, printed=printed, taken_out=taken_out)


def box_with_cards(box: BuildRecord | None, run: PrintRun) -> BuildRecord:
    """Returns the record of a box once a run's cards are in it, and those that they replace are out.

    Copies beyond what the box lacked stand in for lost or worn ones, and so change nothing.
    """
    if run.is_whole_deck:
        return run.deck
    if box is None:
        box = replace(run.deck, cards=(), rulebook=NO_RULEBOOK)
    _require_same_ink(box, run)
    changes = compare_records(box, run.deck)

    copies: Counter[PrintedCard] = Counter()  # by the card as one copy; the new ones come first
    for card in run.deck.cards:
        added = min(run.printed.get(card.id, 0), changes.to_print.get(card.id, 0))
        copies[_one_copy(card)] += added
    for card in box.cards:
        copies[_one_copy(card)] += card.copies
    for card in _up_to(run.taken_out, changes.take_out):
        copies[_one_copy(card)] -= card.copies

    cards = [replace(card, copies=count) for card, count in copies.items() if count]
    positions = {card.id: position for position, card in enumerate(run.deck.cards)}
    cards.sort(key=lambda card: positions.get(card.id, len(positions)))
    return replace(box, cards=tuple(cards))


def box_with_rulebook(box: BuildRecord, run: PrintRun) -> BuildRecord:
    """Returns the record of a box once it holds the rulebook that was made with a run."""
    _require_same_ink(box, run)
    return replace(box, rulebook=run.deck.rulebook, paper=run.deck.paper)


def suits(box: BuildRecord | None, run: PrintRun) -> bool:
    """Tells whether a run can be recorded. Fingerprints can be compared only if drawn with the same ink."""
    return box is None or run.is_whole_deck or box.low_ink == run.deck.low_ink


def holds_the_same(box: BuildRecord | None, other: BuildRecord) -> bool:
    """Tells whether two records differ in nothing but the order of their cards. No record is an empty box."""
    if box is None:
        return not other.cards
    return set(box.cards) == set(other.cards) and replace(box, cards=()) == replace(other, cards=())


def replaced_by(printed: Mapping[str, int], changes: Changes) -> list[PrintedCard]:
    """Returns the old copies that chosen cards replace: one for each, or all if none is left to print."""
    outdated = copies_by_id(changes.take_out)
    replaced = {}
    for card_id, copies in printed.items():
        if copies >= changes.to_print.get(card_id, 0):
            replaced[card_id] = outdated[card_id]
        else:
            replaced[card_id] = copies
    return _up_to(replaced, changes.take_out)


def copies_by_id(cards: Iterable[PrintedCard]) -> Counter[str]:
    """Adds up the copies of each card, whatever they look like."""
    copies: Counter[str] = Counter()
    for card in cards:
        copies[card.id] += card.copies
    return copies


def _up_to(most: Mapping[str, int], cards: Iterable[PrintedCard]) -> list[PrintedCard]:
    """Returns no more copies of each card than `most` has for its id."""
    left = Counter(most)
    taken = []
    for card in cards:
        copies = min(card.copies, left[card.id])
        left[card.id] -= copies
        if copies:
            taken.append(replace(card, copies=copies))
    return taken


def _one_copy(card: PrintedCard) -> PrintedCard:
    return replace(card, copies=1)


def _require_same_ink(box: BuildRecord, run: PrintRun) -> None:
    if not suits(box, run):
        raise ArgumentError(
            Message("these sheets were made for an earlier printing of the deck: make them again")
        )
