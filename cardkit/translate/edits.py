"""Changes or approves single texts, in any of a deck's languages. The caller holds the deck's lock."""

from fnmatch import fnmatchcase
from pathlib import Path

from cardkit.deck.model import Deck
from cardkit.deck.names.old_names import find_old_names, sentences_approved
from cardkit.deck.texts.markup import MarkupError, parse_markup
from cardkit.deck.texts.placeholder_checks import within_text
from cardkit.deck.texts.translation import text_command
from cardkit.deck.values import Wording
from cardkit.diagnostics import ByInterface, DeckError, Diagnostics, Message, Place, deck_error, whole_file
from cardkit.files.tables.sheet import check_letters, clean
from cardkit.translate.edition import Edition
from cardkit.translate.saving import TextChange, TextResult, save_texts
from cardkit.translate.source_edits import reworded_files
from cardkit.translate.text_keys import find_source
from cardkit.translate.translation_file import TranslationFile


def set_text(
    edition: Edition, key: str, text: str, diagnostics: Diagnostics, size: float | None = None
) -> TextResult:
    """Saves a new text for a key. `size` is its largest size in points, which only a translation has."""
    text = clean(text)
    source = find_source(edition, key)
    check_new_text(text, source, source.place, diagnostics)
    diagnostics.stop_on_error()

    files = _files_with_text(edition, source, text, size)
    save_texts(edition, files, {source.key: None}, diagnostics)
    if not files:
        return TextResult(edition.language, (), diagnostics.found)
    if edition.translation is None:
        warn_of_stale_translations(edition.deck, diagnostics)
    change = TextChange(source.key, edition.text_of(source), text)
    return TextResult(edition.language, (change,), diagnostics.found)


def _files_with_text(edition: Edition, source: Wording, text: str, size: float | None) -> dict[Path, bytes]:
    if edition.translation is not None:
        file = TranslationFile(edition.translation)
        if size:
            file.set_size(source, size)
        file.set_text(source, text)
        return file.changes()
    if size:
        raise _size_error(source)
    if text == source.markup:
        return {}
    return reworded_files(edition.deck, {source: text})


def _size_error(source: Wording) -> DeckError:
    message = Message("only a translation can give a text a size of its own")
    hint = ByInterface(
        command_line=Message("add --lang, or use the deck's min_text_size"),
        studio=Message("use the deck's min_text_size"),
    )
    return deck_error("language", source.place, message, hint)


def approve_texts(edition: Edition, pattern: str, diagnostics: Diagnostics) -> TextResult:
    """Saves that texts are right as they are: as translations, or else in spite of an old name.

    A * in `pattern` stands for any letters.
    """
    sources = [source for key, source in edition.sources.items() if fnmatchcase(key, pattern)]
    files: dict[Path, bytes] = {}
    approved = []
    if edition.translation is not None:
        sources = sources or [find_source(edition, pattern)]
        file = TranslationFile(edition.translation)
        approved = [source for source in sources if file.approve(source)]
        files = file.changes()

    deck = edition.open_deck(edition.deck.folder, edition.language, Diagnostics())
    others = {source.key: source for source in sources if source not in approved}
    old_names = [found for found in find_old_names(deck, diagnostics) if found.text.wording.key in others]
    if old_names:
        files |= sentences_approved(deck, old_names)
        approved += dict.fromkeys(others[found.text.wording.key] for found in old_names)
    elif edition.translation is None:
        message = Message(
            "{language} is the deck's own language, and needs no approval", language=edition.language
        )
        raise deck_error(
            "language", edition.deck.source.at("language"), message, Message("name a translation")
        )

    changes = [
        TextChange(source.key, edition.text_of(source), edition.text_of(source)) for source in approved
    ]
    save_texts(edition, files, {change.key: None for change in changes}, diagnostics)
    return TextResult(edition.language, tuple(changes), diagnostics.found)


def check_new_text(text: str, source: Wording, place: Place, diagnostics: Diagnostics) -> bool:
    """Reports what would keep a text from being stored at all, and returns whether it can be."""
    about = ByInterface(
        command_line=Message("the new text for {key}", key=source.key), studio=Message("this text")
    )
    of_this_text = Diagnostics()
    check_letters(text, place, about, of_this_text)
    try:
        parse_markup(text)
    except MarkupError as error:
        of_this_text.error("placeholder", place, within_text(about, error.message), error.hint)
    diagnostics.add(of_this_text.found)
    return not of_this_text.failed


def warn_of_stale_translations(deck: Deck, diagnostics: Diagnostics) -> None:
    """Warns, after a change to a deck's own texts, that its translations may need the same."""
    _own_language, *translations = deck.languages
    if not translations:
        return
    message = Message(
        "the translations ({languages}) may now be out of date", languages=", ".join(translations)
    )
    hint = ByInterface(
        command_line=Message(
            "to see what to update, run: {command}", command=text_command("status", deck.folder)
        ),
        studio=Message("the Translate tab shows what to update"),
    )
    diagnostics.warn("translation-stale", whole_file(deck.folder), message, hint)
