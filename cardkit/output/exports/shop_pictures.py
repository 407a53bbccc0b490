"""Plans the export for a print shop: pictures with bleed, at its own sizes, and a list to order from.

The shops themselves are in cardkit.deck.print_shops.
"""

from collections.abc import Sequence

from cardkit.deck.model import Card, Deck
from cardkit.deck.print_shops import PRINT_SHOPS, SHOP_DPI, PrintShop
from cardkit.deck.sizes import NAMED_SIZES, Size, describe_size
from cardkit.diagnostics import ByInterface, Message, Place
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

_SHOP_SIZES = ("poker", "bridge", "mini", "tarot")
_SIZE_TOLERANCE = 0.06  # in width and height together


def shop_files(job: ExportJob, shop_id: str) -> PlannedFiles:
    """Returns the order's list, and its pictures.

    Each size has a folder, since each is a product of its own. A card with no back gets a white one.
    """
    shop = PRINT_SHOPS[shop_id]
    all_cards = write_card_pages(job, shop.bleed)
    pictures: PlannedFiles = {}
    rows: list[Sequence[str | float]] = [("size", "face", "back", "copies", "id", "name")]
    for size_name, cards in _by_shop_size(all_cards, shop, job).items():
        folder = f"{shop_id}-{size_name}"
        trimmed = NAMED_SIZES[size_name]
        size = pixel_size(Size(trimmed.width + 2 * shop.bleed, trimmed.height + 2 * shop.bleed), SHOP_DPI)
        face_names = UniqueNames()
        names_of_backs = back_names(cards)
        for pages in cards:
            card = pages.card
            face_file = f"{folder}/faces/{face_names.new_file(card.id)}-x{pages.copies}.png"
            back_file = f"{folder}/backs/{names_of_backs[pages.back]}.png"
            # The two sides turn opposite ways, so that their tops meet at one edge of the card.
            face_turns = CLOCKWISE if pages.is_landscape else 0
            back_turns = ANTICLOCKWISE if pages.is_landscape else 0
            pictures[face_file] = PicturePlan((pages.front,), size, SHOP_DPI, face_turns)
            pictures[back_file] = PicturePlan((pages.back,), size, SHOP_DPI, back_turns)
            rows.append((size_name, face_file, back_file, pages.copies, card.id, job.deck.label_of(card.id)))
    return {f"{shop_id}-order.csv": write_csv(rows), **pictures}


def _by_shop_size(cards: list[CardPages], shop: PrintShop, job: ExportJob) -> dict[str, list[CardPages]]:
    """Groups cards by the name of their size, and reports once each size that the shop does not print."""
    cards_by_size: dict[str, list[CardPages]] = {}
    reported: set[Size] = set()
    for pages in cards:
        upright = pages.size.oriented("upright")
        nearest = _nearest_shop_size(upright)
        if _difference(NAMED_SIZES[nearest], upright) < _SIZE_TOLERANCE:
            cards_by_size.setdefault(nearest, []).append(pages)
        elif upright not in reported:
            reported.add(upright)
            _report_size(pages, nearest, shop, job)
    return cards_by_size


def _nearest_shop_size(size: Size) -> str:
    return min(_SHOP_SIZES, key=lambda name: _difference(NAMED_SIZES[name], size))


def _difference(one: Size, other: Size) -> float:
    return abs(one.width - other.width) + abs(one.height - other.height)


def _report_size(pages: CardPages, nearest: str, shop: PrintShop, job: ExportJob) -> None:
    message = Message(
        "cardkit knows no card of {size} at {shop}, the size of {card}",
        size=describe_size(pages.size),
        shop=shop.name,
        card=pages.card.subject,
    )
    other_size = Message(
        "use one of {sizes}: the nearest is size: {name} ({size})",
        sizes=", ".join(_SHOP_SIZES),
        name=nearest,
        size=describe_size(NAMED_SIZES[nearest]),
    )
    copy_shop = ByInterface(
        command_line=Message("take --to singles to a copy shop"),
        studio=Message("download the PDF for a copy shop"),
    )
    hint = Message("{remedy}; or {other_remedy}", remedy=other_size, other_remedy=copy_shop)
    job.diagnostics.error("shop-size", _place_of_size(pages.card, job.deck), message, hint)


def _place_of_size(card: Card, deck: Deck) -> Place:
    kind = deck.source.section("kinds").section(card.kind)
    if "size" in kind:
        return kind.at("size")
    return deck.source.at("size")
