"""Puts an export in the place of the last one, and touches no file that cardkit did not write.

Each format keeps a record in the folder, so that several can share it. The record lists the name and the
digest of each file that was written. Only a file that still has that digest is overwritten or removed.
"""

import json
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardkit.diagnostics import ByInterface, Diagnostics, Message, check_format_version, whole_file
from cardkit.files.snapshots import digest_of
from cardkit.files.writing import write_error, write_files

_FORMAT = 1
_SYSTEM_FILES = ("thumbs.db", "desktop.ini")


class _WrittenFile(NamedTuple):
    name: str
    digest: str


def replace_last_export(
    files: Mapping[str, bytes | Path],
    folder: Path,
    format_name: str,
    diagnostics: Diagnostics,
    must_stay: Callable[[str], bool] | None = None,
) -> None:
    """Writes the files to a folder, and removes those of the format's last export that are not among them.

    `must_stay` picks, by name, the earlier files that something outside the folder may still need.
    """
    record = folder / f".last-{format_name}-export.json"
    old = _read_record(record)
    new = {_WrittenFile(name, digest_of(content)) for name, content in files.items()}
    _check_nothing_is_in_the_way(files.keys(), old | new, folder, diagnostics)
    diagnostics.stop_on_error()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise write_error(folder, error) from error

    # The record goes first and knows both exports, in case the work is cut short between them.
    contents: dict[Path, bytes | Path] = {record: _record_json(old | new)}
    for name, content in files.items():
        contents[folder / name] = content
    write_files(contents)

    outdated = {file.name for file in old} - files.keys()
    kept = set()
    for name in outdated:
        if must_stay is not None and must_stay(name):
            kept.add(name)
        else:
            _remove_if_unchanged(name, old, folder)
    remaining = {name for name in outdated if (folder / name).exists()}
    remaining_files = {file for file in old if file.name in remaining}
    write_files({record: _record_json(new | remaining_files)})

    leftovers = (remaining - kept) | _other_files_among_pictures(files.keys(), folder)
    if leftovers:
        _warn_of_leftovers(sorted(leftovers), folder, diagnostics)


def _check_nothing_is_in_the_way(
    names: Collection[str], ours: set[_WrittenFile], folder: Path, diagnostics: Diagnostics
) -> None:
    in_the_way = [
        name for name in names if (folder / name).exists() and not _is_as_written(name, ours, folder)
    ]
    if not in_the_way:
        return
    message = Message("cardkit did not write this file, or it was changed since")
    hint = ByInterface(
        command_line=Message("move it away, or choose another folder with --out"),
        studio=Message("move it away, and try again"),
    )
    diagnostics.error("exists", whole_file(folder / in_the_way[0]), _about_all(message, in_the_way), hint)


def _is_as_written(name: str, written: set[_WrittenFile], folder: Path) -> bool:
    path = folder / name
    return path.is_file() and _WrittenFile(name, digest_of(path)) in written


def _remove_if_unchanged(name: str, written: set[_WrittenFile], folder: Path) -> None:
    """Removes the folders that it leaves empty, too. A file that cannot be removed is warned of later."""
    with suppress(OSError):
        if _is_as_written(name, written, folder):
            (folder / name).unlink()
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()


def _other_files_among_pictures(names: Collection[str], folder: Path) -> set[str]:
    """Returns other files in the export's inner folders, which would be uploaded along with its own."""
    inner_folders = {(folder / name).parent for name in names} - {folder}
    found = set()
    for inner_folder in inner_folders:
        for path in inner_folder.iterdir():
            if not path.name.startswith(".") and path.name.lower() not in _SYSTEM_FILES:
                found.add(path.relative_to(folder).as_posix())
    return found.difference(names)


def _warn_of_leftovers(names: list[str], folder: Path, diagnostics: Diagnostics) -> None:
    message = Message("this file is no part of the new export, and was left where it is")
    hint = Message("move it away, so that it is not taken for one of the new files")
    diagnostics.warn("old-export", whole_file(folder / names[0]), _about_all(message, names), hint)


def _about_all(about_first: Message, names: list[str]) -> Message:
    if len(names) == 1:
        return about_first
    return Message("{message} (and {count} more like it)", message=about_first, count=len(names) - 1)


def _record_json(written: set[_WrittenFile]) -> bytes:
    return json.dumps({"format": _FORMAT, "files": sorted(written)}).encode()


def _read_record(record: Path) -> set[_WrittenFile]:
    """A missing or damaged record vouches for nothing, and none vouches for a file outside its folder."""
    try:
        stored = json.loads(record.read_bytes())
        check_format_version(stored["format"], _FORMAT, whole_file(record))
        listed = {_WrittenFile(str(name), str(digest)) for name, digest in stored["files"]}
        folder = record.parent.resolve()
        return {file for file in listed if _is_inside(folder, file.name)}
    except (OSError, ValueError, TypeError, LookupError, RuntimeError):
        return set()


def _is_inside(folder: Path, name: str) -> bool:
    if Path(name).is_absolute():
        return False
    return folder in (folder / name).resolve().parents
