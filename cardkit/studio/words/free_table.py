"""The words of the free table, where any deck is played with no rules."""

from cardkit.diagnostics import Message

WORDS: dict[str, Message] = {
    "table.title": Message("Free table"),
    "table.offer": Message(
        "Shuffle, deal and move the cards yourself, with no rules. Play alone, or share the screen."
    ),
    "table.go": Message("Go to the table"),
}
