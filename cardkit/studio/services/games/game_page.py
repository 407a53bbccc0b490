"""What the page is told of a game. It holds only what the person's seat may know."""

from dataclasses import dataclass

from cardkit.playing.sitting import Sitting, ToldMove
from cardkit.playing.table import Table, TableCard
from cardkit.studio.services.games.dealt_decks import DealtDecks
from cardkit.studio.services.games.saved_game import GameFacts, Standing


@dataclass(frozen=True)
class GamePage:
    """All that the page draws of a game."""

    mark: str
    step: int  # how many moves have been made
    standing: Standing
    deck: str  # the copy from which its faces and its rulebook are drawn
    language: str | None
    has_deck_changed: bool
    is_scripted: bool
    table: Table
    decider: int
    winner: int | None
    told: list[ToldMove]
    losses: list[TableCard]
    can_undo: bool


def mark_of(sitting: Sitting, facts: GameFacts) -> str:
    """Returns a word for this moment of the game, which never comes again, not even after an undo."""
    return f"{len(sitting.match.history)}.{facts.undos}.{facts.standing.status}"


def game_page(sitting: Sitting, facts: GameFacts, decks: DealtDecks) -> GamePage:
    """Returns the game as it stands, in the language of the current request."""
    match = sitting.match
    return GamePage(
        mark=mark_of(sitting, facts),
        step=len(match.history),
        standing=facts.standing,
        deck=facts.deck,
        language=facts.language,
        has_deck_changed=facts.deck != decks.present_digest(),
        is_scripted=decks.is_scripted(facts.deck),
        table=match.table(sitting.seat),
        decider=match.state.decider,
        winner=match.state.winner,
        told=sitting.told(),
        losses=sitting.losses(),
        can_undo=sitting.can_undo,
    )
