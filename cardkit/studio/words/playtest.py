"""The words of the Playtest screen."""

from cardkit.diagnostics import InContext, Message, Plural
from cardkit.studio.words import script

WORDS: dict[str, Message] = {
    **script.WORDS,
    "playtest.page-reports": InContext("studio: a page of Playtest", "Reports"),
    "playtest.page-script": InContext("studio: a game's rules in Lua", "Script"),
    "playtest.page-examples": InContext("studio: a page of Playtest", "Examples"),
    "playtest.title": InContext("studio: starting a playtest", "Playtest report"),
    "playtest.help": Message("Bots play many games, to show how long they last and which cards decide them."),
    "playtest.players": InContext("studio: starting a game", "Players"),
    "playtest.games": InContext("studio: starting a playtest", "Games"),
    "playtest.against": InContext("studio: starting a playtest", "Compare with"),
    "playtest.alone": InContext("studio: what a playtest compares with", "Nothing: a full report"),
    "playtest.original": InContext("studio: what a playtest compares with", "The original"),
    "playtest.last": InContext("studio: what a playtest compares with", "The deck before the last change"),
    "playtest.earlier": InContext("studio: what a playtest compares with", "The deck until {time}"),
    "playtest.differences": InContext("studio: starting a playtest", "What is different now"),
    "playtest.same": Message("This deck plays just like the original."),
    "playtest.no-earlier": Message(
        "Once you change the script, a rule or a card, you can compare with the deck as it is now."
    ),
    "playtest.change-rules": Message("Change a rule, and then see here what it does"),
    "playtest.more": Plural("and {count} more change", "and {count} more changes", count=0),
    "playtest.go": InContext("studio: starting a playtest", "Run the playtest"),
    "playtest.compare": InContext("studio: starting a playtest", "Compare"),
    "playtest.working": Message("The bots are playing…"),
    "playtest.past": InContext("studio: playtests", "Past reports"),
    "playtest.none": Message("No playtest yet. Its report will appear here, and be kept."),
    "playtest.turns": InContext("studio: a past playtest", "{turns} turns a game"),
    "playtest.compared": InContext("studio: a past playtest", "From {old} to {turns} turns a game"),
    "playtest.setup": InContext("studio: a past playtest", "{time} · {players} players · {games} games"),
    "playtest.original-rules": InContext("studio: a past playtest", "The original's rules and cards"),
    "playtest.no-change": InContext("studio: a past playtest", "No change that affects play"),
    "playtest.outdated": Message("The deck has changed since this report."),
    "playtest.download": InContext("studio: playtests", "Download the report"),
    "sweep.offer": InContext("studio: under a number", "Try other values…"),
    "sweep.title": InContext("playtest report", "Trying other values"),
    "sweep.help": Message(
        "Bots play the same deals with each value, to show what it does. Your deck is not changed."
    ),
    "sweep.position": InContext("studio: which of a colour's rents to try", "Which one"),
    "sweep.values": InContext("studio: trying other values", "Values to try"),
    "sweep.go": InContext("studio: trying other values", "Try them"),
    "sweep.kept": Message("This report is kept under Playtest."),
}
