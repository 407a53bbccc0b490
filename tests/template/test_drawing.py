import PIL.Image
import pytest

from cardkit.api.decks import open_deck
from cardkit.diagnostics import Diagnostics
from cardkit.graphics.shapes import Group, Image, Path, Text
from cardkit.template.faces import Faces


def test_values_that_python_counts_equal_print_differently(deck):
    deck.cards("id: a, name: A, value: 1", "id: b, name: A, value: 1.0", "id: c, name: A, value: 1.00")
    assert [card.text.split()[0] for card in deck.printed()] == ["1", "1.0", "1.00"]


def faces_of(deck, **options):
    """The front of each card, as shapes."""
    diagnostics = Diagnostics()
    opened = open_deck(deck.path, None, diagnostics)
    faces = Faces(opened, diagnostics, **options)
    fronts = [faces.front(card) for card in opened.cards.values()]
    assert not diagnostics.failed
    return fronts


def marks(shape, around=None):
    """Each path, text and image, with the layer that a click on it would lead to."""
    layer = shape.layer or around
    if isinstance(shape, Group):
        for inner in shape.shapes:
            yield from marks(inner, layer)
    else:
        yield shape, layer


@pytest.mark.parametrize("low_ink", [False, True])
def test_each_shape_knows_the_line_of_the_layer_that_drew_it(deck, low_ink):
    PIL.Image.new("RGB", (800, 800)).save(deck / "a.png")
    deck.cards("id: a, name: A").face(
        "{type: rectangle, fill: gold}",
        "{type: image, picture: a.png, box: [5, 5, 20, 20]}",
        "{type: icon, icon: circle, box: [5, 30, 9, 9]}",
        "{type: icon, icon: circle, box: [25, 30, 9, 9]}",
        "{type: text, text: '{icon:circle} {name}', box: [5, 50, 40, 9]}",
        "{type: wedge, fill: red, repeat: {over: 2, as: ring}}",
        "{type: component, name: dot, rotate: 9}",
        more="components:\n  dot:\n    - {type: ellipse, fill: red}\n",
    )
    [face] = faces_of(deck, low_ink=low_ink)
    found = list(marks(face.art))
    assert {layer.file.path.name for _, layer in found} == {"template.yaml"}
    assert [(type(shape), layer.line) for shape, layer in found] == [
        (Path, 4),
        (Image, 5),
        (Path, 6),
        (Path, 7),
        (Path, 8),
        (Text, 8),
        (Path, 9),
        (Path, 9),
        (Path, 13),
    ]


def test_every_mark_of_the_bundled_deck_leads_to_a_layer(deal):
    for face in faces_of(deal):
        for _, layer in marks(face.art):
            assert "type:" in layer.file.line(layer.line)


def test_cards_share_what_looks_the_same_and_layers_share_an_icon(deck):
    deck.cards("id: a, name: A", "id: b, name: B").face(
        "{type: rectangle, fill: gold}",
        "{type: icon, icon: circle, box: [5, 30, 9, 9]}",
        "{type: icon, icon: circle, box: [25, 30, 9, 9]}",
        "{type: text, text: '{name}', box: [5, 50, 40, 9]}",
    )
    first, second = ([shape for shape, _ in marks(face.art)] for face in faces_of(deck))
    assert [one is other for one, other in zip(first, second, strict=True)] == [True, True, True, False]
    assert first[1] is first[2]


def test_moving_a_layer_down_its_file_changes_no_card(deck):
    deck.cards("id: a, name: A").face("{type: text, text: '{name}', box: [5, 50, 40, 9]}").build()
    before = (deck.path.parent / "out/.last-build.json").read_bytes()
    deck.replace("faces:", "# A comment.\n\nfaces:", "template.yaml").build()
    assert (deck.path.parent / "out/.last-build.json").read_bytes() == before
