"""Lists the decks with which a deck's game can be compared: the original, and its own earlier versions."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from cardkit.api.games import playable_ruleset
from cardkit.deck.model import Deck
from cardkit.diagnostics import Message
from cardkit.playing.settings import GameSetting, worded_changes
from cardkit.studio.services.originals import original_of
from cardkit.studio.services.playtests.game_versions import GameVersion, settings_of, version_id

ORIGINAL = "original"


@dataclass(frozen=True)
class Baseline:
    """A deck to compare with."""

    id: str
    changes: Sequence[Message]  # from it to the present deck
    version: GameVersion | None = None  # None for the original
    until: float | None = None  # when the change that ended it was seen


def original_baseline(deck: Deck) -> Baseline | None:
    """Returns the original as a deck to compare with, if the deck's game has one."""
    if playable_ruleset(deck).original is None:
        return None
    return Baseline(ORIGINAL, _changes_since(settings_of(original_of(deck, deck.language)), deck))


def earlier_baselines(deck: Deck, versions: Sequence[GameVersion]) -> list[Baseline]:
    """Returns each earlier version that plays otherwise than the deck does now, once, the latest first."""
    seen = {version_id(settings_of(deck))}
    baselines = []
    for version, following in reversed(list(pairwise(versions))):
        is_of_another_game = (version.script is not None) != deck.is_scripted
        if is_of_another_game:
            continue
        changes = _changes_since(version.settings, deck)
        if changes and version.id not in seen:
            baselines.append(Baseline(version.id, changes, version, following.since))
        seen.add(version.id)
    return baselines


def _changes_since(old: Sequence[GameSetting], deck: Deck) -> list[Message]:
    return worded_changes(old, settings_of(deck), playable_ruleset(deck).form_words)
