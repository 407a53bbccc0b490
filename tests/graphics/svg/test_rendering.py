"""An SVG prints wherever a picture goes, however its editor saved it."""

import gzip
import io
import shutil

import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from support.commands import run
from support.decks import FONTS
from support.svgs import (
    BLACK,
    BLUE,
    GREEN,
    NAMESPACES,
    RED,
    RED_SQUARE,
    WHITE,
    data,
    framed,
    image,
    middle,
    png,
    printed_at,
    showing,
    svg,
    with_icon,
)

STRIPES = "".join(
    f'<rect x="{100 * index}" width="100" height="100" fill="{ink}"/>'
    for index, ink in enumerate(["#f00", "#0f0", "#00f"])
)
ILLUSTRATOR = """<?xml version="1.0" encoding="iso-8859-1"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
<!ENTITY ns_svg "http://www.w3.org/2000/svg"><!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">
<!ENTITY st0 "fill:#FF0000;">]>
<svg xmlns="&ns_svg;" xmlns:i="&ns_ai;" x="5px" y="5px" viewBox="0 0 100 100" xml:space="preserve"><switch>
<foreignObject requiredExtensions="&ns_ai;" width="1" height="1"><i:pgfRef/></foreignObject>
<g id="Ilustración" i:extraneous="self"><rect style="&st0;" width="100" height="100"/></g></switch></svg>"""
RED_FILES = {
    "millimetres": svg(RED_SQUARE, 'width="40mm" height="40mm" viewBox="0 0 100 100"'),
    "points and no viewBox": svg(RED_SQUARE, 'width="60pt" height="60pt"'),
    "percentages": svg('<rect width="100%" height="100%" fill="red"/>', 'width="100%" viewBox="0 0 9 9"'),
    "no size": svg('<path d="M0 0h900v900H0z" fill="red"/>', ""),
    "no namespace": f'<svg viewBox="0 0 100 100">{RED_SQUARE}</svg>',
    "Illustrator": ILLUSTRATOR.encode("latin-1"),
    "classes": svg('<style>g>.a{fill:red}.a{fill:blue}</style><g><circle class="a" r="200"/></g>'),
    "variables": svg('<style>:root{--a:red}</style><circle r="200" fill="var(--a, blue)"/>'),
    "Figma's wide colours": svg('<circle r="200" style="fill:red;fill:color(display-p3 1 0 0)"/>'),
    "clones": svg(
        '<symbol id="a"><circle r="200" fill="currentColor"/></symbol><use href="#a" color="red"/>'
    ),
    "an embedded picture": svg(image(data(png(RED)), "xlink:href")),
    "an embedded SVG": svg(image(data(svg(RED_SQUARE).encode(), "image/svg+xml"))),
    "a lost photo in a hidden layer": svg(f'<g style="display:none">{image("../a.jpg")}</g>{RED_SQUARE}'),
    "a lost photo in Illustrator's hidden layer": svg(
        f'<style>.st0{{display:none;}}</style><g class="st0">{image("a.jpg")}</g>{RED_SQUARE}'
    ),
    "light and dark looks": svg(
        "<style>@media (prefers-color-scheme: light){circle{fill:red}}"
        '@media (prefers-color-scheme: dark){circle{fill:blue}}</style><circle r="200"/>'
    ),
    "layers of rules": svg('<style>@layer base{@media screen{circle{fill:red}}}</style><circle r="200"/>'),
    "a comment that is never closed": svg('<circle r="200" style="fill:red;/* a;fill:blue"/>'),
    "a filter that was deleted": svg('<circle r="200" fill="red" filter="url(#gone)"/>'),
    "draw.io's notice for other programs": svg(
        f'{RED_SQUARE}<switch><g requiredFeatures="http://www.w3.org/TR/SVG11/feature#Extensibility"/>'
        '<circle r="200" fill="blue"/></switch>'
    ),
    "two gradients of one id": svg(
        '<linearGradient id="a"><stop stop-color="red"/></linearGradient>'
        '<linearGradient id="a"><stop stop-color="blue"/></linearGradient><circle r="200" fill="url(#a)"/>'
    ),
    "UTF-16": svg(RED_SQUARE).encode("utf-16"),
    "a byte-order mark": svg(RED_SQUARE).encode("utf-8-sig"),
    "compressed": gzip.compress(svg(RED_SQUARE).encode()),
}


def near(ink):
    return pytest.approx(ink, abs=12)


@pytest.mark.parametrize("trait", RED_FILES)
def test_an_svg_is_read_as_editors_save_it(deck, trait):
    picture = framed(deck, RED_FILES[trait])
    assert (middle(picture), picture.warnings) == (near(RED), ())


@pytest.mark.parametrize("name", ["A.SVG", "a.svgz"])
def test_an_svg_may_have_either_ending_in_any_case(deck, name):
    assert middle(framed(deck, RED_FILES["compressed"], name)) == RED


