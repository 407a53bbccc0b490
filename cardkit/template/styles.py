"""How text is set. Sizes are in points; other measures are in ems."""

from dataclasses import dataclass
from typing import Literal

from cardkit.template.expressions import Expression
from cardkit.text.words import Letterform

_BLACK = Expression("#000000")


@dataclass(frozen=True)
class Style:
    font: Literal["text", "title"] = "text"
    bold: bool = False
    italic: bool = False
    caps: bool = False
    size: float = 9
    min_size: float = 7
    ink: Expression = _BLACK
    accent: Expression | None = None  # for icons in the text
    align: Literal["left", "centre", "right"] = "left"
    valign: Literal["top", "middle", "bottom"] = "top"
    leading: float = 1.22
    gap: float = 0.35  # between paragraphs
    tracking: float = 0
    unit_scale: float = 1  # of the sign beside an amount
    hang: float = 0  # the indent of a paragraph that starts with an icon
    lines: int = 0  # the most; 0 for no limit
    balance: bool = False

    @property
    def letterform(self) -> Letterform:
        return Letterform(
            self.font == "title", self.bold, self.italic, self.caps, self.tracking, self.unit_scale
        )
