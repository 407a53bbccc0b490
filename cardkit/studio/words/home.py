"""The words for choosing, copying and importing a deck."""

from cardkit.diagnostics import InContext, Message, Plural

WORDS: dict[str, Message] = {
    "home.title": Message("Make a deck worth giving"),
    "home.lead": Message(
        "Change the names, drop in your photos, and print it at home. "
        "Every card is checked before it reaches paper."
    ),
    "home.own": InContext("studio: label", "Your decks"),
    "home.start": Message("Start a new one"),
    "home.where": Message("New decks are kept in {folder}"),
    "make-copy": Message("Make my own copy"),
    "copy.name": InContext("studio: label", "The deck's title"),
    "copy.example": InContext("studio: label", "Our Town"),
    "copy.language": InContext("studio: label", "Its language"),
    "copy.go": InContext("studio: label", "Make it"),
    "import.title": InContext("studio: import dialog", "From a spreadsheet"),
    "import.kinds": Message("Excel, CSV, ODS, JSON or finished pictures"),
    "import.choose": InContext("studio: import dialog", "Choose a file"),
    "import.files": Message("The list of cards"),
    "import.files-help": Message(
        "Choose any pictures that it names along with it. Pictures alone are taken as finished cards."
    ),
    "import.skip-hidden": Message("Leave out the rows that are hidden in the sheet"),
    "import.columns": Message("Choose the columns myself"),
    "import.columns-help": Message("Give a header or a letter. Leave empty what cardkit should work out."),
    "import.header": Message("Header row (0 for none)"),
    "import.go": InContext("studio: import dialog", "Import"),
    "import.done": Plural("{count} card in all", "{count} cards, {distinct} of them different", count=0),
}
