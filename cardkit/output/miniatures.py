"""Shows a card as it looks once it is cut out: in a rulebook, on a box or in a proof."""

from dataclasses import replace

from cardkit.deck.model import Card, Deck
from cardkit.deck.texts.placeholders import plain
from cardkit.deck.values import FieldError, Record, Value
from cardkit.diagnostics import Message, quoted
from cardkit.graphics import outlines
from cardkit.graphics.geometry import Box, Transform, moved
from cardkit.graphics.inks import WHITE, Ink
from cardkit.graphics.shapes import Group, Path, Shape
from cardkit.template.cuts import Cut
from cardkit.template.faces import Face

_CORNER_RADIUS = 3  # with which a plain card is shown
_LARGEST_TOKEN_SCALE = 1.5  # any larger, a token would pass for a card, and its picture would blur


class CardFinder:
    """Finds the card that a figure names. A figure knows a card only by its values."""

    def __init__(self, deck: Deck) -> None:
        self._cards = {card.scope: card for card in deck.cards.values()}

    def find(self, value: Value) -> Card | None:
        """Returns the card that a value stands for, or None if it is no card."""
        if not isinstance(value, Record):
            return None
        return self._cards.get(value)

    def require(self, value: Value, hint: Message) -> Card:
        """Returns the card that a value stands for, or raises FieldError."""
        card = self.find(value)
        if card is None:
            raise FieldError(Message("{value} is not a card", value=quoted(plain(value))), hint)
        return card


def miniature(face: Face | None, cut: Cut, box: Box, edge_ink: Ink, edge_width: float) -> Group:
    """Returns a card on white paper, as large as `box` allows. The width of its edge is not scaled."""
    size = cut.size
    shown = box.fitted(size.width, size.height)
    if cut.is_token and shown.width > size.width * _LARGEST_TOKEN_SCALE:
        width, height = size.width * _LARGEST_TOKEN_SCALE, size.height * _LARGEST_TOKEN_SCALE
        x, y = box.centre
        shown = Box(x - width / 2, y - height / 2, width, height)
    scale = shown.width / size.width
    art: list[Shape] = [Path(_cut_edge(cut), WHITE)]
    if face:
        art.append(face.art)
    return cut_out(art, cut, moved(shown.x, shown.y, scale), edge_ink, edge_width / scale)


def cut_out(art: list[Shape], cut: Cut, placement: Transform, edge_ink: Ink, edge_width: float) -> Group:
    """Returns a card's art trimmed to its rounded edge, with a line along that edge."""
    edge = _cut_edge(cut)
    trimmed = Group(tuple(art), clip=edge)
    return Group((trimmed, Path(edge, stroke=edge_ink, width=edge_width)), placement)


def _cut_edge(cut: Cut) -> outlines.Outline:
    if cut.is_plain and not cut.is_token:
        return replace(cut, corner_radius=_CORNER_RADIUS).outline()
    return cut.outline()
