"""The command `studio`, which serves the studio and opens it in the browser."""

import gc
import threading
import webbrowser
from pathlib import Path

import click

from cardkit.cli.declarations import command, option
from cardkit.cli.options import deck_argument
from cardkit.cli.results import as_usage, reporting
from cardkit.cli.terminal import say
from cardkit.diagnostics import Message


@command(
    help=Message("Edit, translate, print and play a deck in your browser.\n\nExample: cardkit studio my-deck")
)
@deck_argument
@option("--port", type=click.IntRange(0, 65535), metavar="N", help=Message("The port to listen on."))
@option("--no-browser", is_flag=True, help=Message("Only print the address."))
def studio(deck: str | None, port: int | None, no_browser: bool) -> None:
    """Serves the studio until the user presses Ctrl-C."""
    from cardkit.studio.server import Started, serve

    settings = Path(click.get_app_dir("cardkit"))

    def announce(started: Started) -> None:
        address = started.address
        say(
            Message(
                "The studio is at {address}\nKeep this window open. To stop, press Ctrl-C.", address=address
            )
        )
        if not started.can_remember:
            say(
                Message(
                    "Nothing can be written in {folder}, so counts, games and choices will be forgotten "
                    "when the studio stops. Your decks are saved as usual.",
                    folder=str(settings),
                )
            )
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(started.single_use_address,), daemon=True).start()

    gc.set_threshold(50_000, 5, 5)  # unlike other commands, this one leaves old decks behind
    with reporting(as_json=False, empty={}, outcome=Message("The studio did not start.")), as_usage():
        serve(deck, port, settings, announce)
