"""Opacity, gradients, shadows, outlines and clips, as they are read back from the PDF."""

import shutil
import subprocess
import sys

import PIL.Image
import PIL.ImageDraw
import pytest
from PIL import ImageChops, ImageStat

from cardkit.template import looking_ahead

from support.painted import BLACK, DPI, WHITE, ink_at, inks_in, is_near, print_cards, share_of

RED = (255, 0, 0)
BLUE = (0, 0, 255)
GREY = (128, 128, 128)
SQUARE = "box: [10, 10, 40, 40]"
RED_TO_BLUE = "['#f00', '#00f']"
TITLE = "type: text, text: '{name}', size: 50, bold: true, box: [6, 10, 52, 24]"


def write_cut_out(path):
    """A green disc on a clear square."""
    picture = PIL.Image.new("RGBA", (400, 400))
    PIL.ImageDraw.Draw(picture).ellipse((100, 100, 300, 300), fill=(0, 255, 0, 255))
    picture.save(path)


@pytest.mark.parametrize("opacity", ["0.5", ".5", "50%", "'0,5'"])
def test_half_opaque_black_is_grey(deck, opacity):
    [card] = print_cards(deck, f"{{type: rectangle, fill: '#000', {SQUARE}, opacity: {opacity}}}")
    assert is_near(ink_at(card, 30, 30), GREY)


def test_a_group_fades_as_a_whole(deck):
    [card] = print_cards(
        deck,
        f"{{type: group, opacity: 50%, {SQUARE}, layers: [{{type: rectangle, fill: '#f00'}}, "
        "{type: rectangle, fill: '#00f', box: [20, 0, rest, rest]}]}",
    )
    assert is_near(ink_at(card, 20, 30), (255, 128, 128))
    assert is_near(ink_at(card, 40, 30), (128, 128, 255))


def test_pictures_and_text_fade(deck):
    PIL.Image.new("RGB", (400, 400)).save(deck / "black.png")
    [card] = print_cards(
        deck,
        f"{{{TITLE}, opacity: 50%}}",
        "{type: image, picture: black.png, box: [10, 50, 20, 20], opacity: 50%}",
    )
    assert is_near(ink_at(card, 20, 60), GREY)
    assert is_near(min(inks_in(card, 6, 10, 30, 34)), GREY)
    assert card.text == "A"


@pytest.mark.parametrize(
    ("angle", "start", "end"),
    [
        ("", (30, 10.4), (30, 49.6)),
        (", angle: 0", (30, 49.6), (30, 10.4)),
        (", angle: 90", (10.4, 30), (49.6, 30)),
        (", angle: -45", (49.6, 49.6), (10.4, 10.4)),
    ],
)
def test_a_linear_gradient_runs_across_its_box_towards_its_angle(deck, angle, start, end):
    [card] = print_cards(deck, f"{{type: rectangle, {SQUARE}, fill: {{linear: {RED_TO_BLUE}{angle}}}}}")
    assert is_near(ink_at(card, *start), RED)
    assert is_near(ink_at(card, 30, 30), (128, 0, 128))
    assert is_near(ink_at(card, *end), BLUE)


def test_a_radial_gradient_runs_from_its_centre_to_its_radius(deck):
    gradient = f"{{radial: {RED_TO_BLUE}, centre: [25%, 10], radius: 20}}"
    [card] = print_cards(deck, f"{{type: rectangle, {SQUARE}, fill: {gradient}}}")
    assert is_near(ink_at(card, 20, 20), RED)
    assert is_near(ink_at(card, 30, 20), (128, 0, 128))
    assert ink_at(card, 48, 48) == BLUE


def test_stops_lie_where_they_say_and_the_others_evenly_between(deck):
    stops = "[{ink: '#f00', at: 25%}, '#0f0', {ink: '#00f', at: 75%}, {ink: '#000', at: 75%}]"
    [card] = print_cards(deck, f"{{type: rectangle, {SQUARE}, fill: {{linear: {stops}}}}}")
    for y, ink in ((12, RED), (19.5, RED), (30, (0, 255, 0)), (39.5, BLUE), (41, BLACK), (49, BLACK)):
        assert is_near(ink_at(card, 30, y), ink, 25), y


def test_a_fade_to_clear_keeps_its_ink_and_ends_in_nothing(deck):
    [card] = print_cards(
        deck,
        f"{{type: rectangle, {SQUARE}, fill: '#00f'}}",
        f"{{type: rectangle, {SQUARE}, fill: {{radial: ['#f00', clear]}}}}",
    )
    assert is_near(ink_at(card, 40, 30), (128, 0, 128))
    assert ink_at(card, 11, 11) == BLUE


