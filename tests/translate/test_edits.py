import unicodedata

import pytest

from support.commands import codes, done, refused, run
from support.translations import harbour, translate

DE = "translations/de.yaml"


@pytest.fixture
def german(deck):
    return translate(harbour(deck))


def texts(deck, **options):
    return [card.text for card in deck.printed(**options)]


def test_set_changes_one_text_and_no_other_byte(deal):
    before = deal.read()
    done("text", "set", "gran-via.name", "Calle #1: Mayor", deal)
    assert deal.read() == before.replace("name: Gran Vía", 'name: "Calle #1: Mayor"')


def test_set_says_at_once_that_a_text_will_not_fit(german):
    assert "text-fit" in codes(done("text", "set", "cards.tug.text", "Wort " * 400, german))
    assert "text-fit" in codes(done("text", "set", "cards.tug.text", "Word " * 400, german))
    assert codes(done("text", "set", "cards.fog.name", "W" * 60, german, "--lang", "de"))[0] == "text-fit"


@pytest.mark.parametrize(
    "text", ["**open", "{nothing}", "{icon:nothing}", "a\x07b", "{rules.draw|plural a/b/c/d}"]
)
@pytest.mark.parametrize("lang", ["en", "de"])
def test_a_text_that_could_not_be_printed_is_refused(german, text, lang):
    before = german.files()
    assert "tug" in refused("text", "set", "cards.tug.text", text, german, "--lang", lang)["message"]
    assert german.files() == before


def test_set_mends_one_broken_text_of_two(deck):
    deck.cards('id: a, name: A, text: "{x}"', 'id: b, name: B, text: "{y}"')
    done("text", "set", "a.text", "-2 health", deck)
    assert deck.values()["cards"][0]["text"] == "-2 health"


def test_set_adds_a_text_that_a_card_lacks(german):
    done("text", "set", "tug.flavour", "Small but strong.", german)
    assert texts(german)[0] == "Tug Draw 2 cards. Small but strong."


def test_a_mistyped_key_or_option_changes_nothing(german):
    assert refused("text", "set", "cards.tug.nmae", "X", german)["hint"] == 'did you mean "cards.tug.name"?'
    assert run("text", "set", "cards.tug.name", "--lnag", german).exit_code == 2


def test_a_bundled_deck_is_not_edited():
    assert "new my-deck" in refused("text", "set", "title", "Mine")["hint"]


def test_a_language_sets_its_own_breaks_and_sizes(german):
    done(
        "text",
        "set",
        "fog.name",
        "Donaudampfschifffahrts\\-gesellschaftskapitänsnebel",
        german,
        "--lang",
        "de",
    )
    done("text", "set", "tug.name", "Schlepper", german, "--lang", "de", "--size", "9")
    tug, fog = german.printed(lang="de")
    assert fog.text.startswith("Donaudampfschifffahrts")
    assert tug.letters[0].points == pytest.approx(9, abs=0.05)


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("cp1252"),
        lambda text: text.encode("utf-16"),
        lambda text: unicodedata.normalize("NFD", text).encode(),
    ],
)
def test_a_translation_reads_and_edits_the_same_however_it_was_saved(german, save):
    text = german.read(DE).replace("Nebel", "Trübe")
    german.write(save(text), DE)
    done("text", "set", "tug.name", "Bugsierer", german, "--lang", "de")
    assert (german / DE).read_bytes() == save(text.replace("Schlepper", "Bugsierer"))
    assert texts(german, lang="de")[1].startswith("Trübe")


@pytest.mark.parametrize(
    ("key", "text"), [("play-offer-end", "Fin {turno}"), ("play-offer-lay", "{card} como {colour}")]
)
def test_a_label_that_would_spoil_a_game_is_refused(deal, key, text):
    assert refused("text", "set", f"labels.{key}", text, deal)["code"] == "placeholder"
