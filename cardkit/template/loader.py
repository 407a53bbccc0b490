"""Loads a template with all that it extends and includes."""

from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardkit.deck.folder import TEMPLATE_FILE, is_own_template
from cardkit.deck.model import Deck, Named
from cardkit.deck.schema import RESERVED
from cardkit.deck.sizes import NAMED_SIZES, Size, parse_size
from cardkit.deck.values import File
from cardkit.diagnostics import DeckError, Diagnostics, Place, deck_error, quoted, suggest
from cardkit.files.bundled import bundled
from cardkit.files.loose_values import known_name
from cardkit.files.reading import find_inside, optional_file
from cardkit.files.yaml.parsing import read_yaml
from cardkit.files.yaml.schema_checks import SCHEMAS, check_format, read_schema, validate
from cardkit.files.yaml.tree import Map
from cardkit.graphics.inks import Ink, parse_ink
from cardkit.template.layer_reader import LayerReader
from cardkit.template.layers import FieldPath, Icon, Layer
from cardkit.template.styles import Style

TEMPLATE_SCHEMA = SCHEMAS / "template.schema.json"
GENERAL = "general"

_SECTIONS = ("palette", "fonts", "styles", "icons", "components", "faces", "backs", "figures")
_RULEBOOK_NAMES = ("items", "page", "pages")


@dataclass(frozen=True)
class Design:
    """A face or a back. It is scaled from the nearest of the sizes that it was designed for, if any."""

    layer: Layer
    designed_for: tuple[Size, ...]


@dataclass(frozen=True)
class BookFigure:
    layer: Layer
    height: float
    columns: int | None  # None: drawn once, with all its items


@dataclass(frozen=True, eq=False)
class Template:
    size: Size
    palette: dict[str, Ink]
    kind_inks: tuple[str, ...]
    fonts: dict[str, File]
    styles: dict[str, Style]
    icons: dict[str, Icon]
    faces: dict[str, Design]
    backs: dict[str, Design]
    figures: dict[str, BookFigure]


@dataclass
class _Merged:
    """The entries of a chain of files; later ones replace earlier ones of the same name."""

    sections: dict[str, dict[str, Any]] = field(default_factory=lambda: {name: {} for name in _SECTIONS})
    size: Size = NAMED_SIZES["poker"]
    kind_inks: tuple[str, ...] = ()
    own_files: set[Path] = field(default_factory=set)
    additions: list[tuple[str, Named]] = field(default_factory=list)  # what the deck's files add, by section


def load_template(named: Named | None, deck: Deck, diagnostics: Diagnostics) -> Template:
    """Raises DeckError, with all of `problems`, if the template is faulty."""
    mine = Diagnostics()
    try:
        template = _Loader(deck, mine).load(named)
    except DeckError as error:
        mine.add(error.diagnostics)
    diagnostics.add(mine.found)
    if mine.failed:
        raise DeckError(diagnostics.found)
    return template


