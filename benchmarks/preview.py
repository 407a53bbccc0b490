"""Times the studio's preview, as a request to a running server, against a whole `cardkit build`."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from printing import measure

from cardkit.api import starting

from decks import distinct_deck

CARDKIT = [sys.executable, "-m", "cardkit"]
ROUNDS = 7
OPENER = build_opener(ProxyHandler({}))


def call(address, body=None):
    request = Request(address, body and json.dumps(body).encode(), {"Content-Type": "application/json"})
    with OPENER.open(request) as response:
        return json.load(response)


def previews(api, number):
    """Seconds for a keystroke on one card of each kind. No two previews are alike."""
    for card in {each["values"]["kind"]: each["values"] for each in call(api)["cards"]}.values():
        start = time.perf_counter()
        assert call(f"{api}/preview?width=640", {"values": {**card, "name": f"Typed {number}"}})["image"]
        yield time.perf_counter() - start


with tempfile.TemporaryDirectory() as name:
    folder, servers, apis = Path(name), [], {}
    decks = {
        110: starting.new(folder / "110", source="monopoly-deal"),
        1000: distinct_deck(folder / "1000", 1000),
    }
    try:
        for size, deck in decks.items():
            command = [*CARDKIT, "studio", deck, "--no-browser", "--port", "0"]
            environment = {**os.environ, "XDG_CONFIG_HOME": name, "HOME": name}
            servers.append(subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment))
            home, key, _ = servers[-1].stdout.readline().split()[-1].rsplit("/", 2)
            apis[size] = f"{home.removesuffix('#')}api/decks/{key}"
        builds, times = [], {size: [] for size in decks}
        for number in range(ROUNDS):
            builds.append(measure([*CARDKIT, "build", "--out", folder / "out"]).seconds)
            for size, api in apis.items():
                times[size] += previews(api, number)
    finally:
        for server in servers:
            server.terminate()
build, small, large = (statistics.median(each) for each in (builds, *times.values()))
print(f"a build: {build * 1000:.0f} ms")
print(f"a preview: {small * 1000:.0f} ms, {small / build:.3f} of a build; at most {max(times[110]):.3f} s")
print(f"on 1,000 cards: {large * 1000:.0f} ms, {large / small:.2f} x")
