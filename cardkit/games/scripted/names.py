"""The deck's own words for what a script names: its cards, zones, variables, options and questions."""

import re
from collections.abc import Sequence

from cardkit.deck.model import Card, Deck
from cardkit.deck.texts.placeholders import plain
from cardkit.diagnostics import InContext, in_words
from cardkit.files.naming import slug
from cardkit.files.yaml.tree import plain_copy
from cardkit.games.scripted.positions import Pile, Shown
from cardkit.playing.view import CardView

_PLAYER_MARK = re.compile(r"\{player (\d{1,2})\}")  # as host/turns.lua writes it
# So that the commonest names, and the starter script's, need no label in the reader's language.
_USUAL_WORDS = {
    "deck": InContext("in a scripted game", "Deck"),
    "hand": InContext("in a scripted game", "Hand"),
    "discards": InContext("in a scripted game", "Discards"),
    "played": InContext("in a scripted game", "Played"),
    "score": InContext("in a scripted game", "Score"),
    "draw": InContext("in a scripted game", "Draw"),
    "pass": InContext("in a scripted game", "Pass"),
    "play-which-card": InContext("in a scripted game", "Play which card?"),
    "fewest-players": InContext("a rule", "Fewest players"),
    "most-players": InContext("a rule", "Most players"),
    "turn-limit": InContext("a rule", "Turn limit"),
}
_UNNAMED_ZONE = InContext("in a scripted game", "Cards")
_YES = InContext("value of a rule", "yes")
_NO = InContext("value of a rule", "no")


class ScriptNames:
    """A deck's names, as plain text that can be sent to another process."""

    def __init__(self, deck: Deck) -> None:
        self.cards = [_card_view(card, deck) for card in deck.printed]
        self.backs = _first_with_the_same_back(deck)
        self._names = {card.id: card.name for card in deck.cards.values()}
        self._names |= {field.id: plain(field.label) for field in deck.fields.values() if field.label}
        self._names |= {kind.id: kind.name for kind in deck.kinds.values()}
        self._names |= {colour.id: colour.name for colour in deck.colours.values()}
        self._labels = {
            label_key(name): plain(label) for name, label in deck.labels.items() if label.is_users
        }

    def word(self, word: str, players: Sequence[str]) -> str:
        """Returns one of the script's texts as people are to read it."""
        key = label_key(word)
        if self._labels.get(key):
            return self._labels[key]
        if self._names.get(word):
            return self._names[word]
        if key in _USUAL_WORDS:
            return in_words(_USUAL_WORDS[key])
        return _PLAYER_MARK.sub(lambda mark: _player(int(mark[1]), players), word.replace("_", " "))

    def heading(self, word: str, players: Sequence[str]) -> str:
        """Returns the same, to stand alone."""
        text = self.word(word, players)
        return text[:1].upper() + text[1:]

    def zone(self, pile: Pile, players: Sequence[str]) -> str:
        """Returns a zone's name, without that of its owner."""
        if not pile.name:
            return in_words(_UNNAMED_ZONE)
        name, _, number = pile.name.partition(" ")  # one of a list of zones has its number
        return f"{self.heading(name, players)} {number}".rstrip()

    def value(self, shown: Shown, players: Sequence[str]) -> str:
        """Returns a variable's value, or a part of what the script says."""
        if shown.card is not None:
            return self.cards[shown.card].label
        if shown.word is not None:
            return self.word(shown.word, players)
        if shown.number is not None:
            return shown.number
        return in_words(_YES if shown.switch else _NO)


def label_key(word: str) -> str:
    """Returns the key of the label that rewords one of a script's names or texts."""
    return slug(word.replace("_", " "))


def _player(number: int, players: Sequence[str]) -> str:
    if 1 <= number <= len(players):
        return players[number - 1]
    return str(number)


def _card_view(card: Card, deck: Deck) -> CardView:
    value = card.source.get("value")
    numbers = []
    for field in deck.fields.values():
        if field.type == "number" and field.label and field.id in card.source:
            numbers.append(f"{plain(field.label)} {card.source[field.id]}")
    return CardView(
        id=card.id,
        kind=card.kind,
        name=card.name,
        value=value if isinstance(value, int) else None,
        colours=(card.colour,) if card.colour else (),
        label=deck.short_labels[card.id],
        text=" · ".join(part for part in [*numbers, plain(card.scope.get("text", ""))] if part),
        ink=deck.colours[card.colour].ink if card.colour else None,
    )


def _first_with_the_same_back(deck: Deck) -> list[str]:
    """A card's back is taken to be that of its kind, since one of its own would give the card away."""
    first_by_back: dict[str, str] = {}
    ids = []
    for card in deck.printed:
        back = deck.source.section("kinds").section(card.kind).get("back")
        ids.append(first_by_back.setdefault(repr(plain_copy(back)), card.id))
    return ids
