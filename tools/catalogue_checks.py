"""Finds what is missing from a catalogue, and the translations that do not match their English."""

import re
from collections.abc import Iterator
from string import Formatter

from babel.messages import Catalog, Message

FLAG = re.compile(r"(?<![\w-])--[a-z][a-z-]*")


def catalogue_errors(catalogue: Catalog, template: Catalog) -> list[str]:
    """Returns a line for each message that is missing, wrong or no longer in the source."""
    errors = []
    for english in template:
        if english.id:  # the header has an empty id
            translated = catalogue.get(_forms(english.id)[0], english.context)
            errors += [f"{error}: {english.id!r}" for error in _errors_in(translated, english)]
    for translated in catalogue:
        if translated.id and template.get(_forms(translated.id)[0], translated.context) is None:
            errors.append(f"no longer in the source: {translated.id!r}")
    return errors


def placeholders(pattern: str) -> set[str]:
    """Returns the names in a pattern's braces. Raises ValueError if a brace has no partner."""
    return {name for _text, name, _format, _conversion in Formatter().parse(pattern) if name is not None}


def _errors_in(translated: Message | None, english: Message) -> Iterator[str]:
    if (
        translated is None
        or _forms(translated.id) != _forms(english.id)
        or not all(_forms(translated.string))
    ):
        yield "not translated"
        return
    if translated.fuzzy:
        yield "marked as fuzzy"
    sources = _forms(english.id)
    for form in _forms(translated.string):
        if not any(_has_placeholders_of(source, form, english.pluralizable) for source in sources):
            yield "its placeholders differ"
        if set(FLAG.findall(form)) != set(FLAG.findall(sources[-1])):
            yield "its flags differ"


def _has_placeholders_of(source: str, form: str, may_omit_count: bool) -> bool:
    try:
        found = placeholders(form)
    except ValueError:
        return False
    wanted = placeholders(source)
    if may_omit_count:  # as in "one card"
        return found - {"count"} == wanted - {"count"}
    return found == wanted


def _forms(text: str | list[str] | tuple[str, ...] | None) -> tuple[str, ...]:
    if text is None or isinstance(text, str):
        return (text or "",)
    return tuple(text)
