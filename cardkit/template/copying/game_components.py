"""Renames a look's components that would replace, by chance, those which the target's game draws with."""

from collections.abc import Mapping
from pathlib import Path

from cardkit.deck.model import Deck, Named
from cardkit.diagnostics import Diagnostics
from cardkit.files.naming import UniqueNames
from cardkit.files.raw_text import RawText
from cardkit.files.reading import read_bytes
from cardkit.files.yaml.spans import root_span
from cardkit.template.copying.look import Look
from cardkit.template.loading.merging import merge_template


def new_component_names(look: Look, target: Deck) -> dict[str, str]:
    """Returns a new name for each component that has the name of one in the game's rulebook."""
    source = look.deck
    if target.ruleset is None or source.ruleset_name == target.ruleset_name:
        return {}
    games = merge_template(Named(target.ruleset.template, target.source.place), target, Diagnostics())
    clashing = set(games.components)
    for template in look.templates:  # the look replaces these on purpose
        base = merge_template(Named(template.base, source.source.place), source, Diagnostics())
        clashing.difference_update(base.components)
    own = [name for file in look.own_files for name in file.section("components")]
    names = UniqueNames([*own, *games.components])
    return {name: names.new(name) for name in dict.fromkeys(own) if name in clashing}


def with_components_renamed(path: Path, new_names: Mapping[str, str]) -> bytes:
    """Returns a template file with new keys under `components`. YamlFile would write their layers anew."""
    content = read_bytes(path)
    if not new_names:
        return content
    raw = RawText(content, path)
    entries = root_span(raw.text).children
    for section, value in zip(entries[::2], entries[1::2], strict=True):
        if section.text == "components":
            for key in value.children[::2]:
                if key.text in new_names:
                    raw.splice(key.start, key.end, new_names[key.text])
    return raw.content()
