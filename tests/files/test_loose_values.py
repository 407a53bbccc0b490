"""What plainly means one thing is accepted, and what is refused is refused for its true cause."""

import pytest

from cardkit.files.loose_values import as_count

from support.commands import done
from support.decks import FONTS
from support.studio import Studio

AVIF = b"\0\0\0\x18ftypavif\0\0\0\0avifmif1"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ('value: "12"', ["12"]),
        ('value: "1,5"', ["1,5"]),
        ('value: 7, copies: "2"', ["7", "7"]),
        ("value: 7, copies: 2 copies", ["7", "7"]),
        ("value: 7, copies: x2", ["7", "7"]),
        ("value: 7, copies: 2.0", ["7", "7"]),
    ],
)
def test_a_number_may_be_typed_loosely(deck, typed, shown):
    deck.cards(f"id: a, name: A, {typed}").face('{type: text, text: "{value} {name}"}')
    assert [card.text for card in deck.printed()] == [f"{each} A" for each in shown]


@pytest.mark.parametrize(
    "typed",
    ['value: "1,500"', "value: 12 euros", "copies: 1.000", "copies: 2.5", "copies: 2 each", "copies: 010"],
)
def test_a_number_that_may_mean_two_things_is_refused(deck, typed):
    assert deck.cards(f"id: a, name: A, {typed}").problem().code == "wrong-type"


def test_the_limits_hold_for_loose_numbers_too(deck):
    assert deck.cards("id: a, name: A, copies: 1001 copies").problem().code == "invalid-value"
    assert (
        deck.cards(*(f'id: a{each}, name: A, copies: "1000"' for each in range(21))).problem().code == "limit"
    )


def test_letter_case_does_not_matter_where_one_thing_is_meant(deck):
    def faces(*changes):
        deck.as_deal()
        for old, new in changes:
            deck.replace(old, new)
        return deck.build().files[0].read_bytes()

    assert faces() == faces(
        ("format: 1", 'format: "1"'),
        ("language: es", "language: ES"),
        ("ruleset: deal", "ruleset: Deal\norientation: Upright"),
        ("template: deal", "template: DEAL"),
        ("kind: property", "kind: Property"),
        ("colour: brown", "colour: Brown"),
    )


def test_no_means_false_where_nothing_else_can_be_meant(deck):
    deck.cards("id: a, name: A, secret: xyz", settings="fields: {secret: {print: no}}")
    assert deck.printed()[0].text.count("xyz") == 0


def test_the_studio_can_change_a_value_that_was_typed_loosely(deck):
    studio = Studio(deck.cards('id: a, name: A, value: "12", copies: 2 copies'))
    assert studio.edit("cards.a.value", 11, 13).status_code == 409
    assert studio.edit("cards.a.value", 12, 13).status_code == 200
    assert studio.edit("cards.a.copies", 2, 3).status_code == 200
    assert deck.values()["cards"] == [{"id": "a", "name": "A", "value": 13, "copies": 3}]


def test_the_studio_keeps_a_decimal_comma(deck):
    studio = Studio(deck.cards('id: a, name: A, value: "1,5", text: "{error:#N/A}"'))
    assert studio.get().json["cards"][0]["values"]["value"] == "1,5"
    assert studio.edit("cards.a.value", "1,5", "2,5").status_code == 200
    assert deck.values()["cards"][0]["value"] == "2,5"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (AVIF, "format AVIF"),
        (b'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg">', "cannot be read as SVG"),
        (b"<!doctype html><html>Not found</html>", "web page"),
        (b"\x89PNG\r\n\x1a\n", "damaged"),
        (b"", "damaged"),
    ],
)
def test_a_picture_is_refused_for_what_it_is(deck, content, cause):
    deck.cards("id: a, name: A, picture: a.png").write(content, "a.png")
    assert cause in deck.problem().message
    assert cause in Studio(deck).upload("picture", "a.png", content).text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"wOF2\0\1\0\0\0" + bytes(50), "damaged"),
        (b"OTTO" + bytes(50), "damaged"),
        (b"PK\x03\x04" + bytes(50), "ZIP"),
        (next(FONTS.glob("*.ttf")).read_bytes()[:2000], "damaged"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_font_is_refused_for_what_it_is(deck, content, cause):
    deck.cards("id: a, name: A", settings="font: a.ttf").write(content, "a.ttf")
    assert cause in deck.problem().message
    assert cause in Studio(deck).upload("font", "a.ttf", content).text


def test_an_import_into_a_deck_with_loose_values_leaves_them_as_typed(deck):
    deck.cards('id: a, name: A, speed: "3"', settings="fields: {speed: {type: Number}}")
    deck.write("Name,Speed\nA,3\nB,4\n", "list.csv")
    assert [each["id"] for each in done("import", deck / "list.csv", deck)["changes"]] == ["b"]
    assert 'speed: "3"' in deck.read()


@pytest.mark.parametrize(
    ("text", "plainly", "with_words"),
    [("2", 2, 2), ("x2", 2, 2), ("'2,00", 2, 2), ("2 cartas", None, 2), ("2.000", None, None)],
)
def test_a_count_has_words_only_where_a_quantity_is_expected(text, plainly, with_words):
    assert (as_count(text), as_count(text, allow_words=True)) == (plainly, with_words)
