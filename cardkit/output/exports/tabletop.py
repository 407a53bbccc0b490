"""Sheets of cards for Tabletop Simulator, and the saved object that makes piles of them."""

import json
import math
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import count
from pathlib import PurePath

from cardkit.deck.model import Deck
from cardkit.deck.sizes import NAMED_SIZES, Size
from cardkit.files.naming import Names
from cardkit.files.tables.delimited import write_csv
from cardkit.files.units import MILLIMETRES
from cardkit.output.exports.card_sides import Job, PlatedCard, make_plates
from cardkit.output.exports.pictures import Files
from cardkit.output.exports.raster import Montage, Pixels, Plate, pixels

Entry = dict[str, object]

_COLUMNS, _ROWS = 10, 7
_FEWEST = 2  # columns or rows, as in the game's own dialog
_LONGEST_SIDE = 4096
_SHARPEST_DPI = 300
_THUMBNAIL = 256
_PILE_SPACING = 3.6  # in the game's units, for cards of scale 1
_PILES_A_ROW = 6
_CARD_PICTURE = re.compile(r"(sheet-\d+|back)-[0-9a-f]+\.png")


@dataclass(frozen=True)
class _Sheet:
    number: int
    cards: Sequence[PlatedCard]
    faces: Montage
    backs: Montage  # one card, or a sheet like that of the faces

    @property
    def face_file(self) -> str:
        return f"sheet-{self.number}-{_digest(self.faces)}.png"

    @property
    def back_file(self) -> str:
        return f"back-{_digest(self.backs)}.png"


def is_card_picture(name: str) -> bool:
    """Whether a saved object may point at this file. The game's copies of an object outlive its export."""
    return _CARD_PICTURE.fullmatch(name) is not None


def local_address(picture: PurePath) -> str:
    """The game's address for a file is no true URL: after the prefix comes the path, with nothing escaped."""
    return f"file:///{picture}"


def tabletop_files(job: Job, address_of: Callable[[str], str]) -> Files:
    """`address_of` says where the game will find a file."""
    cards, numbers = make_plates(job), count(1)
    job.diagnostics.stop_on_error()
    piles = [list(_sheets(pile, numbers)) for pile in _piles(cards)]
    spacing = _PILE_SPACING * max(_scale(each.size) for each in cards)
    states = []
    for number, sheets in enumerate(piles):
        row, column = divmod(number, _PILES_A_ROW)
        states.append(_pile(job.deck, sheets, column * spacing, -row * spacing, address_of))
    saved = json.dumps({"SaveName": job.deck.title, "ObjectStates": states}, indent=1, ensure_ascii=False)

    name, first = Names().new_file(job.deck.folder.name), cards[0]
    dpi = _THUMBNAIL / max(first.size.width, first.size.height) * MILLIMETRES["in"]
    sheets = [sheet for pile in piles for sheet in pile]
    files: Files = {
        f"{name}.json": saved.encode(errors="replace"),
        f"{name}.png": Montage((first.back or first.front,), pixels(first.size, dpi), dpi),
        "sheets.csv": _manifest(job.deck, sheets),
    }
    for sheet in sheets:
        files |= {sheet.face_file: sheet.faces, sheet.back_file: sheet.backs}
    return files


def _piles(cards: list[PlatedCard]) -> list[list[PlatedCard]]:
    """One for each size and back. Two-faced cards, and those with a back all their own, share one."""
    uses = Counter((each.size, each.back) for each in cards)
    piles: dict[tuple[Size, Plate | str | None], list[PlatedCard]] = {}
    for each in cards:
        is_own = uses[each.size, each.back] == 1 or (each.card.back and each.card.back.face)
        piles.setdefault((each.size, "own" if is_own else each.back), []).append(each)
    return list(piles.values())


