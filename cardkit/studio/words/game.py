"""The words of a game's table."""

from cardkit.diagnostics import InContext, Message, Plural

WORDS: dict[str, Message] = {
    "game.loading": Message("Setting the table…"),
    "game.gone": Message("This game is no longer kept."),
    "game.deck-changed": Message("The deck has changed since. This game keeps the cards that it was dealt."),
    # Whose turn it is.
    "game.your-turn": InContext("studio: game table", "Your turn"),
    "game.turn-of": InContext("studio: game table", "{name}'s turn"),
    "game.plays-left": Plural("{count} play left", "{count} plays left", count=0),
    "game.deciding": Message("{name} is deciding…"),
    # Making a move.
    "game.choose-card": Message("Choose a card from your hand."),
    "game.choose-marked": Message("Choose one of the marked cards."),
    "game.choose-place": Message("Choose a marked place, or a button."),
    "game.back": InContext("studio: game table", "Back"),
    "game.paying": Message("Chosen: {total} of {owed}"),
    "game.pay": InContext("studio: game table", "Pay {total}"),
    "game.pay-all": Message("Pay all that you have: {total}"),
    "game.pay-how": Message("Choose the cards to pay with."),
    "game.pay-over": Message("That is more than you owe."),
    # What lies on the table.
    "game.hand": Message("Your hand"),
    "game.board": Message("The middle of the table"),
    "game.losses": Message("Taken from you"),
    "game.known": InContext("studio: cards that a rival is known to hold", "In hand"),
    "game.see-large": Message("See it large"),
    "game.log": InContext("studio: game table", "What has happened"),
    # The tools beside it.
    "game.hint": InContext("studio: game table", "Hint"),
    "game.rules": InContext("studio: game table", "Rules"),
    "game.rules-page": Message("Page {number} of the rulebook"),
    "game.no-rulebook": Message("This deck had no rulebook when the game was dealt."),
    "game.zoom": InContext("studio: game table", "Larger"),
    "game.more": InContext("studio: game table", "More"),
    "game.close": InContext("studio: game table", "Close"),
    "game.pace": Message("The bots' pace"),
    "game.pace-slow": InContext("studio: game table", "Slow bots"),
    "game.pace-normal": InContext("studio: game table", "Steady bots"),
    "game.pace-quick": InContext("studio: game table", "Quick bots"),
    "game.leave": InContext("studio: game table", "Leave"),
    "game.left": Message("The game is saved. Continue it from Play whenever you like."),
    "game.give-up": InContext("studio: game table", "Give up"),
    "game.give-up-title": Message("Give up this game?"),
    "game.give-up-help": Message(
        "It ends here, and cannot be continued. A game that you only leave is kept."
    ),
    # An error in a script.
    "game.script-error": Message("The script has an error"),
    "game.stopped": Message("This game cannot go on. Mend the script, and start another."),
    "game.see-error": InContext("studio: game table", "See the error"),
    "game.open-script": Message("Open the script"),
    # How it ended, by the status of its standing.
    "game.won": InContext("studio: game table", "You win!"),
    "game.lost": InContext("studio: game table", "{name} wins."),
    "game.tied": InContext("studio: game table", "You share the win!"),
    "game.rivals-tied": InContext("studio: game table", "{names} share the win."),
    "game.scores": InContext("studio: game table", "Scores"),
    "game.drawn": Message("The game ends with no winner."),
    "game.given-up": Message("You gave up this game."),
    "game.length": Plural("The game took {count} turn.", "The game took {count} turns.", count=0),
    "game.again": InContext("studio: game table", "Play again"),
    "game.see-table": Message("See the table"),
    "game.all-games": Message("All games"),
}
