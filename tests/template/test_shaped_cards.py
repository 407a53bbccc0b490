"""What the templates draw on tokens, and on round and hexagonal cards."""

import pytest
from PIL import Image

from cardkit.api.exporting import export
from cardkit.template.loading import merging

from support.commands import done
from support.decks import ROOT
from support.exports import BLUE, RED, WHITE, picture

TOKENS = [
    "id: a, name: Gold",
    "id: b, name: Five, value: 5",
    "id: c, name: Victory point, icon: star",
    "id: d, name: Farm, picture: farm.png",
    "id: e, name: Experience",
]
LONG_TITLE = "title: The Extraordinarily Long Voyages of the Harbour Traders\n"


def codes(deck):
    return [(each.code, each.severity) for each in deck.diagnostics()]


def with_pieces(deck, piece, settings=""):
    kinds = f"kinds: {{card: {{}}, piece: {{{piece}}}}}"
    return deck.cards(
        "id: a, name: Ship, kind: card", "id: b, name: Gold, kind: piece", settings=settings + kinds
    )


@pytest.mark.parametrize("shape", ["rectangle", "round", "hexagon"])
def test_tokens_of_every_size_print_on_both_sides(deck, shape):
    Image.new("RGB", (400, 400), RED).save(deck / "farm.png")
    sizes = ["10 mm", "15 mm", "20 mm", "30 mm", "63.5 mm"]
    kinds = ", ".join(f"k{number}: {{size: {size}}}" for number, size in enumerate(sizes))
    cards = [
        f"{card.replace(',', f'{number},', 1)}, kind: k{number}" for card in TOKENS for number in range(5)
    ]
    deck.cards(*cards, settings=f"title: Harbour Traders\nversion: v2\nshape: {shape}\nkinds: {{{kinds}}}")
    assert deck.diagnostics() == []


@pytest.mark.parametrize(("size", "words"), [("10 mm", "5"), ("20 mm", "5 Five"), ("20 x 20 mm", "5 Five")])
def test_a_small_token_shows_its_number_and_a_larger_one_its_name_too(deck, size, words):
    (page,) = deck.cards("id: a, name: Five, value: 5", settings=f"size: {size}").pages()
    assert page.text.startswith(f"{words} deck")


def test_a_name_that_a_token_has_no_room_for_is_an_error(deck):
    problem = deck.cards(
        "id: a, name: Extraordinarily long voyage", settings="size: 10 mm\nshape: round"
    ).problem()
    assert (problem.code, problem.severity, problem.line) == ("text-fit", "error", 6)


@pytest.mark.parametrize("piece", ["size: 10 mm, shape: round", "size: 20 x 20 mm"])
def test_a_title_that_does_not_fit_is_left_off_a_tokens_back(deck, piece):
    assert codes(with_pieces(deck, piece, LONG_TITLE)) == []


@pytest.mark.parametrize("back", ["{text: Extraordinarily long words}", "{face: a}"])
def test_the_decks_back_gives_way_on_a_token_but_the_kinds_own_is_an_error(deck, back):
    assert codes(with_pieces(deck, "size: 10 mm", f"back: {back}\n")) == [("back-size", "warning")]
    assert [severity for _, severity in codes(with_pieces(deck, f"size: 10 mm, back: {back}"))] == ["error"]


def test_a_back_that_the_deck_designed_for_its_cards_gives_way_too(deck):
    deck.write(
        "format: 1\nbacks: {default: [{type: text, text: B, box: [10, 10, -10, -10]}]}", "template.yaml"
    )
    assert codes(with_pieces(deck, "size: 10 mm")) == [("back-size", "warning")]


def test_the_version_leaves_the_middle_of_a_finished_token_clear(deck):
    Image.new("RGB", (400, 400), RED).save(deck / "red.png")
    settings = "template: finished\nsize: 10 mm\nshape: round\nversion: v2"
    export(deck.cards("id: a, name: A, picture: red.png", settings=settings), to="png", out="out", dpi=254)
    face = picture("faces/a.png")
    assert face.getpixel((50, 60))[:3] == RED
    assert face.getpixel((39, 89))[:3] == WHITE


def test_a_long_version_is_left_off_a_token(deck):
    assert codes(with_pieces(deck, "size: 10 mm", "version: playtest-12\n")) == [("not-printed", "warning")]


@pytest.mark.parametrize(
    "layer",
    [
        '{type: outline, inset: 5, fill: "#ff0000", when: {field: face.shape, is: round}}',
        '{type: group, clip: outline, inset: 5, layers: [{type: rectangle, fill: "#ff0000"}]}',
        "{type: image, picture: red.png, clip: outline, inset: 5}",
    ],
)
def test_a_template_draws_and_clips_to_the_cards_outline(deck, layer):
    Image.new("RGB", (400, 400), RED).save(deck / "red.png")
    deck.cards("id: a, name: A", settings="size: 40 mm\nshape: round\nback: none")
    deck.face('{type: outline, fill: "#0000ff", when: {field: face.across, is: 40}}', layer)
    export(deck, to="png", out="out", dpi=254)
    face = picture("faces/a.png")
    points = [(45, 200), (55, 200), (90, 90), (98, 98)]
    assert [face.getpixel(point)[:3] for point in points] == [BLUE, RED, BLUE, RED]


def test_a_field_called_shape_is_still_the_decks_own(deck):
    deck.cards("id: a, name: A, shape: oval", settings="shape: round\nfields: {shape: {label: Form}}")
    assert "Form oval" in deck.pages()[0].text


def test_the_deal_design_refuses_a_round_card_once(deck):
    deck.as_deal().replace("ruleset: deal", "ruleset: deal\nshape: round")
    assert (deck.problem().code, deck.problem().line) == ("shape", deck.line_of("shape: round"))


@pytest.mark.parametrize("setting", ["size: 9 mm", "corner_radius: much", "corner_radius: -1", "shape: oval"])
def test_an_impossible_size_or_shape_is_an_error_on_its_line(deck, setting):
    problem = deck.cards("id: a, name: A", settings=setting).problem()
    assert (problem.severity, problem.line) == ("error", 3)


def test_a_deck_of_plain_cards_reads_no_design_for_other_shapes(deck, monkeypatch):
    read = []
    read_bundled = merging._read_bundled
    monkeypatch.setattr(merging, "_read_bundled", lambda path: read.append(path.name) or read_bundled(path))
    deck.cards("id: a, name: A").build()
    assert "template.yaml" in read
    assert not {"tokens.yaml", "round-cards.yaml", "round-corners.yaml"}.intersection(read)


def test_the_manuals_example_prints_with_no_warning(deck):
    manual = (ROOT / "docs" / "shapes.md").read_text(encoding="utf-8")
    deck.write(manual.split("```yaml\n")[1].split("```")[0])
    assert deck.diagnostics() == []


def test_diff_reports_a_new_shape(deck, tmp_path):
    with_pieces(deck, "size: 20 mm")
    other = with_pieces(type(deck)(tmp_path / "other"), "size: 20 mm, shape: round", "corner_radius: 3\n")
    report = str(done("diff", deck, other))
    assert "shape" in report
    assert "corner_radius" in report
