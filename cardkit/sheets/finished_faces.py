"""Reads a folder of finished card faces as a sheet: each picture is a card, and each inner folder a kind."""

import re
from collections import Counter
from pathlib import Path
from typing import Any

from PIL import ExifTags, Image

from cardkit.deck.folder import OTHER_PICTURE_ENDINGS, PICTURE_ENDINGS
from cardkit.deck.sizes import NAMED_SIZES, Size
from cardkit.diagnostics import Diagnostics, SourceFile, deck_error, whole_file
from cardkit.files.tables.sheet import Sheet
from cardkit.sheets.headings import role_of

_COPIES = re.compile(
    r"^(\d{1,3}) ?[x×][ _-]+|[ _-]+\(?(?:[x×] ?(\d{1,3})|(\d{1,3})[x×])\)?$|\[face, ?(\d{1,3})\]$", re.I
)
_SIDE = re.compile(r"[ _-]+(back|front|face)$|\[(back|face)\]$", re.IGNORECASE)
_BLEEDS = (3.175, 3.048)  # in mm, as the print shops ask
_TOLERANCE = 0.012


def read_faces(folder: Path, diagnostics: Diagnostics) -> tuple[Sheet, dict[str, dict[str, Any]]]:
    """The sheet, and the settings for each of its kinds by name."""
    sheet, kinds = Sheet(SourceFile(folder), has_keys=True), {}
    sheet.add(1, dict(enumerate(("name", "kind", "copies", "picture", "back"))))
    inner = (
        each for each in folder.iterdir() if each.is_dir() and not each.is_symlink() and each.name[0] != "."
    )
    shared = None
    for group in (folder, *sorted(inner, key=_in_order)):
        files = _pictures(group, diagnostics)
        back = next((file for file in files if _is_back(file.stem)), shared)
        shared = shared if group != folder else back
        backs = {_card_name(file): file for file in files if "back" in (_side(file) or "").lower()}
        fronts = [file for file in files if file != back and file not in backs.values()]
        if fronts:
            kinds[group.name] = _look(fronts, diagnostics)
        for file in fronts:
            copies = next(filter(None, found.groups())) if (found := _COPIES.search(file.stem)) else "1"
            own = backs.get(_card_name(file), back)
            names = [each.relative_to(folder).as_posix() if each else "" for each in (file, own)]
            sheet.add(len(sheet.rows) + 1, dict(enumerate((_card_name(file), group.name, copies, *names))))
    if not kinds:
        raise deck_error(
            "not-a-sheet", whole_file(folder), "this folder holds no faces", "use JPEG, PNG or WebP files"
        )
    return sheet, kinds


def _pictures(folder: Path, diagnostics: Diagnostics) -> list[Path]:
    files = sorted(
        (each for each in folder.iterdir() if each.is_file() and each.name[0] != "."), key=_in_order
    )
    for file in files:
        if file.suffix.lower() in (*OTHER_PICTURE_ENDINGS, ".pdf"):
            message = f"this was left out, since the format {file.suffix[1:].upper()} cannot be printed"
            diagnostics.warn("bad-picture", whole_file(file), message, "save it as JPEG, PNG or WebP")
    return [file for file in files if file.suffix.lower() in PICTURE_ENDINGS]


def _in_order(path: Path) -> list[str]:
    """With 2 before 10."""
    return [part.zfill(12) if part.isdecimal() else part for part in re.split(r"(\d+)", path.stem.casefold())]


def _is_back(stem: str) -> bool:
    return role_of(stem) == "back" or stem.lower() == "cardback"


def _side(file: Path) -> str | None:
    return None if _is_back(file.stem) or not (found := _SIDE.search(file.stem)) else found[0]


def _card_name(file: Path) -> str:
    return _SIDE.sub("", _COPIES.sub("", file.stem)).replace("_", " ").strip() or file.stem


def _look(files: list[Path], diagnostics: Diagnostics) -> dict[str, Any]:
    """The named size, with or without bleed, that has the shape of most of the pictures."""
    pixels = {file: size for file in files if (size := _pixels(file))}
    usual = Counter(pixels.values()).most_common(1)[0][0] if pixels else NAMED_SIZES["poker"]
    for file, size in pixels.items():
        if abs(size.width / size.height - usual.width / usual.height) > 2 * _TOLERANCE:
            message = "this face has another shape than the others, so its edges are cropped"
            diagnostics.warn(
                "size", whole_file(file), message, "put faces of each shape in a folder of their own"
            )
    upright = usual.oriented("upright")
    shape = upright.width / upright.height
    look: dict[str, Any] = {
        "template": "finished",
        "size": f"{round(88.9 * max(shape, 0.25), 1):g} x 88.9 mm",
    }
    for name, size in reversed(NAMED_SIZES.items()):
        if abs(size.width / size.height - shape) < _TOLERANCE:
            look["size"] = name
    for name, size in NAMED_SIZES.items():
        for bleed, dpi in ((bleed, dpi) for bleed in _BLEEDS for dpi in (300, 600, 1200)):
            sides = ((size.width, upright.width), (size.height, upright.height))
            if all(abs((mm + 2 * bleed) / 25.4 * dpi - side) < dpi / 200 for mm, side in sides):
                look = {"template": "finished-with-bleed", "size": name}
    return look | ({"orientation": "landscape"} if usual != upright else {})


def _pixels(file: Path) -> Size | None:
    try:
        with Image.open(file) as image:
            is_turned = image.getexif().get(ExifTags.Base.Orientation, 1) > 4
            return Size(*image.size).turned() if is_turned else Size(*image.size)
    except Exception:  # named when the card is drawn
        return None
