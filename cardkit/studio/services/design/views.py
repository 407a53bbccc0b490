"""Describes a side for the page: its picture, its lines, and each layer with its box."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from cardkit.deck.texts.placeholders import plain
from cardkit.deck.values import find
from cardkit.diagnostics import Place
from cardkit.graphics.geometry import Box, Transform
from cardkit.graphics.inks import Ink, parse_ink
from cardkit.graphics.outlines import as_polygon
from cardkit.studio.services.design.hardest import HardCard, hardest_cards
from cardkit.studio.services.design.sides import Side
from cardkit.studio.services.design.starting import can_go_back, can_part_kind, looks_for
from cardkit.template.canvases import BLEED
from cardkit.template.card_values import names_shown
from cardkit.template.editing.card_fields import CardField, fields_of_backs, fields_of_faces
from cardkit.template.editing.layer_tree import PlacedLayer, Positions
from cardkit.template.tracing import Area, Point

_INKS_OF_A_CARD = ("ink", "kind.ink", "colour.ink")


@dataclass(frozen=True)
class PlaceView:
    """Where a layer lies, as template/tracing.py has it."""

    box: Box
    parent: Box
    turn: float
    transform: Transform
    areas: list[Area]


@dataclass(frozen=True)
class LayerView:
    """One layer. Its id is its positions, joined by dots."""

    id: str
    stamp: str
    values: dict[str, object]  # as they are written, without the layers inside it
    component: str | None  # that it is written in
    is_shown: bool
    is_mirrored: bool
    has_problem: bool
    place: PlaceView | None


@dataclass(frozen=True)
class CardLines:
    """The size of a card and the polygons that are drawn over it, in millimetres on paper."""

    width: float
    height: float
    bleed: float
    margin: float
    cut: list[Point]
    safe: list[Point]


@dataclass(frozen=True)
class Surroundings:
    """What a side's controls offer. None of it changes while a layer is dragged."""

    hardest: list[HardCard]
    kinds: list[str]  # of the cards that have this design
    can_part_kind: bool
    can_go_back: bool
    is_from_a_look: bool
    looks: list[str]  # that it can start from
    fields: list[CardField]
    unprinted: list[str]  # the ids of the fields that some card has, and the design lacks
    palette: dict[str, str]
    used_inks: list[str]  # the names in the palette that the design uses, or that the deck has added
    other_inks: tuple[str, ...]  # that go well with the look
    card_inks: dict[str, str]  # by their placeholders
    styles: dict[str, object]
    typefaces: list[str]
    components: list[str]  # the deck's own


def layer_id(positions: Positions) -> str:
    """Returns what the page calls a layer."""
    return ".".join(map(str, positions))


def card_lines(side: Side) -> CardLines:
    """Returns the lines of a side's card."""
    cut = side.face.cut
    edge = _rounded(as_polygon(cut.outline()))
    safe = _rounded(as_polygon(cut.outline(cut.safe_margin)))
    return CardLines(cut.size.width, cut.size.height, BLEED, cut.safe_margin, edge, safe)


def layer_views(side: Side) -> list[LayerView]:
    """Returns all the layers of a side, in the order in which they are drawn."""
    blamed = {pending.place for pending in side.drawn.pending}
    return [_layer_view(layer, blamed) for layer in side.root.walk()]


def _layer_view(layer: PlacedLayer, blamed: set[Place]) -> LayerView:
    placement = layer.placement
    place = None
    if placement:
        areas = [Area(_rounded(area.corners), area.clip, area.is_line) for area in placement.areas]
        place = PlaceView(placement.box, placement.parent, placement.turn, placement.transform, areas)
    is_shown = bool(placement and placement.is_shown)
    return LayerView(
        id=layer_id(layer.positions),
        stamp=layer.stamp,
        values={key: value for key, value in layer.source.items() if key != "layers"},
        component=layer.address.name if layer.address.section == "components" else None,
        is_shown=is_shown,
        is_mirrored=layer.is_mirrored,
        has_problem=is_shown and (bool(placement and placement.pending) or layer.source.place in blamed),
        place=place,
    )


def fields_of(side: Side) -> list[CardField]:
    """Returns the fields that a side's design can print."""
    if side.name.is_back:
        return fields_of_backs(side.cards, side.deck)
    return fields_of_faces(side.cards, side.deck)


def surroundings(side: Side) -> Surroundings:
    """Returns what a side's controls offer."""
    design = side.drawn.design
    source = design.source
    template = side.drawn.canvas.template
    palette = {name: _as_hex(ink) for name, ink in template.palette.items()}
    card_inks = {}
    for name in _INKS_OF_A_CARD:
        written = plain(find(side.drawn.values, name.split(".")))
        if ink := template.palette.get(written) or parse_ink(written):
            card_inks[f"{{{name}}}"] = _as_hex(ink)
    fields = fields_of(side)
    return Surroundings(
        hardest=hardest_cards(side.cards, side.name.is_back),
        kinds=list(dict.fromkeys(card.kind for card in side.cards)),
        can_part_kind=can_part_kind(side),
        can_go_back=can_go_back(side),
        is_from_a_look=design.bundled_in is not None,
        looks=looks_for(side),
        fields=fields,
        unprinted=[] if side.name.is_back else _unprinted(side),
        palette=palette,
        used_inks=_used_inks(side, palette),
        other_inks=template.kind_inks,
        card_inks=card_inks,
        styles=dict(source.styles),
        typefaces=list(template.fonts.typefaces),
        components=[name for name, layers in source.components.items() if source.is_own(layers)],
    )


def _unprinted(side: Side) -> list[str]:
    one_with_each = {key: card for card in side.cards for key in card.source}
    wanted = {"name", *side.deck.printed_fields}.intersection(one_with_each)
    return [key for key in wanted if key not in names_shown(one_with_each[key], side.deck, side.drawn.design)]


def _used_inks(side: Side, names: Iterable[str]) -> list[str]:
    styles = side.drawn.design.source.styles
    written = [(layer.source, styles.get(layer.source.get("style", ""))) for layer in side.root.walk()]
    words = set(re.findall(r"[\w-]+", repr(written)))
    words.update(added.name for added in side.drawn.design.source.additions if added.section == "palette")
    return [name for name in names if name in words]


def _as_hex(ink: Ink) -> str:
    return f"#{bytes(ink.levels).hex()}"


def _rounded(points: Iterable[Point]) -> list[Point]:
    return [(round(x, 2), round(y, 2)) for x, y in points]
