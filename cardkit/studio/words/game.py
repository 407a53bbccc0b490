"""The words of a game in progress."""

from cardkit.diagnostics import InContext, Message

WORDS: dict[str, Message] = {
    "game.waiting": Message("The others are playing…"),
    "game.won": InContext("studio: game table", "You win!"),
    "game.lost": InContext("studio: game table", "{name} wins."),
    "game.drawn": Message("The game ends with no winner."),
    "game.again": InContext("studio: game table", "Play again"),
    "game.back": InContext("studio: game table", "Back"),
    "game.hint": InContext("studio: game table", "Hint"),
    "game.leave": InContext("studio: game table", "Leave"),
    "game.quick": InContext("studio: game table", "Quick bots"),
    "game.log": InContext("studio: game table", "What has happened"),
}
