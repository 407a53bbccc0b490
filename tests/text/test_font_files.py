"""Fonts open as they are downloaded, and what cannot be printed with is refused for what it is."""

import hashlib
import io
import zipfile

import pytest

from cardkit.deck.named_fonts import FontName, split_font_name
from cardkit.files import limits
from cardkit.text.font_files import list_styles

from support.decks import FONTS
from support.font_files import bars, chosen, font_set, save_collection, save_web_font, variable_bars
from support.texts import BOX

CARD = "id: a, name: A, text: a"


def printed_widths(deck, font, text="a"):
    """In thousandths of an em, of the ink of each letter."""
    [card] = deck.face(BOX).cards(f"id: a, name: A, text: '{text}'", settings=f"font: {font}").printed()
    em = 12 * 25.4 / 72
    return [round((each.right - each.left) / em * 1000, -1) for each in card.letters if each.text.strip()]


@pytest.mark.parametrize("is_cff", [False, True])
@pytest.mark.parametrize("name", ["f.otf", "f.woff", "f.woff2"])
def test_each_format_prints(deck, name, is_cff):
    if name == "f.otf":
        bars(is_cff=is_cff).save(deck / name)
    else:
        save_web_font(deck / name, bars(is_cff=is_cff))
    assert printed_widths(deck, name) == [100]


def test_a_variable_font_whose_default_is_thin_prints_regular_and_its_real_bold(deck):
    variable_bars().save(deck / "f.ttf")
    assert printed_widths(deck, "f.ttf", "a **b**") == [400, 700]
    assert deck.diagnostics() == []


@pytest.mark.parametrize("style", ["Semi Bold", "semibold", "Bars SemiBold"])
def test_an_instance_is_named_in_brackets_and_bold_still_shows_in_it(deck, style):
    variable_bars().save(deck / "f.ttf")
    assert printed_widths(deck, f"f.ttf ({style})", "a **b**") == [600, 900]


def test_a_wrong_style_is_an_error_with_the_likely_one(deck):
    variable_bars().save(deck / "f.ttf")
    problem = deck.cards(CARD, settings="font: f.ttf (Semi Blod)").problem()
    assert (problem.code, problem.line, problem.hint) == ("bad-font", 3, 'did you mean "Semi Bold"?')


def test_brackets_within_a_files_name_are_not_a_style():
    assert split_font_name("my.font (1).ttf") == FontName("my.font (1).ttf")
    assert split_font_name("my.font (1).TTF (Bold (Beta))") == FontName("my.font (1).TTF", "Bold (Beta)")


def test_a_variable_italic_gives_bold_italics_too(deck):
    variable_bars().save(deck / "f.ttf")
    variable_bars("Thin Italic").save(deck / "i.ttf")
    fonts = font_set(deck.cards(CARD, settings="font: {regular: f.ttf, italic: i.ttf}"))
    assert chosen(fonts, "a", italic=True) == "Bars-RegularItalic"
    assert chosen(fonts, "a", bold=True, italic=True) == "Bars-BoldItalic"


def test_a_collection_gives_the_face_that_is_named_and_that_familys_bold_and_italic(deck):
    save_collection(
        deck / "f.ttc",
        bars(family="One", style="Bold", weight=700),
        bars(family="One"),
        bars(family="Two", style="Italic"),
        bars(family="Two"),
        bars(family="Two", style="Bold", weight=700),
    )
    assert chosen(font_set(deck.cards(CARD, settings="font: f.ttc")), "a") == "One-Regular"
    fonts = font_set(deck.cards(CARD, settings="font: f.ttc (Two)"))
    assert chosen(fonts, "a") == "Two-Regular"
    assert chosen(fonts, "a", bold=True) == "Two-Bold"
    assert chosen(fonts, "a", italic=True) == "Two-Italic"
    assert [style.full_name for style in list_styles(deck / "f.ttc")][:2] == ["One Bold", "One Regular"]


