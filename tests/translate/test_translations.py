import unicodedata

import polib
import pytest
import yaml

import cardkit
from cardkit.api import diffing, starting

from support.commands import as_json, codes, done, refused, run
from support.decks import DEAL, Folder
from support.pdfs import read_pdf
from support.translations import GERMAN, harbour, translate

DE = "translations/de.yaml"
RULES = "## Set-up\n\n- Shuffle the\n  cards well.\n\n| A | B |\n| - | - |\n| Tug | Tug |\n\n> Be kind.\n"


@pytest.fixture
def german(deck):
    return translate(harbour(deck))


def texts(deck, **options):
    return [card.text for card in deck.printed(**options)]


def states(deck, lang="de"):
    (status,) = as_json("text", "status", deck, "--lang", lang)[1]["languages"]
    return {(each["key"], each["state"]) for each in status["findings"]}


def test_a_text_that_names_a_card_follows_its_translated_name(german):
    assert texts(german, lang="de") == [
        "Schlepper Ziehe 2 Karten.",
        "Nebel Stoppt 3 Runden lang den Schlepper.",
    ]
    assert states(german) == set()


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


@pytest.mark.parametrize(
    ("key", "text", "old", "new"),
    [
        ("shuffle-the-cards-well", "Cut them.", "Shuffle the\n  cards well.", "Cut them."),
        ("tug_2", "a | b", "| Tug |\n", "| a \\| b |\n"),
        ("be-kind", "One\nTwo", "Be kind.", "One\\\nTwo"),
    ],
)
def test_set_changes_one_block_of_the_rulebook(deck, key, text, old, new):
    done("text", "set", f"rulebook.{key}", text, harbour(deck).write(RULES, "rules.md"))
    assert deck.read("rules.md") == RULES.replace(old, new)


def test_a_text_that_would_become_another_block_is_refused(deck):
    harbour(deck).write(RULES, "rules.md")
    assert refused("text", "set", "rulebook.be-kind", "# Title", deck)["code"] == "cannot-edit"


def test_a_reworded_block_keeps_its_translation_as_stale(deck):
    harbour(deck).write("First words.\n\nSecond words.\n", "rules.md")
    translate(deck, GERMAN | {"rulebook.first-words": "Erste.", "rulebook.second-words": "Zweite."})
    deck.replace("Second", "Other", "rules.md")
    assert states(deck) == {("rulebook.other-words", "stale")}
    done("text", "approve", "rulebook.other-words", deck, "--lang", "de")
    assert "Erste. Zweite." in deck.pages(1, lang="de")[0].text


@pytest.mark.parametrize(
    ("key", "text", "state"),
    [
        ("cards.tug.name", "", "missing"),
        ("cards.fog.name", "Fog", "same"),
        ("cards.fog.text", "Stoppt 4 Runden lang den {cards.tug}.", "number"),
        ("cards.fog.text", "Stoppt 3 Runden lang den Schlepper.", "placeholder"),
        ("cards.fog.name", "霧", "glyph"),
        ("cards.fog.name", "ضباب", "script"),
        ("cards.fog.name", "Nebel" * 12, "too-long"),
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
    ("number", "word"), [(1, "kartę"), (3, "karty"), (5, "kart"), (12, "kart"), (22, "karty")]
)
def test_plurals_follow_the_language(deck, number, word):
    harbour(deck).replace("draw: 2", f"draw: {number}")
    translate(deck, {"tug.text": "Weź {rules.draw|plural # kartę/# karty/# kart}."}, "pl")
    assert f"Weź {number} {word}." in texts(deck, lang="pl", draft=True)[0]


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


def test_tabs_in_a_translation_are_named(german):
    german.write(german.read(DE).replace("\n    text", "\n\ttext").encode(), DE)
    assert "tabs" in german.problem().message


def test_the_proof_shows_each_card_beside_its_source(german):
    (page,) = read_pdf(Folder(german.path.parent) / done("text", "proof", german, "--lang", "de")["files"][0])
    assert "Tug Draw 2 cards. Schlepper Ziehe 2 Karten." in page.text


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


def test_american_english_holds_only_what_differs():
    british, american = (
        yaml.safe_load((DEAL / f"translations/{each}.yaml").read_bytes())["texts"] for each in ("en", "en-US")
    )
    assert [key for key, entry in american.items() if entry == british.get(key)] == []


@pytest.mark.parametrize("lang", ["en", "en-US", "de"])
def test_a_copy_takes_the_language_as_its_own_and_keeps_the_others(lang):
    copy = Folder(starting.new("copy", source=DEAL, lang=lang))
    assert copy.values()["language"] == lang
    assert copy.diagnostics() == []
    for each in {lang, "es", "en-US"}:
        changes = diffing.diff(DEAL, copy, lang=each)
        assert (changes.added, changes.removed, changes.changed) == ((), (), ())


def test_a_copy_in_a_language_with_no_bundled_labels_builds_in_every_language(deck):
    deck.as_deal(translated=True)
    done("text", "add", "it", deck)
    catalogue = polib.pofile(done("text", "export", deck, "--lang", "it", "--to", "po")["files"][0])
    for entry in catalogue:
        entry.msgstr = entry.msgid.replace("Gran Vía", "Via Roma")
    catalogue.save()
    done("text", "import", "output/deck/deck-it.po", deck)
    copy = Folder(starting.new("copy", source=deck, lang="it"))
    assert (copy.diagnostics(), "name: Via Roma" in copy.read()) == ([], True)


@pytest.mark.parametrize(
    ("key", "text"), [("play-offer-end", "Fin {turno}"), ("play-offer-lay", "{card} como {colour}")]
)
def test_a_label_that_would_spoil_a_game_is_refused(deal, key, text):
    assert refused("text", "set", f"labels.{key}", text, deal)["code"] == "placeholder"


def test_a_plural_must_still_print_its_number(german):
    done(
        "text", "set", "Tug.text", "Ziehe {rules.draw|plural eine Karte/zwei Karten}.", german, "--lang", "de"
    )
    assert states(german) == {("cards.tug.text", "placeholder")}


def test_a_hint_can_be_typed_as_it_stands(german):
    hint = refused("build", german.replace("name: Fog", "name: Mist"), "--lang", "de")["hint"]
    done(*hint.partition("run: ")[2].split())
    assert states(german) == set()
