"""Keeps other web sites, and other accounts on this computer, out of the studio.

The studio's address carries a secret of the user's. A browser that has opened that address once keeps the
secret in a cookie. The secret is stored, so that an open page carries on when the studio is started again.
"""

import secrets
from pathlib import Path

from flask import Response, abort, redirect, request, send_from_directory
from flask.typing import ResponseReturnValue

from cardkit.files.locking import folder_lock
from cardkit.studio.services.stored import read_stored, write_stored

SECRET_PARAMETER = "token"

_COOKIE = "cardkit-token"
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers keep one
_SECRET_BYTES = 24
# The page's own code and words, with which it can say that it needs the secret.
_OPEN_ENDPOINTS = ("static", "font", "words.list_languages", "words.page_words")


def users_secret(settings: Path) -> str:
    """Returns the secret that is kept in the user's settings. The first call makes it."""
    file = settings / "secret.json"
    with folder_lock(file):
        secret = read_stored(file).get("secret")
        if not isinstance(secret, str) or not secret:
            secret = secrets.token_hex(_SECRET_BYTES)
            write_stored(file, {"secret": secret})
            file.chmod(0o600)
    return secret


class Access:
    """Decides which requests are answered."""

    def __init__(self, secret: str) -> None:
        self.secret = secret
        self._single_use_secrets: list[str] = []

    def single_use_secret(self) -> str:
        """Returns a secret for starting the browser, since other accounts can read a program's arguments."""
        secret = secrets.token_hex(_SECRET_BYTES)
        self._single_use_secrets.append(secret)
        return secret

    def check_request(self) -> ResponseReturnValue | None:
        """Returns the answer to a request that may not go on, or None if it may."""
        _refuse_other_sites()
        if request.endpoint in _OPEN_ENDPOINTS:
            return None
        if self._is_in_address() or _is_same(request.cookies.get(_COOKIE, ""), self.secret):
            return None
        if request.path != "/":
            return {"error": "no-secret", "problems": []}, 403
        if self._take_single_use_secret():
            return redirect(f"/?{SECRET_PARAMETER}={self.secret}")
        return send_from_directory(Path(__file__).parent / "static", "index.html", conditional=False), 403

    def leave_cookie(self, response: Response) -> Response:
        """Has the browser keep a secret that came in the address."""
        if self._is_in_address():
            response.set_cookie(_COOKIE, self.secret, _COOKIE_SECONDS, httponly=True, samesite="Lax")
        return response

    def _is_in_address(self) -> bool:
        return _is_same(request.args.get(SECRET_PARAMETER, ""), self.secret)

    def _take_single_use_secret(self) -> bool:
        given = request.args.get(SECRET_PARAMETER, "")
        for secret in self._single_use_secrets:
            if _is_same(given, secret):
                self._single_use_secrets.remove(secret)
                return True
        return False


def _is_same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


def _refuse_other_sites() -> None:
    """Another site may link to the studio's page, but not call it or show its pictures."""
    own_origin = f"http://{request.host}"  # reading the host refuses one that is not trusted
    if request.headers.get("Origin", own_origin) != own_origin:
        abort(403)
    is_link = request.path == "/" and request.method == "GET"
    is_from_other_site = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
    if is_from_other_site and not is_link:
        abort(403)
