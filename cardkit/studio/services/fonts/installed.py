"""Finds the fonts that are installed on the computer, for all its users or for this one."""

import os
import sys
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from pathlib import Path

from cardkit.files import limits
from cardkit.studio.services.fonts.families import Family, Member, families_of
from cardkit.text.font_files import list_styles
from cardkit.text.font_styles import FontStyle

_ENDINGS = (".ttf", ".otf", ".ttc", ".otc")  # no system installs web fonts


@dataclass(frozen=True)
class FoundFonts:
    """The computer's families by their ids, and how many of its files cannot be printed with."""

    families: dict[str, Family]
    unusable_files: int


class InstalledFonts:
    """The computer's fonts, as they were when the studio last looked."""

    def __init__(self) -> None:
        self._found: FoundFonts | None = None
        self._looking = threading.Lock()

    def look(self) -> FoundFonts:
        """Looks again, so that a font that was just installed is there. Only new files are opened."""
        with self._looking:
            self._found = _find_fonts()
            return self._found

    def family(self, family_id: str) -> Family | None:
        """Returns the family that has an id, if there is one."""
        found = self._found or self.look()
        return found.families.get(family_id)


def font_folders() -> list[Path]:
    """Returns the folders in which this system keeps fonts, with the user's own first."""
    home = Path.home()
    if sys.platform == "win32":
        local = Path(os.environ.get("LOCALAPPDATA") or home / "AppData/Local")
        return [local / "Microsoft/Windows/Fonts", Path(os.environ.get("WINDIR") or "C:/Windows", "Fonts")]
    if sys.platform == "darwin":
        downloaded = sorted(Path("/System/Library/AssetsV2").glob("com_apple_MobileAsset_Font*"))
        return [home / "Library/Fonts", Path("/Library/Fonts"), Path("/System/Library/Fonts"), *downloaded]
    own = Path(os.environ.get("XDG_DATA_HOME") or home / ".local/share")
    shared = (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    return [own / "fonts", home / ".fonts", *(Path(folder, "fonts") for folder in shared if folder)]


def _find_fonts() -> FoundFonts:
    members = []
    unusable_files = 0
    for path in islice(_font_files(), limits.INSTALLED_FONT_FILES):
        styles = _styles_in(path)
        if not styles:
            unusable_files += 1
        # macOS starts with a full stop the names of the fonts that are for its own menus.
        members += [Member(path, style) for style in styles if not style.family.startswith(".")]
    families = families_of(members, is_in_deck=False)
    return FoundFonts({family.id: family for family in families}, unusable_files)


def _font_files() -> Iterator[Path]:
    """Links to folders are followed, as the system follows them, but no folder is read twice."""
    seen = set()
    for top in font_folders():
        for folder, subfolders, names in os.walk(top, followlinks=True):
            real_folder = os.path.realpath(folder)
            if real_folder in seen:
                subfolders.clear()
                continue
            seen.add(real_folder)
            subfolders.sort()
            for name in sorted(names):
                if name.lower().endswith(_ENDINGS) and not name.startswith("."):
                    yield Path(folder, name)


def _styles_in(path: Path) -> tuple[FontStyle, ...]:
    try:
        if not path.is_file():
            return ()
        status = path.stat()
    except OSError:
        return ()
    return _styles_while_unchanged(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=limits.INSTALLED_FONT_FILES)
def _styles_while_unchanged(path: Path, _modified: int, _size: int) -> tuple[FontStyle, ...]:
    return list_styles(path)
