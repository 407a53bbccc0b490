"""What a free table needs to know of a deck's cards: their kinds, cuts and backs."""

from cardkit.deck.former_ids import present_ids
from cardkit.deck.model import Appearance, Back, Card
from cardkit.diagnostics import Diagnostics
from cardkit.output.drawing_lock import DRAWING
from cardkit.studio.services.preview import Previewer
from cardkit.template.cuts import Cut
from cardkit.template.errors import DrawingReport

_WIDTH_TO_COMPARE = 120  # in pixels


class DeckCards:
    """One version of a deck, in one language. No card is drawn until its picture is asked for."""

    def __init__(self, previewer: Previewer) -> None:
        self.previewer = previewer
        self.deck = previewer.deck
        self.present_ids = present_ids(self.deck.folder, {*self.deck.cards, *self.deck.left_out.cards})

        appearances = {self.deck.appearance, *(card.appearance for card in self.deck.printed)}
        with DRAWING:
            faces = previewer.fresh_faces(DrawingReport(Diagnostics(), self.deck.language, draft=True))
            self._cuts = {appearance: faces.cut(appearance) for appearance in appearances}

        # A back goes by a number, since the id of a card would give its face away.
        self._back_numbers: dict[tuple[Appearance, Back], int] = {}
        self._cards_by_back: dict[int, Card] = {}
        for card in self.deck.printed:
            if card.back:
                number = self._back_numbers.setdefault((card.appearance, card.back), len(self._back_numbers))
                self._cards_by_back.setdefault(number, card)

    def cut(self, card_id: str | None = None) -> Cut:
        """Returns a card's size and shape. With no card, or one that has an error, it is the deck's own."""
        if card_id is None or card_id not in self.deck.cards:
            return self._cuts[self.deck.appearance]
        return self._cuts[self.deck.cards[card_id].appearance]

    def longest_side(self) -> int:
        """Returns the room that any card needs, whichever way it is turned."""
        return round(max(max(cut.size.width, cut.size.height) for cut in self._cuts.values()))

    def back_number(self, card_id: str) -> int | None:
        """Returns the number of a card's back, or None if that is blank."""
        card = self.deck.cards.get(card_id)
        if card is None or card.back is None:
            return None
        return self._back_numbers[card.appearance, card.back]

    def back_png(self, number: int, width: int) -> bytes | None:
        """Returns a picture of a back, or None if there is no such back."""
        card = self._cards_by_back.get(number)
        if card is None:
            return None
        return self.previewer.face(card.id, is_back=True, width=width)

    def look_alike(self, card: Card, other: Card) -> bool:
        """Tells whether two cards cannot be told apart when they lie face down."""
        if self.cut(card.id) != self.cut(other.id):
            return False
        back = self.previewer.face(card.id, is_back=True, width=_WIDTH_TO_COMPARE)
        return back == self.previewer.face(other.id, is_back=True, width=_WIDTH_TO_COMPARE)

    def is_played(self, card: Card) -> bool:
        """Tells whether a card is one to play with, which a game's card of rules is not."""
        return self.deck.ruleset is None or self.deck.ruleset.is_played(card)

    def starts_face_up(self, card_id: str) -> bool:
        """Tells whether a card starts face up. A flash card does, since its back gives the answer."""
        card = self.deck.cards.get(card_id)
        if card is None:
            return False
        has_answer = card.back is not None and card.back.is_answer
        return has_answer or not self.is_played(card)

    def kind_of(self, card_id: str) -> str | None:
        """Returns a card's kind, which may be empty; or None while the card has an error."""
        if card_id in self.deck.cards:
            return self.deck.cards[card_id].kind
        return None
