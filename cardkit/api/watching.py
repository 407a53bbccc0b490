"""Watches a deck, so that it can be built again at each change."""

from collections.abc import Iterator
from pathlib import Path

from cardkit.api.decks import Location, absolute, output_folder
from cardkit.files.watching import WatchedFolder, watch


def changes(deck: Path, out: Location | None) -> Iterator[list[Path]]:
    """Yields no paths at first, and then those of each change. What is built into `out` is no change."""
    if out is None:
        output = output_folder(deck).parent
    else:
        output = absolute(out)
    return watch(WatchedFolder(deck.resolve(), output.resolve(), holds_only_output=out is None))
