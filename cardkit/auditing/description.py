"""Describes a deck as sections of entries with flat fields, so that two decks compare alike throughout."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cardkit.auditing.comparable_values import Reading, joined, of_data, of_file, of_text, of_value
from cardkit.deck.folder import ICON_FOLDER, PICTURE_ENDINGS, TEMPLATE_FILE, is_own_template
from cardkit.deck.model import Card, Deck
from cardkit.deck.placeholders import plain
from cardkit.deck.rulebook import Figure, PageBreak, Prose, Table, read_rulebook
from cardkit.deck.translation import translation_files
from cardkit.deck.values import Picture, Record, Wording
from cardkit.diagnostics import DeckError, Diagnostics
from cardkit.files.reading import entry_named, find_inside, optional_file
from cardkit.files.yaml.parsing import read_yaml
from cardkit.files.yaml.tree import Map

Fields = dict[str, Reading]

_SECTIONS = ("cards", "colours", "kinds", "fields", "rules", "labels")
_FILE_ENDINGS = (*PICTURE_ENDINGS, ".ttf", ".otf")
_MARKS = {"title": "# ", "heading": "## ", "subheading": "### ", "note": "> "}


@dataclass(frozen=True)
class Entry:
    name: str
    fields: Fields


class Passage(NamedTuple):
    heading: str
    text: Reading


def describe_card(deck: Deck, card: Card) -> Entry:
    fields = _fields(deck, card.source, card.scope, ("cards", card.id))
    del fields["id"]
    return Entry(card.name, fields | {"copies": of_value(card.copies)})


def describe_rest(deck: Deck, labels: set[str], diagnostics: Diagnostics) -> dict[str, dict[str, Entry]]:
    """By section and id. A section without ids has one entry, under the empty one."""
    worded = {
        key: of_text(label)
        for key, label in deck.section("labels").items()
        if key in labels and isinstance(label, Wording)
    }
    return {
        "colours": _entries(deck, "colours", {key: colour.scope for key, colour in deck.colours.items()}),
        "kinds": _entries(deck, "kinds", deck.section("kinds")),
        "fields": _entries(deck, "fields", dict.fromkeys(deck.source.section("fields"))),
        "rules": {"": Entry("", {key: of_value(rule) for key, rule in deck.section("rules").items()})},
        "settings": {"": Entry("", _settings(deck))},
        "labels": {"": Entry("", worded)},
        "icons": {"": Entry("", _icons(deck))},
        "template": {name: Entry(name, fields) for name, fields in _templates(deck, diagnostics)},
        "translations": {"": Entry("", _translations(deck))},
    }


def own_labels(deck: Deck) -> set[str]:
    """The others come with cardkit, and change only as a result of something that is listed anyway."""
    return {
        key for key, text in deck.section("labels").items() if isinstance(text, Wording) and text.is_users
    }


def describe_rulebook(deck: Deck, diagnostics: Diagnostics) -> list[Passage]:
    passages, heading = [], ""
    for block in read_rulebook(deck, diagnostics) or ():
        match block:
            case Prose():
                heading = plain(block.text) if block.role.endswith(("title", "heading")) else heading
                brief, exact = of_text(block.text)
                bullet = "  " * block.level + ("- " if block.marker == "-" else "1. " if block.marker else "")
                texts = [Reading(brief, _MARKS.get(block.role, bullet) + exact)]
            case Table():
                texts = [joined([of_text(cell) for cell in row], " | ") for row in block.rows]
            case Figure():
                shown = of_value(f"(figure {' '.join([block.name, *block.paths])})")
                texts = [joined([shown, of_text(block.text)], " ") if block.text.source else shown]
            case PageBreak():
                texts = [of_value("(page break)")]
        passages += [Passage(heading, text) for text in texts]
    return passages


def _entries(deck: Deck, section: str, members: Mapping[str, object]) -> dict[str, Entry]:
    entries = {}
    for key, values in members.items():
        fields = _fields(deck, deck.source.section(section).section(key), values, (section, key))
        name = values.get("name") if isinstance(values, Record) else None
        if isinstance(name, Wording):
            fields["name"] = of_text(name)
        elif label := deck.texts.get(f"{section}.{key}.label"):
            fields["label"] = of_text(label)
        entries[key] = Entry(plain(name) or key, fields)
    return entries


def _fields(deck: Deck, typed: Mapping[str, object], values: object, path: tuple[str, ...]) -> Fields:
    """`values` are what the loader made of `typed`. Nested fields get dotted names."""
    fields: Fields = {}
    for key, raw in typed.items():
        here = (*path, key)
        value = values.get(key) if isinstance(values, Record) else None
        value = deck.texts.get(".".join(here)) if value is None else value
        is_back = key == "back" and isinstance(raw, str) and raw.lower() != "none"
        if isinstance(value, Picture) or is_back or here[-2:] == ("back", "picture"):
            framing = raw if isinstance(raw, Map) else {"file": raw}
            fields[key] = of_file(deck.folder, str(framing["file"]))
            fields |= {f"{key}.{name}": of_value(each) for name, each in framing.items() if name != "file"}
        elif isinstance(raw, Map):
            fields |= {f"{key}.{name}": each for name, each in _fields(deck, raw, value, here).items()}
        else:
            fields[key] = of_text(value) if isinstance(value, Wording) else of_value(raw)
    return fields


def _settings(deck: Deck) -> Fields:
    typed = {key: raw for key, raw in deck.source.items() if key not in (*_SECTIONS, "font")}
    if deck.min_text_size:  # a translation may have its own, and fonts too
        typed["min_text_size"] = deck.min_text_size
    fonts = {f"font.{use}": of_file(file.folder, file.name) for use, file in deck.fonts.items()}
    return _fields(deck, typed, None, ()) | fonts


def _icons(deck: Deck) -> Fields:
    folder = entry_named(deck.folder, ICON_FOLDER)
    names = sorted(file.name for file in folder.iterdir()) if folder and folder.is_dir() else []
    return {
        name: of_file(deck.folder, f"{ICON_FOLDER}/{name}")
        for name in names
        if name.lower().endswith(_FILE_ENDINGS)
    }


def _translations(deck: Deck) -> Fields:
    """Each as a whole, but for its comments. The one in force is compared text by text."""
    fields = {}
    for code, path in ({} if deck.translation else translation_files(deck.folder)).items():
        name = path.relative_to(deck.folder).as_posix()
        try:
            fields[code] = of_data(name, read_yaml(path, Diagnostics()))
        except DeckError:  # a language that was not asked for stops nothing
            fields[code] = of_file(deck.folder, name)
    return fields


def _templates(deck: Deck, diagnostics: Diagnostics) -> Iterator[tuple[str, Fields]]:
    """The deck's own template files, each by its faces, styles and so on, and the files that they name."""
    named = {look.template for look in (deck.appearance, *(card.appearance for card in deck.cards.values()))}
    places = {each.name: each.place for each in named if each and is_own_template(each.name)}
    if optional_file(deck.folder, TEMPLATE_FILE):
        places[TEMPLATE_FILE] = deck.source.place
    waiting = sorted(places)
    for name in waiting:
        typed = read_yaml(find_inside(deck.folder, name, places[name]), diagnostics)
        included = typed.get("include")
        for other in map(str, included if isinstance(included, list) else ()):
            if other not in places:
                places[other] = typed.at("include")
                waiting.append(other)
        fields = {file: of_file(deck.folder, file) for file in _files_in(typed)}
        for key, raw in typed.items():
            entries = {f"{key}.{inner}": raw[inner] for inner in raw} if isinstance(raw, Map) else {key: raw}
            fields |= {field: of_value(each) for field, each in entries.items()}
        yield name, fields


def _files_in(typed: object) -> Iterator[str]:
    if isinstance(typed, dict | list):
        for each in typed.values() if isinstance(typed, dict) else typed:
            yield from _files_in(each)
    elif isinstance(typed, str) and typed.lower().endswith(_FILE_ENDINGS):
        yield typed
