"""Gives the entries that a template lists under `adapted` the standing of their bundled originals.

A deck's own face is drawn in plain millimetres, on every shape of card, and with its fields arranged card by
card. So a copy of a bundled face would not look like the original. An adapted one does: it is scaled and
filled as the original is, and it takes the original's place only on the cards that the original draws.
"""

from collections.abc import Callable
from dataclasses import replace

from cardkit.diagnostics import Diagnostics, Message, quoted, suggest
from cardkit.files.yaml.tree import Map, Seq
from cardkit.template.loading.merged import MergedTemplate, Variant

USUAL_CARDS = "cards"  # what `adapted` calls the cards that need no variant

# Gives the extended template, with none of the deck's own files.
Originals = Callable[[Variant | None], MergedTemplate]

_SECTIONS = ("faces", "backs", "components")
_USED_BY_LAYERS = ("palette", "styles", "icons", "components")


def apply_adaptations(
    adapted: Map, merged: MergedTemplate, originals: Originals, diagnostics: Diagnostics
) -> None:
    """Changes a template into which the deck's files have been merged like any others."""
    own_keys = [
        f"{section}.{name}"
        for section in _SECTIONS
        for name in merged.names_in(section)
        if merged.is_own(merged.layers_of(section, name))
    ]
    for key, drawn_for in adapted.items():
        if key not in own_keys:
            message = Message("the deck's template has no {name} of its own", name=quoted(key))
            hint = suggest(key, own_keys, Message("remove it"))
            diagnostics.warn("template", adapted.key_places[key], message, hint)
            continue
        section, _, name = key.partition(".")
        merged.adapted.add((section, name))
        original = originals(None if drawn_for == USUAL_CARDS else drawn_for)
        _adapt(section, name, merged, original, originals(merged.variant))


def _adapt(
    section: str, name: str, merged: MergedTemplate, original: MergedTemplate, for_these_cards: MergedTemplate
) -> None:
    """`original` is the look as it is for the cards that the entry was drawn for."""
    replaced = _layers_if_any(for_these_cards, section, name)
    is_its_original = replaced is _layers_if_any(original, section, name)  # a bundled file is read only once
    if replaced is not None and not is_its_original:
        getattr(merged, section)[name] = getattr(for_these_cards, section)[name]
        return
    merged.add_missing(original, _USED_BY_LAYERS)
    if section != "components":
        designs = getattr(original, section)
        model = designs.get(name, designs["default"])
        getattr(merged, section)[name] = replace(model, layers=merged.layers_of(section, name))


def _layers_if_any(template: MergedTemplate, section: str, name: str) -> Seq | None:
    if name in template.names_in(section):
        return template.layers_of(section, name)
    return None
