"""Tells when the files of a deck's folder have changed."""

import gc
import os
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from cardkit.diagnostics import (
    ByInterface,
    DeckError,
    Message,
    Verbatim,
    deck_error,
    system_reason,
    whole_file,
)

_QUIET_MS = 150  # an editor's save is several events, which should make one build
_TICK_MS = 200
# No deck reads these: what builds write, logs of the watch itself, and editors' spare copies.
_IGNORED_ENDINGS = (".pdf", ".log", ".txt", ".out", ".tmp", ".bak", ".swp", ".swx", "~", "#")
_HIDDEN_BEGINNINGS = (".", "~$")


@dataclass(frozen=True)
class WatchedFolder:
    """A deck's folder, and where its builds go, since what they write must not start another build."""

    folder: Path  # resolved, as the paths of the events are
    output: Path
    holds_only_output: bool  # false if the user chose `output`, which may then hold the deck's files too

    def is_relevant(self, path: Path) -> bool:
        """Returns whether a change to a path may change the deck."""
        if path == self.folder or not path.is_relative_to(self.folder):
            return False
        if self._is_output(path):
            return False
        if any(part.startswith(_HIDDEN_BEGINNINGS) for part in path.relative_to(self.folder).parts):
            return False
        return not path.name.lower().endswith(_IGNORED_ENDINGS)

    def _is_output(self, path: Path) -> bool:
        if self.output.is_relative_to(path):  # the output folder itself, or one on the way to it
            return True
        is_deck_within_output = self.folder.is_relative_to(self.output)
        return self.holds_only_output and not is_deck_within_output and path.is_relative_to(self.output)


def watch(watched: WatchedFolder) -> Iterator[list[Path]]:
    """Yields no paths as soon as it is watching, and then those of each change, for ever.

    What changes while the caller is at work comes next, so that no save is missed.
    """
    changed_meanwhile: list[Path] = []
    while True:
        try:
            yield from _watch_until_replaced(watched, changed_meanwhile)
        except FileNotFoundError:  # the folder is being replaced
            time.sleep(_TICK_MS / 1000)
        except OSError as error:
            raise _watch_error(watched.folder, system_reason(error)) from error
        except RuntimeError as error:
            raise _watch_error(watched.folder, Verbatim(str(error))) from error
        changed_meanwhile = [watched.folder]


def _watch_until_replaced(watched: WatchedFolder, changed_meanwhile: list[Path]) -> Iterator[list[Path]]:
    """The folder is watched and not its files, which an editor may replace. It can be replaced too."""
    import watchfiles

    first_status = watched.folder.stat()
    ticks = watchfiles.watch(
        watched.folder,
        watch_filter=lambda _change, name: watched.is_relevant(Path(name)),
        step=_QUIET_MS,
        rust_timeout=_TICK_MS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    next(ticks)  # only now is the watch in place
    yield changed_meanwhile
    for events in ticks:
        if events:
            gc.collect()  # the last build's pictures
            yield _paths_to_name({Path(name) for _change, name in events})
        if not os.path.samestat(first_status, watched.folder.stat()):
            return


def _paths_to_name(changed: set[Path]) -> list[Path]:
    """An editor's temporary file is gone by now, and is not what the user changed."""
    existing = [path for path in changed if path.exists()]
    if existing:
        return sorted(existing)
    return sorted(changed)


def _watch_error(folder: Path, reason: Message) -> DeckError:
    message = Message("it cannot be watched: {reason}", reason=reason)
    hint = ByInterface(
        command_line=Message("close other programs that watch files, or build without --watch"),
        studio=Message("close other programs that watch files"),
    )
    return deck_error("watch", whole_file(folder), message, hint)
