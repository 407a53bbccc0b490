import json
from concurrent.futures import ThreadPoolExecutor

from cardkit.files import limits
from cardkit.studio.services.memory import Memory

from support.studio import Studio


def remember(studio, **topics):
    return studio.post("/memory", topics=topics)


def topics(studio):
    return studio.get("/memory").json["topics"]


def test_values_are_changed_one_by_one_and_outlast_a_restart(studio, deal):
    before = deal.files()
    remember(studio, print={"paper": "letter", "gap": 2.5, "backs": "duplex"})
    remember(studio, print={"gap": 0, "backs": None})
    assert topics(Studio(deal)) == {"print": {"paper": "letter", "gap": 0}}
    assert deal.files() == before


def test_writers_at_once_lose_nothing(tmp_path):
    def count(_):
        Memory(tmp_path).change("counts", lambda counts: {"tug": counts.get("tug", 0) + 1})

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(count, range(12)))
    assert Memory(tmp_path).read("counts") == {"tug": 12}


def test_the_memory_of_a_later_cardkit_is_left_alone(studio):
    file = studio.state.storage(studio.key) / "memory.json"
    remember(studio, print={"gap": 1})
    assert json.loads(file.read_bytes())["format"] == 1
    file.write_bytes(b'{"format": 2, "topics": {"print": {"gap": 7}}}')
    assert topics(studio) == {}
    assert remember(studio, print={"gap": 2}).json["problems"][0]["code"] == "newer-format"
    assert file.read_bytes() == b'{"format": 2, "topics": {"print": {"gap": 7}}}'


def test_too_much_is_refused_and_the_rest_is_kept(studio, monkeypatch):
    monkeypatch.setattr(limits, "STUDIO_MEMORY_BYTES", 100)
    remember(studio, print={"gap": 1})
    assert remember(studio, unsaved={"a": "x" * 100}).status_code == 400
    assert topics(studio) == {"print": {"gap": 1}}


def test_a_change_that_is_sent_twice_is_made_once(studio):
    def send(request_id):
        body = {"topics": {"print": {"gap": 1}}}
        return studio.client.post(f"{studio.api}/memory", json=body, headers={"Cardkit-Request": request_id})

    first = send("a").json
    remember(studio, print={"gap": 2})
    assert (send("a").json, topics(studio)) == (first, {"print": {"gap": 2}})
    send("b")
    assert topics(studio) == {"print": {"gap": 1}}
