"""The formats that a deck can be exported to, and their options."""

import re
from dataclasses import dataclass
from typing import Literal, get_args

from cardkit.deck.card_selection import Only, Where
from cardkit.diagnostics import ArgumentError, Message
from cardkit.files import limits
from cardkit.output.paper import Paper
from cardkit.output.print_sheets.options import require_choice

Format = Literal["xlsx", "csv", "png", "singles", "gamecrafter", "mpc", "tts", "tuckbox"]

SPREADSHEETS = ("xlsx", "csv")
WHOLE_DECK_FORMATS = (*SPREADSHEETS, "tuckbox")  # for which no cards can be picked
DEFAULT_DPI = 300
DEFAULT_THICKNESS = 0.33

LOWEST_DPI = 30
HIGHEST_DPI = 1200
THINNEST_CARD = 0.05
THICKEST_CARD = 5
_WEB_FOLDER = re.compile(r"https?://[^\s/?#]+[^\s?#]*", re.IGNORECASE)


@dataclass(frozen=True)
class ExportOptions:
    """What to export, and how. Making one with an impossible value raises ArgumentError."""

    to: Format
    draft: bool
    dpi: int  # for png
    base_url: str | None  # for tts: the web folder that will hold the pictures
    thickness: float  # for tuckbox: of one card
    paper: Paper  # for tuckbox
    cards: int | None  # for tuckbox: how many it holds, if not the whole deck
    jobs: int | None  # the processes that make pictures; with None, the amount of work decides
    only: Only | None = None
    where: Where | None = None

    def __post_init__(self) -> None:
        require_choice("to", self.to, get_args(Format))
        require_choice("paper", self.paper, get_args(Paper))
        picks_cards = self.only is not None or bool(self.where)
        if picks_cards and self.to in WHOLE_DECK_FORMATS:
            raise ArgumentError(
                Message("a box or a spreadsheet is made for the whole deck, so no cards can be picked")
            )
        if not LOWEST_DPI <= self.dpi <= HIGHEST_DPI:
            raise ArgumentError(
                Message("dpi must be from {least} to {most}", least=LOWEST_DPI, most=HIGHEST_DPI)
            )
        if not THINNEST_CARD <= self.thickness <= THICKEST_CARD:
            raise ArgumentError(
                Message(
                    "the thickness of one card, in mm, must be from {least} to {most}",
                    least=THINNEST_CARD,
                    most=THICKEST_CARD,
                )
            )
        if self.cards is not None and not 1 <= self.cards <= limits.PRINTED_CARDS:
            raise ArgumentError(
                Message("the number of cards must be from 1 to {most}", most=limits.PRINTED_CARDS)
            )
        if self.jobs is not None and self.jobs < 1:
            raise ArgumentError(Message("jobs must be 1 or more"))
        if self.base_url is not None and not _WEB_FOLDER.fullmatch(self.base_url):
            raise ArgumentError(
                Message(
                    "the base URL must be a folder on the web, with no space, ? or #: "
                    "https://example.org/my-deck/"
                )
            )
