"""The words that cardkit and rulesets print, in a deck's language."""

from pathlib import Path

from cardkit.catalogue.model import Deck, Ruleset
from cardkit.catalogue.translation import IN_MARGINS, IN_PLAY, lineage
from cardkit.catalogue.values import Broken, Record, Wording
from cardkit.source.diagnostics import Problems, whole_file
from cardkit.source.strict_yaml import read_yaml
from cardkit.source.tree import Map

_OWN = Path(__file__).parent / "labels"


def bundled_labels(language: str, ruleset: Ruleset | None, root: Record) -> dict[str, Wording]:
    folders = [_OWN, ruleset.folder / "labels"] if ruleset else [_OWN]
    labels = {}
    for path, code in ((folder / f"{code}.yaml", code) for folder in folders for code in lineage(language)):
        typed = read_yaml(path, Problems()) if path.is_file() else Map(whole_file(path))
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


def check_labels(deck: Deck, problems: Problems) -> None:
    """One error for all the labels that the deck's ruleset lacks in its language."""
    if deck.ruleset is None:
        return
    labels = deck.section("labels")
    if missing := [key for key in bundled_labels("en", deck.ruleset, Record()) if key not in labels]:
        message = (
            f"{len(missing)} of the ruleset's labels have no text in {deck.language}: {', '.join(missing)}"
        )
        hint = 'put the language back, and translate the deck with "text add"; or add them under "labels:"'
        problems.error("missing-labels", deck.typed.at("language"), message, hint)
        labels.update(dict.fromkeys(missing, Broken()))
