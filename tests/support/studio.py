"""A studio to send requests to, in the test's own process or in another."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from cardkit.studio.access import Access
from cardkit.studio.app import make_app
from cardkit.studio.services.deck_list import deck_key
from cardkit.studio.state import StudioState

SECRET = "the-tests-own-secret"


class Studio:
    """A second one in the same test stands for a restart: it shares only the user's settings."""

    def __init__(self, deck):
        self.state = StudioState(Path("settings").absolute())
        self.state.deck_list.remember(Path(deck))
        self.key = deck_key(Path(deck))
        self.api = f"/api/decks/{self.key}"
        self.access = Access(SECRET)
        self.app = make_app(self.state, self.access)
        self.client = self.app.test_client()
        self.client.get(f"/api/languages?token={SECRET}")  # which leaves the cookie

    def get(self, path="", **options):
        return self.client.get(self.api + path, buffered=True, **options)

    def post(self, path, **body):
        return self.client.post(self.api + path, json=body)

    def edit(self, steps, old, new):
        return self.post("/edits", edits=[{"steps": steps.split("."), "old": old, "new": new}])

    def upload(self, sort, name, content):
        return self.client.post(f"{self.api}/uploads/{sort}", query_string={"name": name}, data=content)


@contextmanager
def running_studio(*arguments, port=0):
    """Gives the process, and the address that it printed."""
    home = str(Path(".home").absolute())
    environment = os.environ | dict.fromkeys(("XDG_CONFIG_HOME", "APPDATA", "HOME"), home)
    environment.pop("CARDKIT_LANG", None)  # so that the browser's language decides
    command = [sys.executable, "-m", "cardkit", "studio", *arguments, "--no-browser", "--port", str(port)]
    options = {"stdout": subprocess.PIPE, "text": True, "env": environment, "start_new_session": True}
    with subprocess.Popen(command, **options) as process:
        try:
            yield process, process.stdout.readline().split()[-1]
        finally:
            process.terminate()
