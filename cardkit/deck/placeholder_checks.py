"""Checks a deck's texts: every placeholder must fill, and name only cards that are printed."""

from collections.abc import Iterable

from cardkit.deck.markup import Placeholder, parse_markup
from cardkit.deck.model import Deck
from cardkit.deck.placeholders import plain, spans_of
from cardkit.deck.translation import text_command
from cardkit.deck.translation_checks import source_hash
from cardkit.deck.values import AlreadyReportedError, FieldError, Record, Wording, find
from cardkit.diagnostics import Diagnostics, quoted


def check_wordings(wordings: Iterable[Wording], deck: Deck, diagnostics: Diagnostics) -> None:
    for wording in wordings:
        try:
            spans_of(wording)
        except FieldError as error:
            blamed = error.within or wording
            diagnostics.error("placeholder", blamed.place, f"in {blamed.about}, {error.message}", error.hint)
        except AlreadyReportedError:
            continue
        else:
            if wording.own.get("copies") != 0:
                _check_mentions(wording, deck.used_as_backs, diagnostics)


def check_translation(deck: Deck, diagnostics: Diagnostics) -> None:
    """Warns of what stops no build: missing words for margins and play, and texts left as they were."""
    translation = deck.translation
    if translation is None:
        return
    status = f"to list them, run: {text_command('status', deck.folder, deck.language)}"
    if missing := translation.untranslated:
        message = f"the translation ({deck.language}) lacks {len(missing)} of the words for margins and play"
        diagnostics.warn("translation-missing", translation.source.place, message, status)
    title, entry = deck.texts.get("title"), translation.entries.get("title")
    if title and title.is_folder_name and entry and entry.source != source_hash(title.untranslated):
        message = "this title was translated when the deck's folder, which gives its title, had another name"
        diagnostics.warn(
            "folder-title", entry.place, message, 'give the deck a "title:" of its own in deck.yaml'
        )
    if same := translation.same:
        message = f"{same[0].about} is the same as its source"
        message += f", and so are {len(same) - 1} more texts" if len(same) > 1 else ""
        hint = f'{status}. "text approve" says that one is right as it is'
        diagnostics.warn("translation-same", same[0].place, message, hint)


def _check_mentions(wording: Wording, backs: frozenset[str], diagnostics: Diagnostics) -> None:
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
            diagnostics.warn("absent-card", wording.place, message, "reword it, or take it out")
