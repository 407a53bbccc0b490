"""Sets the words that stand around the cards, such as a caption, in the deck's fonts and language."""

from cardkit.output.page import PAPER_SIZES
from cardkit.template.faces import Faces
from cardkit.text.fonts import Font


def base_font(faces: Faces) -> Font:
    """Returns the deck's plain font, which a PDF starts with."""
    fonts = faces.page_drawing(PAPER_SIZES["a4"]).painter.fonts
    return fonts.typefaces(title=False, bold=False, italic=False)[0].font
