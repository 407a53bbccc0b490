"""The words that every screen of the studio shares."""

from cardkit.diagnostics import InContext, Message, Plural

WORDS: dict[str, Message] = {
    "ok": InContext("studio: label", "OK"),
    "cancel": InContext("studio: label", "Cancel"),
    "add": InContext("studio: label", "Add"),
    "remove": InContext("studio: label", "Remove"),
    "open": InContext("studio: label", "Open"),
    "done": InContext("studio: label", "Done"),
    "undo": InContext("studio: label", "Undo"),
    "redo": InContext("studio: label", "Redo"),
    "menu": InContext("studio: label", "Menu"),
    "search": InContext("studio: label", "Search"),
    "download": InContext("studio: label", "Download"),
    "loading": InContext("studio: label", "One moment…"),
    "uploading": InContext("studio: label", "Reading the file…"),
    "cards": Plural("{count} card", "{count} cards", count=0),
    "pages": Plural("{count} page", "{count} pages", count=0),
    "all-decks": InContext("studio: label", "All decks"),
    "studio-language": InContext("studio: label", "The studio's language"),
    "more-options": InContext("studio: label", "More options"),
    "tab.cards": InContext("studio: tab", "Cards"),
    "tab.deck": InContext("studio: tab", "Deck"),
    "tab.rulebook": InContext("studio: tab", "Rulebook"),
    "tab.translate": InContext("studio: tab", "Translate"),
    "tab.audit": InContext("studio: tab", "Audit"),
    "tab.print": InContext("studio: tab", "Print"),
    "tab.play": InContext("studio: tab", "Play"),
    "tab.playtest": InContext("studio: tab", "Playtest"),
    "bundled": Message(
        "This deck comes with cardkit. You can print it and play it; to change it, make your own copy."
    ),
    "changed-outside": Message("The deck was changed elsewhere, and this page now shows it."),
    "conflict": Message("While you typed, this was changed elsewhere to {theirs}."),
    "conflict.theirs": InContext("studio: label", "Use that"),
    "conflict.mine": InContext("studio: label", "Keep mine"),
    "status.saved": InContext("studio: label", "Saved"),
    "status.saving": InContext("studio: label", "Saving…"),
    "status.refused": InContext("studio: label", "Not saved yet."),
    "bar.saved": InContext("studio: label", "All saved"),
    "bar.unsaved": InContext("studio: label", "Not all saved"),
    "unsaved.notice": Message('What you typed in "{label}" is kept, but it is not in the deck yet.'),
    "unsaved.go": InContext("studio: label", "See why"),
    "unsaved.discard": InContext("studio: label", "Discard the change"),
    "unsaved.discarded": Message("The change that was not saved is discarded. Redo brings it back."),
    "error.offline": Message(
        "The studio is not running. Start it again, and this page will carry on. What you type is kept."
    ),
    "error.no-secret": Message(
        "This address lacks your secret. Open the whole address that is shown "
        "in the window that started the studio."
    ),
    "error.no-deck": Message("That deck is not here any more. It may have been moved or renamed."),
    "error.conflict": Message("That was changed elsewhere in the meantime, so it was left as it is."),
    "error.too-large": Message("That file is too large."),
    "error.failed": Message("That could not be done."),
    "error.bug": Message(
        "Something went wrong inside cardkit. It is not your fault; "
        "the details are in the window that started the studio."
    ),
}
