from cardkit.api.decks import open_deck
from cardkit.deck.photo_matching import card_for_photo
from cardkit.diagnostics import Diagnostics

CARD_OF_FILE = {
    "PLAZA LAVAPIES.JPG": "a",
    "plazaLavapiés.heic": "a",
    "lavapies 2.png": "a",
    "03 - Ana María (copia).jpg": "c",
    "Ana_2019.jpg": "b",
    "twin-2.jpg": "twin-2",
    "7.jpg": "seven",
    # These are not clear.
    "Gemelo.jpg": None,
    "plaza.jpg": None,
    "Ana y Plaza Mayor.jpg": None,
    "IMG_7.jpg": None,
    "☃.jpg": None,
}


def test_a_photo_goes_to_a_card_only_where_its_name_is_clear(deck):
    names = {"a": "Plaza Lavapiés", "b": "Ana", "c": "Ana María", "d": "Plaza Mayor", "seven": "'7'"}
    names |= {"twin-1": "Gemelo", "twin-2": "Gemelo"}
    deck.cards(*(f"id: {card_id}, name: {name}" for card_id, name in names.items()))
    cards = open_deck(deck, None, Diagnostics()).cards.values()
    found = {name: card_for_photo(name, cards) for name in CARD_OF_FILE}
    assert {name: card.id if card else None for name, card in found.items()} == CARD_OF_FILE
