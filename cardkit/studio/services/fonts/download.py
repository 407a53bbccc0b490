"""Downloads the fonts for other scripts in a thread, as soon as a drawing needs them."""

import threading
from typing import Literal

from cardkit.diagnostics import DeckError
from cardkit.text import fonts_extra

DownloadState = Literal["none", "running", "done", "failed"]


class FontsDownload:
    """The one download of a running studio."""

    def __init__(self) -> None:
        self.state: DownloadState = "none"
        self._starting = threading.Lock()

    def start(self) -> None:
        """Starts the download, unless it was started before. With no internet, each card would try anew."""
        self._start_if("none")

    def try_again(self) -> None:
        """Starts a download that failed once more."""
        self._start_if("failed")

    def _start_if(self, state: DownloadState) -> None:
        with self._starting:
            if self.state == state:
                self.state = "running"
                threading.Thread(target=self._download, name="fonts-download", daemon=True).start()

    def _download(self) -> None:
        try:
            fonts_extra.install()
        except DeckError:
            self.state = "failed"
        else:
            self.state = "done"


def version_of_fonts() -> str:
    """Returns what to add to a version, since the same files are drawn otherwise once the extra is there."""
    if fonts_extra.is_installed():
        return "f"
    return ""
