"""Works out what a bundled deck's script needs of a deck, from the names that it mentions."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from cardkit.deck.model import Deck, RuleValue

PLAYER_RULES = ("fewest_players", "most_players")

_READ_BY_CARDKIT = (*PLAYER_RULES, "turn_limit")
_OPTIONAL_KEYS = ("value", "colour", "kind")  # of those that any card may have
_COMMENT = re.compile("--.*")
_NAME_OR_QUOTATION = re.compile(r'"([^"\n]*)"|(\w+)')


@dataclass(frozen=True)
class Lacks:
    """What a script reads, and a deck's cards do not have, by the names that the script uses."""

    fields: list[str]
    kinds: list[str]
    colours: list[str]


class Needs:
    """The parts of a deck that its script mentions."""

    def __init__(self, deck: Deck, script: str) -> None:
        self._deck = deck
        self._mentioned = _names_in(script)

    def labels(self) -> dict[str, str]:
        """Returns the markup of each label that rewords something on the table."""
        own_labels = self._deck.source.section("labels")
        return {key: self._deck.labels[key].markup for key in own_labels if self._is_mentioned(key)}

    def rules(self) -> Mapping[str, RuleValue]:
        """Returns the rules that the script, its labels or cardkit itself reads."""
        labels = " ".join(self.labels().values())
        rules = {}
        for name, value in self._deck.rules.items():
            if name in _READ_BY_CARDKIT or self._is_mentioned(name) or f"rules.{name}" in labels:
                rules[name] = value
        return rules

    def lacking_in(self, other: Deck) -> Lacks:
        """Returns the fields, kinds and colours that another deck would have to gain."""
        deck = self._deck
        fields = []
        for key in (*_OPTIONAL_KEYS, *deck.fields):
            if self._is_mentioned(key) and _is_on_a_card(key, deck) and not _is_on_a_card(key, other):
                fields.append(key)
        kinds = [kind for kind in deck.kinds if self._is_mentioned(kind) and kind not in other.kinds]
        colours = [each for each in deck.colours if self._is_mentioned(each) and each not in other.colours]
        return Lacks(fields, kinds, colours)

    def _is_mentioned(self, name: str) -> bool:
        return _as_label_key(name) in self._mentioned


def _names_in(script: str) -> set[str]:
    code = _COMMENT.sub("", script)
    return {_as_label_key(quotation or name) for quotation, name in _NAME_OR_QUOTATION.findall(code)}


def _as_label_key(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", name.lower()))


def _is_on_a_card(key: str, deck: Deck) -> bool:
    return any(key in card.source for card in deck.cards.values())