@pytest.mark.parametrize(
    ("framing", "inks"),
    [
        ("focus: [0, 50]", [RED, RED, RED]),
        ("zoom: 3, focus: [100, 0]", [BLUE, BLUE, BLUE]),
        ("fit: whole", [WHITE, RED, BLUE]),
    ],
)
def test_an_svg_is_framed_like_a_photo_and_is_never_called_blurred(deck, framing, inks):
    content = svg(STRIPES, 'width="3" height="1" viewBox="0 0 300 100"')
    showing(deck, content, picture=f"{{file: a.svg, {framing}}}")
    assert printed_at(deck, (50, 10), (10, 50), (90, 50)) == inks
    assert deck.diagnostics() == []


def test_flat_colours_get_twice_the_pixels_of_shading_and_a_small_drawing_more(deck):
    shaded = '<linearGradient id="g"><stop/></linearGradient><circle r="50" fill="url(#g)"/>'
    assert framed(deck, svg(shaded), side=50.8).bitmap.decoded().size == (600, 600)
    assert framed(deck, svg(RED_SQUARE), side=50.8).bitmap.decoded().size == (1200, 1200)
    assert framed(deck, svg(shaded), side=3).bitmap.decoded().size == (300, 300)


def test_an_svg_is_a_back_and_a_picture_in_the_rulebook(deck):
    deck.write(svg(RED_SQUARE), "a.svg").write("# Rules\n\n![The board](a.svg)\n", "rules.md")
    deck.cards("id: a, name: A", settings="back: a.svg")
    built = deck.build(backs="duplex")
    assert built.diagnostics == ()
    for page in (deck.pages(backs="duplex")[1], deck.pages(file=1)[0]):
        assert dict(map(reversed, page.image(30).getcolors(100_000)))[RED] > 3000


def test_an_svg_is_drawn_at_an_exports_resolution(deck):
    assert framed(deck, svg(RED_SQUARE), side=25.4, dpi=1200).bitmap.decoded().size == (1200, 1200)


def test_a_photo_within_an_svg_is_turned_upright(deck):
    photo, exif, stream = Image.new("RGB", (200, 200), BLUE), Image.Exif(), io.BytesIO()
    photo.paste(RED, (0, 0, 100, 100))
    exif[0x0112] = 3  # upside down
    photo.save(stream, "JPEG", exif=exif)
    showing(deck, svg(image(data(stream.getvalue(), "image/jpeg"))))
    assert printed_at(deck, (20, 20), (80, 80)) == [near(BLUE), near(RED)]


def test_a_card_has_changed_when_the_picture_that_its_svg_links_to_has(deck):
    showing(deck.write(png(RED), "photos/a b.png"), svg(image("../photos/a%20b.png")), "art/a.svg")
    assert printed_at(deck, (50, 50)) == [near(RED)]
    assert deck.build(changed=True).total == 0
    deck.write(png(BLUE), "photos/a b.png")
    assert printed_at(deck, (50, 50), changed=True) == [near(BLUE)]


def test_equal_svgs_in_two_folders_show_the_pictures_beside_each(deck):
    for folder, ink in (("one", RED), ("two", BLUE)):
        showing(deck.write(png(ink), f"{folder}/a.png"), svg(image("a.png")), f"{folder}/a.svg")
    deck.cards("id: a, name: A, picture: one/a.svg", "id: b, name: B, picture: two/a.svg")
    assert [card.pixel(0.15, 0.1) for card in deck.printed()] == [near(RED), near(BLUE)]


def test_text_in_a_font_that_the_deck_lacks_prints_in_its_own_with_a_warning(deck):
    showing(deck, svg('<text x="50" y="90" text-anchor="middle" font="x" font-size="120">I</text>'))
    assert deck.diagnostics() == []
    deck.replace('font="x"', 'font-family="DejaVu Sans, serif"', "a.svg")  # which this computer may have
    problem = deck.problem()
    assert (problem.code, problem.severity) == ("svg-font", "warning")
    assert '"DejaVu Sans"' in problem.message and "Fira Sans" in problem.message
    assert printed_at(deck, (50, 50), (20, 50)) == [BLACK, WHITE]


def test_text_names_a_face_as_illustrator_does_and_takes_symbols_from_another_font(deck):
    def pixels(font):
        showing(deck, svg(f'<text y="60" font-size="40" {font}>I ♠ I</text>'))
        assert deck.diagnostics() == []
        return deck.pages()[0].image().tobytes()

    assert pixels('font-family="FiraSans-Bold"') == pixels('font-weight="bold"') != pixels("")


def test_text_in_a_script_of_the_extra_says_how_to_install_it(deck, monkeypatch):
    monkeypatch.setattr("cardkit.text.fonts_extra.is_installed", lambda: False)
    problem = showing(deck, svg('<text y="50">日本</text>')).problem()
    assert (problem.code, problem.severity) == ("missing-fonts", "error") and "cardkit[fonts]" in problem.hint