def test_each_card_gets_its_own_inks_in_gradients_shadows_and_outlines(deck):
    first, second = print_cards(
        deck,
        "{type: rectangle, box: [10, 40, 9, 9], fill: {linear: ['{ink|tint 0}', '{ink}']}}",
        "{type: rectangle, box: [10, 60, 9, 9], fill: white, "
        "shadow: {ink: '{ink}', offset: [10, 0], blur: 0, opacity: 1}}",
        "{type: icon, icon: square, ink: white, box: [40, 60, 9, 9], outline: {ink: '{ink}', width: 4}}",
        cards=("name: A, ink: '#f00'", "name: A, ink: '#00f'"),
    )
    for point in ((14, 44), (24, 64), (39, 64)):
        assert (ink_at(first, *point), ink_at(second, *point)) == (RED, BLUE)


def test_strokes_text_and_icons_take_gradients(deck):
    gradient = f"{{linear: {RED_TO_BLUE}, angle: 90}}"
    [card] = print_cards(
        deck,
        f"{{{TITLE}, ink: {gradient}}}",
        f"{{type: rectangle, box: [10, 40, 40, 10], stroke: {gradient}, line: 2}}",
        f"{{type: icon, icon: square, box: [10, 55, 25, 25], ink: {gradient}}}",
        cards=("name: HHH",),
    )
    assert card.text == "HHH"
    assert is_near(ink_at(card, 10, 45), RED)
    assert is_near(ink_at(card, 50, 45), BLUE)
    assert ink_at(card, 30, 45) == WHITE
    for area in ((6, 10, 58, 34), (10, 55, 35, 80)):
        inks = inks_in(card, *area)
        assert share_of(inks, RED) > 0.005 and share_of(inks, BLUE) > 0.005


def test_a_gradient_that_bleeds_is_measured_on_the_cut_card(deck):
    [card] = print_cards(deck, f"{{type: rectangle, bleed: true, fill: {{linear: {RED_TO_BLUE}}}}}")
    assert is_near(ink_at(card, 30, -2), RED, 1)
    assert is_near(ink_at(card, 30, 0.3), RED, 3)


def test_a_hard_shadow_is_moved_and_a_soft_one_fades(deck):
    [card] = print_cards(
        deck,
        "{type: rectangle, box: [10, 10, 20, 20], fill: '#f00', "
        "shadow: {offset: [4, 6], blur: 0, opacity: 50%}}",
        "{type: rectangle, box: [10, 50, 20, 20], fill: '#f00', "
        "shadow: {offset: [8, 0], blur: 3, opacity: 1}}",
    )
    assert ink_at(card, 20, 20) == RED
    assert is_near(ink_at(card, 33.5, 35.5), GREY)
    assert ink_at(card, 34.5, 30) == ink_at(card, 32, 15) == WHITE
    assert is_near(ink_at(card, 33, 60), BLACK)
    assert is_near(ink_at(card, 38, 60), GREY, 16)
    assert is_near(ink_at(card, 43, 60), WHITE)


@pytest.mark.parametrize("blur", [0, 1])
def test_a_cut_out_picture_casts_the_shadow_of_what_it_shows(deck, blur):
    write_cut_out(deck / "disc.png")
    shadow = f"{{offset: [0, 30], blur: {blur}, opacity: 1}}"
    [card] = print_cards(deck, f"{{type: image, picture: disc.png, box: [10, 10, 30, 30], shadow: {shadow}}}")
    assert is_near(ink_at(card, 25, 55), BLACK)
    assert ink_at(card, 13, 43) == WHITE


@pytest.mark.parametrize(
    "effect", ["outline: red", "shadow: true", "shadow: {blur: 0}", "ink: {linear: [red, night]}"]
)
def test_painted_text_is_found_once(deck, effect):
    [card] = print_cards(deck, f"{{{TITLE}, {effect}}}", cards=("name: Waffle",))
    assert card.text == "Waffle"


def test_an_outline_lies_outside_the_letters_even_where_they_touch(deck):
    title = f"{TITLE}, ink: '#00f', tracking: -0.1"
    [plain] = print_cards(deck, f"{{{title}}}", cards=("name: AVAV",))
    letters = inks_in(plain, 4, 8, 60, 36)
    [card] = print_cards(deck, f"{{{title}, outline: {{ink: '#f00', width: 1}}}}", cards=("name: AVAV",))
    outlined = inks_in(card, 4, 8, 60, 36)
    assert {after for before, after in zip(letters, outlined, strict=True) if before == BLUE} == {BLUE}
    assert share_of(outlined, RED) > 0.05


