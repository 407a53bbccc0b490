"""Holds what every format works with during one export."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from cardkit.deck.checks import check_contents
from cardkit.deck.model import Card, Deck
from cardkit.deck.rulebook_blocks import Block
from cardkit.diagnostics import Diagnostics
from cardkit.graphics.pictures import PRINT_DPI
from cardkit.output.exports.progress import ExportProgress
from cardkit.output.left_out import FindObstacle, cards_to_make
from cardkit.output.rulebook.pages import lay_out_rulebook
from cardkit.template.faces import Face, Faces

BATCH_SIZE = 50  # cards, whose faces and pictures are then let go


@dataclass(frozen=True)
class DrawnCard:
    """A card with its two sides laid out."""

    card: Card
    front: Face
    back: Face | None


@dataclass(frozen=True)
class ExportJob:
    """One export of a deck. `scratch` is a folder that is gone afterwards."""

    deck: Deck
    copies: Mapping[Card, int]  # of each card that is exported
    faces: Faces
    rulebook: list[Block]
    diagnostics: Diagnostics
    scratch: Path
    progress: ExportProgress

    def without(self, find_obstacle: FindObstacle) -> "ExportJob":
        """Returns the job without the cards whose size or shape meets an obstacle, and reports those."""
        kept = cards_to_make(self.copies, self.faces, find_obstacle, self.diagnostics)
        if not kept:
            return self  # it has failed, but the cards' other errors are still to be found
        return replace(self, copies={card: self.copies[card] for card in kept})

    def draw_cards(self, dpi: int = PRINT_DPI) -> Iterator[DrawnCard]:
        """Lays out and checks each of its cards in turn. Unlike `faces`, it does not keep them in memory."""
        for index, card in enumerate(self.copies):
            if index % BATCH_SIZE == 0:
                faces = Faces(self.deck, self.diagnostics, dpi=dpi, log=self.faces.log)
            yield DrawnCard(card, faces.front(card), faces.back(card))
            self.progress.cards_laid_out(index + 1, len(self.copies))


def start_job(
    deck: Deck,
    copies: Mapping[Card, int],
    draft: bool,
    scratch: Path,
    progress: ExportProgress,
    diagnostics: Diagnostics,
) -> ExportJob:
    """Makes those of a build's checks that are about no one card, and returns the job."""
    check_contents(deck, diagnostics)
    faces = Faces(deck, diagnostics, draft=draft)
    rulebook = lay_out_rulebook(faces, "a4", diagnostics)
    return ExportJob(deck, copies, faces, rulebook.blocks, diagnostics, scratch, progress)
