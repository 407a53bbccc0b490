import os
import stat
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from support.studio import SECRET, running_studio


@pytest.fixture
def stranger(studio):
    """A browser that has never been given the secret."""
    return studio.app.test_client()


def test_no_address_of_the_server_answers_without_the_secret(studio, stranger):
    public = ("/static/", "/fonts/", "/api/languages", "/api/words/")
    values = {"key": studio.key, "sort": "picture"}
    tried = 0
    for rule in studio.app.url_map.iter_rules():
        if rule.rule.startswith(public):
            continue
        _, path = rule.build({name: values.get(name, 1) for name in rule.arguments})
        method = "POST" if "POST" in rule.methods else "GET"
        for token in ("", "?token=", "?token=wrong", "?token=ñ"):
            assert stranger.open(path + token, method=method, buffered=True).status_code == 403, path
        tried += 1
    assert tried > 30


def test_the_secret_in_the_address_lets_that_browser_in_from_then_on(studio, stranger):
    reply = stranger.get(f"/?token={SECRET}", buffered=True)
    assert reply.status_code == 200
    assert "HttpOnly" in reply.headers["Set-Cookie"]
    assert stranger.get(studio.api).status_code == 200


def test_the_secret_that_starts_the_browser_works_once(studio, stranger):
    address = f"/?token={studio.access.single_use_secret()}"
    assert stranger.get(address).location == f"/?token={SECRET}"
    assert studio.app.test_client().get(address, buffered=True).status_code == 403


def test_the_secret_outlasts_a_restart_and_only_its_owner_can_read_it(deal):
    secrets = []
    for _ in range(2):
        with running_studio(deal.path) as (_, address):
            secrets.append(urlsplit(address).query.removeprefix("token="))
    assert secrets[0] == secrets[1]
    assert len(secrets[0]) >= 32
    (file,) = Path(".home").rglob("secret.json")
    if os.name == "posix":
        assert [stat.S_IMODE(path.stat().st_mode) for path in (file, file.parent)] == [0o600, 0o700]
