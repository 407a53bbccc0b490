"""Checks a deck's texts: every placeholder must fill, and name only cards that are printed."""

from collections.abc import Iterable

from cardkit.deck.model import Deck
from cardkit.deck.texts.markup import Placeholder, parse_markup
from cardkit.deck.texts.placeholders import plain, spans_of
from cardkit.deck.texts.translation import Translation, status_hint
from cardkit.deck.texts.translation_checks import source_hash
from cardkit.deck.values import AlreadyReportedError, FieldError, Record, Value, Wording, find
from cardkit.diagnostics import ByInterface, Diagnostics, Message, Plural, quoted


def within_text(about: Message, error: Message) -> Message:
    """Says in which text an error is, such as "in the name of card x, there is no ..."."""
    return Message("in {text}, {error}", text=about, error=error)


def check_wordings(wordings: Iterable[Wording], deck: Deck, diagnostics: Diagnostics) -> None:
    """Fills each text, and reports those that cannot be filled or that mention a card with no copies."""
    for wording in wordings:
        try:
            spans_of(wording)
        except FieldError as error:
            blamed = error.within or wording
            diagnostics.error(
                "placeholder", blamed.place, within_text(blamed.about, error.message), error.hint
            )
            continue
        except AlreadyReportedError:
            continue
        is_printed = wording.own.get("copies") != 0
        if is_printed:
            _check_mentions(wording, deck, diagnostics)


def check_translation(deck: Deck, diagnostics: Diagnostics) -> None:
    """Warns of what stops no build: missing words for margins and play, and texts left as they were."""
    if deck.translation:
        _check_words_off_the_cards(deck, deck.translation, diagnostics)
        _check_title(deck, deck.translation, diagnostics)
        _check_unchanged_texts(deck, deck.translation, diagnostics)


def _check_words_off_the_cards(deck: Deck, translation: Translation, diagnostics: Diagnostics) -> None:
    if translation.untranslated:
        message = Message(
            "the translation ({language}) lacks {number} of the words for margins and play",
            language=deck.language,
            number=len(translation.untranslated),
        )
        hint = status_hint(deck.folder, deck.language)
        diagnostics.warn("translation-missing", translation.source.place, message, hint)


def _check_title(deck: Deck, translation: Translation, diagnostics: Diagnostics) -> None:
    title = deck.about.title
    entry = translation.entries.get("title")
    if title.is_folder_name and entry and entry.source_hash != source_hash(title.untranslated):
        message = Message(
            "this title was translated when the deck's folder, which gives its title, had another name"
        )
        hint = Message('give the deck a "title:" of its own in deck.yaml')
        diagnostics.warn("folder-title", entry.place, message, hint)


def _check_unchanged_texts(deck: Deck, translation: Translation, diagnostics: Diagnostics) -> None:
    if not translation.same:
        return
    first, *others = translation.same
    message = Message("{text} is the same as its source", text=first.about)
    if others:
        message = Plural(
            "{text} is the same as its source, and so is {count} more text",
            "{text} is the same as its source, and so are {count} more texts",
            count=len(others),
            text=first.about,
        )
    status = status_hint(deck.folder, deck.language)
    hint = ByInterface(
        command_line=Message('{status}. "text approve" says that one is right as it is', status=status),
        studio=Message('in the Translate tab, correct each, or press "It is right as it is"'),
    )
    diagnostics.warn("translation-same", first.place, message, hint)


def _check_mentions(wording: Wording, deck: Deck, diagnostics: Diagnostics) -> None:
    for piece in parse_markup(wording.markup):
        if not isinstance(piece, Placeholder) or piece.path[0] not in ("cards", "kinds", "game"):
            continue
        mentioned = find(wording.root, piece.path[:2])
        if _is_never_printed(mentioned, deck):
            message = Message(
                "{text} mentions {name}, of which the deck prints none",
                text=wording.about,
                name=quoted(plain(mentioned)),
            )
            diagnostics.warn("absent-card", wording.place, message, Message("reword it, or take it out"))


def _is_never_printed(card_or_kind: Value, deck: Deck) -> bool:
    if not isinstance(card_or_kind, Record):
        return False
    copies = card_or_kind.get("copies", card_or_kind.get("total"))
    return copies == 0 and card_or_kind["id"] not in deck.used_as_backs
