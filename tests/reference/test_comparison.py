"""The comparison of pictures sees what a player would, and overlooks differences of rounding."""

import pytest
from PIL import Image

from support.pictures import DPI, Album, read_picture

RED, BLUE = Image.new("RGB", (80, 80), "red"), Image.new("RGB", (80, 80), "blue")


@pytest.fixture
def album(tmp_path):
    return Album(tmp_path / "pictures", tmp_path / "differences")


def card(deck, words="Pay 8", icon="{icon:coin}", ink="#128544", text_left=8, line_top=30):
    """A card with the finest things that a deck prints: text of 7 pt, an icon in it, and a hairline."""
    deck.cards(f"id: a, name: A, text: '{words} {icon}'")
    deck.face(
        f"{{type: rectangle, fill: '{ink}', box: [8, 8, 5, 5]}}",
        f"{{type: text, text: '{{text}}', size: 7, ink: slate, box: [{text_left}, 20, 30, 6]}}",
        f"{{type: rectangle, fill: slate, box: [8, {line_top}, 30, 0.15]}}",
    )
    [printed] = deck.printed()
    return {"card": printed.image(DPI)}


@pytest.mark.parametrize(
    "change",
    [
        {"words": "Pay 3"},
        {"words": "Pay 6"},
        {"words": "Pay 9"},
        {"words": "Pay 0"},
        {"icon": ""},
        {"ink": "#128f44"},
        {"text_left": 8.5},
        {"line_top": 30.5},
    ],
    ids=str,
)
def test_a_digit_an_icon_a_colour_or_half_a_millimetre_is_a_change(deck, album, change):
    album.renew(card(deck))
    assert album.compare(card(deck)) == []
    assert len(album.compare(card(deck, **change))) == 1


@pytest.mark.parametrize("change", [{"text_left": 8.06}, {"line_top": 30.06}, {"ink": "#138643"}], ids=str)
def test_a_difference_of_rounding_is_no_change(deck, album, change):
    before, after = card(deck), card(deck, **change)
    album.renew(before)
    assert before != after
    assert album.compare(after) == []


def test_a_change_names_a_picture_that_marks_where_it_is(album):
    spotted = RED.copy()
    spotted.paste("blue", (0, 0, 8, 8))
    album.renew({"ace": RED})
    path = album.differences / "ace.png"
    assert album.compare({"ace": spotted}) == [f"ace has changed: see {path}"]

    difference = read_picture(path)
    panel = difference.width // 3
    corners = [difference.getpixel((number * panel, 0)) for number in range(3)]
    assert corners == [(255, 0, 0), (0, 0, 255), (255, 0, 255)]
    assert difference.getpixel((2 * panel + 30, 30)) != (255, 0, 255)


def test_the_picture_of_a_difference_goes_once_it_is_mended(album):
    album.renew({"ace": RED})
    assert album.compare({"ace": BLUE})
    assert album.compare({"ace": RED}) == []
    assert list(album.differences.iterdir()) == []


def test_another_size_is_a_change(album):
    album.renew({"ace": RED})
    assert len(album.compare({"ace": RED.resize((80, 88))})) == 1


def test_a_missing_picture_and_an_orphaned_one_are_both_named(album):
    album.renew({"ace": RED})
    assert album.compare({"king": RED}) == [
        "king has no reference picture",
        "ace.webp is a picture of nothing that is printed",
    ]


def test_renewing_adds_replaces_and_removes_but_leaves_what_still_matches(album):
    album.renew({"ace": RED, "king": RED, "queen": RED})
    ace = (album.folder / "ace.webp").read_bytes()
    now = {"ace": Image.new("RGB", RED.size, (251, 0, 0)), "king": BLUE, "jack": BLUE}
    album.renew(now)
    assert album.compare(now) == []
    assert (album.folder / "ace.webp").read_bytes() == ace
