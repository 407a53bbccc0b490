"""Shaped glyphs are printed where the font puts them, and read back as the letters that were typed."""

import io

import pypdfium2
import pytest
from fontTools.designspaceLib import DesignSpaceDocument
from fontTools.ttLib import TTFont
from fontTools.varLib import build as build_variable_font
from pypdf import PdfReader

from support.block_fonts import LARGE, block_font, colour_at, inked_part, size_in_ems, with_text
from support.decks import FONTS

SMALL = "{type: text, text: '{text}', size: 8, box: [4, 20, 55, 40]}"
BLACK, WHITE = (0, 0, 0), (255, 255, 255)
ACUTE = "\u0301"


def ems(width, height):
    return pytest.approx((width, height), abs=0.012)


def first_lines(deck):
    """Returns the card's text as PDFium reads it, and as pypdf does."""
    [file] = deck.build().files
    with pypdfium2.PdfDocument(file) as document:
        by_pdfium = document[0].get_textpage().get_text_range()
    by_pypdf = PdfReader(file).pages[0].extract_text()
    return by_pdfium.splitlines()[0].strip(), by_pypdf.splitlines()[0].strip()


def font_files(deck):
    reader = PdfReader(deck.build().files[0])
    objects = [reader.get_object(number) for number in reader.xref[0]]
    descriptors = [each for each in objects if isinstance(each, dict) and "/FontName" in each]
    return {each["/FontName"].partition("+")[2]: each.get("/FontFile2") for each in descriptors}


@pytest.mark.parametrize("outlines", ["glyf", "CFF", "CFF2"])
def test_a_ligature_is_printed_and_read_as_its_letters(deck, outlines):
    ligature = "feature liga { sub f i by f_i; } liga;"
    blocks = {"f_i": (0, 0, 500, 300)}
    block_font({"f": "f", "i": "i"}, blocks, features=ligature, outlines=outlines).save(deck / "f.ttf")
    with_text(deck, "fi")
    assert size_in_ems(inked_part(deck)) == ems(0.5, 0.3)
    assert first_lines(deck) == ("fi", "fi")


@pytest.mark.parametrize("outlines", ["glyf", "CFF"])
def test_a_mark_is_printed_at_its_anchor(deck, outlines):
    anchors = """
        markClass acute <anchor 0 0> @TOP;
        feature mark { pos base q <anchor 700 800> mark @TOP; } mark;
    """
    blocks = {"acute": (0, 0, 200, 200)}
    block_font({"q": "q", ACUTE: "acute"}, blocks, features=anchors, outlines=outlines).save(deck / "f.ttf")
    ink = inked_part(with_text(deck, f"q{ACUTE}"))
    assert size_in_ems(ink) == ems(0.8, 1)
    assert [colour_at(ink, across, 0.1) for across in (0.7, 0.8, 0.95)] == [WHITE, BLACK, BLACK]
    assert first_lines(deck) == (f"q{ACUTE}", f"q{ACUTE}")


def test_a_glyph_that_is_moved_leaves_the_next_one_in_its_place(deck):
    moved = "feature kern { pos a <300 0 0 0>; } kern;"
    block_font({"a": "a", "b": "b"}, features=moved).save(deck / "f.ttf")
    assert size_in_ems(inked_part(with_text(deck, "ab"))) == ems(1.5, 0.7)


def test_kerning_and_tracking_add_up(deck):
    block_font({"a": "a", "b": "b"}, features="feature kern { pos a b -150; } kern;").save(deck / "f.ttf")
    with_text(deck, "ab a", layer=LARGE.replace("size:", "tracking: 0.1, size:", 1))
    assert size_in_ems(inked_part(deck)) == ems(3.8 - 0.15 + 3 * 0.1, 0.7)
    assert first_lines(deck) == ("ab a", "ab a")


@pytest.mark.parametrize("letter", ["a", "א"])
@pytest.mark.parametrize(("stars", "size"), [("**", (0.835, 0.735)), ("*", (0.94, 0.7))])
def test_bold_and_italic_are_imitated_in_either_direction(deck, letter, stars, size):
    block_font({letter: "letter"}).save(deck / "f.ttf")
    assert size_in_ems(inked_part(with_text(deck, stars + letter + stars))) == ems(*size)


