import re
from pathlib import Path

import pytest
from PIL import Image

from support.decks import ROOT


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "evil.example"},
        {"Host": "localhost.evil.example"},
        {"Origin": "http://evil.example"},
        {"Origin": "null"},
        {"Origin": "http://localhost:1"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_a_foreign_host_or_origin_is_refused(studio, deal, headers):
    before, edits = deal.files(), [{"steps": ["title"], "old": "Monopoly Deal", "new": "Taken"}]
    assert studio.get(headers=headers).status_code in (400, 403)
    assert studio.client.post(f"{studio.api}/edits", json={"edits": edits}, headers=headers).status_code in (
        400,
        403,
    )
    assert deal.files() == before
    assert studio.get(headers={"Origin": "http://localhost"}).status_code == 200


def test_no_path_leaves_the_deck(studio, deal):
    Image.new("RGB", (9, 9)).save("secret.png")
    (deal / "link.png").symlink_to(Path("secret.png").absolute())
    job = studio.post("/builds", which="some", copies={"hotel": 1}).json["job"]["id"]
    for name in ("../secret.png", str(Path("secret.png").absolute()), "link.png", "../../secret.png", "a\0"):
        assert studio.get("/picture", query_string={"name": name}).status_code == 404
        assert studio.get(f"/jobs/{job}/file", query_string={"name": name}).status_code == 404
    assert studio.edit("cards.gran-via.picture", None, "../secret.png").status_code == 422
    assert (
        studio.upload("picture", "../../x.png", Path("secret.png").read_bytes()).json["name"] == "art/x.png"
    )
    assert studio.client.get("/fonts/..%2Ftemplate.yaml").status_code == 404


def test_the_page_takes_words_only_as_text_and_loads_nothing_from_the_network():
    scripts = "".join(path.read_text("utf-8") for path in ROOT.glob("cardkit/studio/static/**/*.js"))
    scripts = scripts.replace('createElementNS("http://www.w3.org/2000/svg"', "")  # a name, and no address
    assert not re.search(r"innerHTML|insertAdjacentHTML|https?://", scripts)
