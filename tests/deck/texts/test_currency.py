import pytest

from cardkit.api.decks import open_deck
from cardkit.api.texts import set_text
from cardkit.diagnostics import Diagnostics


@pytest.mark.parametrize(
    ("language", "currency", "written"),
    [
        ("en", "$", "$5"),
        ("es", "$", "$5"),
        ("en", "R$", "R$5"),
        ("en", "€", "€5"),
        ("es", "€", "5 €"),
        ("es", "M€", "5 M€"),
        ("es", "M", "5M"),
        ("es", "euros", "5 euros"),
        ("en", "{amount} $", "5 $"),
    ],
)
def test_a_sign_alone_is_a_currency(deck, language, currency, written):
    deck.cards("id: a, name: '{value|money}', value: 5", settings=f"currency: '{currency}'")
    deck.replace("language: en", f"language: {language}")
    assert deck.diagnostics() == []
    assert open_deck(deck, None, Diagnostics()).cards["a"].name == written


@pytest.mark.parametrize("currency", ["5 €", "{amont} €", " "])
def test_a_currency_with_a_number_or_a_misspelt_placeholder_is_refused(deck, currency):
    deck.cards("id: a, name: A", settings=f"currency: '{currency}'")
    assert deck.problem().line == deck.line_of("currency:")


def test_a_translation_may_place_the_amount_where_its_source_is_a_sign_alone(deck):
    deck.cards("id: a, name: '{value|money}', value: 5", settings="currency: $")
    deck.write("format: 1\nlanguage: en-CA\ntexts: {}\n", "translations/en-CA.yaml")
    assert set_text("currency", "{amount} $", deck, lang="en-CA").diagnostics == ()
    assert open_deck(deck, "en-CA", Diagnostics()).cards["a"].name == "5 $"
