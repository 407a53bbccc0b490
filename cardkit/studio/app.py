"""Puts the web app together, and lets in only pages that it served itself."""

import mimetypes
from pathlib import Path

from flask import Flask, Response, abort, request, send_from_directory
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from cardkit.diagnostics import ArgumentError, DeckError
from cardkit.files import limits
from cardkit.files.bundled import bundled
from cardkit.studio.language import in_language_of_request
from cardkit.studio.requests import listed
from cardkit.studio.routes import decks, editing, playing, printing, words
from cardkit.studio.services.edits import RefusedError
from cardkit.studio.services.errors import ConflictError
from cardkit.studio.state import EXTENSION_NAME, StudioState

_STATIC = Path(__file__).parent / "static"
_POLICY = "default-src 'self'; img-src 'self' data:; frame-ancestors 'self'; form-action 'none'"

# Windows takes these from its registry, where they are often wrong.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")


def make_app(state: StudioState) -> Flask:
    app = Flask(__name__, static_folder=_STATIC)
    app.config.update(MAX_CONTENT_LENGTH=limits.UPLOAD_BYTES, TRUSTED_HOSTS=["127.0.0.1", "localhost"])
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.extensions[EXTENSION_NAME] = state
    for module in (decks, editing, printing, playing, words):
        app.register_blueprint(module.routes, url_prefix="/api")
    app.add_url_rule("/", "page", lambda: send_from_directory(_STATIC, "index.html"))
    fonts = bundled("templates")["general"] / "fonts"
    app.add_url_rule("/fonts/<name>", "font", lambda name: send_from_directory(fonts, name))
    app.before_request(_refuse_strangers)
    app.after_request(_guard)
    for error in (DeckError, RefusedError, ConflictError, ArgumentError, HTTPException):
        app.register_error_handler(error, _explain)
    app.wsgi_app = in_language_of_request(app.wsgi_app)  # type: ignore[method-assign, assignment]
    return app


def _refuse_strangers() -> None:
    """Another site may link to the studio's page, but not call it or show its pictures."""
    own = f"http://{request.host}"  # reading it refuses a foreign host
    is_link = request.path == "/" and request.method == "GET"
    is_foreign = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin") and not is_link
    if is_foreign or request.headers.get("Origin", own) != own:
        abort(403)


def _guard(response: Response) -> Response:
    response.headers.setdefault("Content-Security-Policy", _POLICY)
    response.headers.setdefault("Cache-Control", "no-cache")
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    return response


def _explain(error: Exception) -> ResponseReturnValue:
    if isinstance(error, DeckError):
        return {"error": "problems", "problems": listed(error.diagnostics)}, 422
    if isinstance(error, RefusedError):
        return {"error": "problems", "problems": listed(error.diagnostics)}, 422
    if isinstance(error, ConflictError):
        return {"error": "conflict", "problems": []}, 409
    status = (error.code or 500) if isinstance(error, HTTPException) else 400
    return {
        "error": "too-large" if status == 413 else "failed",
        "message": str(error),
        "problems": [],
    }, status
