"""The words of the Audit screen."""

from cardkit.diagnostics import InContext, Message, Plural

WORDS: dict[str, Message] = {
    "audit.distinct": Message("cards, {distinct} of them different"),
    "audit.matches": Message("The deck matches its contents list."),
    "audit.differs": Message("The deck differs from its original contents list."),
    "audit.uncompared": Message("This deck has no contents list to compare with."),
    "audit.by-kind": InContext("studio: counting a box", "By kind"),
    "audit.by-colour": Message("Cards that show each colour"),
    "audit.no-kind": InContext("studio: counting a box", "No kind"),
    "audit.count": Message("Count a real box"),
    "audit.count-help": Message("Click a card when you have all its copies, or count them with − and +."),
    "audit.missing": Plural("{count} card missing", "{count} cards missing", count=0),
    "audit.surplus": Plural("{count} too many", "{count} too many", count=0),
    "audit.unbegun": InContext("studio: counting a box", "Nothing counted yet"),
    "audit.complete": InContext("studio: counting a box", "Nothing is missing"),
    "audit.none": InContext("studio: counting a box", "Start again"),
    "audit.all": InContext("studio: counting a box", "Tick them all"),
    "audit.print": Message("Print what is missing"),
    "audit.fewer": InContext("studio: counting a box", "One fewer"),
    "audit.more": InContext("studio: counting a box", "One more"),
    "audit.differences": InContext("studio: counting a box", "Show the differences"),
    "audit.language": InContext("studio: counting a box", "The box's language"),
}
