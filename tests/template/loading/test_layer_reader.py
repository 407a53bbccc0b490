import pytest

NAME = "{type: text, text: '{name}', box: [5, 70, 40, 9]}"


@pytest.mark.parametrize(
    ("layer", "cause"),
    [
        ("{type: text, text: '{nmae}'}", 'field "nmae"'),
        ("{type: rectangle, when: {has: pictrue}}", 'field "pictrue"'),
        ("{type: text, text: '{text}'}", 'no "text"'),
        ("{type: rectangel}", "cannot be"),
        ("{type: rectangle, size: 9}", "unknown key"),
        ("{type: rectangle, fill: glod}", "not an ink"),
        ("{type: rectangle, fill: gold|tint x}", "whole number"),
        ("{type: rectangle, box: [1, 2, 3, wide]}", "not a length"),
        ("{type: rectangle, box: [70, 0, rest, rest]}", "no room"),
        ("{type: path, path: M0 0 L}", "SVG path"),
        ("{type: component, name: nothing}", "no component"),
        ("{type: text, text: x, style: nothing}", "no style"),
        ("{type: text, text: x, box: [100, 5, 30, 10]}", "past the edge"),
        ("{type: rectangle, when: {field: kind, is: wether}}", 'no kind "wether"'),
        ("{type: card, card: '{cards.a}'}", "rulebook figure"),
    ],
)
def test_a_mistake_in_a_template_is_named_on_its_line(deck, layer, cause):
    problem = deck.cards("id: a, name: A").face(layer).problem()
    assert problem.file.endswith("template.yaml")
    assert problem.line == 4
    assert cause in problem.message


def chain(deck, depth, last):
    links = "".join(
        f"  c{number}: [{{type: component, name: c{number + 1}}}]\n" for number in range(1, depth)
    )
    return deck.cards("id: a, name: A").face(
        "{type: component, name: c1}", more=f"components:\n{links}  c{depth}: [{last}]\n"
    )


def test_components_go_10_deep_with_no_cycle(deck):
    assert chain(deck, 10, NAME).diagnostics() == []
    assert "limit of 10" in chain(deck, 11, NAME).problem().message
    assert "c1 > c2 > c1" in chain(deck, 2, "{type: component, name: c1}").problem().message
