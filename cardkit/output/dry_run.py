"""Lays a deck out without printing it, to find what would be wrong on paper."""

from cardkit.deck.checks import check_contents
from cardkit.deck.model import Deck
from cardkit.diagnostics import Diagnostics
from cardkit.output.exports.tuck_box.artwork import check_box
from cardkit.output.paper import LARGEST_PAPER
from cardkit.output.print_sheets.filling import cards_that_fit, fill_sheets
from cardkit.output.print_sheets.imposition import impose
from cardkit.output.print_sheets.options import SheetOptions
from cardkit.output.rulebook.pages import lay_out_rulebook
from cardkit.template.faces import Faces
from cardkit.template.sound_drawings import SoundDrawings

_BATCH_SIZE = 500  # cards, whose faces are then let go
_TRIAL_SHEETS = SheetOptions(paper=LARGEST_PAPER, backs="duplex")


def check_printing(
    deck: Deck,
    diagnostics: Diagnostics,
    draft: bool = False,
    capacities: dict[str, int] | None = None,
    sound: SoundDrawings | None = None,
) -> None:
    """Lays out the rulebook, and both sides of each card once, on the largest paper.

    `capacities`, if it is given, is filled with the number of letters that fit in each text's place.
    `sound` holds the drawings that need not be checked again, and is given those that are found sound.
    """
    check_contents(deck, diagnostics)
    faces = Faces(deck, diagnostics, draft=draft, capacities=capacities, sound=sound)
    cards = cards_that_fit(deck.printed, faces, _TRIAL_SHEETS, diagnostics)
    # With no cards there is one empty batch, so that the template and the fonts are checked all the same.
    for start in range(0, max(1, len(cards)), _BATCH_SIZE):
        faces.let_go()
        sheets = fill_sheets(cards[start : start + _BATCH_SIZE], faces, _TRIAL_SHEETS)
        impose(sheets, faces, _TRIAL_SHEETS)
    rulebook = lay_out_rulebook(faces, _TRIAL_SHEETS.paper, diagnostics)
    check_box(faces, rulebook.blocks)
