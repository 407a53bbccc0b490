"""What the templates draw on tokens, and on round and hexagonal cards."""

from pathlib import Path

import pytest
from PIL import Image, ImageChops

from cardkit.api.exporting import export
from cardkit.template.loading import merging

from support.commands import done
from support.decks import ROOT
from support.exports import BLUE, RED, WHITE, picture
from support.pdfs import read_pdf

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


def test_a_kinds_words_that_the_back_does_not_print_are_reported_and_stop_nothing(deck):
    deck.write(
        "format: 1\nbacks: {default: [{type: text, text: B, box: [10, 10, -10, -10]}]}", "template.yaml"
    )
    found = codes(with_pieces(deck, "size: 10 mm, back: {text: Spent}"))
    assert sorted(found) == [("back-size", "warning"), ("not-printed", "warning")]


def test_text_near_the_cut_is_reported_at_its_own_layer(deck):
    deck.cards("id: a, name: A", settings="shape: round").face(
        "{type: text, text: '{name}', box: [30, 30, 9, 9]}", "{type: text, text: B, box: [30, 1, 9, 9]}"
    )
    assert (deck.problem().code, deck.problem().line) == ("near-the-cut", 5)


@pytest.mark.parametrize("shape", ["round", "hexagon"])
def test_in_low_ink_no_second_line_surrounds_a_shaped_piece(deck, shape):
    deck.cards("id: a, name: A", settings=f"shape: {shape}").face(
        "{type: outline, fill: '#ff0000', bleed: true}", "{type: text, text: '{name}', box: [30, 30, 9, 9]}"
    )
    (page,) = deck.pages(low_ink=True)
    assert _height_of_red(page.image(), least=40) == 0


@pytest.mark.parametrize(
    "text", ["Draw.", "Draw two cards, and then give one of them to the player on your left."]
)
def test_fields_leave_a_round_cards_picture_more_than_a_strip(deck, text):
    Image.new("RGB", (900, 900), RED).save(deck / "farm.png")
    settings = "shape: round\nink: '#0000ff'\nfields: {cost: {}}"
    deck.cards(f"id: a, name: A, cost: 2, picture: farm.png, text: '{text}'", settings=settings)
    export(deck, to="png", out="out", dpi=254)
    assert _height_of_red(picture("faces/a.png"), least=250) > 100


def test_a_round_card_holds_three_rows_of_fields_under_a_line_of_text(deck):
    names = [f"resource{number}" for number in range(7)]
    fields = ", ".join(f"{name}: {{}}" for name in names)
    values = ", ".join(f"{name}: 2" for name in names)
    deck.cards(f"id: a, name: A, text: Draw., {values}", settings=f"shape: round\nfields: {{{fields}}}")
    assert deck.diagnostics() == []


def test_a_figure_does_not_blow_a_token_up_to_the_size_of_a_card(deck):
    deck.cards("id: a, name: A", settings="size: 10 mm\nink: '#0000ff'").face(
        "{type: rectangle, fill: '#ff0000'}", "{type: text, text: '{name}', box: [3, 3, 5, 5]}"
    )
    deck.write("<!-- format: 1 -->\n```wide-gallery cards.a\n```\n", "rules.md")
    done("build", deck, "--out", "out")
    page = read_pdf(Path("out/rules.pdf"))[0].image()
    assert 10 <= _height_of_red(page, least=250) * 297 / page.height <= 15.5


def test_the_version_lies_clear_of_the_draft_mark_on_a_hexagon(deck):
    deck.cards("id: a, name: A, ink: '#0000ff', picture: missing.png", settings="shape: hexagon\nversion: v2")
    export(deck, to="png", out="out", dpi=254, draft=True)
    face = picture("faces/a.png")
    # The stamp is 12 mm wide, and ends 1.1 mm above the foot of the circle that fits the card.
    stamp_top = (face.height + face.width) // 2 - 34
    above_the_stamp = face.crop((face.width // 2 - 50, stamp_top - 15, face.width // 2 + 50, stamp_top))
    assert _height_of_red(above_the_stamp, least=100) == 0


def _height_of_red(image, least):
    """Returns the height in pixels of all that has at least so much more red than blue."""
    red, _, blue = image.convert("RGB").split()
    box = ImageChops.subtract(red, blue).point(lambda level: 255 * (level >= least)).getbbox()
    return box[3] - box[1] if box else 0
