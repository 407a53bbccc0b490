"""Routes for choosing among the sets of drawings."""

from flask import Blueprint, Response, abort, request, url_for
from flask.typing import ResponseReturnValue

from cardkit.diagnostics import in_words
from cardkit.graphics.inks import parse_ink
from cardkit.studio.requests import picture_width
from cardkit.studio.services.sceneries import scene_png, sceneries
from cardkit.studio.words import ALL_WORDS

routes = Blueprint("sceneries", __name__)

_USUAL_INK = "#86cdf0"


@routes.get("/sceneries")
def list_sceneries() -> ResponseReturnValue:
    """Gives each set and each of its drawings, with a name and the address of a picture."""
    listed = []
    for name, scenery in sceneries().items():
        scenes = [_choice(scene, f"icon.{scene}", scene) for scene in scenery.scenes]
        listed.append({**_choice(name, f"value.scenery.{name}", scenery.sample), "scenes": scenes})
    return {"sceneries": listed}


@routes.get("/scenes/<scene>")
def show_scene(scene: str) -> ResponseReturnValue:
    """Gives a picture of one drawing, in the ink that the address asks for."""
    ink = parse_ink(request.args.get("ink", _USUAL_INK))
    if ink is None:
        abort(400)
    png = scene_png(scene, ink, picture_width())
    if png is None:
        abort(404)
    return Response(png, mimetype="image/png")


def _choice(choice_id: str, word: str, shown_scene: str) -> dict[str, object]:
    picture = url_for(".show_scene", scene=shown_scene)
    return {"id": choice_id, "name": in_words(ALL_WORDS[word]), "picture": picture}