def test_each_instance_has_its_own_checksum_and_a_plain_file_keeps_the_released_one(deck):
    variable_bars().save(deck / "f.ttf")
    fonts = font_set(deck.cards(CARD, settings="font: f.ttf"))
    [regular, fira], [bold, _] = fonts.typefaces("text", False, False), fonts.typefaces("text", True, False)
    assert regular.font.checksum != bold.font.checksum
    start = (FONTS / "FiraSans-Regular.ttf").read_bytes()[:4096]
    assert fira.font.checksum == hashlib.sha256(start).hexdigest()[:16]


@pytest.mark.parametrize(("permissions", "is_allowed"), [(2, False), (0x100, False), (4, True), (8, True)])
def test_a_font_that_forbids_embedding_is_refused(deck, permissions, is_allowed):
    bars(is_cff=True, permissions=permissions).save(deck / "f.otf")
    messages = [each.message for each in deck.cards(CARD, settings="font: f.otf").diagnostics()]
    assert messages == ([] if is_allowed else ['"f.otf" does not allow embedding'])
    assert bool(list_styles(deck / "f.otf")) == is_allowed


def test_a_zip_of_fonts_must_be_extracted(deck):
    with zipfile.ZipFile(deck / "f.zip", "w") as archive:
        archive.write(FONTS / "FiraSans-Regular.ttf", "f.ttf")
    problem = deck.cards(CARD, settings="font: f.zip").problem()
    assert "ZIP" in problem.message and problem.hint.startswith("extract it")


@pytest.mark.parametrize("name", ["f.ttf", "f.ttc", "f.woff", "f.woff2"])
def test_a_download_that_was_cut_short_is_refused(deck, name):
    if name == "f.ttf":
        bars().save(deck / name)
    elif name == "f.ttc":
        save_collection(deck / name, bars(), bars(family="Two"))
    else:
        save_web_font(deck / name, bars())
    whole = (deck / name).read_bytes()
    deck.cards(CARD, settings=f"font: {name}")
    for length in (0, 6, 30, len(whole) // 2, len(whole) - 8):
        assert deck.write(whole[:length], name).problem().code == "bad-font"


@pytest.mark.parametrize("tag", [b"post", b"wght"])
def test_a_font_with_a_garbled_name_of_a_table_or_an_axis_is_refused(deck, tag):
    variable_bars().save(deck / "f.ttf")
    garbled = (deck / "f.ttf").read_bytes().replace(tag, b"\xff" + tag[1:])
    assert deck.cards(CARD, settings="font: f.ttf").write(garbled, "f.ttf").problem().code == "bad-font"
    assert list_styles(deck / "f.ttf") == ()


def test_a_font_whose_outlines_are_lost_is_refused(deck):
    stream = io.BytesIO()
    bars().save(stream)
    bar = bars().font["glyf"]["u61"]
    bar.recalcBounds(None)
    content = stream.getvalue()
    assert bar.compile(None) in content
    deck.write(content.replace(bar.compile(None), bytes(len(bar.compile(None)))), "f.ttf")
    assert "damaged" in deck.cards(CARD, settings="font: f.ttf").problem().message


@pytest.mark.parametrize("name", ["f.woff", "f.woff2"])
def test_what_a_web_font_expands_to_is_limited_whatever_its_header_says(deck, name, monkeypatch):
    monkeypatch.setattr(limits, "EXPANDED_WEB_FONT_BYTES", 300)
    save_web_font(deck / name, bars(family="Large"))
    content = (deck / name).read_bytes()
    deck.cards(CARD, settings=f"font: {name}")
    assert deck.problem().code == "limit"
    assert deck.write(content[:16] + bytes(4) + content[20:], name).problem().code == "limit"


def test_the_styles_in_a_file_are_limited(deck):
    deck.write(b"ttcf\0\1\0\0" + (2001).to_bytes(4) + bytes(9000), "f.ttc")
    assert "2,000 styles" in deck.cards(CARD, settings="font: f.ttc").problem().message


def test_the_name_of_an_installed_font_is_answered_with_how_to_use_one(deck):
    problem = deck.cards("id: a, name: A", settings="font: Comic Sans MS").problem()
    assert (problem.code, problem.severity) == ("missing-file", "error")
    assert "choose an installed font in the studio" in problem.hint
