"""Serves the studio on this machine alone."""

import errno
import logging
import signal
import socket
import tempfile
from collections.abc import Callable
from pathlib import Path

from waitress.server import create_server

from cardkit.api.decks import Location, find_deck
from cardkit.deck.settings import DECK_FILE
from cardkit.diagnostics import ArgumentError, collecting_diagnostics
from cardkit.files import limits
from cardkit.studio.app import make_app
from cardkit.studio.services.deck_list import deck_key
from cardkit.studio.state import StudioState

_HOST = "127.0.0.1"
_USUAL_PORT = 8340


def serve(
    deck: Location | None, port: int | None, recent_file: Path, announce: Callable[[str], None]
) -> None:
    """Until Ctrl-C. With no deck here and none named, it opens on the choice of decks."""
    with collecting_diagnostics():
        folder = find_deck(deck) if deck or Path(DECK_FILE).exists() else None
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a gallery's pictures always queue
    with (
        _listener(port) as listener,
        tempfile.TemporaryDirectory(prefix="cardkit-", ignore_cleanup_errors=True) as scratch,
    ):
        state = StudioState(recent_file, Path(scratch))
        if folder:
            state.deck_list.remember(folder)
        server = create_server(
            make_app(state), sockets=[listener], threads=8, max_request_body_size=2 * limits.UPLOAD_BYTES
        )
        announce(
            f"http://{_HOST}:{listener.getsockname()[1]}/" + (f"#/{deck_key(folder)}/cards" if folder else "")
        )
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the scratch folder goes too
        server.run()


def _listener(port: int | None) -> socket.socket:
    for each in (_USUAL_PORT, 0) if port is None else (port,):
        try:
            return socket.create_server((_HOST, each))
        except OSError as error:
            # os.strerror does not know the codes of Windows' sockets.
            cause = "it is in use" if error.errno == errno.EADDRINUSE else "the system does not allow it"
    raise ArgumentError(f"port {port} cannot be used ({cause}): choose another, or leave out --port")
