"""Finds the files of a template, and merges their entries.

A file is merged after the template that it extends and the files that it includes, and each of its entries
replaces any earlier one of the same name. A style is the exception: it changes only the settings it gives.
"""

from functools import cache, partial
from pathlib import Path

from cardkit.deck.folder import TEMPLATE_FILE, is_own_template
from cardkit.deck.looks import GENERAL, LOOKS
from cardkit.deck.model import Deck, Named
from cardkit.deck.named_fonts import FontSource
from cardkit.deck.sizes import Size, parse_size
from cardkit.diagnostics import Diagnostics, Message, Place, deck_error, quoted, suggest
from cardkit.files.bundled import bundled
from cardkit.files.finding import find_inside, optional_file
from cardkit.files.loose_values import known_name
from cardkit.files.yaml.parsing import read_bundled_yaml, read_yaml
from cardkit.files.yaml.tree import Map
from cardkit.template.loading.adapting import apply_adaptations
from cardkit.template.loading.merged import Addition, DesignSource, MergedTemplate, Variant
from cardkit.template.loading.validating import check_template_file

_ICON_SETS_FOLDER = "scenes"
_SECTIONS = ("palette", "fonts", "styles", "icons", "components", "faces", "backs", "figures")


def usual_template(deck: Deck) -> str:
    """Returns the bundled template that a deck has if it names none."""
    if deck.ruleset:
        return deck.ruleset.template
    return GENERAL


def merge_template(
    named: Named | None, deck: Deck, diagnostics: Diagnostics, variant: Variant | None = None
) -> MergedTemplate:
    """Merges the files of the template that a deck or a kind names. Raises DeckError if one is wrong."""
    usual_name = usual_template(deck)
    usual = Named(usual_name, deck.source.place)
    chosen = usual if named is None else named
    # The deck's template.yaml changes the deck's template, and not one that a kind names for itself.
    changes = None
    if named == deck.appearance.template:
        changes = optional_file(deck.folder, TEMPLATE_FILE)

    merger = _Merger(deck, diagnostics, variant)
    if is_own_template(chosen.name):
        merger.add_file(find_inside(deck.folder, chosen.name, chosen.place), deck.folder, base=usual)
    elif changes:
        merger.add_file(changes, deck.folder, base=chosen)
    else:
        merger.add_bundled(chosen)
    if usual_name not in merger.bundled_names and not merger.bundled_names.isdisjoint(LOOKS):
        merger.add_what_the_game_needs(usual)
    diagnostics.stop_on_error()
    return merger.merged


