"""Serves the studio on this machine alone."""

import errno
import logging
import signal
import socket
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from waitress.server import create_server

from cardkit.api.decks import Location, find_deck
from cardkit.deck.folder import DECK_FILE
from cardkit.diagnostics import ArgumentError, ByInterface, Message, collecting_diagnostics
from cardkit.files import limits
from cardkit.studio.access import SECRET_PARAMETER, Access, users_secret
from cardkit.studio.app import make_app
from cardkit.studio.services.deck_list import deck_key
from cardkit.studio.state import StudioState
from cardkit.text import fonts_extra

_HOST = "127.0.0.1"
_USUAL_PORT = 8340
_ANY_FREE_PORT = 0
_THREADS = 8


@dataclass(frozen=True)
class Started:
    """What the user must be told once the studio listens."""

    address: str
    single_use_address: str  # for starting the browser
    can_remember: bool  # False if the user's settings cannot be written


def serve(
    deck: Location | None, port: int | None, settings: Path, announce: Callable[[Started], None]
) -> None:
    """Runs the studio until Ctrl-C. It keeps its secret and its memory in the folder `settings`.

    With no deck named, and none in the current folder, it opens on the choice of decks.
    """
    folder = None
    if deck or Path(DECK_FILE).exists():
        with collecting_diagnostics():
            folder = find_deck(deck)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a gallery's pictures always queue
    with (
        _listen(port) as listener,
        tempfile.TemporaryDirectory(prefix="cardkit-", ignore_cleanup_errors=True) as scratch,
    ):
        can_remember = _make_private_folder(settings)
        if not can_remember:
            settings = Path(scratch, "settings")
        access = Access(users_secret(settings))
        state = StudioState(settings)
        fonts_extra.install_only_when_asked(state.fonts_download.start)
        if folder:
            state.deck_list.remember(folder)
        server = create_server(
            make_app(state, access),
            sockets=[listener],
            threads=_THREADS,
            max_request_body_size=2 * limits.UPLOAD_BYTES,  # so that the app's own limit is met first
        )
        address = _address(listener, access.secret, folder)
        announce(Started(address, _address(listener, access.single_use_secret(), folder), can_remember))
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the scratch folder goes too
        server.run()


def _make_private_folder(folder: Path) -> bool:
    """Makes a folder that only its owner can read, and returns whether that could be done."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        folder.chmod(0o700)
    except OSError:
        return False
    return True


def _address(listener: socket.socket, secret: str, deck: Path | None) -> str:
    _host, port = listener.getsockname()
    address = f"http://{_HOST}:{port}/?{SECRET_PARAMETER}={secret}"
    if deck:
        address += f"#/{deck_key(deck)}/cards"
    return address


def _listen(port: int | None) -> socket.socket:
    """With no port named, it takes the usual one, or any other if that cannot be had."""
    if port is None:
        with suppress(OSError):
            return socket.create_server((_HOST, _USUAL_PORT))
        port = _ANY_FREE_PORT
    try:
        return socket.create_server((_HOST, port))
    except OSError as error:
        raise ArgumentError(_unusable_port(port, error)) from error


def _unusable_port(port: int, error: OSError) -> Message:
    # os.strerror does not know the codes of Windows' sockets.
    cause = Message("the system does not allow it")
    if error.errno == errno.EADDRINUSE:
        cause = Message("it is in use")
    return ByInterface(
        command_line=Message(
            "port {port} cannot be used ({cause}): choose another, or leave out --port",
            port=port,
            cause=cause,
        ),
        studio=Message("port {port} cannot be used ({cause})", port=port, cause=cause),
    )
