"""Says what is wrong with a text that cannot be printed as it is, and finds the text to blame."""

from cardkit.deck.values import Record, Scope, Wording, find
from cardkit.diagnostics import ByInterface, Message, PendingDiagnostic, quoted
from cardkit.template.errors import TextDiagnostic
from cardkit.template.layers import Layer, TextLayer
from cardkit.text.scripts import describe_letter, describe_unsupported, suggest_font
from cardkit.text.shaping import ShapedText
from cardkit.text.words import Word

_MOST_LETTERS_LISTED = 5


def text_to_blame(layer: Layer, body: TextLayer, scope: Scope) -> Wording:
    """Returns the text that a user should mend if a text layer cannot be printed.

    That is the longest of the user's own texts in it. If there is none, it is the deck's currency for a
    layer that prints money, and otherwise the layer itself.
    """
    users_texts = []
    for path in body.paths:
        value = find(scope, path)
        if isinstance(value, Record):  # a card, colour or kind prints as its name
            value = value.get("name")
        if isinstance(value, Wording) and value.is_users:
            users_texts.append(value)
    if users_texts:
        return max(users_texts, key=lambda text: len(text.markup))

    currency = find(scope, ("deck", "currency"))
    if "|money" in body.text and isinstance(currency, Wording):
        return Wording("", currency.place, Message("an amount in this currency"), Record(), Record())
    return Wording("", layer.place, Message("the text {text}", text=quoted(body.text)), Record(), Record())


def letter_diagnostics(text: ShapedText, blamed: Wording) -> list[PendingDiagnostic]:
    """Returns a diagnostic for each script that cannot be set, and one for the letters that no font has."""
    diagnostics = []
    for script in dict.fromkeys(map(describe_unsupported, text.unsupported)):
        message = Message(
            "{text} holds {script}, which cardkit cannot set correctly", text=blamed.about, script=script
        )
        hint = Message("reword it, or put that text in a picture")
        diagnostics.append(_about(blamed, "script", message, hint))
    if text.missing:
        diagnostics.append(_missing_letters(list(dict.fromkeys(text.missing)), blamed))
    return diagnostics


def overflow_diagnostic(blamed: Wording, points: float, too_wide: Word | None) -> PendingDiagnostic:
    """Returns the diagnostic for a text that does not fit at its smallest size."""
    message = Message("{text} does not fit, even at {points:g} pt", text=blamed.about, points=points)
    if too_wide:
        hint = Message(
            "{word} is too wide: shorten it, or mark where it may break with \\-", word=quoted(too_wide.text)
        )
    else:
        hint = ByInterface(
            command_line=Message(
                "shorten it, use a larger card, or allow smaller letters with the setting min_text_size"
            ),
            studio=Message("shorten it, or allow smaller text under Deck"),
        )
    return _about(blamed, "text-fit", message, hint)


def _missing_letters(letters: list[str], blamed: Wording) -> PendingDiagnostic:
    listed = [f"{letter} ({describe_letter(letter)})" for letter in letters[:_MOST_LETTERS_LISTED]]
    message = Message("no font has {letters}, in {text}", letters=", ".join(listed), text=blamed.about)
    hint = ByInterface(
        command_line=Message(
            "remove it, or add {setting} with a font such as {font}",
            setting='"font: {fallback: FILE.ttf}"',
            font=suggest_font(letters[0]),
        ),
        studio=Message(
            "take it out (emoji cannot be printed), or choose a font that has it: "
            "under Deck, or under Translate for a translation"
        ),
    )
    return _about(blamed, "missing-glyph", message, hint)


def _about(blamed: Wording, code: str, message: Message, hint: Message) -> PendingDiagnostic:
    return TextDiagnostic(code, blamed.place, message, hint, about=blamed.about, card_id=blamed.card_id)