class _Merger:
    def __init__(self, deck: Deck, diagnostics: Diagnostics, variant: Variant | None) -> None:
        self.deck = deck
        self.variant = variant
        self.diagnostics = diagnostics
        self.merged = MergedTemplate(variant)
        self.bundled_names: set[str] = set()

    def add_bundled(self, named: Named) -> None:
        folders = bundled("templates")
        name = known_name(named.name, folders)
        if name not in folders:
            message = Message("there is no template {name}", name=quoted(name))
            raise deck_error("template", named.place, message, suggest(name, folders))
        self.bundled_names.add(name)
        source = self.add_file(folders[name] / TEMPLATE_FILE, folders[name], base=None)
        if self.variant and name in LOOKS:
            self._add_variant(folders[GENERAL])
            if name != GENERAL:
                self._add_variant(folders[name])
        self.merged.extends = name
        for path in (folders[name] / _ICON_SETS_FOLDER).glob("*.yaml"):
            self.merged.icon_set_files[path.stem] = path
        if "ruleset" in source and source["ruleset"] != self.deck.ruleset_name:
            message = Message(
                "the template {name} only prints decks with ruleset: {ruleset}",
                name=name,
                ruleset=source["ruleset"],
            )
            hint = Message("add that line, or use template: {name}", name=GENERAL)
            raise deck_error("template", named.place, message, hint)

    def add_file(self, path: Path, folder: Path, base: Named | None) -> Map:
        """Adds a template's main file, and returns it. It extends `base` unless it names another."""
        source = self._read(path, folder)
        if "extends" in source:
            base = Named(source["extends"], source.at("extends"))
        if base:
            self.add_bundled(base)

        designed_for = self._designed_sizes(source)
        for name, place in _listed(source, "include"):
            included = self._read(find_inside(folder, name, place), folder)
            self._check_included(included, path)
            self._add_entries(included, folder, designed_for)
        self._add_entries(source, folder, designed_for)
        if folder == self.deck.folder:
            self.merged.main_file = path
        if base and "adapted" in source:
            originals = cache(partial(self._merged_alone, base))
            apply_adaptations(source["adapted"], self.merged, originals, self.diagnostics)

        if "size" in source:
            size = parse_size(source["size"], source.at("size"), self.diagnostics)
            if size is not None:
                self.merged.size = size
        if "kind_inks" in source:
            self.merged.kind_inks = tuple(source["kind_inks"])
        self.merged.slots = tuple(dict.fromkeys([*self.merged.slots, *source.get("slots", ())]))
        return source

    def add_what_the_game_needs(self, games_template: Named) -> None:
        """Adds the icons of a game's cards and the figures of its rulebook, which only its template has."""
        sections = ("palette", "styles", "icons", "icon_set_files", "components", "figures")
        self.merged.add_missing(self._merged_alone(games_template, variant=None), sections)

    def _merged_alone(self, bundled_template: Named, variant: Variant | None) -> MergedTemplate:
        merger = _Merger(self.deck, self.diagnostics, variant)
        merger.add_bundled(bundled_template)
        return merger.merged

    def _add_variant(self, folder: Path) -> None:
        path = folder / f"{self.variant}.yaml"
        if path.exists():
            self.add_file(path, folder, base=None)

    def _read(self, path: Path, folder: Path) -> Map:
        if folder != self.deck.folder:
            return _read_bundled(path)
        source = read_yaml(path, self.diagnostics)
        self.merged.own_files.add(path)
        check_template_file(source, self.diagnostics)
        return source

    def _designed_sizes(self, source: Map) -> tuple[Size, ...]:
        sizes = [parse_size(size, place, self.diagnostics) for size, place in _listed(source, "designed_for")]
        return tuple(size for size in sizes if size is not None)

    def _check_included(self, included: Map, main_file: Path) -> None:
        for key, place in included.key_places.items():
            if key != "format" and key not in _SECTIONS:
                message = Message("{key} has no effect in an included file", key=quoted(key))
                hint = Message("move it to {file}", file=main_file.name)
                self.diagnostics.error("template", place, message, hint)

    def _add_entries(self, source: Map, folder: Path, designed_for: tuple[Size, ...]) -> None:
        merged = self.merged
        if folder == self.deck.folder:
            self._note_additions(source)
        merged.palette.update(source.section("palette"))
        merged.icons.update(source.section("icons"))
        merged.components.update(source.section("components"))
        merged.figures.update(source.section("figures"))
        for name in source.section("fonts"):
            merged.fonts[name] = FontSource(source["fonts"], folder)
        for name, settings in source.section("styles").items():
            style = merged.styles.setdefault(name, Map(settings.place))
            for key, value in settings.items():
                style.put(key, value, settings.key_places[key], settings.at(key))
        bundled_in = None if folder == self.deck.folder else folder.name
        for name, layers in source.section("faces").items():
            merged.faces[name] = DesignSource(layers, designed_for, bundled_in)
        for name, layers in source.section("backs").items():
            merged.backs[name] = DesignSource(layers, designed_for, bundled_in)

    def _note_additions(self, source: Map) -> None:
        for section in _SECTIONS:
            known_names = set(self.merged.names_in(section))
            for name, place in source.section(section).key_places.items():
                if name not in known_names:
                    self.merged.additions.append(Addition(section, name, place))


@cache
def _read_bundled(path: Path) -> Map:
    """It is read once, since the studio needs it after every edit. The tests check it against the schema."""
    return read_bundled_yaml(path)


def _listed(source: Map, key: str) -> list[tuple[str, Place]]:
    """Returns each entry of the list under a key, with its place."""
    if key not in source:
        return []
    return list(zip(source[key], source[key].places, strict=True))
