"""Plans the export for a print shop: pictures with bleed, at its own sizes, and a list to order from.

The shops themselves are in cardkit.deck.print_shops.
"""

from collections.abc import Iterable, Sequence
from functools import partial

from cardkit.deck.model import Card
from cardkit.deck.print_shops import PRINT_SHOPS, SHOP_DPI, PrintShop, ShopCard
from cardkit.deck.sizes import Size, describe_size
from cardkit.diagnostics import ByInterface, Message
from cardkit.files.naming import UniqueNames
from cardkit.files.tables.delimited import write_csv
from cardkit.output.exports.back_names import back_names
from cardkit.output.exports.job import ExportJob
from cardkit.output.exports.raster.card_pages import CardPages, write_card_pages
from cardkit.output.exports.raster.plans import (
    ANTICLOCKWISE,
    CLOCKWISE,
    PicturePlan,
    PlannedFiles,
    pixel_size,
)
from cardkit.output.left_out import Obstacle
from cardkit.template.cuts import Cut
from cardkit.template.faces import Faces

_SIZE_TOLERANCE = 0.06  # in width and height together


def shop_files(job: ExportJob, shop_id: str) -> PlannedFiles:
    """Returns the order's list, and its pictures.

    Each size has a folder, since each is a product of its own. A card with no back gets a white one.
    """
    shop = PRINT_SHOPS[shop_id]
    job = job.without(partial(_obstacle, shop))
    cards_by_product: dict[ShopCard, list[CardPages]] = {}
    for pages in write_card_pages(job, shop.bleed):
        product = _product_for(pages.cut, shop)
        if product:
            cards_by_product.setdefault(product, []).append(pages)

    pictures: PlannedFiles = {}
    rows: list[Sequence[str | float]] = [("size", "face", "back", "copies", "id", "name")]
    for product, cards in cards_by_product.items():
        folder = f"{shop_id}-{product.name}"
        trimmed = product.size
        size = pixel_size(Size(trimmed.width + 2 * shop.bleed, trimmed.height + 2 * shop.bleed), SHOP_DPI)
        face_names = UniqueNames()
        names_of_backs = back_names(cards)
        for pages in cards:
            card = pages.card
            face_file = f"{folder}/faces/{face_names.new_file(card.id)}-x{pages.copies}.png"
            back_file = f"{folder}/backs/{names_of_backs[pages.back]}.png"
            # The two sides turn opposite ways, so that their tops meet at one edge of the card.
            is_turned = pages.is_landscape != (trimmed.width > trimmed.height)
            face_turns = CLOCKWISE if is_turned else 0
            back_turns = ANTICLOCKWISE if is_turned else 0
            pictures[face_file] = PicturePlan((pages.front,), size, SHOP_DPI, face_turns)
            pictures[back_file] = PicturePlan((pages.back,), size, SHOP_DPI, back_turns)
            label = job.deck.label_of(card.id)
            rows.append((product.name, face_file, back_file, pages.copies, card.id, label))
    return {f"{shop_id}-order.csv": write_csv(rows), **pictures}


def cards_at_shop(cards: Iterable[Card], faces: Faces, shop_id: str) -> list[Card]:
    """Returns those of some cards whose size and shape a shop prints."""
    return [card for card in cards if _product_for(faces.cut(card.appearance), PRINT_SHOPS[shop_id])]


def _product_for(cut: Cut, shop: PrintShop) -> ShopCard | None:
    """A corner radius is no matter: the shop rounds every corner its own way."""
    for product in shop.cards:
        if product.shape == cut.shape and _difference(product, cut) < _SIZE_TOLERANCE:
            return product
    return None


def _difference(product: ShopCard, cut: Cut) -> float:
    offered = product.size.oriented("upright")
    wanted = cut.size.oriented("upright")
    if cut.shape != "rectangle":  # its other side follows from this one
        return abs(offered.width - wanted.width)
    return abs(offered.width - wanted.width) + abs(offered.height - wanted.height)


def _obstacle(shop: PrintShop, card: Card, cut: Cut) -> Obstacle | None:
    if _product_for(cut, shop):
        return None
    size = describe_size(cut.size)
    if cut.shape == "rectangle":
        message = Message(
            "cardkit knows no card of {size} at {shop}, the size of {card}",
            size=size,
            shop=shop.name,
            card=card.subject,
        )
    else:
        message = Message(
            "cardkit knows no card at {shop} with the shape and size of {card}, {size}",
            size=size,
            shop=shop.name,
            card=card.subject,
        )
    return Obstacle("shop-size", message, _remedy(cut, shop))


def _remedy(cut: Cut, shop: PrintShop) -> Message:
    copy_shop = ByInterface(
        command_line=Message("take --to singles to a copy shop"),
        studio=Message("download the PDF for a copy shop"),
    )
    same_shape = [product for product in shop.cards if product.shape == cut.shape]
    if cut.is_token or not same_shape:
        return copy_shop
    nearest = min(same_shape, key=lambda product: _difference(product, cut))
    if cut.shape == "rectangle":
        other_size = Message(
            "use one of {sizes}: the nearest is size: {name} ({size})",
            sizes=", ".join(product.name for product in same_shape),
            name=nearest.name,
            size=describe_size(nearest.size),
        )
    else:
        other_size = Message("use the size {across} mm", across=str(nearest.size.height))
    return Message("{remedy}; or {other_remedy}", remedy=other_size, other_remedy=copy_shop)
