"""Finds the pictures that a sheet names, and plans a copy of each in the deck's folder."""

import gzip
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count, islice
from pathlib import Path, PurePosixPath

from cardkit.deck.folder import ART_FOLDER, PICTURE_ENDINGS, is_picture_name
from cardkit.diagnostics import ByInterface, DeckError, Message, deck_error, whole_file
from cardkit.files.file_types import is_svg_name
from cardkit.files.finding import find_inside, require_inside
from cardkit.files.naming import UniqueNames, folded_file_name, slug
from cardkit.files.snapshots import digest_of, read_digest
from cardkit.sheets.import_memory import SheetMemory

Picture = Path | bytes  # a file, or the content of a picture that a workbook holds

_HASH_DIGITS = 16
_MOST_FOLDERS = 300  # a sheet may lie in a home folder
_DEEPEST_FOLDER = 3


def picture_folders(
    sheet_folder: Path | None, named: Path | None, memories: Sequence[SheetMemory]
) -> list[Path]:
    """Returns the folders in which a sheet's pictures are looked for, and remembers one that is named.

    `sheet_folder` is None for a sheet that came from a link.
    """
    if named is not None and not named.is_dir():
        hint = ByInterface(
            command_line=Message("correct --picture-folder"),
            studio=Message("choose the pictures along with the list"),
        )
        raise deck_error("missing-file", whole_file(named), Message("there is no such folder"), hint)
    if sheet_folder is None:
        return [] if named is None else [named]
    if named is None:
        return [*_remembered_folders(sheet_folder, memories), sheet_folder]
    if named.is_relative_to(sheet_folder):
        for memory in memories:
            memory.picture_folder = named.relative_to(sheet_folder).as_posix()
    return [named, sheet_folder]


def _remembered_folders(sheet_folder: Path, memories: Sequence[SheetMemory]) -> Iterator[Path]:
    """The memory may be that of a stranger's deck, so it must not lead out of the sheet's folder."""
    for memory in memories:
        if memory.picture_folder:
            folder = Path(os.path.normpath(sheet_folder / memory.picture_folder))
            if folder.resolve().is_relative_to(sheet_folder.resolve()):
                yield folder


class PictureFinder:
    """Finds pictures only in the given folders and the deck: a stranger's sheet must bring in no others."""

    def __init__(self, folders: Sequence[Path], deck: Path) -> None:
        self._folders = [*folders, deck]
        self._deck = deck

    def find(self, cell: str) -> Path | None:
        """Returns the file that a cell names, or None if there is none or there are several."""
        file = self._find_by_whole_path(cell)
        if file is None:
            file = self._find_by_end_of_path(cell)
        return file

    def folder_of(self, file: Path) -> Path:
        """Returns the widest of its folders that holds a file which it found."""
        holding = [folder for folder in self._folders if file.is_relative_to(folder)]
        return min(holding, key=lambda folder: len(folder.parts))

    def _find_by_whole_path(self, cell: str) -> Path | None:
        names = [cell]
        if not is_picture_name(cell):
            names = [cell + ending for ending in PICTURE_ENDINGS]
        for folder in self._folders:
            for name in names:
                try:
                    return find_inside(folder, name, whole_file(folder))
                except (DeckError, OSError, ValueError):
                    continue
        return None

    def _find_by_end_of_path(self, cell: str) -> Path | None:
        """Finds a file by a bare name, or by a path that is only right on the designer's own machine."""
        parts = [folded_file_name(part) for part in PurePosixPath(cell.replace("\\", "/")).parts]
        if not parts:
            return None
        files = self._files_by_name.get(parts[-1], [])
        # Of several files with that name, those whose folders are named as in the cell are preferred.
        for depth in range(2, len(parts) + 1):
            if len(files) > 1:
                files = [file for file in files if _part_from_the_end(file, depth) == parts[-depth]]
        if len(files) > 1:
            files = [file for file in files if not file.is_relative_to(self._deck)]
        if not all(is_svg_name(file.name) for file in files):  # a drawing, and the picture exported from it
            files = [file for file in files if not is_svg_name(file.name)]
        different_pictures = {_hash_of(file) for file in files}
        if len(different_pictures) != 1:
            return None
        return files[0]

    @cached_property
    def _files_by_name(self) -> dict[str, list[Path]]:
        files: dict[Path, None] = {}  # a set that keeps its order; one folder may lie within another
        for folder in self._folders:
            files |= dict.fromkeys(_pictures_under(folder))
        by_name: dict[str, list[Path]] = {}
        for file in files:
            by_name.setdefault(folded_file_name(file.name), []).append(file)
            if file.suffix.lower() in PICTURE_ENDINGS:  # a name with no ending means one that can be printed
                by_name.setdefault(folded_file_name(file.stem), []).append(file)
        return by_name


