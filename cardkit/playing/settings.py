"""All that decides how a deck plays, as plain data: for listing its rules, and for telling what changed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Literal

from cardkit.deck.model import Deck
from cardkit.diagnostics import InContext, Joined, Message, Verbatim
from cardkit.files.yaml.schema_checks import ValuePath

SettingValue = bool | float | str

SCRIPT_SETTING = "script"  # stands among the rules for a deck's script, by its digest

_YES = InContext("value of a rule", "yes")
_NO = InContext("value of a rule", "no")
_FIELD_LABELS = {  # a ruleset has the words for its own fields
    "copies": InContext("studio: form field", "Copies"),
    "value": InContext("studio: form field", "Value"),
    "colour": InContext("studio: form field", "Colour"),
}


@dataclass(frozen=True)
class GameSetting:
    """One rule, or one field of a colour or of a card."""

    section: Literal["rules", "colours", "cards"]
    id: str  # of the colour or card; empty for a rule
    name: str  # likewise
    field: str
    value: SettingValue
    shown: str = ""  # the value in the deck's own words, if it is an id

    @property
    def owner(self) -> tuple[str, str]:
        """What the setting belongs to."""
        return (self.section, self.id)

    @property
    def is_script(self) -> bool:
        """Whether it stands for the deck's script, and so has no value that could be shown."""
        return self.section == "rules" and self.field == SCRIPT_SETTING


@dataclass(frozen=True)
class WordedRule:
    """A rule as a report lists it."""

    label: Message
    value: Message


def wrong_players(seats: range) -> Message:
    """Says how many may play, to someone who has asked for another number."""
    if len(seats) == 1:
        return Message("the game is for {count} players", count=seats[0])
    return Message("the game is for {fewest} to {most} players", fewest=seats[0], most=seats[-1])


def worded_rules(settings: Sequence[GameSetting], words: Mapping[str, Message]) -> list[WordedRule]:
    """Returns the rules among some settings. `words` are the ruleset's for its fields and their values."""
    rules = [setting for setting in settings if setting.section == "rules" and not setting.is_script]
    return [WordedRule(_label(rule.field, words), _value(rule, words)) for rule in rules]


def worded_changes(
    old: Sequence[GameSetting], new: Sequence[GameSetting], words: Mapping[str, Message]
) -> list[Message]:
    """Returns a line for each way in which a deck plays otherwise than it did. Names make no difference."""
    before = {(setting.owner, setting.field): setting for setting in old}
    old_owners = {setting.owner: setting.name for setting in old}
    new_owners = {setting.owner: setting.name for setting in new}
    changes = []
    for setting in new:
        earlier = before.get((setting.owner, setting.field))
        if earlier is not None and earlier.value != setting.value:
            changes.append(_change(earlier, setting, words))
    for owner, name in new_owners.items():
        if owner not in old_owners:
            changes.append(InContext("a card or a colour", "New: {name}", name=name))
    for owner, name in old_owners.items():
        if owner not in new_owners:
            changes.append(InContext("a card or a colour", "Gone: {name}", name=name))
    return changes


def _change(old: GameSetting, new: GameSetting, words: Mapping[str, Message]) -> Message:
    if new.is_script:
        return Message("The script has changed")
    label = _label(new.field, words)
    if new.name:
        label = Joined(" · ", [Verbatim(new.name), label])
    return Message(
        "{setting}: from {old} to {new}", setting=label, old=_value(old, words), new=_value(new, words)
    )


def path_label(path: ValuePath, deck: Deck, words: Mapping[str, Message]) -> Message:
    """Returns what the reader calls a rule, or a value of a card or a colour, such as "Hotel · Copies"."""
    section, owner, *steps = path
    if section == "rules":
        return _label(str(owner), words)
    if section == "cards":
        parts: list[Message] = [Verbatim(deck.label_of(str(owner)))]
    else:
        parts = [Verbatim(deck.colours[str(owner)].name)]

    for key, following in pairwise(steps):
        if isinstance(following, int):
            parts.append(
                Message("{list} (no. {position})", list=_label(str(key), words), position=following + 1)
            )
    last = steps[-1]
    if isinstance(last, str):  # a word for the key in its own step or group comes before the general one
        in_its_group = words.get(f"field.{steps[0]}.{last}", _label(last, words))
        parts.append(words.get(f"field.{_step_at(path, deck)}.{last}", in_its_group))
    return Joined(" · ", parts)


def _step_at(path: ValuePath, deck: Deck) -> str:
    """Returns the `do` of the step that holds a card's value, or nothing if no step does."""
    section, owner, *steps = path
    if section != "cards":
        return ""
    group: Any = deck.cards[str(owner)].source
    for step in steps[:-1]:
        group = group[step]
    return str(group.get("do", ""))


def value_name(field: str, value: SettingValue, words: Mapping[str, Message]) -> Message:
    """Returns what the studio's forms call a value of a field."""
    if value is True:
        return _YES
    if value is False:
        return _NO
    for key in (f"value.{field}.{value}", f"value.{value}"):
        if key in words:
            return words[key]
    return Verbatim(str(value))


def _label(field: str, words: Mapping[str, Message]) -> Message:
    if field in _FIELD_LABELS:
        return _FIELD_LABELS[field]
    return words.get(f"field.{field}", Verbatim(field))


def _value(setting: GameSetting, words: Mapping[str, Message]) -> Message:
    if setting.shown:
        return Verbatim(setting.shown)
    return value_name(setting.field, setting.value, words)
