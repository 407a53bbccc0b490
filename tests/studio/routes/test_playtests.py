import json
import re
import time

import pytest

from cardkit.files import limits

from support.studio import Studio


def run(studio, **request):
    """Returns the task's last status."""
    status = studio.post("/playtests", **{"games": 5, "players": 2, **request}).json
    while status["state"] == "running":
        time.sleep(0.02)
        status = studio.get("/tasks/playtest").json
    return status


def page_of(studio, **request):
    return studio.get(f"/playtests/{run(studio, **request)['result']['report']}").text


def listed(studio):
    return studio.get("/playtests").json


def changes(studio):
    return [baseline["changes"] for baseline in listed(studio)["baselines"]]


def test_a_report_outlasts_a_restart_and_lists_the_rules_that_were_played(studio, deal):
    studio.edit("rules.plays", 3, 4)
    run(studio)
    studio.edit("rules.plays", 4, 5)

    restarted = Studio(deal)
    (report,) = listed(restarted)["reports"]
    assert (report["games"], report["changes"]) == (5, ["Plays in a turn: from 3 to 4"])
    assert report["version"] != listed(restarted)["version"]
    assert "<dt>Plays in a turn</dt><dd>4</dd>" in restarted.get(f"/playtests/{report['id']}").text


def test_the_deck_before_each_change_to_its_game_can_be_compared_with(studio, deal):
    studio.edit("rules.plays", 3, 4)
    studio.edit("cards.hotel.name", "Hotel", "Castillo")
    studio.edit("rules.doubles_stack", True, False)
    doubles = "A rent can be doubled twice: from yes to no"
    both = ["Plays in a turn: from 3 to 4", doubles]
    assert changes(Studio(deal)) == [[doubles], both, both]


def test_a_change_made_in_an_editor_has_its_version_too(studio, deal):
    studio.get("/versions")
    deal.replace("rent: [3, 8]", "rent: [3, 9]")
    assert changes(studio)[0] == ["Azul Oscuro · Rents: from 3/8 to 3/9"]


def test_a_card_that_is_taken_out_or_given_another_effect_is_named(studio, deal):
    cards = {card["id"]: card for card in deal.values()["cards"]}
    studio.edit("cards.hotel.copies", cards["hotel"]["copies"], 0)
    studio.edit("cards.debt-collector.effect.amount", 5, 7)
    name = cards["debt-collector"]["name"]
    assert changes(studio)[-1] == [f"{name} · Amount: from 5 to 7", "Gone: Hotel"]


def test_new_names_are_no_change_to_the_game(studio):
    studio.edit("cards.hotel.name", "Hotel", "Castillo")
    studio.edit("colours.brown.name", "Marrón", "Chocolate")
    assert changes(studio) == [[]]


@pytest.mark.parametrize("baseline", [0, 1], ids=["earlier", "original"])
def test_winning_with_one_set_makes_games_shorter(studio, baseline):
    studio.edit("rules.sets_to_win", 3, 1)
    page = page_of(studio, games=40, against=listed(studio)["baselines"][baseline]["id"])
    assert "<li>Sets to win: from 3 to 1</li>" in page
    new, old = map(
        float, re.search(r"Games are shorter: ([\d.]+) turns, down from ([\d.]+)\.", page).groups()
    )
    (report,) = listed(studio)["reports"]
    assert (report["mean_turns"], report["old_mean_turns"]) == pytest.approx((new, old), abs=0.051)


def test_a_report_is_in_the_pages_language_and_names_the_bots_as_the_page_does(studio):
    studio.client.environ_base["HTTP_CARDKIT_LANGUAGE"] = "es"
    page = page_of(studio)
    assert '<html lang="es">' in page
    assert "2 jugadores · Sensato, Sensato · semilla 0" in page


def test_an_english_report_names_the_colours_in_english(deck):
    page = page_of(Studio(deck.as_deal(translated=True)))
    assert "Dark Blue" in page
    assert "Azul Oscuro" not in page


def test_a_name_stays_text_in_a_comparison(studio, deal):
    deal.replace("name: Marrón", 'name: "<b>x"')
    studio.edit("colours.brown.rent", [1, 2], [2, 3])
    page = page_of(studio, against="original")
    assert "&lt;b&gt;x · Rents" in page
    assert "<b>x" not in page


def test_only_the_latest_reports_are_kept(studio, monkeypatch):
    monkeypatch.setattr(limits, "KEPT_REPORTS", 2)
    ids = [run(studio, games=games)["result"]["report"] for games in (1, 2, 3)]
    assert [report["games"] for report in listed(studio)["reports"]] == [3, 2]
    assert [studio.get(f"/playtests/{each}").status_code for each in ids] == [404, 200, 200]


@pytest.mark.parametrize("request_", [{"games": 20_001}, {"games": 0}, {"players": 11}, {"against": "x"}])
def test_an_impossible_playtest_is_refused(studio, request_):
    assert studio.post("/playtests", **request_).status_code in (400, 409)


def test_renewing_the_ids_is_no_change_to_the_game(studio):
    studio.edit("cards.gran-via.name", "Gran Vía", "El Molino")
    before = listed(studio)["version"]
    ids = {card["old"]: card["new"] for card in studio.get("/renewal").json["cards"]}
    assert (ids["gran-via"], studio.post("/renewal", ids=ids).status_code) == ("el-molino", 200)
    assert (listed(studio)["version"], changes(studio)) == (before, [[]])


def test_other_values_are_tried_and_their_report_is_kept(studio, deal):
    files = deal.files()
    page = page_of(studio, sweep={"colours.red.rent.3": [6, 9]})
    assert "Rojo · Rents (no. 3)" in page
    assert [report["sweep"] for report in listed(studio)["reports"]] == ["Rojo · Rents (no. 3): 6, 9"]
    assert deal.files() == files


def test_a_value_that_cannot_be_played_fails_the_task_in_the_studios_words(studio):
    (problem,) = run(studio, sweep={"rules.sets_to_win": [3, 11]})["failure"]["problems"]
    assert problem["hint"] == 'add colours, or lower "Sets to win" under Deck'
    assert "from 2 to 8 values" in run(studio, sweep={"rules.plays": [3]})["failure"]["message"]


def test_a_version_that_was_stored_before_there_were_scripts_is_still_compared_with(studio):
    studio.edit("rules.plays", 3, 4)
    stored = studio.state.storage(studio.key) / "game-versions.json"
    (version,) = json.loads(stored.read_text())["versions"]
    as_released = {key: version[key] for key in ("id", "since", "settings", "text")}
    stored.write_text(json.dumps({"format": 1, "versions": [as_released]}))
    assert "Plays in a turn: from 3 to 4" in page_of(studio, against=version["id"])
