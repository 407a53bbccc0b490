"""Routes that give the page its languages and its words."""

from flask import Blueprint, abort
from flask.typing import ResponseReturnValue

from cardkit.diagnostics import Audience, InContext, Message, Plural, current_audience
from cardkit.diagnostics.catalogues import catalogue, languages
from cardkit.studio.words import ALL_WORDS

routes = Blueprint("words", __name__)

_OWN_NAME = InContext("the name of your own language, as its speakers write it", "English")

# Plural rules look only at whether a number is small, and at its last two digits. So the page can treat
# any larger count as one from 100 to 199.
_COUNTS = range(200)


@routes.get("/languages")
def list_languages() -> ResponseReturnValue:
    """Gives the languages that the studio speaks, each with its own name, and the one to start in."""
    names = {code: _OWN_NAME.words_for(Audience(code)) for code in languages()}
    return {"names": names, "chosen": current_audience().language}


@routes.get("/words/<language>")
def page_words(language: str) -> ResponseReturnValue:
    """Gives the page's words in one language, by key, with their placeholders still in them."""
    if language not in languages():
        abort(404)
    return {key: _patterns(message, language) for key, message in ALL_WORDS.items()}


def _patterns(message: Message, language: str) -> str | list[str]:
    """A plural is sent as its wording for each count, so that the page need not know the language's rule."""
    if isinstance(message, Plural):
        return [catalogue(language).ngettext(message.id, message.plural, count) for count in _COUNTS]
    return message.pattern(language)
