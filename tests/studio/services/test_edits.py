import pytest

from cardkit.api.texts import set_text
from cardkit.diagnostics import DeckError

from support.studio import Studio


def card_values(studio):
    return studio.get().json["cards"][0]["values"]


@pytest.mark.parametrize("typed", ["1,5", "1.50", 1.5, 2])
def test_a_number_comes_back_and_prints_as_it_was_typed(deck, typed):
    studio = Studio(deck.cards("id: a, name: 'Costs {value}', value: '3,25'"))
    assert studio.edit("cards.a.value", "3,25", typed).status_code == 200
    assert card_values(studio)["value"] == typed
    assert studio.get().json["cards"][0]["name"] == f"Costs {typed}"
    assert studio.edit("cards.a.value", typed, 7).status_code == 200


def test_a_value_that_the_file_has_in_another_form_can_be_edited(deck):
    studio = Studio(deck.cards('id: a, name: "A\\e", value: 1.50, copies: "2"'))
    for key in ("name", "value", "copies"):
        assert studio.edit(f"cards.a.{key}", card_values(studio)[key], 3).status_code == 200


@pytest.mark.parametrize("letter", ["\x00", "\x1b", "\x7f"])
def test_text_set_refuses_a_control_character(deck, letter):
    before = deck.cards("id: a, name: A").files()
    with pytest.raises(DeckError) as refusal:
        set_text("cards.a.name", f"B{letter}", deck, None)
    assert (refusal.value.diagnostics[0].code, deck.files()) == ("control-character", before)


def test_the_standard_cards_are_worded_in_the_decks_language(deal):
    def house(language):
        deal.write(original.replace("language: es", f"language: {language}"))
        cards = Studio(deal).get().json["standard_cards"]
        return next(card for card in cards if card["id"] == "house")

    original = deal.read()
    assert (house("es")["name"], house("en-GB")["name"]) == ("Casa", "House")
    assert house("es")["effect"] == {"do": "house", "bonus": 3}


def test_a_sentence_with_a_name_that_the_studio_changes_is_warned_of(deck):
    studio = Studio(deck.cards("id: a, name: Badger", "id: b, name: Owl, text: Hunts the Badger."))
    first = studio.edit("cards.a.name", "Badger", "Fox").json["ticket"]
    assert [found.code for found in deck.diagnostics()] == ["old-name"]
    studio.edit("cards.b.text", "Hunts the Badger.", "Hunts.")
    studio.edit("cards.b.name", "Owl", "Hawk")
    assert studio.post("/undo", ticket=first).status_code == 200
    assert [card["name"] for card in deck.values()["cards"]] == ["Badger", "Hawk"]


def test_no_control_character_is_saved(deck):
    studio = Studio(deck.cards("id: a, name: A"))
    studio.edit("cards.a.text", None, "One\x00 \x1btwo\x0bthree")
    studio.edit("kinds.b\x1bird", None, {"name": "Bi\x7frd"})
    assert deck.values()["cards"][0]["text"].strip() == "One two\nthree"
    assert deck.values()["kinds"] == {"bird": {"name": "Bird"}}
