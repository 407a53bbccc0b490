"""Texts on their way to a translator, and back."""

import hashlib
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from cardkit.deck.markup import as_literal
from cardkit.deck.model import Deck
from cardkit.deck.placeholders import spans_of
from cardkit.deck.translation import IN_MARGINS, IN_PLAY, MENU_STEP, RULEBOOK, Translation
from cardkit.deck.translation_checks import has_words, source_hash
from cardkit.deck.values import AlreadyReportedError, FieldError, Wording
from cardkit.diagnostics import Diagnostics, Place, deck_error, quoted, suggest
from cardkit.files.tables.sheet import clean
from cardkit.translate.translation_file import UNCONFIRMED

FORMAT = 1
FORMAT_NOTE = "cardkit texts"
ADVICE = (
    "Keep {placeholders} and **stars** as they are; words after |plural are yours. \\- lets a word break."
)

_STAMP = re.compile(r"#([0-9a-f]{8})-([0-9a-f]{8})")


@dataclass(frozen=True)
class Outgoing:
    key: str
    source: str
    text: str
    is_stale: bool
    context: str
    room: int | None  # in letters

    @property
    def stamp(self) -> str:
        """It tells, on the way back, what the translator saw."""
        return f"#{source_hash(self.source)}-{_text_hash(self.text)}"


@dataclass(frozen=True)
class Incoming:
    key: str
    source: str
    text: str
    is_unsure: bool | None  # None if the file does not say
    stamp: str
    place: Place

    @property
    def is_edited(self) -> bool:
        stamp = _STAMP.search(self.stamp)
        return stamp is None or stamp[2] != _text_hash(self.text)

    @property
    def receipt(self) -> str:
        """Kept once it is imported, so that the same file is known when it comes again."""
        return _text_hash(f"{self.key} {self.made_from} {self.text}")

    @property
    def made_from(self) -> str | None:
        stamp = _STAMP.search(self.stamp)
        return stamp[1] if stamp else source_hash(self.source) if self.source else None


@dataclass(frozen=True)
class Delivery:
    """What a translator's file holds."""

    language: str | None
    messages: Sequence[Incoming]
    place: Place


@dataclass(frozen=True)
class Accepted:
    source: Wording
    text: str
    made_from: str | None
    place: Place


def current_text(source: Wording, translation: Translation | None) -> str:
    if translation is None:
        return source.source
    return translation.text_for(source) or translation.default_for(source) or ""


def outgoing(
    deck: Deck, sources: Mapping[str, Wording], translation: Translation | None, rooms: Mapping[str, int]
) -> Iterator[Outgoing]:
    for key, source in sources.items():
        text = current_text(source, translation)
        if source.source and (has_words(source.source) or text != source.source or key == "currency"):
            is_stale = _is_stale(source, translation)
            yield Outgoing(key, source.source, text, is_stale, _context(deck, source), rooms.get(key))


def accepted(
    delivery: Delivery,
    sources: Mapping[str, Wording],
    translation: Translation | None,
    receipts: Collection[str],
    diagnostics: Diagnostics,
) -> Iterator[Accepted]:
    """The messages that change something. An empty one never erases a text."""
    if not delivery.messages:
        raise deck_error("unknown-text", delivery.place, "this file holds no texts", "export them again")
    if not any(message.key in sources for message in delivery.messages):
        message = "none of the texts in this file belongs to the deck"
        raise deck_error("unknown-text", delivery.place, message, "name the deck that it was exported from")
    for each in _once_each(delivery.messages, diagnostics):
        source = sources.get(each.key)
        if source is None:
            if each.text and each.is_edited:
                message = f"the deck has no text {quoted(each.key)}, so {quoted(each.text)} was left out"
                diagnostics.warn(
                    "unknown-text", each.place, message, suggest(each.key, sources, "export again")
                )
            continue
        each = _with_sound_stamp(each, source, delivery.place, diagnostics)
        if each.text and _is_news(each, source, translation, each.receipt in receipts, diagnostics):
            yield Accepted(source, each.text, UNCONFIRMED if each.is_unsure else each.made_from, each.place)


def _is_news(
    each: Incoming,
    source: Wording,
    translation: Translation | None,
    came_before: bool,
    diagnostics: Diagnostics,
) -> bool:
    current = clean(current_text(source, translation))
    if each.text == current:
        is_confirmed = each.is_unsure is False and each.made_from == source_hash(source.source)
        return is_confirmed and _is_stale(source, translation)
    if (each.is_edited and not came_before) or not current:
        return True
    message = f"{each.key} has become {quoted(current)} in the deck, which is newer than this file: it stays"
    diagnostics.warn("changed-in-deck", each.place, message, 'to go back, use "text set"')
    return False


def _with_sound_stamp(each: Incoming, source: Wording, file: Place, diagnostics: Diagnostics) -> Incoming:
    if not has_words(each.source) or source_hash(each.source) == each.made_from:
        return each
    if source_hash(each.source) == source_hash(source.source):
        message = "the last column is out of step with its rows, so every text was taken as new"
        diagnostics.warn("out-of-step", file, message, "when you sort the rows, sort all the columns")
        return replace(each, stamp="", is_unsure=None)
    message = f"the source of {each.key} was changed in this file, to {quoted(each.source)}: that is not read"
    diagnostics.warn("source-edited", each.place, message, "type in the place for the new text")
    return each


def _once_each(messages: Sequence[Incoming], diagnostics: Diagnostics) -> list[Incoming]:
    seen: dict[str, Incoming] = {}
    for each in messages:
        first = seen.get(each.key)
        if first is None or not first.text:
            seen[each.key] = each
        elif each.text not in ("", first.text):
            message = f"{quoted(each.key)} has two texts: here and on line {first.place.line}"
            diagnostics.error("duplicate-key", each.place, message, "delete one of the two")
    return list(seen.values())


def _is_stale(source: Wording, translation: Translation | None) -> bool:
    flaw = translation.flaw(source) if translation else None
    return flaw is not None and flaw[0] == "stale"


def _text_hash(text: str) -> str:
    return hashlib.sha256(clean(text).encode(errors="replace")).hexdigest()[:8]


def _context(deck: Deck, source: Wording) -> str:
    section, name = source.path[0], source.path[-1]
    if section == "cards" and source.path[1] in deck.cards:
        where = f"Card {deck.label_of(source.path[1])}: {' '.join(source.path[2:])}"
    elif section == RULEBOOK:
        where = f"Rulebook, line {source.place.line}"
    elif section == "labels":
        where = "Shown in play" if name.startswith(IN_PLAY) else "A label"
        where = "On a sheet, beside the cards" if name.startswith(IN_MARGINS) else where
        where += f'. Keep each "{MENU_STEP}": it opens the next menu' * (MENU_STEP in source.source)
    else:
        where = source.about[0].upper() + source.about[1:]
    try:
        printed = "".join(f"[{span.text}]" if span.icon else span.text for span in spans_of(source))
    except (FieldError, AlreadyReportedError):
        return where
    is_filled = "{" in source.source and as_literal(source.source) is None
    return f"{where}. Prints as: {' '.join(printed.split())}" if is_filled else where
