"""A studio to send requests to, in the test's own process or in another."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from cardkit.studio.app import make_app
from cardkit.studio.services.deck_list import deck_key
from cardkit.studio.state import StudioState


class Studio:
    def __init__(self, deck):
        Path("scratch").mkdir(exist_ok=True)
        state = StudioState(Path("recent.json").absolute(), Path("scratch").absolute())
        state.deck_list.remember(Path(deck))
        self.client, self.api = make_app(state).test_client(), f"/api/decks/{deck_key(Path(deck))}"

    def get(self, path="", **options):
        return self.client.get(self.api + path, buffered=True, **options)

    def post(self, path, **body):
        return self.client.post(self.api + path, json=body)

    def edit(self, steps, old, new):
        return self.post("/edits", edits=[{"steps": steps.split("."), "old": old, "new": new}])

    def upload(self, sort, name, content):
        return self.client.post(f"{self.api}/uploads/{sort}", query_string={"name": name}, data=content)


@contextmanager
def running_studio(*arguments):
    """Gives the process, and the address that it printed."""
    home = str(Path(".home").absolute())
    environment = os.environ | dict.fromkeys(("XDG_CONFIG_HOME", "APPDATA", "HOME"), home)
    del environment["CARDKIT_LANG"]  # so that the browser's language decides
    command = [sys.executable, "-m", "cardkit", "studio", *arguments, "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            yield process, process.stdout.readline().split()[-1]
        finally:
            process.terminate()
