"""Works out what to print, and what to take out, to bring the box of the last full build up to date."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from cardkit.deck.model import Deck
from cardkit.diagnostics import Diagnostics, Place, whole_file
from cardkit.output.dry_run import checked_rulebook
from cardkit.output.last_build import BoxedCard, BuildRecord, read_record, record_build
from cardkit.template.faces import Faces


@dataclass(frozen=True)
class Update:
    to_print: dict[str, int]  # copies, by id
    take_out: list[BoxedCard]
    rulebook_changed: bool


def since_last_build(deck: Deck, folder: Path, has_backs: bool, diagnostics: Diagnostics) -> Update:
    old = read_record(folder)
    compares_backs = has_backs and old.has_backs
    # The deck is drawn as it was then, so that ink and paper are no change. A fault on a card
    # changes its face, and is reported if that card is printed.
    unreported = Diagnostics()
    faces = Faces(deck, unreported, old.low_ink)
    new = record_build(faces, checked_rulebook(faces, old.paper, unreported), old.paper, compares_backs)
    update = Update(
        {card.id: card.copies for card in _unmatched(new, old, compares_backs)},
        _unmatched(old, new, compares_backs),
        old.rulebook != new.rulebook,
    )
    _warn_of_backs(old, has_backs, whole_file(folder), diagnostics)
    fronts = {card.id for card in _unmatched(new, old, with_backs=False)}
    if backs_alone := update.to_print.keys() - fronts:
        message = f"on {len(backs_alone)} of the cards only the back has changed"
        hint = "the usual back shows the deck's title and ink; with --backs none, only fronts are compared"
        diagnostics.warn("other-backs", whole_file(folder), message, hint)
    if update.to_print and old.language != new.language:
        message = f"the last full build here was in {old.language}, and this one is in {new.language}"
        hint = "give the --out and --lang of the build you printed"
        diagnostics.warn("other-language", whole_file(folder), message, hint)
    return update


def _unmatched(record: BuildRecord, other: BuildRecord, with_backs: bool) -> list[BoxedCard]:
    """The copies for which `other` has no equal. Any id will do, but a card's own comes first."""

    def sides(card: BoxedCard) -> tuple[str, str]:
        return card.front, card.back if with_backs else ""

    own = Counter({(card.id, sides(card)): card.copies for card in record.cards})
    others = Counter({(card.id, sides(card)): card.copies for card in other.cards})
    spare = Counter[tuple[str, str]]()
    for (_, appearance), copies in (others - own).items():
        spare[appearance] += copies
    unmatched = []
    for card in record.cards:
        copies = max(0, card.copies - others[card.id, sides(card)])
        borrowed = min(copies, spare[sides(card)])
        spare[sides(card)] -= borrowed
        if copies > borrowed:
            unmatched.append(card._replace(copies=copies - borrowed))
    return unmatched


def _warn_of_backs(old: BuildRecord, has_backs: bool, place: Place, diagnostics: Diagnostics) -> None:
    if old.has_backs and not has_backs:
        message = "the last full build had backs and this one has none, so only the fronts were compared"
        diagnostics.warn("other-backs", place, message, "add --backs duplex or --backs fold")
    elif has_backs and not old.has_backs:
        message = "the last full build had no backs, so only the fronts were compared"
        diagnostics.warn("other-backs", place, message, "to give every card a back, leave out --changed")
