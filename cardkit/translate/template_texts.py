"""Carries a deck's own templates over to its new language.

A condition such as `{field: climate, is: ice}` compares a text by its words in the deck's own language.
When another language becomes that, the condition must name the new words, or its layer would vanish.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from cardkit.deck.model import Deck
from cardkit.deck.placeholders import plain
from cardkit.deck.schema import RESERVED
from cardkit.diagnostics import DeckError, deck_error, quoted, whole_file
from cardkit.files.yaml.editing import YamlFile

_NEVER_TEXTS = ("id", "kind", "colour", "count", "length", "number")


class _Words(NamedTuple):
    """One text as a condition sees it, before and after the switch."""

    key: str  # such as "name" or "climate"
    old: str
    new: str


def reworded_templates(files: Iterable[Path], own: Deck, translated: Deck) -> dict[Path, bytes]:
    """Gives the new contents of those of the YAML files whose conditions name words that change."""
    texts = [
        _Words(text.path[-1], plain(text).lower(), plain(translated.texts[key]).lower())
        for key, text in own.texts.items()
        if key in translated.texts
    ]
    changes: dict[Path, bytes] = {}
    for path in files:
        try:
            template = YamlFile(path)
        except DeckError:
            continue  # it is no template, or else a build will tell of its fault
        for condition in _conditions(template.data):
            _reword(condition, texts, own, path)
        changes |= template.changes()
    return changes


def _conditions(data: Any) -> Iterator[dict[str, Any]]:
    if isinstance(data, dict) and data.keys() in ({"field", "is"}, {"field", "not"}):
        yield data
    elif isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _conditions(each)


def _reword(condition: dict[str, Any], texts: list[_Words], deck: Deck, path: Path) -> None:
    steps = str(condition["field"]).split(".")
    test = "is" if "is" in condition else "not"
    options = condition[test] if isinstance(condition[test], list) else [condition[test]]
    if steps[0] in deck.field_names | RESERVED or steps[-1] in _NEVER_TEXTS:
        compared = [text for text in texts if text.key == steps[-1]]
        reworded = _in_new_words(options, compared)
    else:
        # The template made this name, with `with` or `repeat`. It may stand for any text, or for none.
        compared = texts
        added = [each for each in _in_new_words(options, compared) if each not in options]
        reworded = options + added

    for text in compared:
        if text.new in _lowered(reworded) and text.old not in _lowered(options):
            message = (
                f"a condition here tells {quoted(text.old)} from {quoted(options[0])}, "
                f"and would no longer, since that is translated as {quoted(text.new)}"
            )
            raise deck_error(
                "template", whole_file(path), message, "give the two texts different translations"
            )
    if reworded != options:
        condition[test] = reworded if len(reworded) > 1 else reworded[0]


def _in_new_words(options: list[Any], texts: list[_Words]) -> list[Any]:
    """Replaces each option with the new words of the texts that it matched. One that matched none stays."""
    reworded: list[Any] = []
    for option in options:
        old = str(option).lower()
        for new in [text.new for text in texts if text.old == old] or [old]:
            if new not in _lowered(reworded):
                reworded.append(option if new == old else new)
    return reworded


def _lowered(options: list[Any]) -> list[str]:
    return [str(option).lower() for option in options]
