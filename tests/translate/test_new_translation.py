import pytest

from support.commands import refused
from support.translations import harbour, translate

DE = "translations/de.yaml"


@pytest.fixture
def german(deck):
    return translate(harbour(deck))


def texts(deck, **options):
    return [card.text for card in deck.printed(**options)]


def test_a_variety_holds_only_what_differs(german):
    translate(german, {"tug.name": "Remorqueur", "fog.name": "Nebel"}, "de_ch")
    assert list(german.values("translations/de-CH.yaml")["texts"]) == ["cards.tug.name"]
    assert texts(german, lang="de-CH")[1] == "Nebel Stoppt 3 Runden lang den Remorqueur."


def test_add_never_replaces_a_translation(german):
    assert [refused("text", "add", each, german)["code"] for each in ("DE", "en", "../x")] == [
        "exists",
        "exists",
        "language",
    ]
