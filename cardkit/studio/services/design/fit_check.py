"""Finds the cards that do not fit their design, a few at a time, so that a picture never waits long."""

import time
from dataclasses import dataclass

from cardkit.deck.model import Card
from cardkit.output.drawing_lock import DRAWING
from cardkit.studio.services.design.hardest import letters_on
from cardkit.template.faces import Faces
from cardkit.template.sides import DrawnSide

_SECONDS_AT_A_TIME = 0.04
_CARDS_KEPT = 500  # whose shapes others may share
_CARDS_LISTED = 200
_OF_THE_DESIGN = ("placeholder", "template")  # a layer names what the card lacks, or has no room


@dataclass(frozen=True)
class Misfit:
    """A side that cannot be printed as it is designed."""

    card: str
    is_back: bool


@dataclass(frozen=True)
class FitProgress:
    """How far the check has come."""

    checked: int
    total: int
    count: int  # of the cards that do not fit
    misfits: list[Misfit]  # the first of them


class FitCheck:
    """One check of all the printed cards. The fullest come first, so that the count is soon near its end."""

    def __init__(self, faces: Faces) -> None:
        self._loaded = faces
        self._faces = faces
        self._cards = sorted(faces.deck.printed, key=letters_on, reverse=True)
        self._checked = 0
        self._misfits: list[Misfit] = []

    def go_on(self) -> FitProgress:
        """Checks some more cards."""
        with DRAWING:
            end = time.perf_counter() + _SECONDS_AT_A_TIME
            while self._checked < len(self._cards) and time.perf_counter() < end:
                if self._checked % _CARDS_KEPT == 0:
                    # A photo fits any box, and preparing it would take longer than all the rest.
                    self._faces = self._loaded.for_trial(self._loaded.picture_cache.notes())
                self._check(self._cards[self._checked])
                self._checked += 1
            listed = self._misfits[:_CARDS_LISTED]
            return FitProgress(self._checked, len(self._cards), len(self._misfits), listed)

    def _check(self, card: Card) -> None:
        for is_back in (False, True):
            if not _is_printable(self._faces.layout(card, is_back)):
                self._misfits.append(Misfit(card.id, is_back))
                return


def _is_printable(drawn: DrawnSide | None) -> bool:
    if drawn is None:
        return True
    return drawn.fits and not any(each.code in _OF_THE_DESIGN for each in drawn.pending)
