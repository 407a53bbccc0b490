"""What `ruleset: script` means for playing. For reading and printing, such a deck has no ruleset."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress

from cardkit.deck.model import Deck
from cardkit.diagnostics import ArgumentError, DeckError, Diagnostics, Message, SourceFile, Verbatim
from cardkit.games.scripted.catalogue import read_catalogue, rules_in_play, seats_of
from cardkit.games.scripted.checking import check_game
from cardkit.games.scripted.game import ScriptedGame
from cardkit.games.scripted.names import ScriptNames
from cardkit.games.scripted.narrator import ScriptNarrator
from cardkit.games.scripted.source import Script, read_script
from cardkit.playing.settings import SCRIPT_SETTING, GameSetting, wrong_players


class Scripted:
    """Makes a game of a deck that has a script."""

    original = None

    def __init__(self, deck: Deck) -> None:
        self._deck = deck

    @property
    def form_words(self) -> Mapping[str, Message]:
        """A script's rules and fields are the deck's own, and go by its names for them."""
        names = ScriptNames(self._deck)
        keys = [*self._deck.rules, *self._deck.fields]
        return {f"field.{key}": Verbatim(names.heading(key, ())) for key in keys}

    def seats(self, deck: Deck) -> range:
        """Returns the numbers of players that a deck's rules allow."""
        return seats_of(deck)

    def game(self, deck: Deck, players: int, diagnostics: Diagnostics) -> ScriptedGame:
        """Returns a deck's game, of which nothing has run yet. Raises DeckError if it cannot be played."""
        script = read_script(deck, diagnostics)
        check_game(deck, script, diagnostics)
        diagnostics.stop_on_error()
        if players not in self.seats(deck):
            raise ArgumentError(wrong_players(self.seats(deck)))
        return ScriptedGame(read_catalogue(deck, script), _is_as_saved(deck))

    def narrator(self, deck: Deck) -> ScriptNarrator:
        """Returns what puts a deck's games into words."""
        return ScriptNarrator(deck)

    def settings(self, deck: Deck) -> list[GameSetting]:
        """Returns the rules, the script and each card's fields. A wrong script counts as an empty one."""
        script = Script(SourceFile(deck.folder))
        with suppress(DeckError):
            script = read_script(deck, Diagnostics())
        catalogue = read_catalogue(deck, script)
        digest = hashlib.sha256(" ".join(script.tokens).encode()).hexdigest()[:16]

        rules = rules_in_play(catalogue.rules, script)
        settings = [GameSetting("rules", "", "", rule, value) for rule, value in rules.items()]
        settings.append(GameSetting("rules", "", "", SCRIPT_SETTING, digest))
        for entry in catalogue.entries:
            name = deck.short_labels[entry.id]
            for field, value in {"copies": entry.copies, **entry.fields}.items():
                if field != "id":
                    settings.append(GameSetting("cards", entry.id, name, field, value))
        return settings


def _is_as_saved(deck: Deck) -> bool:
    """A value that is only being tried has its place in the command, and not in the file."""
    groups = [deck.source.section("rules"), *(card.source for card in deck.cards.values())]
    return all(group.at(key).file is deck.source.place.file for group in groups for key in group)
