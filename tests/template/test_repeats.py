import pytest

NAME = "{type: text, text: '{name}', box: [5, 70, 40, 9]}"

ROW = "{type: rectangle, repeat: {over: 100, as: row}}"


def drawn(deck, *layers, more=""):
    return deck.cards("id: a, name: A").face(*layers, NAME, more=more).printed()[0]


def test_a_repeat_counts_and_shares_its_box(deck):
    layers = (
        "[{type: text, text: '{number}/{count}'}, {type: text, text: end, align: right, when: {has: last}}]"
    )
    card = drawn(
        deck, f"{{type: group, box: [5, 5, 50, 60], repeat: {{over: 3, as: column}}, layers: {layers}}}"
    )
    assert card.text == "1/3 2/3 3/3 end A"
    slashes = [each.top for each in card.letters if each.text == "/"]
    assert [top - slashes[0] for top in slashes] == pytest.approx([0, 20, 40], abs=0.01)


def test_a_ring_turns_its_repeats(deck):
    layers = (
        "[{type: text, text: x, align: centre}, {type: text, text: u, upright: true, box: [18, 8, 4, 4]}]"
    )
    card = drawn(
        deck, f"{{type: group, box: [10, 10, 40, 40], repeat: {{over: 4, as: ring}}, layers: {layers}}}"
    )
    assert sorted(each.degrees for each in card.letters if each.text == "x") == [0, 90, 180, 270]
    assert [each.degrees for each in card.letters if each.text == "u"] == [0] * 4


@pytest.mark.parametrize(
    "inner",
    [
        ROW,
        "{type: group, layers: [], repeat: {over: 999999999, as: row}}",
    ],
)
def test_nested_repeats_stop_at_5000_shapes(deck, inner):
    deck.cards("id: a, name: A").face(f"{{type: group, repeat: {{over: 51, as: column}}, layers: [{inner}]}}")
    assert "5,000 shapes" in deck.problem().message


def test_a_face_may_have_5000_shapes(deck):
    deck.cards("id: a, name: A").face(f"{{type: group, repeat: {{over: 50, as: column}}, layers: [{ROW}]}}")
    assert deck.diagnostics() == []
