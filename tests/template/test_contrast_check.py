"""The warning about text that cannot be read on what lies under it.

By WCAG's formula, #949494 on white is just over 3:1, and #9a9a9a is 2.8:1.
"""

import PIL.Image
import pytest

DARK = "{type: rectangle, fill: {linear: ['#000', '#111']}}"
PALE = "{type: rectangle, fill: {linear: ['#fff', '#fff']}}"
DARK_TO_PALE = "{type: rectangle, box: [5, 0, 45, rest], fill: {linear: ['#000', '#fff'], angle: 90}}"


def text(settings, words="Words to read"):
    return f"{{type: text, text: {words}, size: 18, box: [6, 40, 50, 10], {settings}}}"


def found_in(deck, *layers):
    deck.cards("id: a, name: A").face(*layers)
    return [(each.code, each.line) for each in deck.diagnostics()]


@pytest.mark.parametrize(
    "layers",
    [
        (DARK, text("ink: white")),
        (PALE, text("ink: '#939393'")),
        (DARK_TO_PALE, text("ink: white", "Hi")),
        (PALE, text("ink: white, outline: night")),
        (PALE, text("ink: night, outline: night")),
        (PALE, text("ink: white, shadow: {blur: 0, opacity: 1}")),
        (PALE, text("opacity: 60%")),
        (PALE, text("opacity: 10%, decorative: true")),
        ("{type: rectangle, fill: '#000', opacity: 80%}", text("ink: white")),
        (DARK, text("ink: {linear: [white, gold]}, rotate: 30")),
        ("{type: rectangle, fill: '#fff'}", text("ink: white")),  # only a face with effects is checked
    ],
)
def test_text_that_can_be_read_gets_no_warning(deck, layers):
    assert found_in(deck, *layers) == []


@pytest.mark.parametrize(
    "layers",
    [
        (DARK, text("ink: night")),
        (PALE, text("ink: '#9a9a9a'")),
        (DARK_TO_PALE, text("ink: white")),
        (PALE, text("ink: white, outline: cream")),
        (PALE, text("ink: white, outline: {ink: night, width: 0.01}")),
        (PALE, text("ink: white, shadow: {blur: 8}")),
        (PALE, text("ink: white, shadow: {blur: 0, offset: [0, 30], opacity: 1}")),
        (PALE, text("opacity: 20%")),
        ("{type: rectangle, fill: '#000', opacity: 20%}", text("ink: white")),
        (PALE, text("ink: {linear: [night, clear], angle: 90}")),
        (PALE, text("ink: night"), "{type: rectangle, fill: white, opacity: 90%}"),
        (
            "{type: rectangle, box: [0, 5, rest, 20], fill: red, shadow: {offset: [0, 30], opacity: 1}}",
            text("ink: night"),
        ),
    ],
)
def test_text_that_cannot_be_read_is_pointed_out(deck, layers):
    assert found_in(deck, *layers) == [("low-contrast", 5)]


def test_the_warning_names_the_card_whose_picture_hides_the_text(deck):
    for name, ink in (("night", "black"), ("snow", "white")):
        PIL.Image.new("RGB", (800, 1100), ink).save(deck / f"{name}.jpg")
    deck.cards("id: a, name: A, picture: night.jpg", "id: b, name: A, picture: snow.jpg")
    found = deck.face("{type: image, picture: '{picture}'}", text("ink: white, opacity: 90%")).problem()
    assert (found.severity, found.file, found.line) == ("warning", "deck/template.yaml", 5)
    assert "card b" in found.message and "outline" in found.hint


def test_a_low_ink_print_is_checked_as_it_is_printed(deck):
    PIL.Image.new("RGB", (800, 1100)).save(deck / "night.jpg")
    assert found_in(deck, "{type: image, picture: night.jpg}", text("ink: white, opacity: 90%")) == []
    [found] = deck.build(low_ink=True).diagnostics
    assert found.message.startswith("in low ink")
