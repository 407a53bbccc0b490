"""The words for choosing and copying a deck."""

from cardkit.diagnostics import InContext, Message

WORDS: dict[str, Message] = {
    "home.title": Message("Make a deck worth giving"),
    "home.lead": Message(
        "Change the names, drop in your photos, and print it at home. "
        "Every card is checked before it reaches paper."
    ),
    "home.own": InContext("studio: label", "Your decks"),
    "home.start": Message("Start a new one"),
    "home.where": Message("New decks are kept in {folder}"),
    "home.players": InContext("studio: a deck's game", "{fewest}–{most} players"),
    "make-copy": Message("Make my own copy"),
    "copy.name": InContext("studio: label", "The deck's title"),
    "copy.example": InContext("studio: label", "Our Town"),
    "copy.language": InContext("studio: label", "Its language"),
    "copy.translations": Message("Other languages to keep"),
    "copy.translations-help": Message(
        "Keep only those that you will print: each name or text that you change must be translated again."
    ),
    "copy.scenery": InContext("studio: form field", "Drawings"),
    "copy.go": InContext("studio: label", "Make it"),
    "home.copy": InContext("studio: label", "Make a copy"),
    "home.broken": Message("This deck needs mending"),
    "home.mend": InContext("studio: label", "See what is wrong"),
    "home.sheet": InContext("studio: label", "From a spreadsheet"),
    "home.sheet-kinds": Message("Excel, CSV, ODS, JSON or finished pictures"),
    "home.sheet-go": InContext("studio: label", "Import cards"),
}
