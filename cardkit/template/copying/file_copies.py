"""Finds a name in the target for each file that is copied, so that none of its own is overwritten."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path, PurePosixPath

from cardkit.deck.folder import ART_FOLDER, DECK_FILE, FONT_FOLDER, PICTURE_ENDINGS, TEMPLATE_FILE
from cardkit.deck.texts.translation import TRANSLATIONS
from cardkit.diagnostics import DeckError, whole_file
from cardkit.files.finding import entry_named, find_inside, require_inside
from cardkit.files.naming import folded_file_name, slug
from cardkit.files.reading import read_bytes
from cardkit.text.font_files import FONT_ENDINGS


@dataclass(frozen=True)
class Sort:
    """A sort of file: how its names end, and the folder for a copy that cannot keep its name."""

    endings: tuple[str, ...]
    folder: str


PICTURES = Sort(PICTURE_ENDINGS, ART_FOLDER)
FONTS = Sort(FONT_ENDINGS, FONT_FOLDER)
LICENCES = Sort(("", ".txt", ".md", ".html", ".pdf", ".rtf"), FONT_FOLDER)
TEMPLATES = Sort((".yaml", ".yml"), "look")

# A file with one of these names, or in such a folder, would be taken for more than a part of the look.
_NAMES_WITH_A_MEANING = (
    DECK_FILE,
    TEMPLATE_FILE,
    "template.yml",
    "box.yaml",
    "box.yml",
    TRANSLATIONS,
    "output",
)


class FileCopies:
    """The files that the target is to get. One that it already has, with the same content, is used again."""

    def __init__(self, source: Path, target: Path) -> None:
        self.source = source
        self.target = target
        self.contents: dict[Path, bytes] = {}
        self.renamed: dict[str, str] = {}  # the name of each new copy that differs from its original's
        self._planned: dict[str, bytes] = {}  # by folded name, since some systems ignore letter case

    def add(self, original: Path, content: bytes, sort: Sort) -> str:
        """Plans the copy of one of the source's files, and returns its name in the target."""
        for name in numbered_names(_harmless_name(self.name_of(original), sort)):
            if self.can_hold(name, content):
                break
        self.put(name, content, original)
        return name

    def name_of(self, original: Path) -> str:
        """Returns the name that a file has in the source."""
        return original.relative_to(self.source).as_posix()

    def can_hold(self, name: str, content: bytes) -> bool:
        """Tells whether a name is free in the target, or is that of a file with this very content."""
        if folded_file_name(name) in self._planned:
            return self._planned[folded_file_name(name)] == content
        if self.is_free(name):
            return True
        try:
            path = find_inside(self.target, name, whole_file(self.target))
        except DeckError:  # a folder, or a link that leads outside or nowhere
            return False
        return path.stat().st_size == len(content) and read_bytes(path, len(content)) == content

    def is_free(self, name: str) -> bool:
        """Tells whether the target has nothing of this name, and is to get nothing."""
        path = self.path_of(name)
        return folded_file_name(name) not in self._planned and entry_named(path.parent, path.name) is None

    def put(self, name: str, content: bytes, original: Path | None = None) -> None:
        """Plans a file under a name that can hold it."""
        if not self.is_free(name):
            return
        self._planned[folded_file_name(name)] = content
        self.contents[self.path_of(name)] = content
        if original and self.name_of(original) != name:
            self.renamed[self.name_of(original)] = name

    def path_of(self, name: str) -> Path:
        """Returns where a name leads in the target. Raises DeckError if its folder is a link to outside."""
        *folders, file_name = PurePosixPath(name).parts
        path = self.target
        for folder in folders:
            path = entry_named(path, folder) or path / folder
            require_inside(self.target, path)
        return entry_named(path, file_name) or path / file_name


def numbered_names(name: str) -> Iterator[str]:
    """Yields a name such as art/frame.png, and then art/frame-2.png and so on without end."""
    yield name
    path = PurePosixPath(name)
    for number in count(2):
        yield path.with_name(f"{path.stem}-{number}{path.suffix}").as_posix()


def _harmless_name(name: str, sort: Sort) -> str:
    """A stranger's deck must not plant a hidden file, a script or a translation by calling it a picture."""
    path = PurePosixPath(name)
    has_usual_ending = path.suffix.lower() in sort.endings
    is_hidden = any(part.startswith(".") for part in path.parts)
    if has_usual_ending and not is_hidden and path.parts[0].lower() not in _NAMES_WITH_A_MEANING:
        return name
    ending = path.suffix if has_usual_ending else sort.endings[0]
    return f"{sort.folder}/{slug(path.stem) or 'copy'}{ending}"
