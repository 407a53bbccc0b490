"""A picture of each face and back: trimmed, or with bleed at the size that a print shop takes."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardkit.deck.model import Card
from cardkit.deck.sizes import NAMED_SIZES, Size
from cardkit.files.naming import Names
from cardkit.files.tables.delimited import write_csv
from cardkit.files.units import MILLIMETRES
from cardkit.output.exports.card_sides import Job, PlatedCard, make_plates
from cardkit.output.exports.raster import Montage, Plate, pixels

Files = dict[str, bytes | Montage]  # by their paths in the export's folder

_SHOP_DPI = 300
_SHOP_SIZES = ("poker", "bridge", "mini", "tarot")
_SAME_SIZE = 0.06
_LARGEST_PICTURE = 100_000_000  # pixels


@dataclass(frozen=True)
class _Shop:
    name: str
    bleed: float  # pixels on each side


_SHOPS = {"gamecrafter": _Shop("The Game Crafter", 37.5), "mpc": _Shop("MakePlayingCards", 36)}


def trimmed_pictures(job: Job, dpi: int) -> Files:
    cards = make_plates(job, dpi=dpi)
    _check_areas(job, cards, dpi)
    files: Files = {}
    rows: list[Sequence[str | float]] = [("face", "back", "copies", "id", "name")]
    names, backs = Names(), _back_names(cards)
    for each in cards:
        card, cell = each.card, pixels(each.size, dpi)
        face, back = f"faces/{names.new_file(card.id)}.png", ""
        files[face] = Montage((each.front,), cell, dpi)
        if each.back:
            back = f"backs/{backs[each.back]}.png"
            files[back] = Montage((each.back,), cell, dpi)
        rows.append((face, back, card.copies, card.id, job.deck.label_of(card.id)))
    return {"pictures.csv": write_csv(rows), **files}


def shop_pictures(job: Job, key: str) -> Files:
    """A folder for each size, since each is a product of its own. A card with no back gets a white one."""
    shop = _SHOPS[key]
    bleed = shop.bleed / _SHOP_DPI * MILLIMETRES["in"]
    files: Files = {}
    rows: list[Sequence[str | float]] = [("size", "face", "back", "copies", "id", "name")]
    for size, cards in _by_shop_size(job, make_plates(job, bleed), shop).items():
        trim = NAMED_SIZES[size]
        cell = pixels(Size(trim.width + 2 * bleed, trim.height + 2 * bleed), _SHOP_DPI)
        names, backs = Names(), _back_names(cards)
        for each in cards:
            card, is_turned = each.card, each.size.width > each.size.height
            face = f"{key}-{size}/faces/{names.new_file(card.id)}-x{card.copies}.png"
            back = f"{key}-{size}/backs/{backs[each.back]}.png"
            # The two sides turn opposite ways, so that their tops meet at one edge of the card.
            files[face] = Montage((each.front,), cell, _SHOP_DPI, 1 if is_turned else 0)
            files[back] = Montage((each.back,), cell, _SHOP_DPI, 3 if is_turned else 0)
            rows.append((size, face, back, card.copies, card.id, job.deck.label_of(card.id)))
    return {f"{key}-order.csv": write_csv(rows), **files}


def _check_areas(job: Job, cards: list[PlatedCard], dpi: int) -> None:
    for each in cards:
        width, height = pixels(each.size, dpi)
        if width * height > _LARGEST_PICTURE:
            limit = f"the limit of {_LARGEST_PICTURE // 1_000_000} megapixels"
            message = f"card {each.card.id} would be {width} × {height} pixels, which is over {limit}"
            job.diagnostics.error("limit", each.card.source.place, message, "use a lower --dpi")
            return


def _by_shop_size(job: Job, cards: list[PlatedCard], shop: _Shop) -> dict[str, list[PlatedCard]]:
    by_size: dict[str, list[PlatedCard]] = {}
    lacking: set[Size] = set()
    for each in cards:
        upright = each.size.oriented("upright")
        distances = {
            name: abs(NAMED_SIZES[name].width - upright.width)
            + abs(NAMED_SIZES[name].height - upright.height)
            for name in _SHOP_SIZES
        }
        nearest = min(distances, key=distances.__getitem__)
        if distances[nearest] < _SAME_SIZE:
            by_size.setdefault(nearest, []).append(each)
        elif upright not in lacking:
            lacking.add(upright)
            message = f"cardkit knows no card of {each.size} at {shop.name}, the size of card {each.card.id}"
            hint = (
                f"use one of {', '.join(_SHOP_SIZES)}: the nearest is size: {nearest} "
                f"({NAMED_SIZES[nearest]}); or take --to singles to a copy shop"
            )
            kind = job.deck.source.section("kinds").section(each.card.kind)
            place = (kind if "size" in kind else job.deck.source).at("size")
            job.diagnostics.error("shop-size", place, message, hint)
    return by_size


def _back_names(cards: list[PlatedCard]) -> dict[Plate | None, str]:
    users: dict[Plate, list[Card]] = {}
    for each in cards:
        if each.back:
            users.setdefault(each.back, []).append(each.card)
    names = Names(["blank"])
    return {None: "blank"} | {
        back: names.new_file("back" if len(users) == 1 else f"back {_in_common(same)}")
        for back, same in users.items()
    }


def _in_common(cards: list[Card]) -> str:
    """A word for the cards that share a back."""
    first = cards[0]
    if len(cards) == 1:
        return first.id
    if first.back and first.back.design:
        return first.back.design.name
    return first.kind if all(card.kind == first.kind for card in cards) else ""
