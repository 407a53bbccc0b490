"""Starts a face or a back afresh: from blank, from a picture of a frame, or from a bundled look."""

import io
from pathlib import Path
from typing import Any

from PIL import Image

from cardkit.deck.folder import TEMPLATE_FILE, is_own_template
from cardkit.deck.looks import LOOKS
from cardkit.deck.model import ANSWER
from cardkit.diagnostics import ArgumentError, Message, quoted
from cardkit.files.finding import optional_file
from cardkit.files.naming import UniqueNames
from cardkit.files.yaml.editing import YamlFile
from cardkit.files.yaml.formatting import Inline, yaml_document
from cardkit.sheets.looks.applying import set_template, slots_to_add
from cardkit.sheets.looks.deck_columns import columns_of
from cardkit.studio.services.design.sides import Side
from cardkit.studio.services.uploads import thumbnail
from cardkit.template.card_values import dealt_ink
from cardkit.template.editing.editor import Address, TemplateEditor
from cardkit.template.editing.frames import frame_layers
from cardkit.template.editing.named_settings import components_within
from cardkit.template.scaling import Scaling

_DEFAULT = "default"
_OF_ONE_LOOK = ("extends", "adapted", "components", "faces", "backs", "figures")
_BLANK = [{"type": "rectangle", "fill": "white", "bleed": True}]


def start_blank(editor: TemplateEditor, side: Side) -> None:
    """Leaves a side nothing but a white ground."""
    editor.put_design(side.root.address, _BLANK, is_adapted=side.is_one_of_several_shapes)


def start_from_picture(editor: TemplateEditor, side: Side, name: str) -> None:
    """Leaves a side nothing but one of the deck's pictures, and each card's own in its window."""
    small_copy = thumbnail(side.deck.folder, name)
    if small_copy is None:
        raise ArgumentError(Message("there is no file {name}", name=quoted(name)))
    scaling = side.drawn.canvas.scaling
    if side.drawn.design.bundled_in and not side.is_one_of_several_shapes:
        scaling = Scaling(scaling.cut, 1)
    layers = frame_layers(name, Image.open(io.BytesIO(small_copy)), scaling.edge)
    editor.put_design(side.root.address, layers, is_adapted=side.is_one_of_several_shapes)


def can_go_back(side: Side) -> bool:
    """Tells whether the deck's files have any part of a side's design."""
    return bool(_own_parts(side))


def go_back(editor: TemplateEditor, side: Side) -> None:
    """Takes a side's design out of the deck's files, so that it is the look's again."""
    for part in _own_parts(side):
        editor.remove_design(part)
    design = side.root.address
    if design.section == "backs" and design.name not in (_DEFAULT, ANSWER) and side.card.kind:
        editor.change_kind(_drop_back_design)


def _drop_back_design(kind: dict[str, Any]) -> None:
    back = kind.get("back")
    if isinstance(back, dict):
        back.pop("design", None)
        if not back:
            del kind["back"]


def _own_parts(side: Side) -> list[Address]:
    template = side.drawn.design.source
    design = side.root.address
    layers = template.layers_of(design.section, design.name)
    used = sorted(components_within(layers, template))
    parts = [Address("components", name) for name in used if ("components", name) in template.adapted]
    return [design, *parts] if template.is_own(layers) else parts


def looks_for(side: Side) -> list[str]:
    """Returns the bundled templates that a side can start from. A back comes with its face's."""
    if side.name.is_back:
        return []
    ruleset = side.deck.ruleset
    return [ruleset.template, *LOOKS] if ruleset else list(LOOKS)


def template_without_layers(folder: Path) -> dict[Path, bytes]:
    """Returns a deck's template.yaml with only what stays under any look, such as the icons of its cards."""
    path = optional_file(folder, TEMPLATE_FILE)
    if path is None:
        return {}
    kept = {key: value for key, value in YamlFile(path).data.items() if key not in _OF_ONE_LOOK}
    return {path: yaml_document(kept).encode()}


def start_from_look(editor: TemplateEditor, side: Side, look: str) -> None:
    """Gives a look to the cards that have a face: to the deck, or to the kind if the face is the kind's."""
    deck = side.deck
    has_decks_template = side.card.appearance.template == deck.appearance.template
    if has_decks_template and side.root.address.name == _DEFAULT:
        _give_look_to_deck(editor, side, look)
        return
    if has_decks_template:
        go_back(editor, side)
    new_slots = slots_to_add({**deck.source, "template": None}, look, columns_of(deck))
    slots = {**new_slots.of_deck, **new_slots.by_kind.get(side.card.kind, {})}
    named = deck.appearance.template
    is_the_decks_look = deck.ruleset and look == deck.ruleset.template and (not named or named.name == look)

    def alter(kind: dict[str, Any]) -> None:
        kind["template"] = look
        if is_the_decks_look:
            del kind["template"]
        if slots:
            kind.setdefault("slots", Inline()).update(slots)

    editor.change_kind(alter)


def _give_look_to_deck(editor: TemplateEditor, side: Side, look: str) -> None:
    """What was adapted from the old look goes, since it is made of that look's components."""
    template = side.drawn.design.source
    for section, name in sorted({*template.adapted, ("faces", _DEFAULT)}):
        editor.remove_design(Address(section, name))
    named = side.deck.appearance.template
    own_file = named.name if named and is_own_template(named.name) else None
    if template.main_file:
        editor.put_setting("extends", look if own_file else None)

    def alter(values: dict[str, Any]) -> None:
        set_template(values, look, columns_of(side.deck))
        values["template"] = own_file or look

    editor.change_catalogue(alter)


def can_part_kind(side: Side) -> bool:
    """Tells whether the card's kind could have this side to itself, and does not."""
    kind = side.card.kind
    has_other_kinds = any(card.kind != kind for card in side.cards)
    is_usual = side.root.address.name == _DEFAULT and len(side.deck.kinds) > 1
    return bool(kind) and (has_other_kinds or is_usual) and side.root.address.name != ANSWER


def part_kind(editor: TemplateEditor, side: Side) -> None:
    """Gives the card's kind a copy of a side's design, which can then change alone."""
    if not can_part_kind(side):
        raise ArgumentError(Message("this design is that kind's own already"))
    design = side.drawn.design
    section = side.root.address.section
    name = side.card.kind
    if side.name.is_back:
        name = UniqueNames([*design.source.backs, ANSWER]).new(name)
        editor.change_kind(lambda kind: _set_back_design(kind, name))
    elif design.source.kind_inks and "ink" not in side.deck.source.section("kinds").section(name):
        # A kind that has a face of its own is dealt no ink, and would lose the one that it has.
        dealt = dealt_ink(name, side.deck, side.drawn.canvas.template)
        editor.change_kind(lambda kind: kind.update(ink=dealt))
    layers = design.source.layers_of(section, design.name)
    editor.put_design(Address(section, name), layers, is_adapted=design.bundled_in is not None)


def _set_back_design(kind: dict[str, Any], name: str) -> None:
    back = kind.get("back")
    if isinstance(back, dict):
        back["design"] = name
    elif back:
        kind["back"] = Inline(picture=back, design=name)
    else:
        kind["back"] = Inline(design=name)
