"""A template, once it has been read and checked."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from cardkit.deck.named_fonts import TemplateFonts
from cardkit.deck.sizes import Size
from cardkit.graphics.outlines import Outline
from cardkit.template.expressions import Expression, Palette
from cardkit.template.layers import Layer, Paint
from cardkit.template.loading.merged import MergedTemplate
from cardkit.template.styles import Style

CUT_OUT = "cut_out"  # what a template calls a picture that is to be shown whole
OWN_INK = Expression("self")  # in an icon's parts, the ink that the icon is drawn in


@dataclass(frozen=True, eq=False)
class Design:
    """A face or a back. It is scaled from the nearest of the sizes that it was designed for, if any."""

    name: str
    source: MergedTemplate  # from which it was read
    layer: Layer
    designed_for: tuple[Size, ...]
    bundled_in: (
        str | None
    )  # the name of the bundled template that has it or its original; None for a deck's own
    slots: tuple[str, ...] = ()  # those of its template that its layers name


@dataclass(frozen=True)
class BookFigure:
    """A drawing for the rulebook or the box."""

    layer: Layer
    height: float
    columns: int | None  # with columns it is drawn once for each item; without, once with all its items


@dataclass(frozen=True)
class IconPart:
    """One painted outline of an icon."""

    outline: Outline
    paint: Paint


@dataclass(frozen=True)
class Icon:
    """A vector drawing. Its width and height are in its own units, which are those of its parts."""

    width: float
    height: float
    parts: tuple[IconPart, ...]

    @property
    def is_silhouette(self) -> bool:
        """Whether the edge of its first part is in the icon's ink, or those of all are in tones of it."""
        edges = [part.paint.stroke or part.paint.fill or OWN_INK for part in self.parts]
        return edges[0] == OWN_INK or all(edge.literal == OWN_INK.literal for edge in edges)


IconSet = Callable[[], Mapping[str, Icon]]  # it reads the icons when it is first called


@dataclass(frozen=True, eq=False)
class Template:
    """A template with all that it extends and includes. Each mapping is by the name in the file."""

    size: Size  # for decks that give none
    palette: Palette
    kind_inks: tuple[str, ...]
    slots: tuple[str, ...]
    fonts: TemplateFonts
    styles: Mapping[str, Style]
    icons: Mapping[str, Icon]
    own_icons: frozenset[str]  # the names of those in the deck's own files
    icon_sets: Mapping[str, IconSet]
    faces: Mapping[str, Design]
    backs: Mapping[str, Design]
    figures: Mapping[str, BookFigure]
    has_users_components: bool
    is_users: bool  # whether any of its files is in the deck's folder
    prefers_whole_words: bool  # to dividing a long one, in a text that does not say

    def icons_like(self, name: str) -> Mapping[str, Icon]:
        """Returns the icons among which a name is to be found: its set's, if it starts with that of a set."""
        set_name = name.partition("-")[0]
        if name in self.icons or set_name not in self.icon_sets:
            return self.icons
        return self.icon_sets[set_name]()
