"""The former source of a deck's base font, until the studio uses `page_text.base_font`."""

from cardkit.output.page_text import base_font
from cardkit.template.faces import Faces


class Captions:
    def __init__(self, faces: Faces) -> None:
        self.base_font = base_font(faces)
