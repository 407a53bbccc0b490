"""Checks a deck's texts: every placeholder must fill, and name only cards that are printed."""

from collections.abc import Iterable

from cardkit.catalogue.markup import Placeholder, parse_markup
from cardkit.catalogue.model import Deck
from cardkit.catalogue.values import AlreadyReportedError, FieldError, Record, Wording, find
from cardkit.catalogue.wording import plain, spans_of
from cardkit.source.diagnostics import Problems, quoted


def check_wordings(wordings: Iterable[Wording], deck: Deck, problems: Problems) -> None:
    backs = {card.back.face.name for card in deck.printed if card.back and card.back.face}
    for wording in wordings:
        try:
            spans_of(wording)
        except FieldError as error:
            blamed = error.within or wording
            problems.error("placeholder", blamed.place, f"in {blamed.about}, {error.message}", error.hint)
        except AlreadyReportedError:
            continue
        else:
            if wording.own.get("copies") != 0:
                _check_mentions(wording, backs, problems)


def _check_mentions(wording: Wording, backs: set[str], problems: Problems) -> None:
    for piece in parse_markup(wording.source):
        if not isinstance(piece, Placeholder) or piece.path[0] not in ("cards", "kinds", "game"):
            continue
        named = find(wording.root, piece.path[:2])
        if (
            isinstance(named, Record)
            and named.get("copies", named.get("total")) == 0
            and named["id"] not in backs
        ):
            message = f"{wording.about} mentions {quoted(plain(named))}, of which the deck prints none"
            problems.warn("absent-card", wording.place, message, "reword it, or take it out")
