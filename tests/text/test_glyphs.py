"""The expected glyphs are what `hb-shape --no-glyph-names` gives for the bundled Fira Sans."""

import pytest

from cardkit.deck.values import File
from cardkit.diagnostics import whole_file
from cardkit.text.font_files import open_font
from cardkit.text.fonts import Typeface
from cardkit.text.glyphs import shape_run

from support.decks import FONTS


def shaped(letters, language="en", **options):
    """Each cluster's letters, with the number, advance and offset of its glyphs in the font's units."""
    font = open_font(File(FONTS, "FiraSans-Regular.ttf", whole_file(FONTS)))
    clusters = []
    for cluster in shape_run(letters, Typeface(font), language, **options).clusters:
        glyphs = [
            (each.id, round(each.advance * 1000), round(each.x_offset * 1000)) for each in cluster.glyphs
        ]
        clusters.append((cluster.text, *glyphs))
    return clusters


def test_a_ligature_is_one_glyph_for_two_letters():
    assert shaped("office")[1:4] == [("f", (457, 335, 0)), ("fi", (746, 575, 0)), ("c", (387, 458, 0))]


def test_an_accent_that_is_typed_apart_stands_on_its_letter():
    assert shaped("q\u0303") == [("q\u0303", (617, 598, 0), (2485, 0, -99))]


@pytest.mark.parametrize(
    ("letters", "language", "glyphs"),
    [("fi", "tr", [457, 500]), ("l·l", "ca", [534, 525]), ("l·l", "es", [525, 2151, 525])],
)
def test_a_language_gets_its_own_forms(letters, language, glyphs):
    assert [glyph[0] for _, glyph in shaped(letters, language)] == glyphs


def test_tracked_letters_have_no_ligature_and_each_is_spaced():
    assert shaped("fi", tracking=0.1) == [("f", (457, 435, 0)), ("i", (491, 382, 0))]
