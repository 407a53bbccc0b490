import pytest

from support.studio import Studio


@pytest.fixture
def opened(deck):
    deck.cards("id: fox, name: Fox", "id: owl, name: Owl")
    Studio(deck).get()
    return deck


def test_a_broken_deck_goes_back_to_the_last_version_that_opened_and_is_kept(opened):
    sound = opened.files()
    broken = opened.replace("name: Owl}", 'name: "Barn owl}').files()
    studio = Studio(opened)
    assert studio.client.get("/api/decks").json["decks"][0]["broken"]
    assert studio.get().json["broken"][0]["code"] == "syntax"
    assert studio.get("/mending").json["way_back"]["lines"] == [
        {"text": "  - {id: owl, name: Owl}", "is_new": False},
        {"text": '  - {id: owl, name: "Barn owl}', "is_new": True},
    ]
    ticket = studio.post("/mending/going-back").json["ticket"]
    assert opened.files() == sound
    studio.post("/undo", ticket=ticket)
    assert opened.files() == broken

    studio.post("/mending/going-back")
    studio.post("/mending/going-back")  # as after a lost reply
    restarted = Studio(opened)
    assert restarted.get().json["set_aside"]
    restarted.post("/mending/set-aside", bring_back=True)
    assert opened.files() == broken


@pytest.mark.parametrize("name", ["deck.yaml", "template.yaml"])
@pytest.mark.parametrize("content", [b"", b"\x00\x01 no text", None])
def test_there_is_a_way_back_from_a_file_that_is_emptied_garbled_or_gone(opened, name, content):
    opened.face("{type: text, text: '{name}', box: [5, 5, 40, 10]}")
    sound = opened.replace("cards:", "template: template.yaml\ncards:").files()
    studio = Studio(opened)
    studio.get()
    if content is None:
        (opened / name).unlink()
    else:
        opened.write(content, name)
    assert studio.get().json["broken"]
    assert studio.get("/mending").json["way_back"]
    studio.post("/mending/going-back")
    assert opened.files() == sound


def test_a_file_is_mended_in_place_unless_it_has_changed_meanwhile(deck):
    deck.write(b'format: 1\r\n# mine\r\ncards:\r\n  - {id: fox, name: "Fox}\r\n')
    studio = Studio(deck)
    ways = studio.get("/mending").json
    assert ways["way_back"] is None
    file = ways["file"]
    mended = {"name": file["name"], "text": file["text"].replace('"Fox', "Fox")}
    assert studio.post("/mending/file", digest="other", **mended).status_code == 409
    assert studio.post("/mending/file", digest=file["digest"], name="../x.yaml", text="").status_code == 409
    for _ in range(2):
        assert studio.post("/mending/file", digest=file["digest"], **mended).status_code == 200
    assert (
        deck / "deck.yaml"
    ).read_bytes() == b"format: 1\r\n# mine\r\ncards:\r\n  - {id: fox, name: Fox}\r\n"
