import pytest
from coloraide import Color
from hypothesis import given
from hypothesis import strategies as st

from cardkit.api import starting
from cardkit.deck.translation_checks import source_hash
from cardkit.graphics.inks import WHITE, Ink, contrasting, readable

NAME = "{type: text, text: '{name}', box: [5, 70, 40, 9]}"
ROW = "{type: rectangle, repeat: {over: 100, as: row}}"
RED = (255, 0, 0)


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


def test_values_that_python_counts_equal_print_differently(deck):
    deck.cards("id: a, name: A, value: 1", "id: b, name: A, value: 1.0", "id: c, name: A, value: 1.00")
    assert [card.text.split()[0] for card in deck.printed()] == ["1", "1.0", "1.00"]


def test_a_text_in_a_column_takes_more_than_its_share_only_when_it_needs_it(deck):
    layers = "[{type: rectangle, fill: '#f00'}, {type: text, text: '{text}'}]"
    deck.face(f"{{type: group, box: [5, 5, 50, 60], flow: column, layers: {layers}}}")
    short, long = deck.cards("id: a, name: A, text: word", f"id: b, name: B, text: {'word ' * 110}").printed()
    assert short.pixel(0.5, 0.38) == long.pixel(0.5, 0.1) == RED
    assert long.pixel(0.5, 0.38) != RED
    assert long.text.split() == ["word"] * 110


def test_a_condition_compares_the_source_of_a_translated_text(deck):
    deck.cards("id: a, name: Ice").face(
        "{type: text, text: 'Cold {name}', box: [5, 5, 50, 9], when: {field: name, is: ice}}"
    )
    entry = f"cards.a.name: {{text: Eis, source: '{source_hash('Ice')}'}}"
    deck.write(f"format: 1\nlanguage: de\ntexts:\n  {entry}\n", "translations/de.yaml")
    assert deck.printed(lang="de")[0].text == "Cold Eis"


def test_a_deck_can_change_one_part_of_its_template(deck):
    deck.cards("id: a, name: A, text: B, icon: star").write(
        "format: 1\npalette: {cream: '#f00'}", "template.yaml"
    )
    assert deck.printed()[0].pixel(0.1, 0.9) == RED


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


@pytest.mark.parametrize(("left", "codes"), [(1, ["near-the-cut"]), (3, ["near-the-cut"]), (3.2, [])])
def test_text_within_3_2_mm_of_the_cut_is_a_warning(deck, left, codes):
    deck.cards("id: a, name: A").face(f"{{type: text, text: '{{name}}', box: [{left}, 5, 20, 9]}}")
    assert [each.code for each in deck.diagnostics()] == codes


def test_a_field_that_no_layer_prints_is_a_warning(deck):
    problem = deck.cards("id: a, name: A, text: Lost").face(NAME).problem()
    assert (problem.code, problem.severity, problem.line) == ("not-printed", "warning", 4)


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


def test_the_deal_template_needs_its_ruleset(deck):
    assert "ruleset: deal" in deck.cards("id: a, name: A", settings="template: deal").problem().message


@given(st.tuples(*[st.floats(0, 1)] * 3))
def test_text_can_be_read_on_any_ink_and_in_it(parts):
    ink = Ink(*parts)
    assert Color("srgb", contrasting(ink)).contrast(Color("srgb", ink)) >= 4.49
    assert Color("srgb", readable(ink)).contrast(Color("srgb", WHITE)) >= 4.5


@pytest.mark.parametrize(
    ("entry", "meant"),
    [
        ("faces: {wether: []}", "weather"),
        ("palette: {creem: '#fff'}", "cream"),
        ("styles: {titel: {size: 9}}", "title"),
    ],
)
def test_an_entry_that_nothing_uses_is_a_warning(deck, entry, meant):
    deck.cards("id: a, name: A, kind: weather").write(f"format: 1\n{entry}", "template.yaml")
    assert deck.problem().hint == f'did you mean "{meant}"?'


@pytest.mark.parametrize("orientation", ["upright", "landscape"])
@pytest.mark.parametrize("size", ["poker", "bridge", "mini", "tarot", "50 x 50", "41 x 63", "100 x 150"])
def test_the_starter_deck_prints_in_any_size(deck, size, orientation):
    starting.new(deck)
    assert (
        deck.replace("size: poker", f"size: {size}").replace("n: upright", f"n: {orientation}").diagnostics()
        == []
    )
