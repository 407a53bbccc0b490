"""The words for a deck's fonts, for the dialog that chooses one, and for the download of more."""

from cardkit.diagnostics import InContext, Message, Plural

WORDS: dict[str, Message] = {
    "font.use.text": InContext("studio: what a font is for", "Text"),
    "font.use.title": InContext("studio: what a font is for", "Titles"),
    "font.use.fallback": InContext("studio: what a font is for", "Missing letters"),
    "font.used-for": InContext("studio: label", "What the font is for"),
    "font.usual.text": InContext("studio: label", "The usual font"),
    "font.usual.title": Message("The text's font in bold, or the usual one"),
    "font.usual.fallback": Message("cardkit's own fonts, for symbols, emoji and other scripts"),
    "font.usual.translation": Message("The deck's usual font"),
    "font.change": InContext("studio: button for a font", "Change"),
    "font.add": InContext("studio: button for a font", "Add one"),
    "font.choose": InContext("studio: label", "Choose a font"),
    "font.lacking": Plural(
        "The font lacks letters that {count} text needs.",
        "The font lacks letters that {count} texts need.",
        count=0,
    ),
    "font.title": Message("The font for {language}"),
    "font.title.text": Message("The font for text"),
    "font.title.title": Message("The font for titles"),
    "font.title.fallback": Message("A font for missing letters and emoji"),
    "font.search": Message("Search by name"),
    "font.upload": InContext("studio: label", "Add a file…"),
    "font.looking": Message("Looking for fonts…"),
    "font.in-deck": InContext("studio: fonts", "In this deck"),
    "font.on-computer": InContext("studio: fonts", "On this computer"),
    "font.none-found": Message("No font was found. If you have its file, add it."),
    "font.has": Message("Has the letters that you need"),
    "font.lacks": InContext("studio: note on a font", "Lacks {letters}"),
    "font.style": InContext("studio: of a font", "Style"),
    "font.copied": Message(
        "The font is copied into the deck. Check its licence before you share the folder."
    ),
    "font.left-out": Plural(
        "{count} file is not listed: it is damaged, or may not be put in a PDF.",
        "{count} files are not listed: they are damaged, or may not be put in a PDF.",
        count=0,
    ),
    "font.use": InContext("studio: label", "Use this font"),
    "fonts-download.running": Message(
        "Downloading the fonts for other scripts. This happens once, and you can go on working."
    ),
    "fonts-download.done": Message("The fonts for other scripts are ready."),
    "fonts-download.failed": Message(
        "The fonts for other scripts could not be downloaded. Check your connection to the internet."
    ),
    "fonts-download.by-hand": Message(
        "These cards need the fonts for other scripts. To install them, type this in a terminal:"
    ),
    "fonts-download.hide": InContext("studio: button on a notice", "Hide"),
    "fonts-download.again": InContext("studio: label", "Try again"),
}
