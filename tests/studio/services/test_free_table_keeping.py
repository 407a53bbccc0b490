"""A free table is kept through undoing, restarts, repeated requests and changes to its deck."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from cardkit.files import limits

from support.free_table import FreeTable, harbour, ids


@pytest.fixture
def table(deck):
    return FreeTable(harbour(deck)).start()


def draw(table):
    return table.do("to-hand", pile=table.number("Ships"), seat=table.view()["turn"])


def folder_of(table):
    return table.studio.state.storage(table.studio.key) / "free-table"


def test_undo_and_redo_outlast_a_restart_and_bring_back_the_order_of_a_pile(table, deck):
    before = table.search("Ships")
    after = table.do("shuffle", pile=table.number("Ships")).search("Ships")
    assert FreeTable(deck).do("undo").search("Ships") == before
    assert FreeTable(deck).do("redo").search("Ships") == after


def test_a_change_ends_what_could_be_redone(table):
    assert draw(table).do("undo").page()["can_redo"]
    table.do("flip", pile=table.number("Ships")).do("redo")
    assert table.view()["hand"] == []


def test_starting_again_can_be_undone(table):
    before = draw(table).view()
    assert table.start(["Solo"]).view()["hand"] == []
    assert table.do("undo").view() == before


def test_what_changes_nothing_is_no_step(table):
    assert not table.do("flip", pile=table.number("Discards")).page()["can_undo"]


def test_only_the_latest_steps_are_kept(table, monkeypatch):
    monkeypatch.setattr(limits, "FREE_TABLE_UNDO_STEPS", 3)
    for _ in range(5):
        draw(table)
    for _ in range(5):
        table.do("undo")
    assert len(table.view()["hand"]) == 2
    assert len(list(folder_of(table).glob("step-*"))) == 4


def test_a_request_that_is_repeated_after_a_restart_is_made_once(table, deck):
    details = {"pile": table.number("Ships"), "seat": table.view()["turn"]}
    draw(draw(table))
    for change, cards in (("to-hand", 3), ("undo", 2)):
        for _ in range(2):
            studio = FreeTable(deck).studio
            studio.client.post(
                f"{studio.api}/table/{change}", json=details, headers={"Cardkit-Request": change}
            )
        assert len(table.view()["hand"]) == cards


def test_studios_that_change_the_table_at_once_lose_no_change(table, deck):
    details = {"pile": table.number("Ships"), "seat": table.view()["turn"]}
    others = [FreeTable(deck) for _ in range(5)]
    with ThreadPoolExecutor(5) as threads:
        list(threads.map(lambda other: other.do("to-hand", **details), others))
    assert len(table.view()["hand"]) == 5


def damage(table, name, content="{"):
    (folder_of(table) / name).write_text(content, encoding="utf-8")


@pytest.mark.parametrize("content", ["{", '{"format": 1, "piles": [3], "done": "x", "revision": []}'])
@pytest.mark.parametrize(("name", "cards"), [("steps.json", 2), ("step-3.json", 1)])
def test_play_goes_on_from_the_nearest_sound_step_and_no_step_is_replaced(table, name, cards, content):
    assert not draw(draw(table)).page()["is_damaged"]
    damage(table, name, content)
    steps = {path: path.read_bytes() for path in folder_of(table).glob("step-*")}
    assert table.page()["is_damaged"]
    assert len(table.view()["hand"]) == cards

    assert not draw(table).page()["is_damaged"]
    assert len(table.view()["hand"]) == cards + 1
    assert {path: path.read_bytes() for path in steps} == steps


def test_undoing_to_a_damaged_first_step_keeps_the_table(table):
    damage(draw(table), "step-1.json")
    assert len(table.do("undo").view()["hand"]) == 1


def test_a_table_with_no_sound_step_can_be_set_again(table):
    damage(table, "step-1.json")
    assert (table.view(), table.page()["is_damaged"]) == (None, True)
    assert table.start().pile("Ships")["count"] == 6


def test_the_table_of_a_later_cardkit_is_left_as_it_is(table):
    steps = folder_of(table) / "steps.json"
    steps.write_text(json.dumps({"format": 2}), encoding="utf-8")
    before = {path: path.read_bytes() for path in folder_of(table).iterdir()}
    reply = table.studio.post("/table/start", players=[{}])
    assert reply.json["problems"][0]["code"] == "newer-format"
    assert {path: path.read_bytes() for path in folder_of(table).iterdir()} == before


def test_new_cards_and_copies_go_under_their_pile(table, deck):
    order = ids(draw(table).search("Ships"))
    deck.replace("name: Ferry}", "name: Ferry, copies: 2}\n  - {id: raft, kind: ship, name: Raft}")
    now = ids(table.search("Ships"))
    assert (now[:5], sorted(now[5:])) == (order, ["ferry", "raft"])
    assert table.page()["deck_changes"] == {"gained": 2, "lost": 0}
    assert draw(table).page()["deck_changes"] == {"gained": 0, "lost": 0}


def test_a_new_kind_gets_a_pile_of_its_own(table, deck):
    deck.replace("kinds:", "kinds:\n  port: {name: Port, plural: Ports}")
    deck.replace("cards:", "cards:\n  - {id: vigo, kind: port, name: Vigo}")
    assert table.pile("Ports")["count"] == 1
    assert table.pile("Ports")["y"] > table.pile("Ships")["y"] + 88


def test_fewer_copies_are_taken_from_face_down_piles_first(table, deck):
    table.give("Ana", "Ships", "tug").do("flip-pile", pile=table.number("Storms"))
    table.do("to-pile", cards=table.copies("Ships", "tug")[:1], onto=table.number("Storms"))
    table.do("slide", pile=table.number("Ships"), x=0, y=0)
    deck.replace("copies: 3", "copies: 2")
    assert (ids(table.view()["hand"]), table.copies("Ships", "tug")) == (["tug"], [])
    assert table.page()["deck_changes"] == {"gained": 0, "lost": 1}


def test_a_removed_card_leaves_the_table_and_undo_does_not_bring_it_back(table, deck):
    table.give("Ana", "Ships", "yawl", "ferry", "tug")
    deck.replace("  - {id: ferry, kind: ship, name: Ferry}\n", "")
    assert ids(table.view()["hand"]) == ["yawl", "tug"]
    assert ids(table.do("undo").view()["hand"]) == ["yawl"]


def test_a_card_keeps_its_place_while_it_has_an_error(table, deck):
    table.give("Ana", "Ships", "ferry")
    deck.replace("name: Ferry}", "name: Ferry, copies: many}")
    assert draw(table).view()["hand"][0]["face"] == {"id": "ferry", "label": "ferry", "has_error": True}
    deck.replace("name: Ferry, copies: many}", "name: Big ferry}")
    assert table.view()["hand"][0]["face"] == {"id": "ferry", "label": "Big ferry", "has_error": False}


def test_a_card_keeps_its_place_when_its_id_is_renewed(table, deck):
    table.give("Ana", "Ships", "ferry")
    deck.replace("id: ferry", "id: liner").write(
        '{"format": 1, "cards": [["ferry", "liner"]]}', "former-ids.json"
    )
    assert ids(table.view()["hand"]) == ["liner"]


def test_a_deck_that_is_too_large_fills_the_table_and_the_rest_is_counted(deck, monkeypatch):
    monkeypatch.setattr(limits, "FREE_TABLE_CARDS", 4)
    view = FreeTable(harbour(deck)).start().view()
    assert (sum(pile["count"] for pile in view["piles"]), view["left_off"]) == (4, 4)


def test_a_deck_with_no_copies_has_a_bare_table(deck):
    assert FreeTable(deck.cards("id: tug, name: Tug, copies: 0")).start().counts() == [("", 0)]
