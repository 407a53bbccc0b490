import gc
import threading
import webbrowser
from pathlib import Path

import click

from cardkit.cli.options import deck_argument
from cardkit.cli.results import as_usage, reporting
from cardkit.cli.terminal import say


@click.command()
@deck_argument
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="The port to listen on.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def studio(deck: str | None, port: int | None, no_browser: bool) -> None:
    """Edit, translate, print and play a deck in your browser.

    Example: cardkit studio my-deck
    """
    from cardkit.studio.server import serve

    def announce(address: str) -> None:
        say(f"The studio is at {address}\nKeep this window open. To stop, press Ctrl-C.")
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    gc.set_threshold(50_000, 5, 5)  # unlike other commands, this one leaves old decks behind
    with reporting(False, {}, "The studio did not start."), as_usage():
        serve(deck, port, Path(click.get_app_dir("cardkit"), "recent.json"), announce)
