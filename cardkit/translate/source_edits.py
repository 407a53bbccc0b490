"""Gives a deck's texts new words in its own language. Nothing is written: the new contents are returned."""

from collections.abc import Mapping
from pathlib import Path

from cardkit.deck.entries import declare_kinds
from cardkit.deck.model import Deck
from cardkit.deck.texts.translation import RULEBOOK
from cardkit.deck.values import Wording
from cardkit.files.yaml.editing import YamlFile
from cardkit.translate.rulebook_edits import reworded_rulebook


def reworded_files(deck: Deck, new_texts: Mapping[Wording, str]) -> dict[Path, bytes]:
    """Returns the new contents of deck.yaml and of the rulebook, for those of the two that change."""
    catalogue = YamlFile(deck.file)
    reword_catalogue(catalogue, new_texts)
    return catalogue.changes() | reworded_rulebook(deck, new_texts)


def reword_catalogue(catalogue: YamlFile, new_texts: Mapping[Wording, str]) -> None:
    """Puts the new texts into deck.yaml, except for the rulebook's. An empty text takes its key out."""
    cards = {str(card.get("id")): card for card in catalogue.data["cards"] if isinstance(card, dict)}
    for source, text in new_texts.items():
        section = source.path[0]
        if section == RULEBOOK:
            continue
        if section == "kinds":
            declare_kinds(catalogue.data)

        if section == "cards":
            group = cards[source.path[1]]
            *steps, key = source.path[2:]
        else:
            group = catalogue.data
            *steps, key = source.path
        for step in steps:
            group = group.setdefault(step, {})
        if text:
            group[key] = text
        else:
            group.pop(key, None)
