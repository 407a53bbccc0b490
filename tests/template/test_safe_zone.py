import pytest


@pytest.mark.parametrize(("left", "codes"), [(1, ["near-the-cut"]), (3, ["near-the-cut"]), (3.2, [])])
def test_text_within_3_2_mm_of_the_cut_is_a_warning(deck, left, codes):
    deck.cards("id: a, name: A").face(f"{{type: text, text: '{{name}}', box: [{left}, 5, 20, 9]}}")
    assert [each.code for each in deck.diagnostics()] == codes


def codes_with_letters_at(deck, shape, *corners):
    """Each letter is a capital of 9 pt, in a box of 4 mm on a card of 70."""
    layers = [f"{{type: text, text: H, box: [{x}, {y}, 4, 4]}}" for x, y in corners]
    deck.cards("id: a, name: A", settings=f"size: 70 mm\nshape: {shape}").face(*layers)
    return [each.code for each in deck.diagnostics()]


@pytest.mark.parametrize("shape", ["round", "hexagon"])
def test_the_safe_zone_follows_an_outline_that_is_no_rectangle(deck, shape):
    assert codes_with_letters_at(deck, "rectangle", (5, 5)) == []
    assert codes_with_letters_at(deck, shape, (5, 5)) == ["off-the-card"]
    assert codes_with_letters_at(deck, shape, (34, 2)) == ["near-the-cut"]
    # The box around these four has its corners off the card, but no letter is there.
    assert codes_with_letters_at(deck, shape, (34, 8), (8, 33), (59, 33), (34, 59)) == []


@pytest.mark.parametrize(("left", "codes"), [(0.5, ["near-the-cut"]), (1.2, [])])
def test_a_tokens_safe_margin_is_a_tenth_of_its_width(deck, left, codes):
    deck.cards("id: a, name: A", settings="size: 12 mm").face(
        f"{{type: text, text: H, box: [{left}, 4, 5, 4]}}"
    )
    assert [each.code for each in deck.diagnostics()] == codes


def test_the_margin_is_measured_on_paper_when_a_design_is_scaled(deck):
    deck.cards("id: a, name: A", settings="size: 127 x 177.8 mm")
    deck.face("{type: text, text: '{name}', box: [2, 5, 20, 9]}", more="designed_for: [poker]")
    assert deck.diagnostics() == []
    assert deck.replace("[2, ", "[1, ", "template.yaml").problem().code == "near-the-cut"
