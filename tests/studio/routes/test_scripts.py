"""Editing a deck's script, starting one from an example, and trying it."""

import shutil
import time

import pytest

from cardkit.files import limits

from support.decks import ROOT
from support.studio import Studio


@pytest.fixture
def studio(scripted):
    return Studio(scripted)


@pytest.fixture
def plain(deck):
    """A deck with no game."""
    return deck.cards("id: fox, name: Fox, copies: 20", settings="# My own note\ntitle: Wood")


@pytest.fixture
def playing_cards(deck):
    shutil.copytree(ROOT / "cards" / "playing-cards", deck.path, dirs_exist_ok=True)
    return deck


def save(studio, old, new):
    return studio.post("/script/edits", edits=[{"steps": ["text"], "old": old, "new": new}])


def retype(studio, old, new):
    text = studio.get("/script").json["text"]
    assert old in text
    return save(studio, text, text.replace(old, new))


def finished(studio, name, status):
    while status["state"] == "running":
        time.sleep(0.02)
        status = studio.get(f"/tasks/{name}").json
    assert status["state"] == "done", status
    return status["result"]


def trial(studio, players=2):
    return finished(studio, "script-trial", studio.post("/script/trials", players=players).json)


def playtest(studio, **request):
    finished(studio, "playtest", studio.post("/playtests", games=5, players=2, **request).json)
    return studio.get("/playtests").json["reports"][0]


def baselines(studio):
    return studio.get("/playtests").json["baselines"]


def test_a_script_is_saved_with_its_own_line_ends_and_undone(studio, scripted):
    original = scripted.read("game.lua").replace("\n", "\r\n").encode()
    scripted.write(original, "game.lua")
    ticket = retype(studio, "Keep which", "¿Qué\tcarta").json["ticket"]
    assert (scripted / "game.lua").read_bytes() == original.replace(b"Keep which", "¿Qué\tcarta".encode())
    assert studio.post("/undo", ticket=ticket).json["message"] == "Undone: the change to the script."
    assert (scripted / "game.lua").read_bytes() == original


def test_undoing_keeps_what_an_editor_has_saved_on_other_lines(studio, scripted):
    ticket = retype(studio, "Keep which", "Take which").json["ticket"]
    scripted.replace("-- format: 1\n", "-- format: 1\n-- By Ana\n", "game.lua")
    studio.post("/undo", ticket=ticket)
    assert "By Ana" in scripted.read("game.lua")
    assert "Keep which" in scripted.read("game.lua")


def test_typing_is_never_saved_over_a_change_from_elsewhere(studio, scripted):
    seen = studio.get("/script").json["text"]
    scripted.write("-- theirs", "game.lua")
    assert save(studio, seen, "-- mine").status_code == 409
    assert scripted.read("game.lua") == "-- theirs"
    assert save(studio, seen, "-- theirs").status_code == 200  # as when a request comes twice


def test_a_script_past_the_limit_is_not_saved(studio, scripted):
    files = scripted.files()
    reply = retype(studio, "-- format: 1", "-" * limits.SCRIPT_BYTES)
    assert [problem["code"] for problem in reply.json["problems"]] == ["limit"]
    assert scripted.files() == files


@pytest.mark.parametrize("edits", [[], [{"steps": ["text"], "old": "", "new": 5}], ["text"]])
def test_an_impossible_edit_is_refused(studio, edits):
    assert studio.post("/script/edits", edits=edits).status_code == 400


def test_a_bundled_script_is_only_changed_in_a_copy():
    hearts = ROOT / "cards" / "hearts"
    studio = Studio(hearts)
    assert retype(studio, "Hearts", "Spades").status_code == 422
    key = studio.post("/copies", title="Ours", lang="es").json["key"]
    assert studio.client.get(f"/api/decks/{key}").json["is_scripted"]
    script = studio.client.get(f"/api/decks/{key}/script").json["text"]
    assert script == (hearts / "game.lua").read_text("utf-8")


def test_a_broken_script_leads_to_its_line_and_stops_no_work_on_the_cards(studio, scripted):
    assert retype(studio, "shuffle(deck)", "shuffle(deck))").status_code == 200
    (problem,) = studio.get("/problems").json
    assert problem["address"] == {"screen": "playtest", "detail": "script:5"}
    assert studio.edit("cards.fox.name", "Fox", "Wolf").status_code == 200
    assert studio.post("/builds").json["job"]["total"] == 20


def test_a_missing_script_leads_to_the_editor(studio, scripted):
    (scripted / "game.lua").unlink()
    (problem,) = studio.get("/problems").json
    assert problem["address"] == {"screen": "playtest", "detail": "script"}
    assert studio.get("/script").json == {"text": None}


