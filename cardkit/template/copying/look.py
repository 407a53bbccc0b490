"""Reads the templates that make up a deck's look."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from cardkit.deck.model import Appearance, Deck
from cardkit.deck.sizes import Size
from cardkit.diagnostics import Diagnostics, Message, deck_error, quoted, whole_file
from cardkit.files.yaml.parsing import read_yaml
from cardkit.files.yaml.tree import Map
from cardkit.template.cuts import cut_of
from cardkit.template.loading.loader import load_template
from cardkit.template.loading.merged import MergedTemplate
from cardkit.template.loading.merging import merge_template, usual_template
from cardkit.text.font_set import FontSet


@dataclass(frozen=True, eq=False)
class SourceTemplate:
    """The template of the source deck, or of one of its kinds."""

    name: str  # of a bundled template or of a file, as under `template:`
    base: str  # the bundled template that it is, or that it extends
    main_file: Path | None
    own_files: Mapping[Path, Map]  # the main file and those that it includes
    merged: MergedTemplate
    card_size: Size


@dataclass(frozen=True)
class Look:
    """A source deck, with those of its templates that the target is to get."""

    deck: Deck
    template: SourceTemplate
    kind_templates: Mapping[str, SourceTemplate]  # of the kinds in both decks that name one for themselves

    @property
    def templates(self) -> list[SourceTemplate]:
        """The deck's template, and then those of its kinds."""
        return [self.template, *self.kind_templates.values()]

    @property
    def own_files(self) -> list[Map]:
        """What each of the look's template files holds."""
        return [source for template in self.templates for source in template.own_files.values()]

    def template_for(self, kind: str, target: Deck) -> SourceTemplate | None:
        """Returns the template that a kind of the target gets, or None if it keeps one of its own."""
        if kind in self.kind_templates:
            return self.kind_templates[kind]
        if kind not in self.deck.kinds and "template" in kind_settings(target, kind):
            return None
        return self.template


def read_look(source: Deck, target: Deck) -> Look:
    """Reads a deck's look. Raises DeckError if it has an error, or needs a ruleset that the target lacks."""
    kind_templates = {}
    for kind in source.kinds.values():
        if kind.id in target.kinds and "template" in kind_settings(source, kind.id):
            kind_templates[kind.id] = _read_template(source, kind.appearance)
    look = Look(source, _read_template(source, source.appearance), kind_templates)
    _require_ruleset(look, target)
    return look


def kind_settings(deck: Deck, kind: str) -> Map:
    """Returns what deck.yaml says of a kind, which may be nothing."""
    return deck.source.section("kinds").section(kind)


def _read_template(deck: Deck, appearance: Appearance) -> SourceTemplate:
    named = appearance.template
    unreported = Diagnostics()  # the source's warnings are its owner's business
    FontSet(deck, load_template(named, deck, unreported).fonts, unreported)  # which opens the deck's fonts
    unreported.stop_on_error()
    merged = merge_template(named, deck, unreported)

    name = named.name if named else usual_template(deck)
    own_files = {path: read_yaml(path, unreported) for path in sorted(merged.own_files)}
    card_size = cut_of(appearance, merged.size).size
    return SourceTemplate(name, merged.extends, merged.main_file, own_files, merged, card_size)


def _require_ruleset(look: Look, target: Deck) -> None:
    source = look.deck
    if source.ruleset is None or source.ruleset_name == target.ruleset_name:
        return
    if any(template.base == source.ruleset.template for template in look.templates):
        message = Message(
            "the look of {source} only prints decks with ruleset: {ruleset}",
            source=quoted(source.title),
            ruleset=source.ruleset_name,
        )
        hint = Message("choose another deck's look, or start from a copy of that deck and change its cards")
        raise deck_error("unsuitable-look", whole_file(target.file), message, hint)
