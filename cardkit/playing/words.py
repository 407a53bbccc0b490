"""Decides in whose words a game is played: cardkit's, or those of the deck's `play-` labels.

The sentences of a game are cardkit's own messages, and follow cardkit's language. The names of cards and
colours in them, and amounts of money, follow the deck's. But each sentence also has a label, which takes its
place when the deck can say something that cardkit's catalogue cannot:

- the deck's author, or its translator, has written that label; or
- the deck is played in a language that has bundled labels but no catalogue, such as German.
"""

from dataclasses import dataclass, field

from cardkit.deck.texts.label_texts import LabelTexts
from cardkit.deck.texts.translation import MENU_STEP
from cardkit.diagnostics import Message, current_audience, in_words
from cardkit.diagnostics.catalogues import languages

Details = dict[str, str | int]  # what a label's placeholders may quote


@dataclass(frozen=True)
class GameWords:
    """Puts the sentences of one deck's games into words. It can be sent to another process."""

    labels: LabelTexts
    _amounts: dict[int, str] = field(default_factory=dict, init=False, compare=False)

    def say(self, label: str, message: Message, details: Details | None = None) -> str:
        """Returns the words of a message, or of its label.

        The label is filled with `details`, or else with the arguments of the message.
        """
        if not self._prefers_label(label):
            return in_words(message)
        if details is None:
            details = _details_of(message)
        return self.labels.say(label, **details)

    def menu_steps(self, label: str, steps: list[Message], details: Details) -> tuple[str, ...]:
        """Returns the words of the menu steps that lead to a move. One label holds all of them."""
        if not self._prefers_label(label):
            return tuple(in_words(step) for step in steps)
        safe_details = {name: _without_menu_step(value) for name, value in details.items()}
        return tuple(self.labels.say(label, **safe_details).split(MENU_STEP))

    def money(self, amount: int) -> str:
        """Returns an amount in the deck's currency. Every move asks for some, so they are kept."""
        if amount not in self._amounts:
            self._amounts[amount] = self.labels.money(amount)
        return self._amounts[amount]

    def player_name(self, seat: int, is_bot: bool) -> str:
        """Returns a name for a player who has none. It is stored, so the deck's label comes first."""
        if is_bot:
            label, message = "play-bot", Message("Bot {number}", number=seat + 1)
        else:
            label, message = "play-person", Message("Player {number}", number=seat + 1)
        if label in self.labels.labels:
            return self.labels.say(label, number=seat + 1)
        return in_words(message)

    def _prefers_label(self, name: str) -> bool:
        label = self.labels.labels.get(name)
        if label is None:
            return False
        if label.is_users:
            return True
        if label.language in languages():
            return False
        # A regional spelling, such as en-US, is only for those who read that language anyway.
        main_language, _, _ = label.language.partition("-")
        return main_language not in languages() or main_language == current_audience().language


def without_needless_stop(sentence: str) -> str:
    """Drops the full stop after a card's name that has ended the sentence itself, such as "No!"."""
    if sentence.endswith(("!.", "?.")):
        return sentence.removesuffix(".")
    return sentence


def _details_of(message: Message) -> Details:
    return {name: value for name, value in message.arguments.items() if isinstance(value, str | int)}


def _without_menu_step(value: str | int) -> str | int:
    """Keeps a name from holding the sign that parts the steps of a label."""
    if isinstance(value, str):
        return value.replace(MENU_STEP, " › ")
    return value
