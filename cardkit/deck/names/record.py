"""Reads and writes names.json, in which a deck keeps the names that its texts were written for.

Nothing else can tell what a card was called once its line has been typed over. The bundled decks come with
the file, so every copy has it. A copy that lacks it is known by its cards' ids, and borrows its original's.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from cardkit.deck.model import Deck
from cardkit.deck.names.sentences import awaits_translation
from cardkit.deck.texts.placeholders import plain
from cardkit.deck.values import Value
from cardkit.diagnostics import Diagnostics, Message, check_format_version, whole_file
from cardkit.files.bundled import bundled
from cardkit.files.finding import optional_file
from cardkit.files.reading import read_bytes

NAMES_FILE = "names.json"
TITLE = "title"

Names = Mapping[str, tuple[str, ...]]  # by what bears them: cards.ID, colours.ID, kinds.ID or title

_FORMAT = 1
_FEWEST_SHARED_CARDS = 3
_LEAST_SHARE_OF_CARDS = 1 / 3  # of a bundled deck's, for a deck to count as its copy


@dataclass(frozen=True)
class LanguageRecord:
    """What is kept for one of a deck's languages."""

    names: Names = field(default_factory=dict)
    texts: str = ""  # a hash of the deck's sentences when the names were last noted
    approved: tuple[str, ...] = ()  # a hash of each sentence that is right although it holds an old name


Record = Mapping[str, LanguageRecord]  # by language


def present_names(deck: Deck) -> Names:
    """Returns the names that a deck has now, but for those still to translate. A kind has its plural too."""
    texts: dict[str, list[Value]] = {}
    if not deck.about.title.is_folder_name:
        texts[TITLE] = [deck.about.title]
    for kind in deck.kinds.values():
        texts[f"kinds.{kind.id}"] = [kind.name_text, kind.plural_text]
    for colour in deck.colours.values():
        texts[f"colours.{colour.id}"] = [colour.name_text]
    for card in deck.cards.values():
        texts[f"cards.{card.id}"] = [card.name_text]

    names = {}
    for key, forms in texts.items():
        if not any(awaits_translation(form, deck) for form in forms):
            names[key] = tuple(dict.fromkeys(plain(form) for form in forms))
    return names


def read_names(deck: Deck, diagnostics: Diagnostics) -> Record:
    """Returns a deck's record, or that of the bundled deck that it was copied from, or an empty one."""
    path = optional_file(deck.folder, NAMES_FILE)
    if path is not None:
        try:
            return _parse(read_bytes(path), path)
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
            message = Message("this record of the deck's earlier names is damaged, and is passed over")
            diagnostics.warn("bad-names", whole_file(path), message, Message("delete the file"))
    return _record_of_original(deck)


def names_file(deck: Deck, record: Record) -> dict[Path, bytes]:
    """Returns the content of the file that holds a record, by its path. Each name has a line."""
    languages = []
    for language, kept in record.items():
        names = ",\n".join(f"   {_json(key)}: {_json(names)}" for key, names in kept.names.items())
        others = f'"texts": {_json(kept.texts)}, "approved": {_json(kept.approved)}'
        languages.append(f' {_json(language)}: {{{others}, "names": {{\n{names}\n }}}}')
    text = f'{{"format": {_FORMAT}, "languages": {{\n' + ",\n".join(languages) + "\n}}\n"
    return {optional_file(deck.folder, NAMES_FILE) or deck.folder / NAMES_FILE: text.encode()}


def with_new_ids(deck: Deck, new_ids: Mapping[str, str]) -> dict[Path, bytes]:
    """Returns the file in which the names follow their cards to new ids, given by the present ones."""
    record = read_names(deck, Diagnostics())
    if not record:
        return {}
    new_keys = {f"cards.{old}": f"cards.{new}" for old, new in new_ids.items()}
    taken = set(new_keys.values()) - new_keys.keys()  # a removed card may have had such an id
    renewed = {}
    for language, kept in record.items():
        names = {new_keys.get(key, key): names for key, names in kept.names.items() if key not in taken}
        renewed[language] = replace(kept, names=names)
    return names_file(deck, renewed)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _parse(content: bytes, path: Path) -> Record:
    stored = json.loads(content)
    check_format_version(stored["format"], _FORMAT, whole_file(path))
    record = {}
    for language, kept in stored["languages"].items():
        names = {key: _strings(names) for key, names in kept["names"].items()}
        record[language] = LanguageRecord(
            names, str(kept.get("texts", "")), _strings(kept.get("approved", []))
        )
    return record


def _strings(stored: object) -> tuple[str, ...]:
    if not isinstance(stored, list):
        raise TypeError("expected a list")
    return tuple(str(entry).encode().decode() for entry in stored)  # half a letter raises ValueError


def _record_of_original(deck: Deck) -> Record:
    for record in _bundled_records():
        keys = {key for kept in record.values() for key in kept.names if key.startswith("cards.")}
        shared = sum(key.removeprefix("cards.") in deck.cards for key in keys)
        if shared >= max(_FEWEST_SHARED_CARDS, len(keys) * _LEAST_SHARE_OF_CARDS):
            return record
    return {}


@cache
def _bundled_records() -> list[Record]:
    paths = [folder / NAMES_FILE for folder in bundled("cards").values()]
    return [_parse(path.read_bytes(), path) for path in paths if path.is_file()]
