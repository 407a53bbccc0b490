"""Mends the texts and the rulebook's figures that name something which a change takes out of the deck.

Each function is given the deck before the change and after it. Nothing is written here.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from cardkit.deck.entries import Removal
from cardkit.deck.model import Deck
from cardkit.deck.rulebook import all_texts, read_rulebook
from cardkit.deck.rulebook_blocks import Figure
from cardkit.deck.texts.markup import MarkupError, Span, escape
from cardkit.deck.texts.placeholders import fill_with
from cardkit.deck.texts.translation_checks import source_hash
from cardkit.deck.values import AlreadyReportedError, FieldError, Scope, Wording, find
from cardkit.diagnostics import Diagnostics
from cardkit.files.raw_text import RawText
from cardkit.files.reading import read_bytes
from cardkit.translate.translation_file import TranslationFile

_PLACEHOLDER = re.compile(r"(?<!\\)\{\s*(?P<path>[^\s{}|:]+)\s*(?P<filters>\|[^{}\n]*)?\}")
_FENCED_BLOCK = re.compile(
    r"[ \t]*(?P<fence>`{3,}|~{3,})(?P<info>[^\r\n]*).*?(?:(?P=fence)[`~]*\s*|\Z)", re.DOTALL
)


def mended_texts(before: Deck, after: Deck, removal: Removal) -> dict[Wording, str]:
    """Returns new markup for each of the user's texts that has a placeholder which no longer fills.

    The placeholder is led to the replacement. If there is none, it becomes the words that it printed.
    """
    old_texts = _texts_of(before)
    mended = {}
    for key, text in _texts_of(after).items():
        old_text = old_texts.get(key) or old_texts.get(_former_key(text, removal))
        if old_text is not None and text.is_users:
            markup = _mended_markup(old_text, text, removal)
            if markup != text.markup:
                mended[text] = markup
    return mended


def _texts_of(deck: Deck) -> dict[str, Wording]:
    """A field that is not printed is not translated either, but its placeholders are checked."""
    return {text.key: text for text in deck.wordings} | all_texts(deck, Diagnostics())


def _former_key(text: Wording, removal: Removal) -> str:
    """The text may have been moved here from the field that is removed."""
    return ".".join([*text.path[:-1], removal.id])


def _mended_markup(old: Wording, new: Wording, removal: Removal) -> str:
    def mended(placeholder: re.Match[str]) -> str:
        path = placeholder["path"].split(".")
        if _leads_to_a_value(path, _scope_of(new)) or not _leads_to_a_value(path, _scope_of(old)):
            return placeholder[0]
        if removal.replacement is not None:
            new_path = [removal.replacement if step == removal.id else step for step in path]
            if _leads_to_a_value(new_path, _scope_of(new)):
                return "{" + ".".join(new_path) + (placeholder["filters"] or "") + "}"
        return _as_printed(placeholder[0], old)

    return _PLACEHOLDER.sub(mended, new.markup)


def _scope_of(text: Wording) -> Scope:
    return {**text.root, **text.own}


def _leads_to_a_value(path: list[str], scope: Scope) -> bool:
    try:
        return find(scope, path) is not None
    except AlreadyReportedError:
        return False


def _as_printed(placeholder: str, text: Wording) -> str:
    alone = Wording(placeholder, text.place, text.about, text.own, text.root, language=text.language)
    with suppress(FieldError, MarkupError, AlreadyReportedError):
        return "".join(_markup_of(span) for span in fill_with(alone, _scope_of(text)))
    return placeholder


def _markup_of(span: Span) -> str:
    if span.icon:
        return f"{{icon:{span.text}}}"
    return escape(span.text)


def mended_translation(
    before: Deck, after: Deck, removal: Removal, new_sources: Mapping[Wording, str]
) -> dict[Path, bytes]:
    """Returns a translation's file with its texts mended as their sources were, so that none goes stale."""
    translation = after.translation
    if translation is None:
        return {}
    file = TranslationFile(translation)
    new_texts = {text.key: markup for text, markup in mended_texts(before, after, removal).items()}
    for source, markup in new_sources.items():
        entry = translation.entries.get(source.key)
        if entry is None or entry is translation.inherited.get(source.key):
            continue
        made_from = entry.source_hash
        if made_from == source_hash(source.markup):
            made_from = source_hash(markup)
        file.set_text(source, new_texts.get(source.key, entry.text), made_from)
    return file.changes()


def mended_figures(before: Deck, after: Deck) -> dict[Path, bytes]:
    """Returns the rulebook's file without what its figures can no longer show, if there is any such."""
    figures = [block for block in read_rulebook(after, Diagnostics()) or [] if isinstance(block, Figure)]
    broken = {figure.place.line: _lost_paths(figure, before, after) for figure in figures}
    if not any(broken.values()):
        return {}
    path = figures[0].place.file.path
    raw = RawText(read_bytes(path), path)
    for figure in figures:
        lost = broken[figure.place.line]
        block = _FENCED_BLOCK.match(raw.text, raw.start_of_line(figure.place.line))
        if not lost or block is None:
            continue
        kept = [shown for shown in figure.paths if shown not in lost]
        if kept:
            raw.splice(*block.span("info"), " ".join([figure.name, *kept]))
        else:
            raw.splice(*block.span(), "")
    return {path: raw.content()}


def _lost_paths(figure: Figure, before: Deck, after: Deck) -> list[str]:
    shown = [path for path in figure.paths if _leads_to_a_value(path.split("."), before.scope)]
    return [path for path in shown if not _leads_to_a_value(path.split("."), after.scope)]
