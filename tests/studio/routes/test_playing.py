"""Games belong to the server. A second Studio stands for a restart, or for another port."""

import json
import re
from pathlib import Path

import pytest

from cardkit.api.games import reopen_game, start_game
from cardkit.files import limits

from support.decks import ROOT
from support.studio import Studio

WILDS = """
format: 1
language: en
ruleset: deal
colours:
  red: {name: Red, ink: "#f00", symbol: star, set_size: 2, rent: [1, 2]}
  blue: {name: Blue, ink: "#00f", symbol: drop, set_size: 2, rent: [1, 2]}
rules: {sets_to_win: 2, plays: 2}
cards: [{id: wild, kind: wild, name: Wild, colours: [red, blue], copies: 20}]
"""


class Game:
    def __init__(self, studio, game_id):
        self.studio = studio
        self.id = game_id
        self.path = f"/games/{game_id}"

    def page(self):
        return self.studio.get(self.path).json

    def act(self, action, **body):
        return self.studio.post(f"{self.path}/{action}", **{"mark": self.page()["mark"], **body})

    def play(self, *moves):
        for move in moves:
            assert self.act("move", move=move).status_code == 200
        return self

    def face(self):
        return self.studio.get(f"/dealt/{self.page()['deck']}/face?card=wild").data

    def after_restart(self, deck):
        return Game(Studio(deck), self.id)


def deal(studio, number=1, **choices):
    reply = studio.post("/games", game=f"{number:016x}", **choices)
    assert reply.status_code == 200, reply.json
    return Game(studio, reply.json["game"])


def statuses(studio):
    return [game["standing"] and game["standing"]["status"] for game in studio.get("/games").json["games"]]


@pytest.fixture
def studio(deck):
    return Studio(deck.write(WILDS))


def test_a_restart_after_any_move_shows_the_same_table(deck, studio):
    game = deal(studio, name=" Ana\0 ").play("lay wild to red", "end")
    bots_moves = 0
    while game.page()["decider"] == 1 and game.page()["winner"] is None:
        page = game.act("bot-move").json
        game = game.after_restart(deck)
        assert game.page() == page
        bots_moves += 1
    assert bots_moves >= 3
    assert game.page()["told"][0]["text"] == "Ana lays Wild (Red / Blue) in Red."


def test_a_request_that_comes_twice_acts_once_even_after_a_restart_or_an_undo(deck, studio):
    game = deal(studio).play("lay wild to red")
    moving = {"mark": game.page()["mark"], "move": "move wild from red to blue"}
    assert [game.act("move", **moving).json["step"] for _ in range(2)] == [2, 2]
    assert game.act("undo").json["step"] == 1
    game = deal(Studio(deck))
    assert game.act("move", **moving).json["step"] == 1
    assert statuses(studio) == ["playing"]


def test_two_studios_play_one_game(deck, studio):
    here = deal(studio)
    there = here.after_restart(deck)
    for game in (here, there):
        game.play("lay wild to red")
    assert here.page() == there.page()
    assert (here.page()["step"], studio.get(f"{here.path}/mark").json["mark"]) == (2, here.page()["mark"])


def test_nobody_moves_for_another_and_only_a_wilds_move_is_undone(studio):
    game = deal(studio).play("lay wild to red")
    assert [game.act(action).status_code for action in ("bot-move", "undo")] == [409, 409]
    game.play("end")
    assert game.page()["table"]["moves"] == []
    assert game.act("move", move="end").status_code == 409


def test_the_table_is_worded_in_the_language_of_each_request(studio):
    reply = studio.get(deal(studio).path, headers={"Cardkit-Language": "es", "Accept-Language": "es"})
    assert reply.json["table"]["moves"][0]["picks"][1]["label"] == "Ponerlo como Red"


@pytest.mark.parametrize(
    "edit", [("name: Wild", "name: Joker"), ("id: wild", "id: joker"), ("plays: 2", "plays: 1"), ("]}", "")]
)
def test_a_game_keeps_the_deck_that_it_was_dealt_from(deck, studio, edit):
    game = deal(studio).play("lay wild to red")
    before = game.page()
    face = game.face()
    deck.replace(*edit)
    game = game.after_restart(deck)
    assert not before["has_deck_changed"]
    assert game.page() == before | {"has_deck_changed": True}
    assert face.startswith(b"\x89PNG")
    assert game.face() == face
    game.play("lay wild to blue")


