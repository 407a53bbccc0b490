"""The words of the gallery and of the card editor."""

from cardkit.diagnostics import InContext, Message, Plural

WORDS: dict[str, Message] = {
    "all.kind": InContext("studio: label", "All kinds"),
    "all.colour": InContext("studio: label", "All colours"),
    "with-problems": InContext("studio: label", "With problems"),
    "has-problem": Message("This card has a problem"),
    "problems.count": Plural("{count} problem to look at", "{count} problems to look at", count=0),
    "problems.more": Plural("And {count} more problem.", "And {count} more problems.", count=0),
    "problems.in-file": Message("In the file {file}, on line {line}."),
    "update-from-sheet": Message("Update from a spreadsheet"),
    "no-cards": InContext("studio: label", "No card matches."),
    "add-card": InContext("studio: label", "Add a card"),
    "add-card.which": Message("Which kind of card?"),
    "new-card": InContext("studio: label", "New card"),
    "edit-card": InContext("studio: label", "Edit the card"),
    "view-card": InContext("studio: label", "The card"),
    "preview": Message("The card as it will print"),
    "duplicate": InContext("studio: label", "Duplicate"),
    "remove-card": InContext("studio: label", "Remove the card"),
    "removed": Message("Removed. Undo, at the top, brings it back."),
    "card-removal.confirm": Message('Remove "{name}"?'),
    "card-removal.from-box": Message("Also take it off the list of what the box holds, which Audit checks"),
    "card-removal.translations": Message(
        "These translations name it. They will need mending before they can print:"
    ),
    "card-removal.named": Message('"{name}" is named elsewhere'),
    "card-removal.mend": Message("To remove it for good, first change what names it:"),
    "card-removal.no-copies": Message(
        "Or take it out of the box: it stays here with 0 copies, and is neither printed nor dealt."
    ),
    "card-removal.take-out": Message("Take it out of the box"),
    "gone.notice": Message("This card is no longer in the deck. All that you typed is still here."),
    "gone.put-back": Message("Put the card back"),
    "gone.let-go": Message("Leave it removed"),
    "old-name.is-right": Message("It is right as it is"),
    "more-fields": InContext("studio: label", "More"),
    "picture.drop": Message("Drop a photo here"),
    "picture.choose": InContext("studio: picture control", "Choose a photo"),
    "picture.change": InContext("studio: picture control", "Change"),
    "picture.frame": Message("Drag the ring, or use the arrow keys, to choose what stays in view."),
    "picture.zoom": InContext("studio: picture control", "Zoom"),
    "picture.fit": Message("How it fits its frame"),
    "picture.fit.automatic": Message("Automatic fit"),
    "picture.fit.crop": Message("Fill the frame"),
    "picture.fit.portrait": Message("Keep heads in"),
    "picture.fit.whole": Message("Show all of it"),
    "photos.add": Message("Add photos"),
    "photos.title": Message("Photos for the cards"),
    "photos.no-place": Message("This kind of card has no place for a photo."),
    "photos.arriving": Plural("Reading {count} photo…", "Reading {count} photos…", count=0),
    "photos.all-matched": Message("Every photo has its card. Check them, and put them on."),
    "photos.unmatched": Plural(
        "{count} photo has no card yet. A photo that is named after a card finds it by itself.",
        "{count} photos have no card yet. A photo that is named after a card finds it by itself.",
        count=0,
    ),
    "photos.choose-card": Message("Choose a card…"),
    "photos.card-for": Message("The card for {name}"),
    "photos.replaces": Message("Replaces its photo"),
    "photos.discard": Message("Do not use {name}"),
    "photos.discard-all": Message("Do not use these photos"),
    "photos.place": Plural("Put {count} photo on its card", "Put {count} photos on their cards", count=0),
    "photos.placed": Plural(
        "{count} photo is on its card. Open the card to frame it.",
        "{count} photos are on their cards. Open a card to frame its photo.",
        count=0,
    ),
    "broken.title": Message("This deck cannot be opened"),
    "broken.no-way": Message(
        "The studio has no earlier version of it. Put a sound copy of the file in {folder}, "
        "and this page will carry on by itself."
    ),
    "broken.way-back": Message("Go back to the last version that opened"),
    "broken.way-back.help": Message("It is from {time}. The broken version is kept too, so nothing is lost."),
    "broken.go-back": Message("Go back to that version"),
    "broken.changes": Message("The green lines come back, and those that are struck out go:"),
    "broken.more-lines": Plural("And {count} more line.", "And {count} more lines.", count=0),
    "broken.went-back": Message("The deck is as it was when it last opened."),
    "broken.set-aside": Message(
        "On {time} you went back to an earlier version of this deck. The broken one is kept. "
        "Returning to it takes back what you have changed since."
    ),
    "broken.bring-back": Message("Return to it, and mend it"),
    "broken.forget": Message("I do not need it"),
    "broken.mend": Message("Mend it here"),
    "broken.mend.help": Message(
        "This is the file {file}. The mistake is on line {line}, or a little above it."
    ),
    "broken.save": Message("Save and try again"),
    "broken.still": Message("Saved, but the deck still cannot be opened."),
    "broken.mended": Message("The deck is mended."),
    "broken.conflict": Message(
        "The file was changed elsewhere after you began to type. Saving replaces those changes with yours."
    ),
    "broken.use-file": Message("Drop my typing, and show the file"),
}