class _Loader:
    def __init__(self, deck: Deck, diagnostics: Diagnostics) -> None:
        self.deck = deck
        self.diagnostics = diagnostics
        self.merged = _Merged()

    def load(self, named: Named | None) -> Template:
        usual = Named(self.deck.ruleset.template if self.deck.ruleset else GENERAL, self.deck.source.place)
        own = (
            optional_file(self.deck.folder, TEMPLATE_FILE) if named == self.deck.appearance.template else None
        )
        if named and is_own_template(named.name):
            self._merge(find_inside(self.deck.folder, named.name, named.place), self.deck.folder, usual)
        elif own:
            self._merge(own, self.deck.folder, named or usual)
        else:
            self._merge_bundled(named or usual)
        self.diagnostics.stop_on_error()
        return self._compile()

    def _merge_bundled(self, named: Named) -> None:
        folders = bundled("templates")
        named = Named(known_name(named.name, folders), named.place)
        if named.name not in folders:
            raise deck_error(
                "template",
                named.place,
                f"there is no template {quoted(named.name)}",
                suggest(named.name, folders),
            )
        typed = self._merge(folders[named.name] / TEMPLATE_FILE, folders[named.name], None)
        if "ruleset" in typed and typed["ruleset"] != self.deck.source.get("ruleset"):
            message = f"the template {named.name} only prints decks with ruleset: {typed['ruleset']}"
            raise deck_error("template", named.place, message, f"add that line, or use template: {GENERAL}")

    def _merge(self, path: Path, folder: Path, base: Named | None) -> Map:
        typed = self._read(path, folder)
        if "extends" in typed:
            base = Named(typed["extends"], typed.at("extends"))
        if base:
            self._merge_bundled(base)
        sizes = (parse_size(size, place, self.diagnostics) for size, place in _entries(typed, "designed_for"))
        designed_for = tuple(filter(None, sizes))
        for name, place in _entries(typed, "include"):
            included = self._read(find_inside(folder, name, place), folder)
            for key in included.keys() - {"format", *_SECTIONS}:
                message = f"{quoted(key)} has no effect in an included file"
                self.diagnostics.error(
                    "template", included.key_places[key], message, f"move it to {path.name}"
                )
            self._take(included, folder, designed_for)
        self._take(typed, folder, designed_for)
        if "size" in typed:
            self.merged.size = (
                parse_size(typed["size"], typed.at("size"), self.diagnostics) or self.merged.size
            )
        self.merged.kind_inks = tuple(typed.get("kind_inks", self.merged.kind_inks))
        return typed

    def _read(self, path: Path, folder: Path) -> Map:
        typed = read_yaml(path, self.diagnostics)
        if folder == self.deck.folder:  # bundled templates are checked against the schema by the tests
            self.merged.own_files.add(path)
            schema = read_schema(TEMPLATE_SCHEMA)
            check_format(typed, schema)
            validate(typed, schema, "the template", self.diagnostics)
            self.diagnostics.stop_on_error()
        return typed

    def _take(self, typed: Map, folder: Path, designed_for: tuple[Size, ...]) -> None:
        for section, merged in self.merged.sections.items():
            entries = typed.section(section)
            for name, entry in entries.items():
                if name not in merged and folder == self.deck.folder:
                    self.merged.additions.append((section, Named(name, entries.key_places[name])))
                if section == "fonts":
                    merged[name] = File(folder, entry, entries.at(name))
                elif section == "styles" and name in merged:
                    for key in entry:
                        merged[name].put(key, entry[key], entry.key_places[key], entry.places[key])
                else:
                    merged[name] = (entry, designed_for) if section in ("faces", "backs") else entry

    def _compile(self) -> Template:
        sections = self.merged.sections
        reader = LayerReader(sections["styles"], sections["components"], self.diagnostics)
        faces, backs = (
            {name: Design(reader.stack(layers), sizes) for name, (layers, sizes) in sections[section].items()}
            for section in ("faces", "backs")
        )
        figures = {
            name: BookFigure(reader.stack(typed["layers"]), typed.get("height", 0), typed.get("columns"))
            for name, typed in sections["figures"].items()
        }
        icons = {name: reader.icon(typed) for name, typed in sections["icons"].items()}
        self._check_mentions(reader)
        self._check_additions(reader)
        return Template(
            size=self.merged.size,
            palette={name: ink for name, typed in sections["palette"].items() if (ink := parse_ink(typed))},
            kind_inks=self.merged.kind_inks,
            fonts=sections["fonts"],
            styles=reader.styles,
            icons=icons,
            faces=faces,
            backs=backs,
            figures=figures,
        )

    def _check_mentions(self, reader: LayerReader) -> None:
        """A misspelt field in a `when` would otherwise hide its layer without a word."""
        known = sorted({*RESERVED, *_RULEBOOK_NAMES, *reader.bound, *self.deck.field_names})
        for name, place in reader.mentions:
            if name not in known and place.file.path in self.merged.own_files:
                hint = suggest(name, known, 'declare it under "fields:" in deck.yaml')
                self.diagnostics.error("template", place, f"no card can have a field {quoted(name)}", hint)
        ids: dict[FieldPath, Collection[str]] = {
            ("kind",): self.deck.section("kinds"),
            ("colour",): self.deck.colours,
        }
        for condition, place in reader.comparisons:
            if condition.path not in ids or place.file.path not in self.merged.own_files:
                continue
            choices = ids[condition.path]
            for option in condition.options:
                if option not in map(str.lower, choices):
                    message = f"the deck has no {condition.path[0]} {quoted(option)}"
                    self.diagnostics.warn("template", place, message, suggest(option, choices))

    def _check_additions(self, reader: LayerReader) -> None:
        """An entry that replaces nothing and that nothing uses is most likely misspelt."""
        for section, added in self.merged.additions:
            used = self.deck.section("kinds").keys() if section == "faces" else reader.used
            if section in ("faces", "palette", "styles", "components") and added.name not in used:
                others = [name for name in (*self.merged.sections[section], *used) if name != added.name]
                message = f"nothing uses {quoted(added.name)} under {section}"
                self.diagnostics.warn(
                    "template", added.place, message, suggest(added.name, sorted(others), "remove it")
                )


def _entries(typed: Map, key: str) -> list[tuple[str, Place]]:
    return list(zip(typed[key], typed[key].places, strict=True)) if key in typed else []