def test_a_layer_can_turn_off_the_effect_of_its_style(deck):
    [card] = print_cards(
        deck,
        f"{{{TITLE}, style: loud}}",
        "{type: text, text: '{name}', size: 50, box: [6, 50, 52, 24], style: loud, outline: false}",
        more="styles:\n  loud: {outline: '#f00'}\n",
    )
    assert RED in inks_in(card, 4, 8, 60, 36)
    assert RED not in inks_in(card, 4, 48, 60, 76)


@pytest.mark.parametrize(
    "layer", ["type: group, layers: [{type: rectangle, fill: '#000'}]", "type: image, picture: black.png"]
)
def test_a_clip_keeps_what_lies_inside_any_path(deck, layer):
    PIL.Image.new("RGB", (600, 600)).save(deck / "black.png")
    [card] = print_cards(deck, f"{{{layer}, {SQUARE}, clip: {{path: 'M0 0H2L0 2Z', view: [2, 2]}}}}")
    assert (ink_at(card, 28, 28), ink_at(card, 32, 32)) == (BLACK, WHITE)


EVERY_EFFECT = (
    "{type: rectangle, bleed: true, fill: {radial: [white, gold], centre: [30%, 30%]}}",
    "{type: rectangle, box: [0, 50, rest, rest], fill: {linear: [clear, night], angle: 160}}",
    "{type: ellipse, box: [8, 36, 30, 20], stroke: {linear: [red, clear, night]}, line: 3, rotate: 20}",
    f"{{{TITLE}, ink: {{linear: [white, gold]}}, outline: night, shadow: true}}",
    "{type: icon, icon: star, box: [40, 40, 16, 16], ink: red, opacity: 60%, shadow: {blur: 0}}",
)


def difference(one, other):
    small = (one.width // 4, one.height // 4)
    return max(ImageStat.Stat(ImageChops.difference(one.resize(small), other.resize(small))).mean)


@pytest.mark.skipif(shutil.which("pdftoppm") is None, reason="needs poppler")
def test_a_second_reader_shows_the_same(deck, tmp_path):
    print_cards(deck, *EVERY_EFFECT, cards=("name: A", "name: B"))
    [page] = deck.pages()
    pdf = deck.path.parent / "out" / "cards.pdf"
    subprocess.run(["pdftoppm", "-r", str(DPI), "-png", "-singlefile", pdf, tmp_path / "page"], check=True)
    top = (0, 0, 700, 520)
    with PIL.Image.open(tmp_path / "page.png") as by_poppler:
        assert difference(by_poppler.convert("RGB").crop(top), page.image(DPI).crop(top)) < 2


def test_effects_are_the_same_on_shared_cards_and_on_a_turned_back(deck):
    back = "backs:\n  default:\n" + "".join(f"    - {layer}\n" for layer in EVERY_EFFECT)
    deck.cards("id: a, name: A, copies: 2").face(*EVERY_EFFECT, more=back.replace("{name}", "A"))
    fronts, backs = deck.pages(backs="duplex", flip="short")
    first, second = (card.image(DPI) for card in fronts.cards)
    assert difference(first, second) < 3
    assert difference(first, backs.cards[0].image(DPI).rotate(180)) < 3


def test_an_svg_icon_of_one_colour_takes_a_gradient_also_when_pictures_are_ordered_ahead(deck, monkeypatch):
    monkeypatch.setattr(looking_ahead, "_PATIENCE", -1)
    monkeypatch.setattr("joblib.cpu_count", lambda: 2)
    deck.write(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H1Z"/></svg>',
        "icons/tile.svg",
    )
    [card] = print_cards(
        deck,
        f"{{type: icon, icon: tile, {SQUARE}, ink: {{linear: {RED_TO_BLUE}}}}}",
        "{type: text, text: '{name}', box: [10, 60, 20, 9]}",
    )
    assert is_near(ink_at(card, 30, 10.4), RED)
    assert is_near(ink_at(card, 30, 49.6), BLUE)


def test_equal_decks_give_equal_bytes(deck):
    deck.cards("id: a, name: A", "id: b, name: AB").face(*EVERY_EFFECT)
    assert deck.build().files[0].read_bytes() == deck.build().files[0].read_bytes()


def test_a_deck_with_plain_inks_loads_nothing_for_effects(deck):
    deck.cards("id: a, name: A").face("{type: text, text: '{name}', ink: white, box: [5, 5, 40, 9]}")
    program = (
        "import sys, cardkit; built = cardkit.build(sys.argv[1], out=sys.argv[2]); "
        "parts = ('graphics.effects', 'layer_effects', 'contrast_check', 'resvg'); "
        "print(list(built.diagnostics), [name for name in sys.modules for part in parts if part in name])"
    )
    command = [sys.executable, "-c", program, deck.path, deck.path.parent / "out"]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip() == "[] []"