def test_each_game_leaves_one_record_that_the_terminal_opens(studio):
    deal(studio).play("lay wild to red", "end")
    [record] = Path("output").glob("*/games/*.yaml")
    assert len(reopen_game(record, None).match.history) == 2
    assert statuses(studio) == ["playing"]


def test_a_record_that_the_terminal_went_on_with_is_not_overwritten(studio):
    game = deal(studio)
    [record] = Path("output").glob("*/games/*.yaml")
    in_terminal = reopen_game(record, None)
    in_terminal.match.play("end")
    in_terminal.save()
    game.play("lay wild to red", "lay wild to red")
    assert len(reopen_game(record, None).match.history) == 1
    assert statuses(studio) == ["playing", "playing"]


def test_a_game_goes_on_where_no_output_can_be_written(deck, studio):
    Path("output").touch()
    assert deal(studio).play("lay wild to red").after_restart(deck).page()["step"] == 1


def test_a_record_in_the_output_folder_is_continued_from_the_persons_seat(deck, studio):
    start_game(deck, [None, None], (), 1, None).save()  # two people, whom the studio cannot seat
    earlier = start_game(deck, ["greedy", None], (), 1, None)
    earlier.match.play("lay wild to red")
    earlier.save()
    earlier.record.with_name("notes.yaml").write_text("{")
    [listed] = studio.get("/games").json["games"]
    game = Game(studio, listed["id"])
    assert (game.act("bot-move").json["step"], game.page()["table"]["viewer"]) == (2, 1)
    assert len(reopen_game(earlier.record, None).match.history) == 2
    assert statuses(studio) == ["playing"]


def test_a_record_of_a_deck_that_played_otherwise_is_listed_as_such(deck, studio):
    start_game(deck, [None, "greedy"], (), 1, None).save()
    deck.replace("plays: 2", "plays: 1")
    assert statuses(studio) == [None]


def test_a_game_that_is_won_or_given_up_is_finished(deck):
    studio = Studio(deck.write(WILDS.replace("sets_to_win: 2", "sets_to_win: 1")))
    deal(studio, 1).play("lay wild to red", "lay wild to red")
    given_up = deal(studio, 2)
    given_up.act("give-up")
    assert given_up.act("move", move="end").status_code == 409
    assert sorted(statuses(Studio(deck))) == ["given-up", "won"]


def test_old_finished_games_go_with_their_decks_but_an_unfinished_one_never_does(deck, studio, monkeypatch):
    monkeypatch.setattr(limits, "FINISHED_GAMES", 1)
    monkeypatch.setattr(limits, "UNFINISHED_GAMES", 2)
    oldest = deal(studio, 1)
    for number in (2, 3, 4):
        deck.write(f"{WILDS}title: Deck {number}")
        deal(studio, number).act("give-up")
    deal(studio, 5)
    assert sorted(statuses(studio)) == ["given-up", "playing", "playing"]
    assert len(list(Path("settings").rglob("deck.yaml"))) == 2
    assert "give it up" in studio.post("/games", game="f" * 16).json["message"]
    oldest.play("end")