def test_text_is_set_in_the_font_of_that_name_in_the_decks_folder(deck):
    with TTFont(shutil.copy(FONTS / "FiraSans-Bold.ttf", deck / "fonts/mine.ttf"), lazy=False) as font:
        for record in font["name"].names:
            record.string = "Mine"
        font.save(deck / "fonts/mine.ttf")
    showing(deck, svg('<style>text{font:120px Mine}</style><text x="32" y="90">I</text>'))
    assert (deck.diagnostics(), printed_at(deck, (50, 50))) == ([], [BLACK])


@pytest.mark.parametrize(
    ("body", "severity", "named"),
    [
        ("<flowRoot><flowRegion/><flowPara>Draw two</flowPara></flowRoot>", "warning", '"Draw two"'),
        (
            '<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">a</p></foreignObject>',
            "warning",
            "foreign",
        ),
        ('<meshgradient id="m"/><circle r="9" fill="url(#m)"/>', "warning", "meshgradient"),
        ('<circle cx="500" r="9"/>', "warning", "draws nothing"),
        ('<use href="other.svg#sun"/>', "warning", "other.svg#sun"),
        ('<circle r="9" fill="no-such-colour"/>', "warning", "no-such-colour"),
        ('<text y="50">\U00013000</text>', "error", "\U00013000"),
        ('<text y="50">Well done 👍🏽 ñ</text>', "error", "mixes scripts"),
        (image("gone.png"), "error", "gone.png"),
        (image(data(png(RED)[:45])), "error", "damaged"),
        ("<g>\n\n</a>", "error", "line 3"),
    ],
    ids=lambda value: value[:14],
)
def test_what_cannot_be_drawn_is_named(deck, body, severity, named):
    problem = showing(deck, svg(body)).problem()
    assert (problem.severity, problem.line) == (severity, 4)
    assert named in problem.message and '"a.svg"' in problem.message


DOT = '<circle cx="50" cy="50" r="30" {}/>'


@pytest.mark.parametrize(
    "body",
    [
        DOT.format(""),
        DOT.format('fill="currentColor"'),
        DOT.format('style="fill:#fff"'),
        '<path d="M20 50h60" stroke="#c03" stroke-width="30"/>',
        '<path d="M0 0h100v100H0z"/>' + DOT.format('fill="#fff"'),
        '<path d="M0 0h100v100H0z" fill="#fff"/>' + DOT.format(""),
    ],
    ids=["black", "currentColor", "white", "a stroke", "white on black", "black on white"],
)
def test_an_icon_of_one_colour_takes_the_ink(deck, body):
    assert printed_at(with_icon(deck, svg(body)), (50, 50), (8, 8)) == [BLUE, GREEN]


def test_an_icon_of_several_colours_keeps_them_and_its_current_colour_is_the_ink(deck):
    body = DOT.format('fill="red"') + '<rect width="20" height="20" fill="currentColor"/>'
    assert printed_at(with_icon(deck, svg(body)), (50, 50), (8, 8), (90, 90)) == [RED, BLUE, GREEN]


def test_a_large_icon_is_an_outline_in_low_ink(deck):
    [card] = with_icon(deck, svg(DOT.format(""))).printed(low_ink=True)
    assert card.pixel(0.15, 0.11) == WHITE
    rim = [card.page.pixel(card.left + 3.8 + step / 20, card.top + 10, dpi=400) for step in range(12)]
    assert near(BLUE) in rim


def test_an_icon_within_a_text_takes_the_ink_of_such_icons(deck):
    deck.write(f'<svg {NAMESPACES} viewBox="0 0 9 9"><path d="M0 0h9v9H0z"/></svg>', "icons/mark.svg")
    style = "styles:\n  big: {size: 60, accent: '#0000ff'}\n"
    deck.face("{type: text, text: 'A {icon:mark}', style: big, box: [5, 5, 53, 40]}", more=style)
    [page] = deck.cards("id: a, name: A").pages()
    assert dict(map(reversed, page.image().getcolors(100_000)))[BLUE] > 1000


def test_an_icon_in_another_ink_is_a_change(deck):
    with_icon(deck, svg(DOT.format(""))).build()
    assert with_icon(deck, svg(DOT.format("")), ink="#ff0000").build(changed=True).total == 1


def test_a_comparison_of_decks_sees_a_linked_picture(deck, tmp_path):
    showing(deck.write(png(RED), "a.png"), svg(image("a.png")))
    shutil.copytree(deck, tmp_path / "old")
    deck.write(png(BLUE), "a.png")
    assert "contents" in run("diff", tmp_path / "old", deck).output


@pytest.mark.parametrize(
    ("style", "setting"),
    [("transform-box:fill-box;transform:scale(2)", "transform-box"), ("cx:50px", "cx"), ("scale:2", "scale")],
)
def test_a_setting_that_the_renderer_ignores_is_named(deck, style, setting):
    [warning] = framed(deck, svg(f'<circle r="9" style="{style}"/>')).warnings
    assert str(warning.message) == f'the setting "{setting}" in "a.svg" is not followed'
