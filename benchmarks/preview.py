"""Times the studio's preview, as a request to a running server, against a whole `cardkit build`.

It also times the list of problems after an edit, against the same list when every card must be checked,
and the Design screen's true picture of a layer that is being dragged, and of one that is dropped.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from printing import measure

from cardkit.api import starting

from decks import distinct_deck

CARDKIT = [sys.executable, "-m", "cardkit"]
ROUNDS = 7
OPENER = build_opener(ProxyHandler({}), HTTPCookieProcessor())


@contextmanager
def running_studio(deck, home):
    """Starts a studio on a deck, with its settings in `home`, and yields the address of the deck's API."""
    command = [*CARDKIT, "studio", deck, "--no-browser", "--port", "0"]
    environment = {**os.environ, "XDG_CONFIG_HOME": str(home), "HOME": str(home), "CARDKIT_LANG": "en"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            page_address = server.stdout.readline().split()[-1]
            OPENER.open(page_address).close()  # which leaves the secret in a cookie
            parts = urlsplit(page_address)
            deck_key = parts.fragment.split("/")[1]
            yield f"http://{parts.netloc}/api/decks/{deck_key}"
        finally:
            server.terminate()


def call(address, body=None):
    """Returns the JSON with which the studio answers a request."""
    content = None
    if body is not None:
        content = json.dumps(body).encode()
    with OPENER.open(Request(address, content, {"Content-Type": "application/json"})) as response:
        return json.load(response)


def time_previews(api, round_number):
    """Returns the seconds for a keystroke on one card of each kind. No two previews are alike."""
    card_of_each_kind = {card["values"]["kind"]: card["values"] for card in call(api)["cards"]}
    seconds = []
    for values in card_of_each_kind.values():
        typed = {**values, "name": f"Typed {round_number}"}
        start = time.perf_counter()
        answer = call(f"{api}/preview?width=640", {"values": typed})
        seconds.append(time.perf_counter() - start)
        assert answer["image"]
    return seconds


def time_drags(api, round_number):
    """Returns the seconds for the pictures while a text of each kind is dragged, and when it is dropped."""
    card_of_each_kind = {card["kind"]: card["id"] for card in call(api)["cards"]}
    trials = []
    saves = []
    for card_id in card_of_each_kind.values():
        side = f"?card={card_id}&width=640"
        layers = call(f"{api}/design{side}")["layers"]
        text = next(layer for layer in layers if layer["is_shown"] and layer["values"]["type"] == "text")
        x, y, width, height = text["place"]["box"]
        way = 0.1 if round_number % 2 else -0.1
        for path, steps, seconds in (("/trial", 3, trials), ("/trial", 2, trials), ("", 1, saves)):
            moved = {"id": text["id"], "stamp": text["stamp"], "box": [x + way * steps, y, width, height]}
            start = time.perf_counter()
            answer = call(f"{api}/design{path}{side}", {"do": "set", "layers": [moved]})
            seconds.append(time.perf_counter() - start)
            assert answer["image"]
    return trials, saves


def time_count(api):
    """Returns the seconds for the whole count of the cards that do not fit, after a change to the design."""
    start = time.perf_counter()
    while (progress := call(f"{api}/design/fit"))["checked"] < progress["total"]:
        pass
    return time.perf_counter() - start


def report_design(folder):
    """Times builds of the 110 cards, and the Design screen on decks of 10 and 1,000, in turn."""
    builds = []
    times = {count: {"drag": [], "drop": [], "count": []} for count in (10, 1000)}
    with ExitStack() as studios:
        decks = {count: distinct_deck(folder / f"design-{count}", count) for count in times}
        apis = {count: studios.enter_context(running_studio(deck, folder)) for count, deck in decks.items()}
        for round_number in range(ROUNDS):
            builds.append(measure([*CARDKIT, "build", "--out", folder / "out"]).seconds)
            for count, api in apis.items():
                trials, saves = time_drags(api, round_number)
                times[count]["drag"] += trials
                times[count]["drop"] += saves
                times[count]["count"].append(time_count(api))
    build = statistics.median(builds)
    print(f"a build: {build * 1000:.0f} ms")
    for count, by_step in times.items():
        for step, seconds in by_step.items():
            median = statistics.median(seconds)
            print(f"design, {count:,} cards, {step}: {median * 1000:.0f} ms, {median / build:.3f} of a build")


def time_problem_list(api):
    """Returns the seconds for the list of problems, once the page has read the deck again as it does."""
    call(api)
    start = time.perf_counter()
    call(f"{api}/problems")
    return time.perf_counter() - start


def time_whole_list(api, deck, round_number):
    """A new file beside deck.yaml might be a template or a font, so every card is checked again."""
    (deck / f"note-{round_number}.txt").touch()
    return time_problem_list(api)


def time_list_after_edit(api, round_number):
    """Renames a card, and returns the seconds for the list of problems."""
    card = call(api)["cards"][round_number]
    edit = {"steps": ["cards", card["id"], "name"], "old": card["values"]["name"], "new": "Renamed"}
    call(f"{api}/edits", {"edits": [edit]})
    return time_problem_list(api)


def report_previews(folder):
    """Times builds of the 110 cards, and previews on that deck and on one of 1,000, in turn."""
    builds = []
    small_previews = []
    large_previews = []
    whole_lists = []
    lists_after_edit = []
    small_deck = starting.new(folder / "110", source="monopoly-deal")
    large_deck = distinct_deck(folder / "1000", 1000)
    with running_studio(small_deck, folder) as small_api, running_studio(large_deck, folder) as large_api:
        for round_number in range(ROUNDS):
            builds.append(measure([*CARDKIT, "build", "--out", folder / "out"]).seconds)
            small_previews += time_previews(small_api, round_number)
            large_previews += time_previews(large_api, round_number)
            whole_lists.append(time_whole_list(large_api, large_deck, round_number))
            lists_after_edit.append(time_list_after_edit(large_api, round_number))

    build = statistics.median(builds)
    small = statistics.median(small_previews)
    slowest = max(small_previews)
    large = statistics.median(large_previews)
    print(f"a build: {build * 1000:.0f} ms")
    print(f"a preview: {small * 1000:.0f} ms, {small / build:.3f} of a build; at most {slowest:.3f} s")
    print(f"on 1,000 cards: {large * 1000:.0f} ms, {large / small:.2f} x")
    whole = statistics.median(whole_lists)
    after_edit = statistics.median(lists_after_edit)
    print(f"the problems of 1,000 cards: {whole * 1000:.0f} ms")
    print(f"after an edit: {after_edit * 1000:.0f} ms, {after_edit / whole:.2f} of that")


def main():
    """Runs both parts."""
    with tempfile.TemporaryDirectory() as name:
        report_previews(Path(name))
        report_design(Path(name))


if __name__ == "__main__":
    main()
