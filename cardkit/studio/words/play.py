"""The words for starting a game or a playtest."""

from cardkit.diagnostics import InContext, Message

WORDS: dict[str, Message] = {
    "play.title": InContext("studio: starting a game", "Play a game"),
    "play.help": Message("Against bots, with this deck's own cards and house rules."),
    "play.players": InContext("studio: starting a game", "Players"),
    "play.bots": InContext("studio: starting a game", "The bots"),
    "play.go": InContext("studio: starting a game", "Deal"),
    "play.no-rules": Message("cardkit does not know this deck's game"),
    "play.no-rules-help": Message(
        "Only copies of Monopoly Deal can be played here. Print this one, and play it at a table."
    ),
    "bot.random": InContext("studio: kind of bots", "Careless"),
    "bot.greedy": InContext("studio: kind of bots", "Sensible"),
    "bot.search": InContext("studio: kind of bots", "Strong"),
    "playtest.title": InContext("studio: starting a playtest", "Playtest report"),
    "playtest.help": Message("Bots play many games, to show how long they last and which cards decide them."),
    "playtest.games": InContext("studio: starting a playtest", "Games"),
    "playtest.go": InContext("studio: starting a playtest", "Run the playtest"),
    "playtest.working": Message("The bots are playing…"),
}