@dataclass(frozen=True)
class _Copy:
    name: str  # within the deck
    digest: str


class PictureCopier:
    """Gives each picture a name in the deck, and lists the copies that must be made. It writes nothing."""

    def __init__(self, deck: Path) -> None:
        self.to_copy: dict[Path, Picture] = {}  # by where each goes
        self._deck = deck
        self._planned: dict[Picture, _Copy] = {}
        self._taken_names: set[str] = set()

    def name_for_file(self, file: Path, folder: Path, memory: SheetMemory) -> str:
        """Returns a file's name in the deck. One that lies in the deck already is used where it is.

        The copy of an SVG holds the pictures that it links to within `folder`.
        """
        if file.is_relative_to(self._deck):
            return file.relative_to(self._deck).as_posix()
        return self.name_for_copy(_to_copy(file, folder), file.stem, file.suffix.lower(), memory)

    def name_for_copy(self, picture: Picture, words: str, ending: str, memory: SheetMemory) -> str:
        """Plans a copy of a picture, named after the words, and returns its name in the deck."""
        if picture not in self._planned:
            stem = UniqueNames().new_file(slug(words) or "picture")
            self._planned[picture] = self._plan_copy(picture, stem, ending, memory)
        copy = self._planned[picture]
        memory.pictures[copy.name] = copy.digest
        return copy.name

    def _plan_copy(self, picture: Picture, stem: str, ending: str, memory: SheetMemory) -> _Copy:
        """A picture replaces only the sheet's own earlier copy, and only if nobody has retouched that."""
        digest = _hash_of(picture)
        names = self._free_names(stem, ending)
        while True:
            name = next(names)
            in_deck = self._hash_in_deck(name)
            last_copied = memory.pictures.get(name)
            if digest == in_deck:
                break  # it is there already
            if in_deck is None or in_deck == last_copied:
                self.to_copy[self._deck / name] = picture
                break
            if digest == last_copied:
                break  # it has not changed, and its copy was retouched
        self._taken_names.add(name)
        return _Copy(name, digest)

    def _free_names(self, stem: str, ending: str) -> Iterator[str]:
        for number in count(1):
            suffix = f"-{number}" if number > 1 else ""
            name = f"{ART_FOLDER}/{stem}{suffix}{ending}"
            if name not in self._taken_names:
                yield name

    def _hash_in_deck(self, name: str) -> str | None:
        path = self._deck / name
        require_inside(self._deck, path)
        if not path.is_file():
            return None
        return read_digest(path)[:_HASH_DIGITS]


def _to_copy(file: Path, folder: Path) -> Picture:
    if not is_svg_name(file.name):
        return file
    from cardkit.files.svg.inspecting import inspect_svg

    inspected = inspect_svg(file, folder)
    if inspected is None or not inspected.linked_files:
        return file
    if file.suffix.lower() == ".svgz":
        return gzip.compress(inspected.self_contained(), mtime=0)
    return inspected.self_contained()


def _pictures_under(root: Path) -> Iterator[Path]:
    for folder, inner_folders, names in islice(os.walk(root), _MOST_FOLDERS):
        # os.walk goes into just those folders that are left in its list.
        inner_folders[:] = sorted(
            name for name in inner_folders if name != "output" and not name.startswith(".")
        )
        if len(Path(folder).relative_to(root).parts) >= _DEEPEST_FOLDER:
            inner_folders.clear()
        for name in filter(is_picture_name, names):
            file = Path(folder, name)
            if file.is_file() and not file.is_symlink():
                yield file


def _part_from_the_end(file: Path, depth: int) -> str:
    last_parts = file.parts[-depth:]
    return folded_file_name(last_parts[0])


def _hash_of(picture: Picture) -> str:
    return digest_of(picture)[:_HASH_DIGITS]
