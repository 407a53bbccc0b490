"""Chooses the language in which a request is answered."""

import os
from collections.abc import Iterable
from functools import cache
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug import Request

from cardkit.diagnostics import Audience, speaking_to
from cardkit.diagnostics.audience import users_language
from cardkit.diagnostics.catalogues import languages
from cardkit.diagnostics.system_language import best_language
from cardkit.studio.words import ALL_WORDS

LANGUAGE_HEADER = "Cardkit-Language"  # the page sends the language that it is shown in


def language_of(request: Request) -> str:
    """Returns the page's language; or else CARDKIT_LANG's, the browser's or the system's, in that order."""
    preferred = [request.headers.get(LANGUAGE_HEADER, "")]
    if not os.environ.get("CARDKIT_LANG"):
        preferred += request.accept_languages.values()
    preferred.append(users_language())  # which is CARDKIT_LANG's if that is set
    return best_language(preferred, languages())


@cache
def _field_labels(language: str) -> dict[str, str]:
    """Returns the labels of the forms by key, so that a diagnostic can name a control as the page does."""
    labels = {}
    for page_key, label in ALL_WORDS.items():
        if page_key.startswith("field."):
            labels[page_key.removeprefix("field.")] = label.pattern(language)
    del labels["ink"]  # its label differs from one form to another
    return labels


def in_language_of_request(app: WSGIApplication) -> WSGIApplication:
    """Wraps a web app, so that all that it says, errors too, is worded for the page that asked."""

    def answer(environment: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        language = language_of(Request(environment, populate_request=False))
        with speaking_to(Audience(language, "studio", _field_labels(language))):
            return app(environment, start_response)

    return answer
