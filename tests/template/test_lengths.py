import pytest

NAME = "{type: text, text: '{name}', box: [5, 70, 40, 9]}"


def drawn(deck, *layers, more=""):
    return deck.cards("id: a, name: A").face(*layers, NAME, more=more).printed()[0]


@pytest.mark.parametrize(
    "box",
    ["[10, 20, 25.4, 10]", "[1cm, 20mm, 1in, 10]", "[10, 20, 40%, -58.9]", "[-53.5, 50% - 24.45, 72pt, 10]"],
)
def test_lengths_are_physical(deck, box):
    card = drawn(deck, f"{{type: rectangle, fill: '#f00', box: {box}}}")
    red = card.image(254).point(lambda level: 255 * (level < 128)).getchannel("G").crop((0, 0, 635, 600))
    assert red.getbbox() == pytest.approx((100, 200, 354, 300), abs=1.5)
