"""Renewing ids in the studio, and undoing that."""

from pathlib import Path

import pytest

from support.commands import done, run
from support.studio import Studio

NEW_IDS = {"sol": "home"}


@pytest.fixture
def studio(deck):
    deck.cards("id: sol, name: Home", "id: park, name: Park")
    return Studio(deck.write("format: 1\ncards:\n  sol: {}  # ours\n  park: {}\n", "box.yaml"))


def counts(studio):
    return studio.get("/memory").json["topics"]["cards:counted"]


def test_the_offer_and_the_preview_change_nothing(deck, studio):
    before = deck.files()
    assert studio.get("/outdated-ids").json == {"cards": [{"id": "sol", "name": "Home"}]}
    assert studio.get("/renewal").json["cards"] == [{"name": "Home", "old": "sol", "new": "home"}]
    assert deck.files() == before


def test_counts_and_the_last_build_follow_a_renewal_and_its_undoing(deck, studio):
    before = deck.files()
    studio.post("/memory", topics={"cards:counted": {"sol": 1, "park": 2}, "other": {"sol": 3}})
    ticket = studio.post("/renewal", ids=NEW_IDS).json["ticket"]
    assert "  home: {}  # ours\n" in deck.read("box.yaml")
    assert counts(studio) == {"home": 1, "park": 2}
    assert studio.get("/memory").json["topics"]["other"] == {"sol": 3}
    assert studio.get("/outdated-ids").json == {"cards": []}

    studio.post("/memory", topics={"cards:counted": {"home": 4}})
    done("build", deck)
    studio.post("/undo", ticket=ticket)
    assert before.items() <= deck.files().items()
    assert counts(studio) == {"sol": 4, "park": 2}
    assert done("build", deck, "--changed")["files"] == []
    assert studio.post("/renewal", ids=NEW_IDS).status_code == 200


def test_counts_follow_a_renewal_on_the_command_line(deck, studio):
    studio.post("/memory", topics={"cards:counted": {"sol": 1}})
    done("renew-ids", deck)
    assert counts(studio) == {"home": 1}


def test_a_renewal_is_refused_if_the_names_have_changed_since_it_was_shown(deck, studio):
    before = deck.replace("name: Home", "name: Cottage").files()
    assert studio.post("/renewal", ids=NEW_IDS).status_code == 409
    assert deck.files() == before


def test_an_open_game_and_its_record_go_on_although_an_old_id_is_also_a_colours(deck):
    deck.cards(
        "id: red, kind: wild, name: Joker, colours: [red, blue], copies: 20",
        settings="""
        ruleset: deal
        colours:
          red: {name: Red, ink: "#f00", symbol: star, set_size: 2, rent: [1, 2]}
          blue: {name: Blue, ink: "#00f", symbol: drop, set_size: 2, rent: [1, 2]}
        rules: {sets_to_win: 2}
        """,
    )
    studio = Studio(deck)
    game = "/games/" + studio.post("/games", game="0" * 16).json["game"]
    table = studio.post(f"{game}/move", mark=studio.get(game).json["mark"], move="lay red to red").json
    assert studio.post("/renewal", ids={"red": "joker"}).status_code == 200

    assert Studio(deck).get(game).json["told"] == table["told"]
    [record] = Path("output").glob("deck/games/*.yaml")
    assert "lays Joker (Red / Blue) in Red." in run("replay", record, deck).output


def test_a_copy_of_the_deal_deck_gets_no_offer_until_a_card_is_renamed(deal):
    studio = Studio(deal)
    assert studio.get("/outdated-ids").json == {"cards": []}
    studio.edit("cards.gran-via.name", "Gran Vía", "El Molino")
    assert studio.get("/outdated-ids").json["cards"][0] == {"id": "gran-via", "name": "El Molino"}
