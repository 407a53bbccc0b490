"""Works out what a bundled deck's script needs of a deck, from the names that it mentions."""

from collections.abc import Mapping
from dataclasses import dataclass

from cardkit.api.scripts import is_read_by_cardkit, mentioned_in_script
from cardkit.deck.model import Deck, RuleValue

PLAYER_RULES = ("fewest_players", "most_players")

_OPTIONAL_KEYS = ("value", "colour", "kind")  # of those that any card may have


@dataclass(frozen=True)
class Lacks:
    """What a script reads, and a deck's cards do not have, by the names that the script uses."""

    fields: list[str]
    kinds: list[str]
    colours: list[str]


class Needs:
    """The parts of a deck that its script mentions."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        names = [*deck.labels, *deck.rules, *_OPTIONAL_KEYS, *deck.fields, *deck.kinds, *deck.colours]
        self._mentioned = mentioned_in_script(names, deck)

    def labels(self) -> dict[str, str]:
        """Returns the markup of each label that rewords something on the table."""
        own_labels = self._deck.source.section("labels")
        return {key: self._deck.labels[key].markup for key in own_labels if key in self._mentioned}

    def rules(self) -> Mapping[str, RuleValue]:
        """Returns the rules that the script, its labels or cardkit itself reads."""
        labels = " ".join(self.labels().values())
        rules = {}
        for name, value in self._deck.rules.items():
            if is_read_by_cardkit(name) or name in self._mentioned or f"rules.{name}" in labels:
                rules[name] = value
        return rules

    def lacking_in(self, other: Deck) -> Lacks:
        """Returns the fields, kinds and colours that another deck would have to gain."""
        deck = self._deck
        fields = []
        for key in (*_OPTIONAL_KEYS, *deck.fields):
            if key in self._mentioned and _is_on_a_card(key, deck) and not _is_on_a_card(key, other):
                fields.append(key)
        kinds = [kind for kind in deck.kinds if kind in self._mentioned and kind not in other.kinds]
        colours = [each for each in deck.colours if each in self._mentioned and each not in other.colours]
        return Lacks(fields, kinds, colours)


def _is_on_a_card(key: str, deck: Deck) -> bool:
    return any(key in card.source for card in deck.cards.values())
