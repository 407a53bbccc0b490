"""The formats that a deck can be exported to, and their options."""

import re
from dataclasses import dataclass
from typing import Literal, get_args

from cardkit.diagnostics import ArgumentError, Message
from cardkit.files import limits
from cardkit.output.paper import Paper
from cardkit.output.print_sheets.options import require_choice

Format = Literal["xlsx", "csv", "png", "singles", "gamecrafter", "mpc", "tts", "tuckbox"]

SPREADSHEETS = ("xlsx", "csv")
DEFAULT_DPI = 300
DEFAULT_THICKNESS = 0.33

_LOWEST_DPI = 30
_HIGHEST_DPI = 1200
_THINNEST_CARD = 0.05
_THICKEST_CARD = 5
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

    def __post_init__(self) -> None:
        require_choice("to", self.to, get_args(Format))
        require_choice("paper", self.paper, get_args(Paper))
        if not _LOWEST_DPI <= self.dpi <= _HIGHEST_DPI:
            raise ArgumentError(
                Message("dpi must be from {least} to {most}", least=_LOWEST_DPI, most=_HIGHEST_DPI)
            )
        if not _THINNEST_CARD <= self.thickness <= _THICKEST_CARD:
            raise ArgumentError(
                Message(
                    "the thickness of one card, in mm, must be from {least} to {most}",
                    least=_THINNEST_CARD,
                    most=_THICKEST_CARD,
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
