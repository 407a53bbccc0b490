"""Puts an export in the place of the last one, and touches no file that cardkit did not write."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardkit.diagnostics import Diagnostics, check_format_version, whole_file
from cardkit.files.snapshots import digest_of
from cardkit.files.writing import write_error, write_files

_FORMAT = 1
_SYSTEM_FILES = ("thumbs.db", "desktop.ini")


class _Written(NamedTuple):
    name: str
    digest: str


def deliver(
    files: Mapping[str, bytes | Path],
    folder: Path,
    to: str,
    diagnostics: Diagnostics,
    must_stay: Callable[[str], bool] | None = None,
) -> None:
    """Each format keeps its own record, so that several can share a folder.

    `must_stay` picks, by name, the earlier files that something outside the folder may still need.
    """
    record = folder / f".last-{to}-export.json"
    old = _read(record)
    new = {_Written(name, digest_of(content)) for name, content in files.items()}
    known = old | new
    strangers = [name for name in files if (folder / name).exists() and not _is_among(known, folder, name)]
    if strangers:
        message = f"cardkit did not write this file, or it was changed since{_and_more(strangers)}"
        hint = "move it away, or choose another folder with --out"
        diagnostics.error("exists", whole_file(folder / strangers[0]), message, hint)
    diagnostics.stop_on_error()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise write_error(folder, error) from error

    # The record goes first and knows both exports, in case the work is cut short between them.
    write_files({record: _as_json(known)} | {folder / name: content for name, content in files.items()})
    outdated = {each.name for each in old} - files.keys()
    kept = {name for name in outdated if must_stay and must_stay(name)}
    for name in outdated - kept:
        with suppress(OSError):
            if _is_among(old, folder, name):
                (folder / name).unlink()
                for parent in Path(name).parents[:-1]:
                    (folder / parent).rmdir()
    left = {name for name in outdated if (folder / name).exists()}
    write_files({record: _as_json(new | {each for each in old if each.name in left})})
    if others := sorted((left - kept) | _mixed_in(folder, files)):
        message = f"this file is no part of the new export, and was left where it is{_and_more(others)}"
        hint = "move it away, so that it is not taken for one of the new files"
        diagnostics.warn("old-export", whole_file(folder / others[0]), message, hint)


def _mixed_in(folder: Path, files: Mapping[str, object]) -> set[str]:
    """Other files in the export's folders of pictures, which would be uploaded along with its own."""
    inner = {(folder / name).parent for name in files} - {folder}
    return {
        path.relative_to(folder).as_posix()
        for each in inner
        for path in each.iterdir()
        if not path.name.startswith(".") and path.name.lower() not in _SYSTEM_FILES
    } - files.keys()


def _and_more(names: list[str]) -> str:
    return f" (and {len(names) - 1} more like it)" if len(names) > 1 else ""


def _is_among(written: set[_Written], folder: Path, name: str) -> bool:
    path = folder / name
    return path.is_file() and _Written(name, digest_of(path)) in written


def _as_json(written: set[_Written]) -> bytes:
    return json.dumps({"format": _FORMAT, "files": sorted(written)}).encode()


def _read(record: Path) -> set[_Written]:
    """A missing or damaged record vouches for nothing, and none vouches for a file outside its folder."""
    try:
        data = json.loads(record.read_bytes())
        check_format_version(data["format"], _FORMAT, whole_file(record))
        listed = {_Written(str(name), str(digest)) for name, digest in data["files"]}
        home = record.parent.resolve()
        return {
            each
            for each in listed
            if not Path(each.name).is_absolute() and home in (home / each.name).resolve().parents
        }
    except (OSError, ValueError, TypeError, LookupError, RuntimeError):
        return set()
