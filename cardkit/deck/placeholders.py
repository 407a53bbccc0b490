"""Fills a text's placeholders. Nothing is evaluated: a placeholder only follows a path and named filters."""

from collections.abc import Callable
from typing import NamedTuple

from cardkit.deck.markup import MarkupError, Placeholder, Span, parse_markup
from cardkit.deck.plurals import plurals_of
from cardkit.deck.values import (
    AlreadyReportedError,
    FieldError,
    IconName,
    Record,
    Scope,
    Value,
    Wording,
    find,
    require,
)
from cardkit.diagnostics import quoted, suggest
from cardkit.files import limits

Spans = tuple[Span, ...]
Quoting = tuple[Wording, ...]  # the texts that are being filled, outermost first

_NO_BREAK = "\xa0"
_LANGUAGE = "language of the text"  # with spaces, so that no path can name it


def fill(source: str, scope: Scope, quoting: Quoting = ()) -> Spans:
    """Raises FieldError, or AlreadyReportedError."""
    try:
        pieces = parse_markup(source)
    except MarkupError as error:
        raise FieldError(error.message, error.hint) from error
    spans: list[Span] = []
    length = 0
    for piece in pieces:
        more = (piece,) if isinstance(piece, Span) else _fill_placeholder(piece, scope, quoting)
        spans += more
        length += sum(len(span.text) or 1 for span in more)
        if length > limits.TEXT_CHARACTERS:
            raise FieldError(
                f"it is longer than the limit of {limits.TEXT_CHARACTERS:,} letters", "shorten it"
            )
    return tuple(spans)


def fill_with(wording: Wording, scope: Scope, quoting: Quoting = ()) -> Spans:
    spans = fill(wording.source, {**scope, _LANGUAGE: wording.language}, quoting)
    return tuple(span._replace(pending=wording.pending) for span in spans) if wording.pending else spans


def spans_of(value: Value, quoting: Quoting = ()) -> Spans:
    """How a value prints. A card, colour or kind prints as its name."""
    if isinstance(value, Wording):
        return _fill_wording(value, quoting)
    if isinstance(value, Record) and "name" in value:
        return spans_of(value["name"], quoting)
    if isinstance(value, IconName):
        return (Span(value.name, icon=True),)
    if isinstance(value, tuple):
        return _joined([spans_of(each, quoting) for each in value], (Span(", "),))
    if isinstance(value, str | int | float) and not isinstance(value, bool):
        return (Span(str(value)),)
    hint = f"name one of its parts: {', '.join(list(value)[:8])}" if isinstance(value, Record) else ""
    raise FieldError("a placeholder names something that is not text", hint or "name a text or a number")


def plain(value: Value) -> str:
    """For titles and terminals. A text that cannot be filled is given as it was typed."""
    try:
        text = "".join(span.text for span in spans_of(value) if not span.icon)
    except (FieldError, AlreadyReportedError):
        text = value.source if isinstance(value, Wording) else ""
    return " ".join(text.replace("\xad", "").split())


def _fill_wording(wording: Wording, quoting: Quoting) -> Spans:
    # A text is filled once, so it keeps its levels: else the limit would depend on the order of the cards.
    is_circle = wording in quoting
    if is_circle or len(quoting) + wording.levels > limits.TEXT_LEVELS:
        message = f"texts quote each other in a circle, or deeper than the limit of {limits.TEXT_LEVELS}"
        deck_error = FieldError(message, "replace one of the placeholders with plain words")
        deck_error.within = None if is_circle else next((each for each in quoting if each.is_users), None)
        raise deck_error
    if wording.filled is None:
        try:
            wording.filled = fill_with(wording, {**wording.root, **wording.own}, (*quoting, wording))
        except FieldError as error:
            if error.within is None and wording.is_users:
                error.within = wording
            raise
    if quoting:
        quoting[-1].levels = max(quoting[-1].levels, wording.levels + 1)
    return wording.filled


class _Use(NamedTuple):
    """What a filter works on."""

    value: Value
    argument: str
    path: tuple[str, ...]
    scope: Scope
    quoting: Quoting


def _fill_placeholder(placeholder: Placeholder, scope: Scope, quoting: Quoting) -> Spans:
    value = require(scope, placeholder.path)
    if not placeholder.filters:
        spans = spans_of(value, quoting)
    else:
        chosen, *others = placeholder.filters
        if others:
            raise FieldError("a placeholder in a text takes one filter", "remove the second |")
        if chosen.name not in _FILTERS:
            raise FieldError(f"there is no filter {quoted(chosen.name)}", suggest(chosen.name, _FILTERS))
        spans = _FILTERS[chosen.name](_Use(value, chosen.argument, placeholder.path, scope, quoting))
    if not placeholder.bold and not placeholder.italic:
        return spans
    return tuple(
        span._replace(bold=span.bold or placeholder.bold, italic=span.italic or placeholder.italic)
        for span in spans
    )


def _number(use: _Use) -> float:
    if isinstance(use.value, bool) or not isinstance(use.value, int | float):
        raise FieldError(
            f"{quoted('.'.join(use.path))} is not a number", "take the filter off, or name a number"
        )
    return use.value


def _money(use: _Use) -> Spans:
    if isinstance(use.value, tuple):
        return _joined([_money(use._replace(value=each)) for each in use.value], (Span(", "),))
    amount = str(_number(use))
    currency = find(use.scope, ("deck", "currency"))
    if not isinstance(currency, Wording):
        return (Span(amount),)
    try:
        spans = fill_with(currency, {"amount": amount}, use.quoting)
    except FieldError as error:
        error.within = currency
        raise
    return tuple(
        span._replace(text=span.text.replace(" ", _NO_BREAK), unit=span.text != amount) for span in spans
    )


def _plural(use: _Use) -> Spans:
    language = str(use.scope.get(_LANGUAGE) or find(use.scope, ("deck", "language")) or "en")
    forms, plurals = use.argument.split("/"), plurals_of(language)
    if not use.argument or not plurals.allows(len(forms)):
        wanted = "/".join(f"# as for {number}" for number in plurals.examples.values())
        message = f"plural needs as many forms as the language {language} has: {len(plurals.examples)}"
        raise FieldError(message, f"write it like {{{'.'.join(use.path)}|plural {wanted}}}")
    number = _number(use)
    form = plurals.form(number, forms).strip()
    return (Span(form.replace("# ", f"#{_NO_BREAK}").replace("#", str(number))),)


def _list(use: _Use) -> Spans:
    items = [
        spans_of(each, use.quoting) for each in (use.value if isinstance(use.value, tuple) else (use.value,))
    ]
    if len(items) < 2:
        return _joined(items, ())
    word = (
        (Span(use.argument),)
        if use.argument
        else spans_of(require(use.scope, ("labels", "and")), use.quoting)
    )
    return (*_joined(items[:-1], (Span(", "),)), Span(" "), *word, Span(" "), *items[-1])


def _explain(use: _Use) -> Spans:
    """The label that puts a setting's value into words: SETTING-VALUE, or SETTING-VALUE-ARGUMENT."""
    value = str(use.value).lower() if isinstance(use.value, str | bool) else "number"
    key = "-".join(part for part in (use.path[-1], value, use.argument) if part)
    return spans_of(require(use.scope, ("labels", key)), use.quoting)


def _joined(items: list[Spans], separator: Spans) -> Spans:
    return tuple(
        span for number, item in enumerate(items) for span in (*(separator if number else ()), *item)
    )


_FILTERS: dict[str, Callable[[_Use], Spans]] = {
    "money": _money,
    "plural": _plural,
    "list": _list,
    "explain": _explain,
}
