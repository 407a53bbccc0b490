"""The words that cardkit and rulesets print, in a deck's language."""

from pathlib import Path

from cardkit.deck.markup import MarkupError, Placeholder, parse_markup
from cardkit.deck.model import Deck, Ruleset
from cardkit.deck.translation import (
    IN_MARGINS,
    IN_PLAY,
    MENU_STEP,
    Translation,
    is_off_the_cards,
    lineage,
    read_translation,
)
from cardkit.deck.values import Broken, Record, Wording
from cardkit.diagnostics import Diagnostics, whole_file
from cardkit.files.loose_values import language_code
from cardkit.files.yaml.parsing import read_yaml
from cardkit.files.yaml.tree import Map

_OWN = Path(__file__).parent / "labels"


def bundled_labels(language: str, ruleset: Ruleset | None, root: Record) -> dict[str, Wording]:
    folders = [_OWN, ruleset.folder / "labels"] if ruleset else [_OWN]
    labels = {}
    for path, code in ((folder / f"{code}.yaml", code) for folder in folders for code in lineage(language)):
        typed = read_yaml(path, Diagnostics()) if path.is_file() else Map(whole_file(path))
        for key, text in typed.items():
            if ruleset or not key.startswith(IN_PLAY):
                labels[key] = Wording(
                    text, typed.at(key), f"the label {key}", Record(), root, False, ("labels", key), code
                )
    return labels


def labels_for(language: str, ruleset: Ruleset | None, root: Record) -> dict[str, Wording]:
    """Labels that never reach a card are in English when the language has none."""
    if labels := bundled_labels(language, ruleset, root):
        return labels
    english = bundled_labels("en", ruleset, root)
    return {key: label for key, label in english.items() if key.startswith((IN_MARGINS, IN_PLAY))}


def translation_into(
    language: str | None,
    folder: Path,
    own: str,
    ruleset: Ruleset | None,
    root: Record,
    diagnostics: Diagnostics,
) -> Translation | None:
    """Over the bundled labels of `language`. None if that is the deck's `own`, or is not given."""
    code = (language_code(language) or language) if language else None
    if code is None or code.lower() == own.lower():
        return None
    return read_translation(folder, code, own, bundled_labels(code, ruleset, root), diagnostics)


def check_labels(deck: Deck, diagnostics: Diagnostics) -> None:
    """Labels for play are checked here, lest a game stop at one; and one error names all that are missing."""
    labels = deck.section("labels")
    own = [each for each in labels.values() if isinstance(each, Wording) and each.is_users]
    if not own and (deck.ruleset is None or deck.source["language"] in _shipped()):
        return
    english = bundled_labels("en", deck.ruleset, Record())
    for label in filter(is_off_the_cards, own):
        if model := english.get(label.path[-1]):
            _check_against(label, model, diagnostics)
    if deck.ruleset and (missing := [key for key in english if key not in labels]):
        message = (
            f"{len(missing)} of the ruleset's labels have no text in {deck.language}: {', '.join(missing)}"
        )
        hint = 'put the language back, and translate the deck with "text add"; or add them under "labels:"'
        diagnostics.error("missing-labels", deck.source.at("language"), message, hint)
        labels.update(dict.fromkeys(missing, Broken()))


def _shipped() -> set[str]:
    return {path.stem for path in _OWN.iterdir()}


def _check_against(label: Wording, model: Wording, diagnostics: Diagnostics) -> None:
    """It is given only the details that cardkit's own wording uses."""
    try:
        used, given = (
            {piece.path[0] for piece in parse_markup(each.source) if isinstance(piece, Placeholder)}
            for each in (label, model)
        )
    except MarkupError as error:
        diagnostics.error("placeholder", label.place, f"in {label.about}, {error.message}", error.hint)
        return
    hint = f"follow the English: {model.source}"
    if unknown := used - given:
        diagnostics.error("placeholder", label.place, f"{label.about} cannot use {{{min(unknown)}}}", hint)
    elif label.source.count(MENU_STEP) != model.source.count(MENU_STEP):
        message = f'{label.about} needs a "{MENU_STEP}" between the steps of its menu, and nowhere else'
        diagnostics.error("placeholder", label.place, message, hint)
