"""The words of the lobby, where a game is started or continued."""

from cardkit.diagnostics import InContext, Message, Plural

WORDS: dict[str, Message] = {
    "play.title": InContext("studio: starting a game", "Play a game"),
    "play.help": Message("Against bots, with this deck's own cards and house rules."),
    "play.name": InContext("studio: starting a game", "Your name"),
    "play.players": InContext("studio: starting a game", "Players"),
    "play.bots": InContext("studio: starting a game", "The bots"),
    "play.language": Message("The cards' language"),
    "play.go": InContext("studio: starting a game", "Deal"),
    "play.others-kept": Message("Your unfinished games are kept when you start another."),
    "play.against-bots": Message("Play against bots"),
    "play.no-rules": Message(
        "cardkit does not know this deck's game yet. Write its rules as a script, and bots can play it."
    ),
    "play.unfinished": Message("Games to continue"),
    "play.none-yet": Message("Every move is saved. A game that you leave will wait for you here."),
    "play.finished": Message("Finished games"),
    "play.continue": InContext("studio: a saved game", "Continue"),
    "play.turn": InContext("studio: a saved game", "Turn {number}"),
    "play.player-count": Plural("{count} player", "{count} players", count=0),
    "play.earlier-deck": Message("dealt before the deck changed"),
    "play.unfit": Message("This game cannot be continued: the deck's cards or rules have changed since."),
    "bot.random": InContext("studio: kind of bots", "Careless"),
    "bot.greedy": InContext("studio: kind of bots", "Sensible"),
    "bot.search": InContext("studio: kind of bots", "Strong"),
}
