import shutil

import pytest

import cardkit
from cardkit.api.decks import open_deck
from cardkit.api.starting import new
from cardkit.api.texts import add_language, approve_texts, set_text
from cardkit.deck.names.mentions import Name, NameFinder
from cardkit.deck.names.old_names import check_old_names
from cardkit.deck.names.record import present_names, read_names, with_new_ids
from cardkit.diagnostics import Diagnostics

from support.decks import ROOT, Folder

RULES = """## The farm

Foxes eat hens. A FOX is no bird. Foxglove is safe.

Every red beast hides in Fox Wood.
"""


def warnings(deck, lang=None):
    diagnostics = Diagnostics()
    check_old_names(open_deck(deck, lang, Diagnostics()), diagnostics)
    return list(diagnostics.found)


def sentences(deck, lang=None):
    return [found.message.rpartition(': "')[2][:-1] for found in warnings(deck, lang)]


@pytest.fixture
def original(deck):
    return deck.cards(
        "id: a, name: Fox, kind: beast, colour: r",
        "id: b, name: Hen, text: 'Flees from a fox, and from {cards.a}.'",
        "id: c, name: Fox Wood",
        settings="title: The Farm\nkinds: {beast: {name: Beast}}\ncolours: {r: {name: Red, ink: '#f00'}}",
    ).write(RULES, "rules.md")


@pytest.fixture
def farm(original, tmp_path):
    return Folder(new(tmp_path / "farm", source=original))


@pytest.fixture
def released(tmp_path):
    return Folder(shutil.copytree(ROOT / "tests/surface/format-1/deal", tmp_path / "released"))


def test_each_sentence_that_holds_a_cards_old_name_is_warned_of_once_by_check_and_build(farm):
    assert farm.diagnostics() == []
    farm.replace("name: Fox,", "name: Wolf,")
    found = farm.diagnostics()
    assert [(each.code, each.severity, each.file[-8:], each.line) for each in found] == [
        ("old-name", "warning", "eck.yaml", farm.line_of("Flees")),
        ("old-name", "warning", "rules.md", 3),
        ("old-name", "warning", "rules.md", 3),
    ]
    assert (
        found[1].message == 'the rulebook still says "Foxes", though "Fox" is now "Wolf": "Foxes eat hens."'
    )
    assert list(farm.build().diagnostics) == found


@pytest.mark.parametrize(
    ("old", "renamed", "expected"),
    [
        ("name: Red", "name: Blue", ["Every red beast hides in Fox Wood."]),
        ("name: Beast", "name: Animal", ["Every red beast hides in Fox Wood."]),
        ("title: The Farm", "title: Our Zoo", ["The farm"]),
        ("name: Fox Wood", "name: Elm Park", ["Every red beast hides in Fox Wood."]),
        ("name: Hen", "name: Brown Hen", []),
        ("name: Hen", "name: HEN", []),
    ],
)
def test_colours_kinds_and_the_title_count_and_a_name_that_only_grew_does_not(farm, old, renamed, expected):
    assert sentences(farm.replace(old, renamed)) == expected


@pytest.mark.parametrize(
    ("language", "key", "name", "mentions", "others"),
    [
        ("es", "cards.a", "Casa", "casa CASAS **Casa** ca\\-sa", "casar casado caso casino {cards.casa}"),
        ("es", "kinds.a", "Comodín", "comodín comodines", "cómodo"),
        ("es", "cards.a", "Cruz", "cruces", "cruzar"),
        ("es", "colours.a", "Rojo", "rojos roja rojas", "rojizo"),
        ("es", "colours.a", "Estaciones", "estación", "estacionar"),
        ("ca", "cards.a", "Casa", "cases", "casar cas"),
        ("de", "cards.a", "Haus", "Häuser Häusern", "Hausbau"),
        ("en-US", "cards.a", "Party", "parties", "part partly"),
        ("en", "cards.a", "News", "news", "new"),
    ],
)
def test_a_name_is_found_in_any_case_and_number_and_never_within_a_word(
    language, key, name, mentions, others
):
    finder = NameFinder([Name(key, name)], language)
    assert len(list(finder.mentions_in(mentions))) == len(mentions.split())
    assert list(finder.mentions_in(others)) == []


def test_a_sentence_that_is_approved_stays_quiet_until_it_changes(farm):
    farm.replace("name: Fox,", "name: Wolf,")
    assert "text approve rulebook.foxes-eat-hens-a" in warnings(farm)[1].hint
    approve_texts("rulebook.foxes-eat-hens-a", farm, "en")
    assert sentences(farm) == ["Flees from a fox, and from …."]
    assert sentences(farm.replace("eat hens", "eat geese", "rules.md"))[1:] == ["Foxes eat geese."]


