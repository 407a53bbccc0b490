"""The words that cardkit and rulesets print, in a deck's language."""

from pathlib import Path

from cardkit.catalogue.model import Deck, Ruleset
from cardkit.catalogue.values import Broken, Record, Wording
from cardkit.source.diagnostics import Problems
from cardkit.source.strict_yaml import read_yaml

# For sheets' margins and for play. They hold placeholders that only their users can fill.
OFF_THE_CARDS = ("sheet-", "play-")

_OWN = Path(__file__).parent / "labels"


def bundled_labels(language: str, ruleset: Ruleset | None, root: Record) -> Record:
    """Labels that never reach a card are in English when the language has none."""
    codes = dict.fromkeys([language.partition("-")[0], language])
    labels = Record()
    for folder in [_OWN, ruleset.folder / "labels"] if ruleset else [_OWN]:
        own = Record(
            (key, text) for code in codes for key, text in _read(folder / f"{code}.yaml", root).items()
        )
        english = {} if own else _read(folder / "en.yaml", root)
        labels.update({key: text for key, text in english.items() if key.startswith(OFF_THE_CARDS)} | own)
    return labels


def check_labels(deck: Deck, problems: Problems) -> None:
    """One error for all the labels that the deck's ruleset lacks in its language."""
    if deck.ruleset is None:
        return
    english, labels = deck.ruleset.folder / "labels" / "en.yaml", deck.section("labels")
    if missing := [key for key in ("and", *_read(english, Record())) if key not in labels]:
        message = (
            f"{len(missing)} of the ruleset's labels have no text in {deck.language}: {', '.join(missing)}"
        )
        hint = f'translate them under "labels:" in this file; the English ones are in {english}'
        problems.error("missing-labels", deck.typed.at("language"), message, hint)
        labels.update(dict.fromkeys(missing, Broken()))


def _read(path: Path, root: Record) -> Record:
    if not path.is_file():
        return Record()
    typed = read_yaml(path, Problems())
    return Record(
        (key, Wording(text, typed.at(key), f"the label {key}", Record(), root, is_users=False))
        for key, text in typed.items()
    )
