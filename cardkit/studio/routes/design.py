"""Routes of the Design screen. A side is named in the address, by `card` and perhaps `back`."""

import json
from dataclasses import asdict

from flask import Blueprint, Response, abort, request
from flask.typing import ResponseReturnValue

from cardkit.api.copying_looks import copy_look_into
from cardkit.diagnostics import in_words
from cardkit.files.bundled import bundled
from cardkit.output.drawing_lock import DRAWING
from cardkit.output.preview import uncut_jpeg
from cardkit.studio.requests import picture_width, sent
from cardkit.studio.responses import data_address, diagnostics_json
from cardkit.studio.routes.design_changes import sent_change, sent_layers, with_versions
from cardkit.studio.routes.fonts import sent_font
from cardkit.studio.services.design.designer import Change, Designer, Outcome
from cardkit.studio.services.design.sides import Side, SideName
from cardkit.studio.services.design.surroundings import surroundings
from cardkit.studio.services.design.views import card_lines, layer_id, layer_views
from cardkit.studio.services.fonts.choosing import FontChanges
from cardkit.studio.state import deck_history, deck_session, studio_state
from cardkit.template.editing.editor import TemplateEditor
from cardkit.template.editing.named_settings import give_typeface
from cardkit.template.editing.new_layers import SHAPES
from cardkit.template.loading.validating import TEMPLATE_SCHEMA
from cardkit.text.style import TextStyle

routes = Blueprint("design", __name__)


@routes.get("/design/language")
def show_language() -> ResponseReturnValue:
    """Gives the keys of layers with their limits, the usual settings of a text, and the shapes to add."""
    return {
        "schemas": json.loads(TEMPLATE_SCHEMA.read_bytes())["$defs"],
        "usual_text": asdict(TextStyle()),
        "shapes": {name: shape.values for name, shape in SHAPES.items()},
    }


@routes.get("/decks/<key>/design")
def show_side(key: str) -> ResponseReturnValue:
    """Gives a side's picture and layers."""
    version = deck_session(key).refresh()
    return {**_side_json(Outcome(_designer(key).side(_side_name()))), "version": version}


@routes.get("/decks/<key>/design/surroundings")
def show_surroundings(key: str) -> ResponseReturnValue:
    """Gives what a side's controls offer."""
    side = _designer(key).side(_side_name())
    with DRAWING:
        return vars(surroundings(side))


@routes.post("/decks/<key>/design/trial")
def try_change(key: str) -> ResponseReturnValue:
    """Gives a side as a change would leave it, and saves nothing."""
    return _side_json(_designer(key).try_change(_side_name(), sent_change()))


@routes.post("/decks/<key>/design")
def save_change(key: str) -> ResponseReturnValue:
    """Saves a change, and gives the side as it then is."""
    return _save(key, sent_change())


@routes.post("/decks/<key>/design/font")
def choose_font(key: str) -> ResponseReturnValue:
    """Sets a text layer in a font. One of the computer's is copied into the deck."""
    family, member = sent_font(key)
    copy_fonts = FontChanges(deck_session(key), deck_history(key), None).prepare("text", family, member)

    def change(editor: TemplateEditor, side: Side) -> None:
        give_typeface(editor, with_versions(sent_layers(editor, side)), family.name, copy_fonts())

    return _save(key, change)


@routes.post("/decks/<key>/design/copy")
def copy_look(key: str) -> ResponseReturnValue:
    """Gives the deck the look of another, and says what else had to change."""
    history = deck_history(key)
    source = deck_session(sent("source", str)).folder
    copied = history.record(lambda: copy_look_into(source, history.own_folder()))
    notes = list(map(in_words, copied.result.notes))
    return {"notes": notes, "ticket": copied.ticket, "version": deck_session(key).refresh()}


@routes.get("/decks/<key>/design/fit")
def check_fit(key: str) -> ResponseReturnValue:
    """Checks some more cards, and gives those that do not fit. The page asks until all are checked."""
    return vars(_designer(key).check_fit())


@routes.get("/decks/<key>/design/looks/<look>")
def show_look(key: str, look: str) -> ResponseReturnValue:
    """Gives a picture of a side as it would start in a bundled look."""
    png = None
    if look in bundled("templates"):
        png = _designer(key).look_picture(look, _side_name(), picture_width())
    if png is None:
        abort(404)
    return Response(png, mimetype="image/png")


def _save(key: str, change: Change) -> ResponseReturnValue:
    saved = _designer(key).save(_side_name(), change, deck_history(key))
    return {**_side_json(saved.result), "ticket": saved.ticket, "version": deck_session(key).refresh()}


def _side_json(outcome: Outcome) -> dict[str, object]:
    side = outcome.side
    lines = card_lines(side)
    return {
        "image": data_address(uncut_jpeg(side.face, lines.bleed, picture_width()), "jpeg"),
        "lines": lines,
        "layers": layer_views(side),
        "problems": diagnostics_json(side.diagnostics),
        "selected": None if outcome.selected is None else list(map(layer_id, outcome.selected)),
    }


def _designer(key: str) -> Designer:
    return studio_state().open_deck(key).designer


def _side_name() -> SideName:
    return SideName(request.args.get("card", ""), "back" in request.args)
