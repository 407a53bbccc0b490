"""Chooses the language in which a request is answered."""

import os
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug import Request

from cardkit.diagnostics import Audience, speaking_to
from cardkit.diagnostics.audience import users_language
from cardkit.diagnostics.catalogues import languages

LANGUAGE_HEADER = "Cardkit-Language"  # the page sends the language that it is shown in


def language_of(request: Request) -> str:
    """Returns the page's language; or else CARDKIT_LANG's, the browser's or the system's, in that order."""
    of_page = request.headers.get(LANGUAGE_HEADER, "").replace("-", "_")  # gettext writes pt-BR as pt_BR
    if of_page in languages():
        return of_page
    if os.environ.get("CARDKIT_LANG"):
        return users_language()
    return _browsers_language(request) or users_language()


def _browsers_language(request: Request) -> str | None:
    """Werkzeug's best_match is of no use here: of "es-MX, en" it picks English, as the only exact match."""
    for tag in request.accept_languages.values():
        with_region = tag.replace("-", "_")
        without_region = with_region.partition("_")[0]
        for code in (with_region, without_region):
            if code in languages():
                return code
    return None


def in_language_of_request(app: WSGIApplication) -> WSGIApplication:
    """Wraps a web app, so that all that it says, errors too, is worded for the page that asked."""

    def answer(environment: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        language = language_of(Request(environment, populate_request=False))
        with speaking_to(Audience(language, "studio")):
            return app(environment, start_response)

    return answer
