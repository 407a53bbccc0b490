"""The words of the Translate screen."""

from cardkit.diagnostics import InContext, Message, Plural

WORDS: dict[str, Message] = {
    "add-language": InContext("studio: label", "Add a language"),
    "other-language": Message("Or another, by its code"),
    "no-translations": Message("This deck has no translations yet."),
    "no-texts": InContext("studio: label", "No text matches."),
    "no-card-for-text": Message("This text is not on one card."),
    "show-more": Plural("Show the other one", "Show the other {count}", count=0),
    "approve": Message("It is right as it is"),
    "filter": InContext("studio: label", "Show"),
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
    "state.glyph": Message("The font lacks a letter"),
    "state.script": Message("This script cannot be printed"),
    "state.broken": Message("It has an error"),
}
