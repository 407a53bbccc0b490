"""A studio in a process of its own."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def running_studio(*arguments):
    """Gives the process, and the address that it printed."""
    home = str(Path(".home").absolute())
    environment = os.environ | dict.fromkeys(("XDG_CONFIG_HOME", "APPDATA", "HOME"), home)
    command = [sys.executable, "-m", "cardkit", "studio", *arguments, "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            yield process, process.stdout.readline().split()[-1]
        finally:
            process.terminate()
