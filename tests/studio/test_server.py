import io
import json
import random
import re
import shutil
import threading
from http.client import HTTPException
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener
from zipfile import ZipFile

import pytest
from PIL import Image, ImageChops, ImageStat

from cardkit.studio.state import StudioState

from support.decks import DEAL, FONTS, ROOT
from support.studio import Studio, running_studio
from support.translations import harbour, translate

DATA = Path(__file__).parent / "data"


@pytest.fixture
def studio(deal):
    return Studio(deal)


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
    job = studio.post("/builds", only={"hotel": 1}).json["job"]
    for name in ("../secret.png", str(Path("secret.png").absolute()), "link.png", "../../secret.png", "a\0"):
        assert studio.get("/picture", query_string={"name": name}).status_code == 404
        assert studio.client.get(f"/api/jobs/{job}/file", query_string={"name": name}).status_code == 404
    assert studio.edit("cards.gran-via.picture", None, "../secret.png").status_code == 422
    assert (
        studio.upload("picture", "../../x.png", Path("secret.png").read_bytes()).json["name"] == "art/x.png"
    )
    assert studio.client.get("/fonts/..%2Ftemplate.yaml").status_code == 404


def test_a_bundled_deck_is_not_changed():
    assert Studio(DEAL).edit("title", "Monopoly Deal", "Mine").json["problems"][0]["code"] == "bundled-deck"


def test_uploads_are_checked_and_limited(studio, deal):
    before = deal.files()
    for sort in ("picture", "font"):
        assert studio.upload(sort, "a.png", b"<svg onload=alert(1)>").status_code == 422
    huge = io.BytesIO()
    Image.new("1", (8000, 8000)).save(huge, "PNG")
    assert studio.upload("picture", "a.png", huge.getvalue()).json["problems"][0]["code"] == "limit"
    assert studio.upload("picture", "a.png", bytes(100_000_001)).status_code == 413
    assert deal.files() == before
    fonts = [(FONTS / f"FiraSans-{style}.ttf").read_bytes() for style in ("Bold", "Italic", "Bold")]
    assert [studio.upload("font", "A.ttf", font).json["name"] for font in fonts] == [
        "fonts/a.ttf",
        "fonts/a-2.ttf",
        "fonts/a.ttf",
    ]


def test_a_photo_is_stored_upright_and_without_its_location(studio, deal):
    exif, photo = Image.Exif(), io.BytesIO()
    exif[0x0112], exif[0x8825] = 6, {1: "N"}
    Image.new("RGB", (400, 200)).save(photo, "JPEG", exif=exif)
    with Image.open(deal / studio.upload("picture", "a.jpg", photo.getvalue()).json["name"]) as stored:
        assert (stored.size, dict(stored.getexif())) == ((200, 400), {})


def test_a_heic_photo_becomes_a_jpeg(studio, deal):
    content = (DATA / "red.heic").read_bytes()
    pytest.importorskip("pi_heif")
    with Image.open(deal / studio.upload("picture", "IMG_1.HEIC", content).json["name"]) as stored:
        assert (stored.format, stored.getpixel((5, 5))) == ("JPEG", pytest.approx((255, 0, 0), abs=8))


def test_a_save_changes_only_its_bytes_and_undoing_restores_them(studio, deal):
    before = deal.read()
    ticket = studio.edit("rules.discard", "draw_pile", "play_pile").json["ticket"]
    assert deal.read() == before.replace("discard: draw_pile", "discard: play_pile")
    again = studio.post("/undo", ticket=ticket).json["ticket"]
    assert deal.read() == before
    studio.post("/undo", ticket=again)
    assert deal.values()["rules"]["discard"] == "play_pile"


def test_two_tabs_or_an_editor_never_overwrite_one_another(studio, deal):
    ticket = studio.edit("cards.gran-via.name", "Gran Vía", "First").json["ticket"]
    assert studio.edit("cards.gran-via.name", "Gran Vía", "Second").status_code == 409
    deal.replace("title: Monopoly Deal", "title: Ours  # by hand")
    assert studio.edit("title", "Monopoly Deal", "Theirs").status_code == 409
    assert studio.post("/undo", ticket=ticket).status_code == 200
    assert ("Ours  # by hand" in deal.read(), "name: Gran Vía" in deal.read()) == (True, True)


def test_a_removed_card_comes_back_in_its_place(deck):
    studio, order = (
        Studio(deck.cards(*(f"id: {key}, name: N" for key in "abc"))),
        lambda: [card["id"] for card in deck.values()["cards"]],
    )
    ticket = studio.edit("cards.b", {"id": "b", "name": "N"}, None).json["ticket"]
    assert order() == ["a", "c"]
    studio.edit("cards.a.name", "N", "Other")
    studio.post("/undo", ticket=ticket)
    assert order() == ["a", "b", "c"]


def test_a_change_that_would_break_the_deck_is_refused_at_its_field(studio, deal):
    before = deal.files()
    for steps, old, new in (
        ("colours.red.rent", [2, 3, 6], [2, 3]),
        ("cards.gran-via.copies", None, -1),
        ("cards.gran-via.name", "Gran Vía", None),
    ):
        assert ".".join(studio.edit(steps, old, new).json["problems"][0]["steps"]) == steps
    assert deal.files() == before


def test_a_translation_is_not_saved_over_a_newer_one(deck):
    studio = Studio(translate(harbour(deck)))
    assert studio.post("/texts/de", key="title", old="Alt", new="Neu").status_code == 409
    assert studio.post("/texts/de", key="title", old="Hafen", new="Neu").status_code == 200