def _sheets(pile: list[PlatedCard], numbers: Iterator[int]) -> Iterator[_Sheet]:
    """Evenly filled, so that the cards are equally sharp.

    The last slot shows a card that is in another player's hand, unless told otherwise. It gets the back.
    """
    size = pile[0].size.oriented("upright")
    is_sideways = size != pile[0].size
    each_holds = math.ceil(len(pile) / math.ceil(len(pile) / (_COLUMNS * _ROWS - 1)))
    for start in range(0, len(pile), each_holds):
        cards = pile[start : start + each_holds]
        grid = replace(_grid(size, len(cards) + 1), turn=1 if is_sideways else 0)
        backs = tuple(each.back for each in cards)
        spare = [None] * (grid.columns * grid.rows - len(cards) - 1)
        if len(set(backs)) == 1:
            hidden, behind = backs[0], replace(_fitted(size, 1, 1), plates=backs[:1], turn=grid.turn)
        else:
            hidden, behind = None, replace(grid, plates=backs)
        faces = replace(grid, plates=(*(each.front for each in cards), *spare, hidden))
        yield _Sheet(next(numbers), cards, faces, behind)


def _grid(size: Size, slots: int) -> Montage:
    """The one with the sharpest cards; of equals, the smallest."""
    grids = [
        _fitted(size, columns, rows)
        for columns in range(_FEWEST, _COLUMNS + 1)
        for rows in range(_FEWEST, _ROWS + 1)
        if columns * rows >= slots
    ]
    return max(grids, key=lambda grid: (grid.cell.height, -grid.area))


def _fitted(size: Size, columns: int, rows: int) -> Montage:
    most = Pixels(_LONGEST_SIDE // columns, _LONGEST_SIDE // rows)
    dpi = min(_SHARPEST_DPI, min(most.width / size.width, most.height / size.height) * MILLIMETRES["in"])
    return Montage((), pixels(size, dpi), dpi, columns=columns, rows=rows)


def _digest(montage: Montage) -> str:
    """For a file's name. The game keeps a picture by its address, so a changed one needs a new address."""
    looks = [plate and plate.appearance for plate in montage.plates]
    return sha256(repr((looks, montage.cell, montage.columns, montage.turn)).encode()).hexdigest()[:10]


def _scale(size: Size) -> float:
    return round(max(size.width, size.height) / NAMED_SIZES["poker"].height, 4)


def _pile(deck: Deck, sheets: list[_Sheet], x: float, z: float, address_of: Callable[[str], str]) -> Entry:
    """Face down. The game has no deck of one card, so that is a card alone."""
    size = sheets[0].cards[0].size
    is_sideways, scale = size.width > size.height, _scale(size)
    position = {"posX": round(x, 3), "posY": 1, "posZ": round(z, 3)}
    rotation = {"rotX": 0, "rotY": 180, "rotZ": 180}
    shared: Entry = {
        "Transform": {**position, **rotation, "scaleX": scale, "scaleY": 1, "scaleZ": scale},
        "ColorDiffuse": {"r": 0.713, "g": 0.713, "b": 0.713},
        "SidewaysCard": is_sideways,
    }
    pictures = {str(sheet.number): _pictures(sheet, address_of) for sheet in sheets}
    cards: list[Entry] = [
        {
            "Name": "Card",
            "Nickname": deck.label_of(each.card.id),
            "CardID": sheet.number * 100 + slot,
            **shared,
            "Hands": True,
            "HideWhenFaceDown": True,
            "CustomDeck": {str(sheet.number): pictures[str(sheet.number)]},
        }
        for sheet in sheets
        for slot, each in enumerate(sheet.cards)
        for _ in range(each.card.copies)
    ]
    if len(cards) == 1:
        return cards[0]
    return {
        "Name": "DeckCustom",
        "Nickname": deck.title,
        **shared,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": pictures,
        "ContainedObjects": cards,
    }


def _pictures(sheet: _Sheet, address_of: Callable[[str], str]) -> Entry:
    return {
        "FaceURL": address_of(sheet.face_file),
        "BackURL": address_of(sheet.back_file),
        "NumWidth": sheet.faces.columns,
        "NumHeight": sheet.faces.rows,
        "BackIsHidden": True,
        "UniqueBack": sheet.backs.columns > 1,
        "Type": 0,
    }


def _manifest(deck: Deck, sheets: list[_Sheet]) -> bytes:
    """For other virtual tables, which take the same sheets."""
    rows: list[Sequence[str | float]] = [("sheet", "columns", "rows", "slot", "back", "copies", "id", "name")]
    for sheet in sheets:
        grid, back = (sheet.face_file, sheet.faces.columns, sheet.faces.rows), sheet.back_file
        for slot, card in enumerate(each.card for each in sheet.cards):
            rows.append((*grid, slot, back, card.copies, card.id, deck.label_of(card.id)))
    return write_csv(rows)
