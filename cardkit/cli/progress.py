"""Shows a progress bar. Rich is loaded only when one is shown, since it is slow to load."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cardkit.diagnostics import Message, in_words


@contextmanager
def progress_bar(title: Message, total: int) -> Iterator[Callable[[int], object] | None]:
    """Shows a bar on standard error, and yields the function to tell how much is done.

    If standard error is not a terminal, it shows nothing and yields None.
    """
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = [*Progress.get_default_columns(), MofNCompleteColumn()]
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(in_words(title), total=total)
        yield lambda done: bar.update(task, completed=done)
