"""Loads a template: merges its files, reads their entries, and checks the names that they use."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from cardkit.deck.model import Deck, Named
from cardkit.deck.named_fonts import read_template_fonts
from cardkit.deck.writing_systems import is_right_to_left
from cardkit.diagnostics import DeckError, Diagnostics
from cardkit.files.yaml.tree import Seq
from cardkit.graphics.inks import Ink, parse_ink
from cardkit.template.layers import Layer
from cardkit.template.loading.icon_reader import read_icon
from cardkit.template.loading.icon_sets import Icons, read_icon_set
from cardkit.template.loading.layer_reader import LayerReader
from cardkit.template.loading.merged import DesignSource, MergedTemplate, Variant
from cardkit.template.loading.merging import merge_template
from cardkit.template.loading.name_checks import check_names
from cardkit.template.loading.slot_checks import check_slots, slots_named_by
from cardkit.template.loading.value_reader import ValueReader
from cardkit.template.model import BookFigure, Design, Template
from cardkit.template.styles import Style


def load_template(
    named: Named | None,
    deck: Deck,
    diagnostics: Diagnostics,
    variant: Variant | None = None,
    only: Collection[str] | None = None,
) -> Template:
    """Returns the template that a deck or a kind names; with no name, the deck's usual one.

    If the template has an error, it raises DeckError with all of `diagnostics`. `only` is for a quick look
    at one card: the figures, and the faces that it does not name, are then left empty.
    """
    # The deck may have errors already, and those must not keep its template from being read.
    own_diagnostics = Diagnostics()
    try:
        merged = merge_template(named, deck, own_diagnostics, variant)
        if only is not None:
            _leave_out_all_but(only, merged)
        template = _read_template(merged, deck, own_diagnostics)
        check_slots(named, template, deck, own_diagnostics)
    except DeckError as error:
        own_diagnostics.add(error.diagnostics)
    diagnostics.add(own_diagnostics.found)
    if own_diagnostics.failed:
        raise DeckError(diagnostics.found)
    return template


def _leave_out_all_but(faces: Collection[str], merged: MergedTemplate) -> None:
    merged.figures.clear()
    merged.additions.clear()  # or what only the others use would be reported as unused
    for name, source in merged.faces.items():
        if name not in faces:
            merged.faces[name] = replace(source, layers=Seq(source.layers.place))


def _read_template(merged: MergedTemplate, deck: Deck, diagnostics: Diagnostics) -> Template:
    values = ValueReader(diagnostics)
    styles = {name: values.style(source, Style()) for name, source in merged.styles.items()}
    layers = LayerReader(values, styles, merged.components, is_right_to_left(deck.language))

    faces = _read_designs(merged.faces, merged, layers, merged.slots)
    backs = _read_designs(merged.backs, merged, layers)
    figures = {}
    for name, source in merged.figures.items():
        layer = layers.read_design(source["layers"], source.get("mirror", False))
        figures[name] = BookFigure(layer, source.get("height", 0), source.get("columns"))
    # The deck's own icons are read now, so that an error is found even in one that is never drawn.
    own_icons = {}
    for name, source in merged.icons.items():
        if merged.is_own(source):
            own_icons[name] = read_icon(source, values)

    check_names(values.names, merged, deck, diagnostics)
    return Template(
        size=merged.size,
        palette=_read_palette(merged.palette),
        kind_inks=merged.kind_inks,
        slots=merged.slots,
        fonts=read_template_fonts(merged.fonts),
        styles=styles,
        icons=Icons(merged.icons, own_icons),
        own_icons=frozenset(own_icons),
        icon_sets={name: partial(read_icon_set, path) for name, path in merged.icon_set_files.items()},
        faces=faces,
        backs=backs,
        figures=figures,
        has_users_components=_has_users_components(merged),
        is_users=bool(merged.own_files),
        prefers_whole_words=bool(merged.own_files) and not _only_adapts_faces(merged),
    )


def _has_users_components(merged: MergedTemplate) -> bool:
    own = [name for name, layers in merged.components.items() if merged.is_own(layers)]
    return any(("components", name) not in merged.adapted for name in own)


def _only_adapts_faces(merged: MergedTemplate) -> bool:
    return bool(merged.adapted) and all(face.bundled_in for face in merged.faces.values())


def _read_designs(
    sources: dict[str, DesignSource], merged: MergedTemplate, layers: LayerReader, slots: tuple[str, ...] = ()
) -> dict[str, Design]:
    designs = {}
    for name, source in sources.items():
        layer = layers.read_design(source.layers)
        shown = _slots_shown(layer, slots)
        designs[name] = Design(name, merged, layer, source.designed_for, source.bundled_in, shown)
    return designs


def _slots_shown(layer: Layer, slots: tuple[str, ...]) -> tuple[str, ...]:
    """A face with no place for a slot, such as a token's, prints that slot's field as it does any other."""
    named = slots_named_by(layer)
    return tuple(slot for slot in slots if slot in named)


def _read_palette(colours: dict[str, str]) -> dict[str, Ink]:
    palette = {}
    for name, colour in colours.items():
        ink = parse_ink(colour)
        if ink is not None:
            palette[name] = ink
    return palette
