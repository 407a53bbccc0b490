"""Checks a deck as a build does, and sets its sides aside as small PDFs from which to make pictures."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from cardkit.deck.model import Card, Deck
from cardkit.deck.sizes import Size
from cardkit.diagnostics import Diagnostics
from cardkit.graphics.pictures import PRINT_DPI
from cardkit.output.dry_run import check_texts, checked_rulebook
from cardkit.output.exports.bleed import Bleeder
from cardkit.output.exports.raster import Plate
from cardkit.output.fingerprints import Fingerprints
from cardkit.output.page import Page
from cardkit.output.pdf import write_pdf
from cardkit.output.print_sheets.captions import Captions
from cardkit.template.errors import DrawingReport
from cardkit.template.faces import Face, Faces
from cardkit.text.fonts import Font

_AT_A_TIME = 50  # cards, whose faces and pictures are then let go


@dataclass(frozen=True)
class PlatedCard:
    """Sides that look alike share a plate."""

    card: Card
    size: Size
    front: Plate
    back: Plate | None


@dataclass(frozen=True)
class Job:
    """What every export works with. `scratch` is a folder that is gone afterwards."""

    deck: Deck
    diagnostics: Diagnostics
    draft: bool
    scratch: Path
    laid_out: Callable[[int], object]  # told how many of the deck's cards are done


def checked_faces(job: Job) -> Faces:
    """Makes the checks that are about no one card."""
    check_texts(job.deck, job.diagnostics)
    faces = Faces(job.deck, job.diagnostics, draft=job.draft)
    checked_rulebook(faces, "a4", job.diagnostics)
    return faces


def each_card(job: Job, log: DrawingReport, dpi: int = PRINT_DPI) -> Iterator[tuple[Card, Face, Face | None]]:
    """With its front and back, laid out and checked."""
    for number, card in enumerate(job.deck.printed):
        if number % _AT_A_TIME == 0:
            faces = Faces(job.deck, job.diagnostics, dpi=dpi, log=log)
        yield card, faces.front(card), faces.back(card)
        job.laid_out(number + 1)


def make_plates(job: Job, bleed: float = 0, dpi: int = PRINT_DPI) -> list[PlatedCard]:
    faces = checked_faces(job)
    maker = _PlateMaker(job, Bleeder(bleed, job.diagnostics), Captions(faces).base_font)
    plated = []
    for card, front, back in each_card(job, faces.log, max(dpi, PRINT_DPI)):
        sides = maker.plate(front, card), maker.plate(back, card) if back else None
        plated.append(PlatedCard(card, front.size, *sides))
        if len(plated) % _AT_A_TIME == 0:
            maker.write()
    maker.write()
    return plated


class _PlateMaker:
    def __init__(self, job: Job, bleeder: Bleeder, base_font: Font) -> None:
        self.job = job
        self.bleeder = bleeder
        self.base_font = base_font
        self.plates: dict[str, Plate] = {}
        self._start_file()

    def plate(self, face: Face, card: Card) -> Plate:
        appearance = f"{self.fingerprints.of_shapes([face.art])} {face.size}"
        if appearance not in self.plates:
            self.plates[appearance] = Plate(self.file, len(self.pages), appearance)
            self.pages.append(self.bleeder.page(face, card))
        return self.plates[appearance]

    def write(self) -> None:
        deck = self.job.deck
        if self.pages and not self.job.diagnostics.failed:
            self.file.write_bytes(write_pdf(self.pages, deck.title, deck.language, self.base_font))
        self._start_file()

    def _start_file(self) -> None:
        self.file = self.job.scratch / f"plates-{len(self.plates)}.pdf"
        self.pages: list[Page] = []
        self.fingerprints = Fingerprints()  # which keeps all that it has seen
