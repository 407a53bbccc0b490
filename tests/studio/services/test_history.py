from cardkit.files.reading import read_bytes
from cardkit.files.saving import save_in_deck
from cardkit.studio.services.deck_session import DeckSession
from cardkit.studio.services.history import History

from support.decks import DEAL
from support.studio import Studio


def test_a_bundled_deck_is_not_changed():
    assert Studio(DEAL).edit("title", "Monopoly Deal", "Mine").json["problems"][0]["code"] == "bundled-deck"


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


def test_a_card_that_already_has_an_error_can_be_renamed(deck):
    studio = Studio(deck.cards("id: tug, name: Tug, colour: x"))
    assert studio.edit("cards.tug.name", "Tug", "Barge").status_code == 200
    (problem,) = studio.get("/problems").json
    assert 'card "Barge"' in problem["message"]


def test_one_ticket_undoes_files_that_were_written_made_and_deleted(deal):
    history, before = History(DeckSession(deal.path)), deal.files()
    rules, photo, english = (deal.path / name for name in ("rules.md", "art/us.jpg", "box.yaml"))

    def change():
        save_in_deck(deal.path, {rules: read_bytes(rules) + b"More", photo: b"us"})
        read_bytes(english)
        save_in_deck(deal.path, {rules: b"Again", english: None})

    ticket = history.record(change).ticket
    after = deal.files()
    assert (rules.read_bytes(), photo.exists(), english.exists()) == (b"Again", True, False)
    again = history.undo(ticket)
    assert deal.files() == before
    history.undo(again)
    assert deal.files() == after
