"""The words of the gallery and of the card editor."""

from cardkit.diagnostics import InContext, Message, Plural

WORDS: dict[str, Message] = {
    "all.kind": InContext("studio: label", "All kinds"),
    "all.colour": InContext("studio: label", "All colours"),
    "with-problems": InContext("studio: label", "With problems"),
    "has-problem": Message("This card has a problem"),
    "other-problems": Plural(
        "{count} problem beyond the cards", "{count} problems beyond the cards", count=0
    ),
    "no-cards": InContext("studio: label", "No card matches."),
    "add-card": InContext("studio: label", "Add a card"),
    "new-card": InContext("studio: label", "New card"),
    "edit-card": InContext("studio: label", "Edit the card"),
    "view-card": InContext("studio: label", "The card"),
    "preview": Message("The card as it will print"),
    "duplicate": InContext("studio: label", "Duplicate"),
    "remove-card": InContext("studio: label", "Remove the card"),
    "removed": Message("Removed. Undo, at the top, brings it back."),
    "more-fields": InContext("studio: label", "More"),
    "picture.drop": Message("Drop a photo here"),
    "picture.choose": InContext("studio: picture control", "Choose a photo"),
    "picture.change": InContext("studio: picture control", "Change"),
    "picture.frame": Message("Drag the ring, or use the arrow keys, to choose what stays in view."),
    "picture.zoom": InContext("studio: picture control", "Zoom"),
    "picture.whole": Message("Show all of it"),
    "font.usual": InContext("studio: label", "The usual font"),
    "font.choose": Message("Choose a .ttf file"),
    "ink.usual": InContext("studio: label", "The usual"),
    "help.text": Message(
        "Write **bold** or *italic*. What stands in braces prints a name or a number from the deck."
    ),
    "help.size": Message("poker, bridge, mini, tarot, or such as 70 x 70 mm"),
    "help.currency": Message("The number goes where the braces are."),
    "no-back": Message("Leave the back blank"),
}