def test_the_preview_is_the_card_that_is_printed(studio, deal):
    values = next(card for card in deal.values()["cards"] if card["id"] == "gran-via") | {
        "name": "Calle Mayor"
    }
    shown = studio.client.post(f"{studio.api}/preview?width=225", json={"values": values}).json["image"]
    (card,) = deal.replace("name: Gran Vía", "name: Calle Mayor").printed(only={"gran-via": 1})
    printed = card.page.image(400).crop(
        [side / 25.4 * 400 for side in (card.left, card.top, card.right, card.bottom)]
    )
    with build_opener().open(shown) as stream, Image.open(stream) as preview:
        small = [each.resize((45, 70), Image.Resampling.BOX) for each in (preview, printed)]
    assert max(ImageStat.Stat(ImageChops.difference(*small)).mean) < 3


def test_the_preview_names_the_field_of_a_problem(studio):
    values = {"id": "a", "kind": "money", "name": "A", "value": "x"}
    assert [each["steps"] for each in studio.post("/preview", values=values).json["problems"]] == [["value"]]


def test_only_a_download_is_the_baseline_for_changed_cards(studio):
    job = studio.post("/builds").json["job"]
    assert studio.post("/builds", changed=True).status_code == 422
    studio.client.get(f"/api/jobs/{job}/file?name=cards.pdf", buffered=True)
    studio.edit("cards.gran-via.name", "Gran Vía", "Mayor")
    studio.post("/builds")
    changed = studio.post("/builds", changed=True).json
    assert (changed["total"], changed["take_out"][0]["name"]) == (1, "Gran Vía")


def test_a_game_shows_no_rivals_hand_and_takes_no_move_twice(studio):
    game = studio.post("/games", players=3).json
    hands = [zone for zone in game["view"]["zones"] if zone["kind"] == "hand"]
    assert [len(zone["cards"]) for zone in hands] == [7, 0, 0]
    moves = [
        studio.client.post(f"/api/games/{game['game']}/moves", json={"step": 0, "move": "end"})
        for _ in range(2)
    ]
    assert [each.status_code for each in moves] == [200, 409]


def test_recent_decks_are_remembered(deal, monkeypatch):
    Studio(deal)
    recent = Path("recent.json").absolute()
    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    assert next(iter(StudioState(recent, Path()).deck_list.decks().values())) == deal.path


def test_no_request_gives_a_server_error(deck):
    studio, chance = Studio(translate(harbour(deck))), random.Random(5)
    odd = [
        None,
        "",
        "x",
        "de",
        "cards",
        "tug",
        -1,
        1e99,
        True,
        [],
        ["cards", "tug"],
        ["cards", "tug", "name"],
        ["title"],
        {},
        {"id": 1},
        "\ud800",
    ]
    names = [
        "values",
        "edits",
        "ticket",
        "section",
        "name",
        "lang",
        "key",
        "old",
        "new",
        "only",
        "offset",
        "gap",
        "to",
        "players",
        "paper",
    ]
    for _ in range(250):
        path = chance.choice(
            [
                "preview",
                "edits",
                "undo",
                "ids",
                "languages",
                "texts/de",
                "texts/de/preview",
                "builds",
                "exports",
                "games",
            ]
        )
        body = {name: chance.choice(odd) for name in chance.sample(names, 12)}
        body["edits"] = [{name: chance.choice(odd) for name in ("steps", "old", "new", "after")}]
        assert studio.post(f"/{path}", **body).status_code < 500, (path, body)


def test_the_page_takes_words_only_as_text_and_loads_nothing_from_the_network():
    scripts = "".join(path.read_text("utf-8") for path in ROOT.glob("cardkit/studio/static/*.js"))
    assert not re.search(r"innerHTML|insertAdjacentHTML|https?://", scripts)


@pytest.mark.parametrize("saves", [1, 3])
def test_killing_the_server_among_saves_leaves_a_whole_file(deck, saves):
    deck.cards(*(f"id: c{number}, name: Card" for number in range(3)), settings="title: T0")
    padding = "# padding\n" * 200_000  # so that writing takes a while
    template = deck.write(deck.read() + padding).read()
    with running_studio(deck.path) as (process, address):
        api = address.replace("#", "api/decks").removesuffix("/cards")

        def kill_while_writing():
            while process.poll() is None and not list(deck.path.glob(".*partial")):
                pass
            process.kill()

        with pytest.raises((OSError, HTTPException)):
            for number in range(200):
                if number == saves:
                    threading.Thread(target=kill_while_writing).start()
                body = json.dumps(
                    {"edits": [{"steps": ["title"], "old": f"T{number}", "new": f"T{number + 1}"}]}
                )
                request = Request(f"{api}/edits", body.encode(), {"Content-Type": "application/json"})
                build_opener(ProxyHandler({})).open(request).close()
    assert deck.read() in [template.replace("T0", f"T{each}") for each in (number, number + 1)]


def test_a_saved_object_points_at_pictures_that_outlast_the_studio(deck):
    studio = Studio(harbour(deck))
    made = studio.post("/exports", to="tts").json
    archive = studio.client.get(f"/api/jobs/{made['job']}/file?name={made['name']}", buffered=True).data
    shutil.rmtree("scratch")
    (sheet,) = json.loads(ZipFile(io.BytesIO(archive)).read("deck.json"))["ObjectStates"][0][
        "CustomDeck"
    ].values()
    assert list(Path("output").rglob(sheet["FaceURL"].rpartition("/")[2]))
    assert "scratch" not in sheet["FaceURL"]
