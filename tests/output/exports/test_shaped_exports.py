"""Exports of round and hexagonal pieces, and of decks whose kinds differ in size."""

import json

import pytest
from PIL import Image, ImageOps

from cardkit.api import exporting

from support.exports import GREEN, RED, WHITE, listed, middle, picture
from support.pdfs import read_pdf

SIDE = '[{type: rectangle, fill: "#00ff00", bleed: true}, {type: outline, fill: "#ff0000"}]'
MIXED = ("id: a, name: A, kind: card, copies: 20", "id: b, name: B, kind: piece, copies: 5")


def shaped(deck, settings):
    deck.write(f"format: 1\nfaces: {{default: {SIDE}}}\nbacks: {{default: {SIDE}}}", "template.yaml")
    return deck.cards("id: a, name: A, copies: 2", settings=settings)


def export(deck, to, **options):
    return exporting.export(deck, to=to, out="out", **options)


@pytest.mark.parametrize(
    ("settings", "millimetres"),
    [
        ("shape: round", (63.5, 63.5)),
        ("size: 1 in\nshape: round", (25.4, 25.4)),
        ("size: 26\nshape: hexagon", (26, 30)),
        ("size: 26 mm\nshape: hexagon\norientation: landscape", (30, 26)),
        ("size: 30 x 30 mm\nshape: hexagon", (26, 30)),
        ("size: 60 x 26 mm\nshape: hexagon\ncorner_radius: 0.1 cm", (30, 26)),
        ("size: 10 x 20 mm\ncorner_radius: 99", (10, 20)),
    ],
)
def test_a_picture_has_the_pieces_size_and_is_clear_outside_it(deck, settings, millimetres):
    export(shaped(deck, settings), "png", dpi=254)
    for side in (picture("faces/a.png"), picture("backs/back.png")):
        assert side.size == pytest.approx([10 * length for length in millimetres], abs=1)
        assert middle(side) == (*RED, 255)
        assert side.getpixel((3, 3))[3] == side.getpixel((side.width - 3, side.height - 3))[3] == 0


# The numbers are those of the game's CardType.
@pytest.mark.parametrize(
    ("settings", "card_type"),
    [
        ("shape: round", 4),
        ("shape: hexagon", 3),
        ("shape: hexagon\ncorner_radius: 2", 2),
        ("corner_radius: 2", 0),
    ],
)
def test_tabletop_simulator_is_told_the_shape(deck, settings, card_type):
    saved, *_ = export(shaped(deck, f"size: 20 mm\n{settings}"), "tts").files
    sheet = json.loads(saved.read_bytes())["ObjectStates"][0]["CustomDeck"]["1"]
    assert sheet["Type"] == card_type
    with Image.open(sheet["FaceURL"].removeprefix("file:///")) as faces:
        assert faces.getpixel((1, 1))[3] == 0


def test_a_shop_gets_opaque_pictures_with_bleed_whatever_the_shape(deck):
    export(shaped(deck, "size: 3.25 in\nshape: hexagon"), "gamecrafter")
    face = picture("gamecrafter-hexagon/faces/a-x2.png")
    assert (face.size, face.mode) == ((1200, 1050), "RGB")
    assert [face.getpixel(point) for point in [(0, 0), (60, 525), (350, 45)]] == [GREEN, RED, RED]


def test_a_round_finished_face_gets_bleed_all_round(deck):
    Image.new("RGB", (400, 400), RED).save(deck / "a.png")
    deck.cards("id: a, name: A, picture: a.png", settings="template: finished\nsize: 30 mm\nshape: round")
    page, _ = read_pdf(export(deck, "singles").files[0])
    assert [page.pixel(*point) for point in [(18, 1), (6, 6), (1, 1)]] == [RED, RED, WHITE]


@pytest.mark.parametrize("piece", ["size: 15 mm", "shape: round", "size: 100 x 150 mm"])
def test_a_size_that_a_shop_lacks_is_announced_and_the_rest_exported(deck, piece):
    deck.cards(*MIXED, settings=f"kinds: {{card: {{}}, piece: {{{piece}}}}}")
    result = export(deck, "mpc")
    assert [(each.code, each.severity) for each in result.diagnostics] == [("shop-size", "warning")]
    assert "card b" in result.diagnostics[0].message
    assert [row["id"] for row in listed(result.files[0])] == ["a"]


@pytest.mark.parametrize("piece", ["size: 15 mm", "size: 300 x 400 mm"])
def test_tokens_and_boards_are_left_out_of_the_box(deck, piece):
    settings = f"kinds: {{card: {{}}, piece: {{{piece}}}}}"
    (alone,) = read_pdf(export(deck.cards(MIXED[0], settings=settings), "tuckbox").files[0])
    result = export(deck.cards(*MIXED, settings=settings), "tuckbox")
    assert [each.code for each in result.diagnostics] == ["not-boxed"]
    (with_pieces,) = read_pdf(result.files[0])
    assert ImageOps.invert(with_pieces.image()).getbbox() == ImageOps.invert(alone.image()).getbbox()


def test_a_picture_over_the_limit_stops_no_other(deck):
    deck.cards(*MIXED, settings="back: none\nkinds: {card: {size: 10 mm}, piece: {size: 400 mm}}")
    result = export(deck, "png", dpi=700)
    assert [each.code for each in result.diagnostics] == ["limit"]
    assert [row["id"] for row in listed(result.files[0])] == ["a"]


@pytest.mark.parametrize(
    ("labels", "count"), [("{}", "20"), ('{card-total: "{deck.total|plural # card/# cards}"}', "20 cards")]
)
def test_the_box_counts_and_shows_only_what_it_holds(deck, labels, count):
    cards = (MIXED[0], "id: b, name: Gold, kind: piece, copies: 5")
    deck.cards(*cards, settings=f"labels: {labels}\nkinds: {{card: {{}}, piece: {{size: 15 mm}}}}")
    (page,) = read_pdf(export(deck, "tuckbox").files[0])
    assert count in page.text
    assert "25" not in page.text
    assert "Gold" not in page.text