@pytest.mark.parametrize("outlines", ["glyf", "CFF"])
def test_a_variable_font_is_embedded_at_the_weight_that_is_used(deck, outlines):
    space = DesignSpaceDocument()
    space.addAxisDescriptor(name="Weight", tag="wght", minimum=400, default=400, maximum=700)
    for style, weight, right in (("Regular", 400, 300), ("Bold", 700, 900)):
        master = io.BytesIO()
        block_font({"a": "a"}, {"a": (100, 0, right, 700)}, outlines=outlines).save(master)
        space.addSourceDescriptor(font=TTFont(master), location={"Weight": weight})
        space.addInstanceDescriptor(styleName=style, location={"Weight": weight})
    font, _, _ = build_variable_font(space)
    font.save(deck / "f.ttf")
    assert size_in_ems(inked_part(with_text(deck, "a"))) == ems(0.2, 0.7)
    assert size_in_ems(inked_part(with_text(deck, "**a**"))) == ems(0.8, 0.7)


@pytest.mark.parametrize("outlines", ["glyf", "CFF"])
def test_one_glyph_is_read_as_each_letter_that_it_stands_for(deck, outlines):
    block_font(dict.fromkeys("aAα", "a"), outlines=outlines).save(deck / "f.ttf")
    assert first_lines(with_text(deck, "aAαa")) == ("aAαa", "aAαa")


@pytest.mark.parametrize(
    "text",
    [
        "السلام عليكم لا بأس",
        "كَتَبَ الولد",
        "می\u200cخواهم گربه",
        "שלום עולם",
        "किताब हिन्दी क्षत्रिय धर्म",
        "น้ำที่ผู้เล่นกำลังเก็บ",
        "日本語のカード、直す。",
    ],
)
def test_other_scripts_are_read_as_they_were_typed(deck, text):
    deck.face(SMALL).cards(f'id: a, name: A, text: "{text}"')
    by_pdfium, by_pypdf = first_lines(deck)
    assert by_pdfium == text
    assert sorted(by_pypdf.split()) == sorted(text.split())  # it leaves words in the order of the page


def test_a_ligature_from_the_right_is_read_in_order(deck):
    ligature = "languagesystem arab dflt; feature rlig { sub lam alef by lam_alef; } rlig;"
    letters = {"س": "seen", "ل": "lam", "ا": "alef", "م": "meem"}
    block_font(letters, {"lam_alef": (100, 0, 900, 700)}, features=ligature).save(deck / "f.ttf")
    with_text(deck, "سلام")
    assert size_in_ems(inked_part(deck)) == ems(2.8, 0.7)
    assert first_lines(deck) == ("سلام", "سلام")


def test_only_the_glyphs_that_are_used_are_embedded(deck):
    deck.write((FONTS / "FiraSans-Italic.ttf").read_bytes(), "f.ttf")
    with_text(deck, "abba", font="{title: f.ttf}", layer=LARGE.replace("size:", "font: title, size:", 1))
    embedded = TTFont(io.BytesIO(font_files(deck)["FiraSans-Italic"].get_data()))
    assert (
        len(embedded.getGlyphOrder()) == 3
    )  # with the box for missing letters, which every font starts with


def test_a_font_whose_outlines_are_sound_prints_whatever_else_is_wrong_in_it(deck):
    builder = block_font({"a": "a"})
    del builder.font["post"]
    builder.save(deck / "f.ttf")
    content = bytearray((deck / "f.ttf").read_bytes())
    names = TTFont(io.BytesIO(content)).reader.tables["name"]
    content[names.offset : names.offset + names.length] = b"\xff" * names.length
    assert size_in_ems(inked_part(with_text(deck.write(bytes(content), "f.ttf"), "a"))) == ems(0.8, 0.7)


def test_a_cluster_of_many_ems_is_printed(deck):
    phrase = f"feature ccmp {{ sub a by {'b ' * 18}; }} ccmp;"
    block_font({"a": "a", "b": "b"}, features=phrase).save(deck / "f.ttf")
    ink = inked_part(with_text(deck, "a", layer=SMALL))
    assert ink.width / ink.height == pytest.approx(17.8 / 0.7, rel=0.04)


def test_composed_glyphs_have_no_date_that_would_change_the_bytes(deck):
    block_font({"א": "alef"}).save(deck / "f.ttf")
    with_text(deck, "א", font="{fallback: f.ttf}")
    head = TTFont(io.BytesIO(font_files(deck)["Blocks"].get_data()))["head"]
    assert head.created == head.modified < 2**31  # TrueType counts seconds from 1904, so this is before 1973
