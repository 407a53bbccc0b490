"""Tells when a deck's folder has changed."""

import gc
import os
import time
from collections.abc import Iterator
from pathlib import Path

from cardkit.api.decks import Location, absolute, output_folder
from cardkit.diagnostics import deck_error, whole_file

_QUIET_MS = 150  # an editor's save is several events, which should make one build
_TICK_MS = 200
# No deck reads these: what builds write, logs of the watch itself, and editors' spare copies.
_UNREAD = (".pdf", ".log", ".txt", ".out", ".tmp", ".bak", ".swp", ".swx", "~", "#")


def changes(deck: Path, out: Location | None) -> Iterator[list[Path]]:
    """Yields no paths as soon as it is watching, and then those of each change, for ever.

    What changes while the caller is at work comes next, so that no save is missed.
    """
    folder = deck.resolve()
    builds = (output_folder(deck).parent if out is None else absolute(out)).resolve()
    first: list[Path] = []
    while True:
        try:
            yield from _until_replaced(folder, builds, out is None, first)
        except FileNotFoundError:
            time.sleep(_TICK_MS / 1000)
        except (OSError, RuntimeError) as error:
            hint = "close other programs that watch files, or build without --watch"
            raise deck_error("watch", whole_file(deck), f"it cannot be watched: {error}", hint) from error
        first = [folder]


def _until_replaced(
    folder: Path, builds: Path, is_all_output: bool, first: list[Path]
) -> Iterator[list[Path]]:
    """The folder is watched and not its files, which an editor may replace. It can be replaced too."""
    import watchfiles

    def matters(_: object, name: str) -> bool:
        path = Path(name)
        if not path.is_relative_to(folder) or path == folder or builds.is_relative_to(path):
            return False
        if is_all_output and path.is_relative_to(builds) and not folder.is_relative_to(builds):
            return False
        is_hidden = any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
        return not (is_hidden or name.lower().endswith(_UNREAD))

    watched = folder.stat()
    ticks = watchfiles.watch(
        folder,
        watch_filter=matters,
        step=_QUIET_MS,
        rust_timeout=_TICK_MS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    next(ticks)  # only now is the watch in place
    yield first
    for events in ticks:
        if events:
            gc.collect()  # the last build's pictures
            paths = {Path(name) for _, name in events}
            yield sorted(filter(Path.exists, paths)) or sorted(paths)
        if not os.path.samestat(watched, folder.stat()):
            return