def test_a_scripted_deck_is_edited_like_one_with_no_game(studio):
    deck = studio.get().json
    assert (deck["ruleset"], deck["has_game"], deck["players"]) == (None, True, [2, 3])
    assert {"kinds", "fields"} <= deck["schemas"]["settings"]["properties"].keys()
    assert deck["looks"] is not None
    assert deck["play_keys"]["rules"] == ["hand_size"]


def test_a_rule_is_called_by_its_label(studio, scripted):
    scripted.replace("cards:", "labels: {hand-size: Cartas en la mano}\ncards:")
    assert studio.get().json["rule_names"]["hand_size"] == "Cartas en la mano"


def test_a_hundred_games_are_summed_up(studio):
    summary = trial(studio, players=3)["summary"]
    assert (summary["games"], summary["mean_turns"], summary["wins_by_seat"]) == (100, 3, [100, 100, 100])


def test_the_games_stop_at_an_error_and_give_its_line(studio):
    retype(studio, "if player == players then", 'if player == players then error("Oh no")')
    result = trial(studio)
    (problem,) = result["problems"]
    assert (result["summary"], problem["line"]) == (None, 11)
    assert "Oh no" in problem["message"]


def test_the_simple_example_plays_any_deck_and_one_undo_takes_it_back(plain):
    files = plain.files()
    studio = Studio(plain)
    ticket = studio.post("/script", example="simple").json["ticket"]
    assert plain.read().replace("ruleset: script\n", "").encode() == files[plain / "deck.yaml"]
    assert trial(studio)["summary"]["finished"] == 100
    studio.post("/undo", ticket=ticket)
    assert plain.files() == files


def test_the_examples_say_what_a_deck_lacks(plain):
    examples = {each["id"]: each["lacks"] for each in Studio(plain).get("/script/examples").json["examples"]}
    assert next(iter(examples)) == "simple"
    assert examples["hearts"]["fields"] == ["colour", "rank", "strength", "points"]
    assert examples["far-lights"]["kinds"] == ["world", "craft", "hazard"]
    assert examples["crazy-eights"]["colours"] == ["spades", "hearts", "diamonds", "clubs"]


def test_an_example_brings_its_rules_and_its_labels_in_each_language(playing_cards):
    studio = Studio(playing_cards)
    studio.post("/script", example="crazy-eights")
    assert playing_cards.values()["rules"]["wild_rank"] == 8
    assert playing_cards.values()["labels"]["draw"] == "Draw a card"
    assert playing_cards.values("translations/es.yaml")["texts"]["labels.draw"]["text"] == "Robar una carta"
    assert trial(studio)["summary"]["finished"] == 100


def test_an_example_brings_nothing_that_only_its_own_cards_and_rulebook_use(plain):
    Studio(plain).post("/script", example="far-lights")
    assert "minutes" not in plain.values()["rules"]
    assert "playing-time" not in plain.values()["labels"]


def test_a_deck_keeps_its_rules_but_for_players_that_the_example_is_not_for(studio, scripted):
    script = scripted.read("game.lua")
    studio.post("/script", example="crazy-eights", replaces=script)
    assert scripted.values()["rules"].items() >= {"hand_size": 2, "most_players": 3}.items()
    studio.post("/script", example="hearts", replaces=scripted.read("game.lua"))
    assert studio.get().json["players"] == [4]


def test_an_example_replaces_only_the_script_that_the_user_saw(studio, scripted):
    files = scripted.files()
    assert studio.post("/script", example="hearts").status_code == 409
    assert studio.post("/script", example="hearts", replaces="-- an earlier one").status_code == 409
    assert scripted.files() == files


def test_a_script_that_is_in_the_folder_can_be_put_to_use(plain):
    plain.write("-- mine", "game.lua")
    Studio(plain).post("/script", example="own")
    assert (plain.values()["ruleset"], plain.read("game.lua")) == ("script", "-- mine")


def test_a_deal_deck_is_given_no_script(deal):
    files = deal.files()
    assert Studio(deal).post("/script", example="simple").status_code == 400
    assert deal.files() == files


def test_a_scripted_game_has_no_original_to_compare_with(studio):
    assert (baselines(studio), playtest(studio)["changes"]) == ([], [])


def test_an_earlier_version_is_played_by_its_own_script(studio):
    retype(studio, "if player == players then", "if #kept[players] == 2 then")
    (baseline,) = baselines(studio)
    report = playtest(studio, against=baseline["id"])
    assert (report["old_mean_turns"], report["mean_turns"]) == (2, 4)
    assert report["changes"] == ["The script has changed"]


def test_a_script_that_was_typed_over_is_kept_to_compare_with_only_if_bots_played_it(studio):
    retype(studio, "Keep which", "One")
    retype(studio, "One", "Two")
    assert len(baselines(studio)) == 1
    trial(studio)
    retype(studio, "Two", "Three")
    assert len(baselines(studio)) == 2


def test_other_values_of_a_rule_are_tried(studio):
    assert playtest(studio, sweep={"rules.hand_size": [1, 3]})["sweep"].endswith(": 1, 3")
