"""Downloads the fonts for other scripts in a thread, as soon as a drawing needs them, if cardkit may."""

import threading
from dataclasses import dataclass
from typing import Literal

from cardkit.diagnostics import DeckError
from cardkit.text import fonts_extra

DownloadState = Literal["none", "running", "done", "failed", "by-hand"]


@dataclass(frozen=True)
class DownloadStatus:
    """How the download stands. `command` is what to type, where it must be done by hand."""

    state: DownloadState
    command: str = ""


class FontsDownload:
    """The one download of a running studio."""

    def __init__(self) -> None:
        self._state: DownloadState = "none"
        self._starting = threading.Lock()

    def status(self) -> DownloadStatus:
        """Returns how the download stands. It notices fonts that the user has installed meanwhile."""
        if self._state in ("failed", "by-hand") and fonts_extra.is_installed():
            self._state = "done"
        if self._state == "by-hand":
            return DownloadStatus("by-hand", fonts_extra.install_command())
        return DownloadStatus(self._state)

    def start(self) -> None:
        """Starts the download, unless it was started before. With no internet, each card would try anew."""
        if fonts_extra.can_install():
            self._start_if("none")
        else:
            self._state = "by-hand"

    def try_again(self) -> None:
        """Starts a download that failed once more."""
        self._start_if("failed")

    def _start_if(self, state: DownloadState) -> None:
        with self._starting:
            if self._state == state:
                self._state = "running"
                threading.Thread(target=self._download, name="fonts-download", daemon=True).start()

    def _download(self) -> None:
        try:
            fonts_extra.install()
        except DeckError:
            self._state = "failed"
        else:
            self._state = "done"


def version_of_fonts() -> str:
    """Returns what to add to a version, since the same files are drawn otherwise once the extra is there."""
    if fonts_extra.is_installed():
        return "f"
    return ""
