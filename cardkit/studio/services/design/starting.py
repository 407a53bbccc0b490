"""Starts a face or a back afresh: from blank, from a picture of a frame, or from a bundled look."""

import io
from pathlib import Path
from typing import Any

from PIL import Image

from cardkit.deck.folder import TEMPLATE_FILE, is_own_template
from cardkit.deck.looks import LOOKS
from cardkit.deck.model import ANSWER, Deck
from cardkit.diagnostics import ArgumentError, Message, quoted
from cardkit.files.finding import optional_file
from cardkit.files.yaml.editing import YamlFile
from cardkit.files.yaml.formatting import Inline, yaml_document
from cardkit.sheets.looks.applying import set_template, slots_to_add
from cardkit.sheets.looks.deck_columns import columns_of
from cardkit.studio.services.design.kinds import can_be_declared
from cardkit.studio.services.design.sides import Side
from cardkit.studio.services.uploads import thumbnail
from cardkit.template.editing.addresses import DEFAULT, Address
from cardkit.template.editing.editor import TemplateEditor
from cardkit.template.editing.frames import frame_layers
from cardkit.template.editing.named_settings import drop_unused_typefaces
from cardkit.template.editing.sharing import layers_within
from cardkit.template.scaling import Scaling

_OF_ONE_LOOK = ("extends", "adapted", "components", "faces", "backs", "figures")
_BLANK = [{"type": "rectangle", "fill": "white", "bleed": True}]


def start_blank(editor: TemplateEditor, side: Side) -> None:
    """Leaves a side nothing but a white ground."""
    _replace_design(editor, side, _BLANK)


def start_from_picture(editor: TemplateEditor, side: Side, name: str) -> None:
    """Leaves a side nothing but one of the deck's pictures, and each card's own in its window."""
    scaling = side.drawn.canvas.scaling
    if side.drawn.design.bundled_in and not side.is_one_of_several_shapes:
        scaling = Scaling(scaling.cut, 1)
    _replace_design(editor, side, frame_layers(name, small_copy(side.deck, name), scaling.edge))


def small_copy(deck: Deck, name: str) -> Image.Image:
    """Returns the whole of one of a deck's pictures, in few pixels."""
    content = thumbnail(deck.folder, name)
    if content is None:
        raise ArgumentError(Message("there is no file {name}", name=quoted(name)))
    return Image.open(io.BytesIO(content))


def _replace_design(editor: TemplateEditor, side: Side, layers: list[dict[str, Any]]) -> None:
    design = side.root.address
    leftovers = [
        part for part in _own_parts(side) if part != design and not side.sharing.other_users(part.name)
    ]
    _drop_typefaces_of(editor, [design, *leftovers])
    editor.put_design(design, layers, is_adapted=side.is_one_of_several_shapes)
    for part in leftovers:
        editor.remove_design(part)


def _drop_typefaces_of(editor: TemplateEditor, parts: list[Address]) -> None:
    leaving = []
    for part in parts:
        leaving += [
            layer for _, layer in layers_within(editor.template.layers_of(part.section, part.name), part)
        ]
    drop_unused_typefaces(editor, leaving)


def can_go_back(side: Side) -> bool:
    """Tells whether the deck's files have any part of a side's design."""
    return bool(_own_parts(side))


def go_back(editor: TemplateEditor, side: Side) -> None:
    """Takes a side's design out of the deck's files, so that it is the look's again."""
    _drop_typefaces_of(editor, _own_parts(side))
    for part in _own_parts(side):
        _remove(editor, part)


def _own_parts(side: Side) -> list[Address]:
    """A design that the deck added leaves alone what it shares with the look's own."""
    template = side.drawn.design.source
    design = side.root.address
    parts = []
    if template.is_own(template.layers_of(design.section, design.name)):
        parts.append(design)
    for name in sorted(side.sharing.components):
        is_added = template.has_added(design.section, design.name) or template.has_added("components", name)
        is_needed_by_others = is_added and side.sharing.other_users(name)
        if ("components", name) in template.adapted and not is_needed_by_others:
            parts.append(Address("components", name))
    return parts


def _remove(editor: TemplateEditor, part: Address) -> None:
    """The cards that named a back which the look lacks get the usual one."""
    editor.remove_design(part)
    if part.section == "backs" and part.name != ANSWER and editor.template.has_added("backs", part.name):
        editor.files.change_catalogue(lambda values: _drop_back_design(values, part.name))


def _drop_back_design(values: object, name: str) -> None:
    """A back may stand on the deck, a kind, a card, a set or one card of a set."""
    if isinstance(values, list):
        for inner in values:
            _drop_back_design(inner, name)
    if not isinstance(values, dict):
        return
    back = values.get("back")
    if isinstance(back, dict) and back.get("design") == name:
        del back["design"]
        if not back:
            del values["back"]
    _drop_back_design(list(values.values()), name)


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
    """Gives a look to the cards that have a face. Any that have another face keep their template."""
    deck = side.deck
    with_decks_template = [
        card for card in deck.cards.values() if card.appearance.template == deck.appearance.template
    ]
    if set(side.cards) == set(with_decks_template):
        _give_look_to_deck(editor, side, look)
        return
    kinds = dict.fromkeys(card.kind for card in side.cards)
    if not all(can_be_declared(kind, deck) for kind in kinds):
        raise ArgumentError(Message("other cards have another design, so first give each of these a kind"))
    if side.card in with_decks_template and side.root.address.name != DEFAULT:
        go_back(editor, side)
    for kind in kinds:
        _give_look_to_kind(editor, deck, kind, look)


def _give_look_to_kind(editor: TemplateEditor, deck: Deck, kind_id: str, look: str) -> None:
    new_slots = slots_to_add({**deck.source, "template": None}, look, columns_of(deck))
    slots = {**new_slots.of_deck, **new_slots.by_kind.get(kind_id, {})}
    named = deck.appearance.template
    is_the_decks_look = deck.ruleset and look == deck.ruleset.template and (not named or named.name == look)

    def alter(kind: dict[str, Any]) -> None:
        kind["template"] = look
        if is_the_decks_look:
            del kind["template"]
        if slots:
            kind.setdefault("slots", Inline()).update(slots)

    editor.files.change_kind(kind_id, alter)


def _give_look_to_deck(editor: TemplateEditor, side: Side, look: str) -> None:
    """What was adapted from the old look goes, since it is made of that look's components."""
    template = side.drawn.design.source
    names = {*template.adapted, ("faces", DEFAULT), ("faces", side.root.address.name)}
    parts = [Address(section, name) for section, name in sorted(names)]
    _drop_typefaces_of(editor, parts)
    for part in parts:
        _remove(editor, part)
    named = side.deck.appearance.template
    own_file = named.name if named and is_own_template(named.name) else None
    if template.main_file:
        editor.files.put_setting("extends", look if own_file else None)

    def alter(values: dict[str, Any]) -> None:
        set_template(values, look, columns_of(side.deck))
        values["template"] = own_file or look

    editor.files.change_catalogue(alter)
