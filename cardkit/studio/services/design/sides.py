"""Lays out the side of a card that is being designed, and finds the cards that share its design."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property

from cardkit.deck.model import Card, Deck
from cardkit.diagnostics import ArgumentError, Diagnostic, Diagnostics, Message, PendingDiagnostic
from cardkit.template.editing.layer_tree import PlacedLayer, layer_tree
from cardkit.template.editing.sharing import Sharing
from cardkit.template.errors import DrawingReport
from cardkit.template.faces import Face, Faces
from cardkit.template.sides import DrawnSide


@dataclass(frozen=True)
class SideName:
    """Which side of which card."""

    card_id: str
    is_back: bool


class UnmarkedReport(DrawingReport):
    """Reports as for a draft, but has no card marked as one: the mark would hide the design."""

    def __init__(self, deck: Deck) -> None:
        super().__init__(Diagnostics(), deck.language, draft=True)

    def report(
        self, pending: Sequence[PendingDiagnostic], subject: Message, card_id: str | None = None
    ) -> bool:
        """Reports what is wrong with a drawing."""
        super().report(pending, subject, card_id)
        return False


@dataclass(frozen=True)
class Side:
    """One side of a card, as it is printed and as it is laid out. Whoever uses it holds the lock DRAWING."""

    name: SideName
    card: Card
    faces: Faces
    face: Face
    drawn: DrawnSide
    root: PlacedLayer
    diagnostics: tuple[Diagnostic, ...]

    @property
    def deck(self) -> Deck:
        """The deck of the card."""
        return self.faces.deck

    @cached_property
    def cards(self) -> list[Card]:
        """The cards whose side has this design."""
        return [card for cards, drawn in self._groups if drawn.design is self.drawn.design for card in cards]

    @cached_property
    def sharing(self) -> Sharing:
        """What the design shares with the others of its template."""
        return Sharing(self.drawn.design.source, self.root.address)

    @property
    def is_one_of_several_shapes(self) -> bool:
        """Whether cards of another shape have a bundled design of the same name, in the same template."""
        own = self.drawn
        for _, drawn in self._groups:
            other = drawn.design
            has_its_name = drawn.template == own.template and other.name == own.design.name
            if has_its_name and other.bundled_in and other.source.variant != own.design.source.variant:
                return True
        return False

    @cached_property
    def _groups(self) -> list[tuple[list[Card], DrawnSide]]:
        """The cards that must have one design, and how the first of them is laid out."""
        groups: dict[Hashable, list[Card]] = {}
        for card in self.deck.cards.values():
            groups.setdefault(self._what_picks_the_design(card), []).append(card)
        laid_out = []
        for cards in groups.values():
            drawn = self.drawn if self.card in cards else self.faces.layout(cards[0], self.name.is_back)
            if drawn:
                laid_out.append((cards, drawn))
        return laid_out

    def _what_picks_the_design(self, card: Card) -> Hashable:
        back = card.back
        if not self.name.is_back or back is None:
            return card.kind
        return (card.kind, back.design and back.design.name, bool(back.face), "note" in back.scope)


def lay_out(faces: Faces, name: SideName) -> Side:
    """Draws a side with a Faces that has drawn nothing yet. Raises DeckError if the template is wrong."""
    card = faces.deck.cards.get(name.card_id)
    if card is None:
        raise ArgumentError(Message("that card is no longer in the deck"))
    face = faces.back(card) if name.is_back else faces.front(card)
    diagnostics = faces.log.diagnostics.found
    drawn = faces.layout(card, name.is_back)
    if face is None:
        raise ArgumentError(Message("this card's back is left blank: give it one under Deck"))
    if drawn is None:
        raise ArgumentError(Message("this card's back is another card's face, which is designed as a face"))
    root = layer_tree(drawn, "backs" if name.is_back else "faces")
    return Side(name, card, faces, face, drawn, root, diagnostics)
