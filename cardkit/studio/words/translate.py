"""The words of the Translate screen."""

from cardkit.diagnostics import InContext, Message, Plural

WORDS: dict[str, Message] = {
    "translate.invitation": Message("Print this deck in another language"),
    "translate.invitation-help": Message(
        "The deck's only language is {language}. Add another, and you will see each text "
        "beside its translation, and on its card as you type."
    ),
    "translate.copy-first": Message('First press "Make my own copy", and then translate the copy.'),
    "translate.left": Plural(
        "{count} text left before printing", "{count} texts left before printing", count=0
    ),
    "translate.checking": Message("Checking that every text fits…"),
    "translate.ready": InContext("studio: state of a translation", "Ready to print"),
    "translate.to-print": InContext("studio: label", "Go to Print"),
    "translate.part": InContext("studio: label", "Which texts"),
    "translate.unprinted": InContext("studio: label", "Not needed for printing"),
    "translate.filter": InContext("studio: label", "Show"),
    "translate.no-texts": InContext("studio: label", "No text matches."),
    "translate.none-left": Message("There are none of these."),
    "translate.no-such-text": Message("That text is not among those to translate."),
    "translate.previous": InContext("studio: page of texts", "Previous"),
    "translate.next": InContext("studio: page of texts", "Next"),
    "translate.range": Message("Texts {first} to {last} of {total}"),
    "translate.approve": Message("It is right as it is"),
    "translate.stars": Message("Words between **two stars** print in bold."),
    "translate.changes": Message("What changed in the source:"),
    "translate.changes-unknown": Message(
        "The source changed after this was translated. What it said before was not kept."
    ),
    "translate.stray": Message(
        '"{label}" is no longer in the deck, so what you typed for it could not be saved. You can copy it:'
    ),
    "filter.all": InContext("studio: filter of texts", "All"),
    "filter.missing": InContext("studio: filter of texts", "Missing"),
    "filter.stale": InContext("studio: filter of texts", "Stale"),
    "filter.too-long": InContext("studio: filter of texts", "Too long"),
    "filter.other": InContext("studio: filter of texts", "Doubtful"),
    "state.missing": InContext("studio: state of a translation", "Missing"),
    "state.stale": Message("Its source has changed"),
    "state.too-long": InContext("studio: state of a translation", "Too long"),
    "state.same": Message("The same as its source"),
    "state.number": InContext("studio: state of a translation", "A number differs"),
    "state.placeholder": Message("Something in braces differs"),
    "state.old-name": Message("It has an old name"),
    "state.glyph": Message("The font lacks a letter"),
    "state.script": Message("This script cannot be printed"),
    "state.broken": Message("It has an error"),
    "group.printed": InContext("studio: group of texts", "All that is printed"),
    "group.deck": InContext("studio: group of texts", "The deck"),
    "group.names": InContext("studio: group of texts", "Kinds, colours and fields"),
    "group.cards": InContext("studio: group of texts", "The cards"),
    "group.card-labels": InContext("studio: group of texts", "Fixed words on the cards"),
    "group.rulebook": InContext("studio: group of texts", "The rulebook"),
    "group.book-labels": InContext("studio: group of texts", "Fixed words in the rulebook and on the box"),
    "group.sheets": InContext("studio: group of texts", "The margins of the sheets"),
    "group.spare": InContext("studio: group of texts", "Words that the deck does not use now"),
    "group.spare.help": Message("These would print only with other house rules or other cards."),
    "group.play": InContext("studio: group of texts", "Messages for playing on the screen"),
    "group.play.help": Message(
        "These are never printed. Translate them only to play on the screen in this language. "
        'Keep each " > ", which parts the steps of a menu.'
    ),
    "place.front": Message("On the card {card}"),
    "place.back": Message("On the back of {card}"),
    "place.rulebook": Message("On page {page} of the rulebook"),
    "place.box": InContext("studio: where a text prints", "On the box"),
    "place.sheets": Message(
        "This prints in the margin of the sheets of cards, or on the page for lining up the backs."
    ),
    "place.play": Message("This is shown during a game on the screen, and is never printed."),
    "place.none": Message("No card, page of the rulebook or box prints this at present."),
    "placeholder.help": Message("Keep what is in braces: cardkit fills it in. Click to insert it."),
    "placeholder.prints": Message('Now: "{words}"'),
    "plural.title": Message("Words that follow a number"),
    "plural.help": Message(
        "cardkit picks the form that suits the number. Write each form, with # where the number goes."
    ),
    "plural.with": Message("For numbers like {number}"),
    "plural.any": Message("For any number"),
    "plural.example": Message('It prints as "{words}"'),
    "plural.signs": Message("Use no slash, bar or brace"),
    "plural.insert": InContext("studio: label", "Insert"),
    "identical.waiting": Plural(
        "What you type here also fills {count} identical text.",
        "What you type here also fills {count} identical texts.",
        count=0,
    ),
    "identical.copy": Plural(
        "Use it for {count} identical text too", "Use it for {count} identical texts too", count=0
    ),
    "identical.use": Message('Use "{words}", as an identical text does'),
    "identical.filled": Plural(
        "{count} identical text was filled too.", "{count} identical texts were filled too.", count=0
    ),
    "language.add": InContext("studio: label", "Add a language"),
    "language.search": Message("Type the language's name"),
    "language.none-found": Message("No language has that name. For a rare one, type its code, such as nah."),
    "language.none-to-add": Message("Look for a language that can be added"),
    "language.present": InContext("studio: note on a language", "Already in the deck"),
    "language.unprintable": InContext("studio: note on a language", "cardkit cannot print its script"),
    "language.remove": InContext("studio: label", "Remove this language"),
    "language.remove-title": Message("Remove the translation into {language}?"),
    "language.remove-help": Plural(
        "Its {count} translated text will be deleted. Undo brings it back.",
        "Its {count} translated texts will be deleted. Undo brings them back.",
        count=0,
    ),
    "language.remove-variety": Message(
        "{variety} takes some of its texts from this language. It will keep them, and print as before."
    ),
    "language.removed": Message("The translation into {language} is removed."),
}
