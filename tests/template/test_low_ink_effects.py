"""What effects become in a low-ink print."""

import PIL.Image
import pytest

from support.painted import BLACK, WHITE, ink_at, inks_in, is_near, print_cards, share_of

SQUARE = "box: [10, 10, 40, 40]"
PHOTO = "{type: image, picture: black.png}"


@pytest.fixture
def with_photo(deck):
    PIL.Image.new("RGB", (800, 1100)).save(deck / "black.png")
    return deck


@pytest.mark.parametrize(
    "paint",
    [
        "fill: {linear: ['#000', '#200']}",
        "fill: '#000', opacity: 20%",
        "fill: '#000', opacity: 20%, low_ink: solid",
        "fill: '#000', shadow: {offset: [5, 5]}",
    ],
)
def test_a_painted_panel_is_a_dark_line_and_nothing_else(deck, paint):
    [card] = print_cards(deck, f"{{type: rectangle, {SQUARE}, {paint}}}", low_ink=True)
    assert set(inks_in(card, 11, 11, 49, 49) + inks_in(card, 51, 11, 58, 58)) == {WHITE}
    assert is_near(min(inks_in(card, 9, 29, 11, 31)), BLACK, 140)


def test_a_scrim_fades_a_picture_to_white(with_photo):
    scrim = f"{{type: rectangle, {SQUARE}, fill: {{linear: [clear, night]}}}}"
    [card] = print_cards(with_photo, PHOTO, scrim, low_ink=True)
    for y, level in ((10.4, 0), (30, 128), (49.6, 255)):
        assert is_near(ink_at(card, 30, y), (level, level, level))


@pytest.mark.parametrize("effect", ["outline: night", "shadow: true"])
def test_white_text_on_a_picture_stays_legible(with_photo, effect):
    title = f"{{type: text, text: HHH, size: 50, ink: white, {SQUARE}, {effect}}}"
    [card] = print_cards(with_photo, PHOTO, title, low_ink=True)
    assert {letter.ink for letter in card.letters} == {BLACK}
    assert share_of(inks_in(card, 10, 10, 45, 28), WHITE) > 0.2
    assert list(with_photo.build(low_ink=True).diagnostics) == []


def test_faint_text_is_printed_in_full_unless_it_is_decorative(deck):
    text = "type: text, text: H, size: 50, bold: true, opacity: 20%"
    [card] = print_cards(
        deck,
        f"{{{text}, box: [10, 10, 20, 24]}}",
        f"{{{text}, box: [10, 50, 20, 24], decorative: true}}",
        low_ink=True,
    )
    assert min(inks_in(card, 10, 10, 30, 34)) == BLACK
    assert is_near(min(inks_in(card, 10, 50, 30, 74)), (204, 204, 204))


def test_a_fill_that_is_clipped_to_a_path_keeps_that_shape(deck):
    clip = "clip: {path: 'M0 0H2L0 2Z', view: [2, 2]}"
    layer = f"{{type: group, {SQUARE}, {clip}, layers: [{{type: rectangle, fill: '#000'}}]}}"
    [card] = print_cards(deck, layer, low_ink=True)
    assert is_near(min(inks_in(card, 29, 29, 31, 31)), BLACK, 140)
