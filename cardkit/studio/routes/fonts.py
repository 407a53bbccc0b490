"""Routes that list fonts, draw their samples, and give one to a deck or to a translation."""

from flask import Blueprint, abort, jsonify, request
from flask.typing import ResponseReturnValue

from cardkit.diagnostics import ArgumentError, Message
from cardkit.studio.requests import bad_value, sent, sent_choice, sent_deck_language
from cardkit.studio.responses import saved_json
from cardkit.studio.routes.decks import picture_response
from cardkit.studio.services.fonts.choosing import FontChanges, open_edition
from cardkit.studio.services.fonts.deck_files import deck_families, harfbuzz_font
from cardkit.studio.services.fonts.families import Family, Member
from cardkit.studio.services.fonts.offers import font_offer, fonts_in_use
from cardkit.studio.services.fonts.samples import sample_png
from cardkit.studio.services.fonts.settings import USES
from cardkit.studio.state import deck_history, deck_session, studio_state

routes = Blueprint("fonts", __name__)


@routes.get("/decks/<key>/fonts")
def list_fonts(key: str) -> ResponseReturnValue:
    """Gives the deck's fonts and the computer's, judged for one use in one of the deck's languages."""
    use = request.args.get("use", "text")
    if use not in USES:
        raise bad_value("use")
    edition = open_edition(deck_session(key), request.args.get("lang"))
    installed = studio_state().installed_fonts.look()
    return vars(font_offer(edition, use, installed, request.args.get("added")))


@routes.get("/decks/<key>/fonts/in-use")
def list_fonts_in_use(key: str) -> ResponseReturnValue:
    """Gives the fonts that the deck names, by their use."""
    return jsonify(fonts_in_use(open_edition(deck_session(key), None)))


@routes.get("/decks/<key>/fonts/<family_id>/sample")
def show_sample(key: str, family_id: str) -> ResponseReturnValue:
    """Draws some words in one of a family's styles."""
    family = _family(key, family_id)
    if family is None:
        abort(404)
    member = family.named(request.args.get("style", "")) or family.plainest()
    return picture_response(sample_png(harfbuzz_font(family, member), request.args.get("words", "")))


@routes.post("/decks/<key>/fonts")
def choose_font(key: str) -> ResponseReturnValue:
    """Gives the deck or a translation a font. One of the computer's is copied into the deck."""
    changes = _font_changes(key)
    family, member = sent_font(key)
    return saved_json(key, changes.choose(sent_choice("use", USES), family, member))


def sent_font(key: str) -> tuple[Family, Member]:
    """Returns the family and the style that the request names."""
    family = _family(key, sent("family", str))
    member = family.named(sent("style", str)) if family else None
    if family is None or member is None:
        raise ArgumentError(Message("that font is no longer there: choose another"))
    return family, member


@routes.post("/decks/<key>/fonts/remove")
def remove_font(key: str) -> ResponseReturnValue:
    """Goes back to the usual font for one use."""
    return saved_json(key, _font_changes(key).remove(sent_choice("use", USES), sent("setting", str, "")))


@routes.post("/fonts-download")
def download_fonts_again() -> ResponseReturnValue:
    """Tries again to download the fonts for other scripts."""
    studio_state().fonts_download.try_again()
    return {}


def _font_changes(key: str) -> FontChanges:
    return FontChanges(deck_session(key), deck_history(key), sent_deck_language())


def _family(key: str, family_id: str) -> Family | None:
    deck = deck_session(key).previewer().deck
    installed = studio_state().installed_fonts.family(family_id)
    if installed is not None:
        return installed
    return next((family for family in deck_families(deck) if family.id == family_id), None)
