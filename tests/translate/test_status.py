import pytest

import cardkit

from support.commands import as_json, done, refused
from support.decks import DEAL
from support.pdfs import read_pdf
from support.translations import harbour, translate


@pytest.fixture
def german(deck):
    return translate(harbour(deck))


def texts(deck, **options):
    return [card.text for card in deck.printed(**options)]


def states(deck, lang="de"):
    (status,) = as_json("text", "status", deck, "--lang", lang)[1]["languages"]
    return {(each["key"], each["state"]) for each in status["findings"]}


@pytest.mark.parametrize(
    ("key", "text", "state"),
    [
        ("cards.tug.name", "", "missing"),
        ("cards.fog.name", "Fog", "same"),
        ("cards.fog.text", "Stoppt 4 Runden lang den {cards.tug}.", "number"),
        ("cards.fog.text", "Stoppt 3 Runden lang den Schlepper.", "placeholder"),
        ("cards.fog.name", "ᚠ", "glyph"),
        ("cards.fog.name", "អ័ព្ទ", "script"),
        ("cards.fog.name", "Nebel" * 60, "too-long"),
    ],
)
def test_status_names_each_flaw_and_only_a_draft_prints_it(german, key, text, state):
    done("text", "set", key, text, german, "--lang", "de")
    assert states(german) == {(key, state)}
    assert as_json("build", german, "--lang", "de")[0] == (0 if state == "same" else 1)
    assert ("ENTWURF" in " ".join(texts(german, lang="de", draft=True))) == (state != "same")
    assert [each.severity for each in german.diagnostics()] == ([] if state == "same" else ["warning"])


def test_a_translation_goes_stale_with_its_source_and_approval_keeps_watching_numbers(german):
    german.replace("3 turns", "4 turns")
    assert refused("build", german, "--lang", "de")["code"] == "translation-stale"
    done("text", "approve", "cards.fog.text", german, "--lang", "de")
    assert states(german) == {("cards.fog.text", "number")}
    done("text", "approve", "cards.*", german, "--lang", "de")
    assert states(german) == set()


@pytest.mark.parametrize(
    ("lang", "street"),
    [("en", "Mayfair"), ("en-US", "Boardwalk"), ("ca", "Passeig de Gràcia"), ("de", "Schlossallee")],
)
def test_each_shipped_edition_is_complete(lang, street):
    built = cardkit.build(DEAL, lang=lang)
    assert (built.total, built.diagnostics) == (110, ())
    for file in built.files:
        text = " ".join(page.text for page in read_pdf(file)).casefold()
        assert street.casefold() in text
        assert not any(spanish in text for spanish in ("alquiler", "propiedad", "montón"))


def test_a_hint_can_be_typed_as_it_stands(german):
    hint = refused("build", german.replace("name: Fog", "name: Mist"), "--lang", "de")["hint"]
    done(*hint.partition("run: ")[2].split())
    assert states(german) == set()
