"""Works out the line along which a card is cut, from its size, shape and corner radius.

A round card is a circle and a hexagon is regular: neither is ever stretched. Each is the largest that fits
its width and height, or else measures its one length across, from flat side to flat side.
"""

from dataclasses import dataclass

from cardkit.deck.model import Appearance
from cardkit.deck.sizes import CardShape, OneLength, Size
from cardkit.graphics import outlines
from cardkit.graphics.geometry import Box

SAFE_MARGIN = 3.2

# Below these, a piece is of a size that tokens have.
_SHORTEST_CARD = 40
_NARROWEST_CARD = 30
_SMALLEST_ROUND_CARD = 50

_NARROWEST_PLAIN_CARD = 20
_SAFE_SHARE_OF_A_TOKEN = 0.1


@dataclass(frozen=True)
class Cut:
    """How a card is cut out. `size` is the box around it, before any corner is rounded.

    A token is a piece too small for a card's layout and margins.
    """

    size: Size
    shape: CardShape = "rectangle"
    corner_radius: float = 0
    is_token: bool = False

    @property
    def across(self) -> float:
        """The shortest way across: a diameter, a hexagon from side to side, or a rectangle's short side."""
        return min(self.size.width, self.size.height)

    @property
    def is_landscape(self) -> bool:
        """Whether the card is wider than it is tall, as a hexagon is when its top is flat."""
        return self.size.width > self.size.height

    @property
    def is_plain(self) -> bool:
        """Whether the card is a rectangle with square corners, and so fills its box."""
        return self.shape == "rectangle" and not self.corner_radius

    @property
    def is_small(self) -> bool:
        """Whether the card is of a size that tokens have."""
        if self.shape == "rectangle":
            return max(self.size.width, self.size.height) < _SHORTEST_CARD or self.across < _NARROWEST_CARD
        return self.across < _SMALLEST_ROUND_CARD

    @property
    def safe_margin(self) -> float:
        """The distance from the cut that text should keep."""
        if self.is_token:
            return min(SAFE_MARGIN, round(self.across * _SAFE_SHARE_OF_A_TOKEN, 1))
        return SAFE_MARGIN

    def outline(self, inset: float = 0) -> outlines.Outline:
        """Returns the cut, or a line that runs `inset` inside it. A negative inset lies outside."""
        box = Box(0, 0, self.size.width, self.size.height)
        if 2 * inset >= self.across:
            return outlines.rectangle(Box(*box.centre, 0, 0))
        radius = max(0, self.corner_radius - inset) if self.corner_radius else 0
        match self.shape:
            case "rectangle":
                return outlines.rectangle(box.grown(-inset), radius)
            case "round":
                return outlines.ellipse(box.grown(-inset))
            case "hexagon":
                return outlines.hexagon(box.centre, self.across - 2 * inset, radius, self.is_landscape)


def cut_of(appearance: Appearance, usual_size: Size) -> Cut:
    """Returns the cut of the cards that have an appearance. `usual_size` is that of their template."""
    given = appearance.size or usual_size
    size = _box_around(appearance.shape, given, appearance.orientation)
    across = min(size.width, size.height)
    corner_radius = min(appearance.corner_radius, across / 2)
    if appearance.shape == "round":
        corner_radius = 0
    cut = Cut(size, appearance.shape, corner_radius)

    # A plain rectangle that is given by its two sides is a card, however small, while its words fit.
    is_card = cut.is_plain and across >= _NARROWEST_PLAIN_CARD and not isinstance(given, OneLength)
    return Cut(size, cut.shape, corner_radius, is_token=cut.is_small and not is_card)


def _box_around(shape: CardShape, given: Size, orientation: str | None) -> Size:
    shorter, longer = sorted((given.width, given.height))
    if shape == "rectangle":
        return Size(given.width, given.height).oriented(orientation)
    if shape == "round":
        return Size(shorter, shorter)

    across = shorter
    if not isinstance(given, OneLength):
        across = min(shorter, longer / outlines.HEXAGON_POINT_TO_POINT)
    point_up = Size(round(across, 3), round(across * outlines.HEXAGON_POINT_TO_POINT, 3))
    if orientation is None and given.width > given.height:
        return point_up.turned()
    return point_up.oriented(orientation)
