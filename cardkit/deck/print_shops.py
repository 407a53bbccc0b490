"""The shops that print cards to order. Export makes pictures for them, and import recognises those."""

from dataclasses import dataclass

from cardkit.deck.sizes import NAMED_SIZES, CardShape, Size
from cardkit.files.units import MILLIMETRES

SHOP_DPI = 300


@dataclass(frozen=True)
class ShopCard:
    """A card that a shop prints. `size` is the box around it, as it lies in the shop's pictures."""

    name: str
    size: Size
    shape: CardShape = "rectangle"


_USUAL_CARDS = tuple(ShopCard(name, NAMED_SIZES[name]) for name in ("poker", "bridge", "mini", "tarot"))
_HEXAGON_CARD = ShopCard("hexagon", Size(95.25, 82.55), "hexagon")


@dataclass(frozen=True)
class PrintShop:
    """A shop that takes a picture of each card, with its own amount of bleed."""

    name: str
    bleed_pixels: float  # on each side, at SHOP_DPI
    cards: tuple[ShopCard, ...] = _USUAL_CARDS

    @property
    def bleed(self) -> float:
        """The bleed on each side, in millimetres."""
        return self.bleed_pixels / SHOP_DPI * MILLIMETRES["in"]


PRINT_SHOPS = {
    "gamecrafter": PrintShop("The Game Crafter", bleed_pixels=37.5, cards=(*_USUAL_CARDS, _HEXAGON_CARD)),
    "mpc": PrintShop("MakePlayingCards", bleed_pixels=36),
}
