"""The shops that print cards to order. Export makes pictures for them, and import recognises those."""

from dataclasses import dataclass

from cardkit.files.units import MILLIMETRES

SHOP_DPI = 300


@dataclass(frozen=True)
class PrintShop:
    """A shop that takes a picture of each card, with its own amount of bleed."""

    name: str
    bleed_pixels: float  # on each side, at SHOP_DPI

    @property
    def bleed(self) -> float:
        """The bleed on each side, in millimetres."""
        return self.bleed_pixels / SHOP_DPI * MILLIMETRES["in"]


PRINT_SHOPS = {
    "gamecrafter": PrintShop("The Game Crafter", bleed_pixels=37.5),
    "mpc": PrintShop("MakePlayingCards", bleed_pixels=36),
}
