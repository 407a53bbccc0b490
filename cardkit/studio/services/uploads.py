"""Takes pictures and fonts into a deck's folder, once they are known to be what they claim."""

import io
import warnings
from contextlib import suppress
from pathlib import Path

from PIL import ImageOps, UnidentifiedImageError

from cardkit.deck.folder import ART_FOLDER
from cardkit.deck.values import File, Picture
from cardkit.diagnostics import DeckError, deck_error, whole_file
from cardkit.files.file_types import file_type
from cardkit.files.naming import Names
from cardkit.files.reading import require_inside
from cardkit.files.saving import change_deck, save_in_deck
from cardkit.graphics.errors import DrawingError
from cardkit.graphics.picture_files import damaged_picture, open_picture, unknown_picture
from cardkit.graphics.pictures import PictureCache
from cardkit.text.fonts import Font, why_not_a_font

_LONGEST_SIDE = 3000  # pixels: enough to zoom in on a card three times
_THUMBNAIL = 40  # mm, at print resolution


def store_picture(deck: Path, name: str, content: bytes) -> str:
    """Upright, and with no metadata: a deck may be given away, and a photo tells where it was taken."""
    more: tuple[str, ...] = ()
    with suppress(ImportError):
        import pi_heif

        pi_heif.register_heif_opener()
        more = ("HEIF",)
    place, stream = whole_file(Path(Path(name).name)), io.BytesIO()
    if not more and (found := file_type(content)) and found.format == "HEIC":
        hint = 'install the extra "cardkit[heic]", or export the photo as JPEG'
        raise deck_error("bad-picture", place, "this is a HEIC photo, and its reader is not installed", hint)
    try:
        with warnings.catch_warnings(), open_picture(io.BytesIO(content), name, place, more) as stored:
            warnings.simplefilter("ignore")  # about metadata
            is_photo = stored.format != "PNG" and not stored.has_transparency_data
            stored.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), reducing_gap=1.5)
            image, profile = ImageOps.exif_transpose(stored), stored.info.get("icc_profile")
            image.info = {key: value for key, value in image.info.items() if key == "transparency"}
            image.save(stream, "JPEG" if is_photo else "PNG", quality=93, icc_profile=profile)
    except DrawingError as error:
        raise _refused(error) from error
    except UnidentifiedImageError as error:
        raise _refused(unknown_picture(content, name, place)) from error
    except Exception as error:  # decoders raise whatever a damaged file leads them to
        raise _refused(damaged_picture(name, place)) from error
    return _store(deck, ART_FOLDER, name, ".jpg" if is_photo else ".png", stream.getvalue())


def store_font(deck: Path, name: str, content: bytes) -> str:
    try:
        Font(content)
    except Exception as error:  # as for pictures
        message, hint = why_not_a_font(content, name, error), "choose a static .ttf file"
        raise deck_error("font", whole_file(Path(Path(name).name)), message, hint) from error
    return _store(deck, "fonts", name, ".ttf", content)


def thumbnail(deck: Path, name: str) -> bytes | None:
    """The whole picture, as JPEG or PNG."""
    try:
        picture = Picture(File(deck, name, whole_file(deck)), whole=True)
        return PictureCache().frame(picture, _THUMBNAIL, _THUMBNAIL).bitmap.content
    except (DrawingError, ValueError):
        return None


def _refused(error: DrawingError) -> DeckError:
    return deck_error(error.diagnostic.code, error.diagnostic.place, error.diagnostic.message, error.diagnostic.hint)


def _store(deck: Path, inner: str, name: str, ending: str, content: bytes) -> str:
    """Under a name of its own, so that no file is ever replaced; unless the deck has it already."""
    return change_deck(deck, lambda: _store_once(deck, inner, name, ending, content))


def _store_once(deck: Path, inner: str, name: str, ending: str, content: bytes) -> str:
    folder = deck / inner
    require_inside(deck, folder)
    there = list(folder.iterdir()) if folder.is_dir() else []
    for each in there:
        if (
            each.is_file()
            and not each.is_symlink()
            and each.stat().st_size == len(content)
            and each.read_bytes() == content
        ):
            return f"{inner}/{each.name}"
    file = Names(each.stem for each in there).new_file(Path(name).stem) + ending
    save_in_deck(deck, {folder / file: content})
    return f"{inner}/{file}"