def test_the_copies_of_a_deck_have_a_limit(deck, studio, monkeypatch):
    monkeypatch.setattr(limits, "DEALT_DECKS_BYTES", len(WILDS) * 3 // 2)
    games = [deal(studio, 1), deal(studio, 2)]
    deck.replace("Wild", "Joker")
    assert "give up a game" in studio.post("/games", game="f" * 16).json["message"]
    for game in games:
        game.act("give-up")
    deal(studio, 3)
    assert statuses(studio) == ["playing"]


def test_the_game_of_a_later_cardkit_is_left_alone(deck, studio):
    deal(studio, 1)
    [file] = Path("settings").rglob("game.json")
    file.write_text(json.dumps({"format": 2}))
    deck.replace("Wild", "Joker")
    deal(studio, 2)
    assert json.loads(file.read_text()) == {"format": 2}
    assert len(list(Path("settings").rglob("deck.yaml"))) == 2


@pytest.mark.parametrize("bad", [{"game": "../x"}, {"players": 11}, {"bot": "x"}, {"lang": "fr"}])
def test_a_game_that_cannot_be_dealt_is_refused(studio, bad):
    assert studio.post("/games", **{"game": "a" * 16, **bad}).status_code in (400, 422)
    assert statuses(studio) == []
    assert studio.get(f"/games/{'a' * 16}").json["error"] == "no-game"


def test_the_rules_are_the_pages_of_the_dealt_rulebook(deck, studio):
    deck.write("# Rules\n\nLay wilds.\n", "rules.md")
    rules = f"/dealt/{deal(studio).page()['deck']}/rules"
    (deck / "rules.md").unlink()
    assert studio.get(rules).json == {"pages": 1}
    assert [studio.get(f"{rules}/{number}").status_code for number in (0, 1)] == [200, 404]
    assert studio.get(f"/dealt/{deal(studio, 2).page()['deck']}/rules").json == {"pages": 0}


def test_a_card_that_one_rival_takes_from_another_never_reaches_the_page(deck):
    secrets = "".join(f"  - {{id: secret-{n}, kind: money, name: Secret {n}, value: 1}}\n" for n in range(20))
    theft = "{do: take_cards, from: hand, target: one, cards: 2}"
    thefts = f"  - {{id: theft, kind: action, name: Theft, value: 1, copies: 20, effect: {theft}}}\n"
    deck.write(WILDS.replace("cards: [", f"cards:\n{secrets}{thefts}  - ").replace("20}]", "4}"))
    moves = ["end", "play theft against 3", "accept"]
    for seed in range(200):
        played = start_game(deck, [None, "greedy", "greedy"], (), seed, None)
        if all(played.match.play(move) for move in moves):
            break
    played.save()
    studio = Studio(deck)
    (listed,) = studio.get("/games").json["games"]
    page = Game(studio, listed["id"]).page()
    assert "takes 2 cards from the hand of" in page["told"][-1]["text"]
    own = {card["id"] for card in page["table"]["hand"]}
    assert {f"secret-{n}" for n in re.findall(r"secret.(\d+)", json.dumps(page), re.IGNORECASE)} <= own
    assert [seat["known_cards"] for seat in page["table"]["seats"]] == [[], [], []]


def play_out(game):
    while (page := game.page())["standing"]["status"] == "playing":
        if page["table"]["moves"]:
            game.play(page["table"]["moves"][0]["notation"])
        else:
            assert game.act("bot-move").status_code == 200
    return game


@pytest.mark.parametrize(
    ("scores", "status", "winners"),
    [([5, 1, 1], "won", [0]), ([5, 5, 1], "tied", [0, 1]), ([1, 5, 5], "lost", [1, 2])],
)
def test_a_scripted_games_scores_and_winners_are_listed(scripted, scores, status, winners):
    listed = ", ".join(map(str, scores))
    scripted.replace("finish(", f"finish({{{listed}}}) finish(", "game.lua")
    play_out(deal(Studio(scripted), players=3, name="Ana"))
    (game,) = Studio(scripted).get("/games").json["games"]
    standing = game["standing"]
    assert (standing["status"], standing["winners"], standing["scores"]) == (status, winners, scores)
    assert standing["names"][0] == "Ana"


def test_a_scripted_game_seats_only_as_many_as_its_rules_allow(scripted):
    studio = Studio(scripted)
    assert studio.get("/games").json["players"] == [2, 3]
    assert studio.post("/games", game="0" * 16, players=4).json["message"] == "the game is for 2 to 3 players"


def test_an_error_in_a_script_leaves_its_game_as_it_was(scripted):
    scripted.replace("if player == players then", 'if player == players then error("Oh no")', "game.lua")
    game = deal(Studio(scripted))
    before = game.play(game.page()["table"]["moves"][0]["notation"]).page()
    reply = game.act("bot-move")
    assert (reply.status_code, reply.json["problems"][0]["line"]) == (422, 11)
    assert game.page() == before


def test_a_game_keeps_the_script_that_it_was_dealt(scripted):
    game = deal(Studio(scripted))
    scripted.write("this is no script", "game.lua")
    assert play_out(game.after_restart(scripted)).page()["standing"]["scores"] == [3, 3]


def test_each_pile_is_drawn_with_the_back_of_its_own_cards():
    studio = Studio(ROOT / "cards" / "far-lights")
    page = deal(studio).page()
    backs = [pile["back"] for pile in page["table"]["piles"] if pile["size"] > len(pile["cards"])]
    pictures = {studio.get(f"/dealt/{page['deck']}/face?back={back}").data for back in backs}
    assert len(pictures) == 2
