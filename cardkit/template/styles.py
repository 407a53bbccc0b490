"""A template's text styles."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from cardkit.template.expressions import Expression
from cardkit.text.style import TextStyle

if TYPE_CHECKING:
    from cardkit.template.layer_effects import Effects

DEFAULT_INK = Expression("#000000")


@dataclass(frozen=True)
class Style(TextStyle):
    """A text style with its inks, which may depend on the card."""

    ink: Expression = DEFAULT_INK
    accent: Expression | None = None  # for icons in the text; without it, they take `ink`
    effects: "Effects | None" = None  # for the layers that have this style

    @property
    def icon_ink(self) -> Expression:
        """The ink of icons in the text."""
        if self.accent is None:
            return self.ink
        return self.accent