def test_a_deck_of_ones_own_notes_its_names_when_they_are_changed_but_not_half_typed_ones(original):
    for name in ("Every", "Every Wolf", "Wolf"):
        set_text("cards.a.name", name, original, None, None)
    assert len(warnings(original)) == 3
    original.write("The wolf eats. Every day.", "rules.md").replace("a fox", "it")
    set_text("cards.a.name", "Bear", original, None, None)
    assert sentences(original) == ["The wolf eats."]


def test_translating_a_name_makes_it_old_in_no_sentence_that_is_still_to_translate(farm):
    add_language("fr", farm)
    set_text("cards.a.name", "Renard", farm, "fr", None)
    assert sentences(farm, "fr") == []
    set_text("cards.b.text", "Fuit le renard, et {cards.a}.", farm, "fr", None)
    set_text("cards.a.name", "Loup", farm, "fr", None)
    assert [sentence[:14] for sentence in sentences(farm, "fr")] == ["Fuit le renard"]


def test_a_name_that_is_still_to_translate_has_replaced_none(deck):
    new(deck.path, source="monopoly-deal")
    deck.write("format: 1\nlanguage: en\ntexts: {}\n", "translations/en.yaml")
    set_text("cards.house.name", "House", deck, "en", None)
    set_text("cards.hotel.name", "Hotel", deck, "en", None)
    assert sentences(deck, "en") == []


def test_names_follow_their_cards_to_new_ids(farm):
    farm.replace("name: Fox,", "name: Wolf,")
    for path, content in with_new_ids(open_deck(farm, None, Diagnostics()), {"a": "wolf"}).items():
        path.write_bytes(content)
    assert len(warnings(farm.replace("id: a,", "id: wolf,").replace("cards.a", "cards.wolf"))) == 3


def test_a_copy_from_the_first_release_is_known_by_its_ids_in_every_language(released):
    assert all(warnings(released, lang) == [] for lang in (None, "en", "en-US", "ca", "de"))
    released.replace("name: Casa", "name: Jardín")
    assert "Las casas y los hoteles se quedan sobre su grupo." in sentences(released)
    assert len(warnings(released)) == 11

    released.replace("name: Jardín", "name: Casa").replace(
        "text: House", "text: Garden", "translations/en.yaml"
    )
    assert "Houses and hotels go on their set instead." in sentences(released, "en-US")
    files = {found.file[-7:] for found in cardkit.check(released).diagnostics if found.code == "old-name"}
    assert {"en.yaml", "US.yaml"} <= files


def test_the_bundled_deal_names_its_buildings_by_placeholder_but_for_one_ruling(deck):
    deck.as_deal().replace("name: Casa", "name: Jardín").replace("name: Hotel", "name: Piscina")
    assert sentences(deck) == ["Lo mismo le ocurre a un hotel que pierde su casa."]
    set_text("labels.loose_buildings-idle", "Esperan.", deck, None, None)
    assert sentences(deck) == []


@pytest.mark.parametrize("name", ["monopoly-deal", "far-lights"])
def test_a_bundled_deck_has_all_its_present_names_on_record(name):
    for language in open_deck(name, None, Diagnostics()).languages:
        deck = open_deck(name, language, Diagnostics())
        assert read_names(deck, Diagnostics())[language].names == present_names(deck)


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("[1", "bad-names"),
        ('{"format": 1, "languages": [2]}', "bad-names"),
        ('{"format": 2}', "newer-format"),
    ],
)
def test_a_damaged_or_later_record_is_reported(farm, content, code):
    assert farm.write(content, "names.json").problem().code == code


@pytest.mark.parametrize(
    ("language", "name", "with_it", "without_it"),
    [
        ("ja", "斥候", "手札の斥候を捨てる。", "候補を選ぶ。"),
        ("ja", "ルーム", "ルームに入る。", "ブルームに入る。"),
        ("ko", "기사", "기사를 버린다.", "기사단을 버린다."),
        ("th", "พ่อค้า", "ทิ้งการ์ดพ่อค้าหนึ่งใบ", "พอค่าหมด"),
        ("hi", "राजा", "राजा को हटाएँ।", "राज को हटाएँ।"),
        ("ar", "قافلة", "العب القَافلة الآن.", "العب حافلة."),
        ("he", "שומר", "חסום את השומר.", "אתם שומרים."),
    ],
)
def test_a_name_is_found_where_no_spaces_stand_around_it(language, name, with_it, without_it):
    finder = NameFinder([Name("cards.a", name)], language)
    assert [mention.sentence for mention in finder.mentions_in(f"{without_it}\n{with_it}")] == [with_it]


def test_a_name_of_two_ideographs_is_long_enough_to_be_warned_of(deck):
    deck.cards("id: a, name: 斥候", "id: b, name: 王, text: 一枚引く。斥候を捨てる。")
    set_text("cards.a.name", "密偵", deck.path, None)
    assert sentences(deck.path) == ["斥候を捨てる。"]
