"""The sizes of paper that cardkit prints on. A new size goes in both `Paper` and `PAPER_SIZES`."""

from typing import Literal

from cardkit.deck.sizes import Size

Paper = Literal["a4", "letter", "a3"]
Flip = Literal["long", "short"]  # the edge over which a sheet turns when it is printed on both sides

PAPER_SIZES: dict[Paper, Size] = {
    "a4": Size(210, 297),
    "letter": Size(215.9, 279.4),
    "a3": Size(297, 420),
}
LARGEST_PAPER: Paper = "a3"

PRINTER_MARGIN = 5  # home printers leave about this much of each edge blank


def rulebook_paper(card_paper: Paper) -> Paper:
    """Returns the paper for a deck's rulebook. A3 is for cutting cards from; its rulebook is read on A4."""
    if card_paper == "a3":
        return "a4"
    return card_paper
