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
    "undone": InContext("studio: label", "Undone."),
    "redone": InContext("studio: label", "Redone."),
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
    "tab.translate": InContext("studio: tab", "Translate"),
    "tab.audit": InContext("studio: tab", "Audit"),
    "tab.print": InContext("studio: tab", "Print"),
    "tab.play": InContext("studio: tab", "Play"),
    "bundled": Message(
        "This deck comes with cardkit. You can print it and play it; to change it, make your own copy."
    ),
    "broken.title": Message("One of this deck's files needs mending"),
    "broken.help": Message(
        "Correct it in a text editor, and this page will carry on by itself. The deck is in {folder}"
    ),
    "changed-outside": Message("The deck was changed elsewhere, and this page now shows it."),
    "conflict": Message("While you typed, this was changed elsewhere to {theirs}."),
    "conflict.theirs": InContext("studio: label", "Use that"),
    "conflict.mine": InContext("studio: label", "Keep mine"),
    "status.saved": InContext("studio: label", "Saved"),
    "status.saving": InContext("studio: label", "Saving…"),
    "status.refused": InContext("studio: label", "Not saved yet."),
    "unsaved.title": Message("A change is not saved"),
    "unsaved.help": Message("It could not be saved. Go back to see why; if you leave, it is lost."),
    "unsaved.stay": Message("Go back to it"),
    "unsaved.discard": InContext("studio: label", "Leave"),
    "error.offline": Message("The studio is not running. Start it again; nothing that was saved is lost."),
    "error.conflict": Message("That was changed elsewhere in the meantime, so it was left as it is."),
    "error.too-large": Message("That file is too large."),
    "error.failed": Message("That could not be done."),
    "error.bug": Message(
        "Something went wrong inside cardkit. It is not your fault; "
        "the details are in the window that started the studio."
    ),
}
