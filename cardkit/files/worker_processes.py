"""Starts one of cardkit's modules as a process, which never imports the user's script."""

import os
import subprocess
import sys
from pathlib import Path


def start_worker(module: str) -> subprocess.Popen[bytes]:
    """Runs a module with pipes for its input and its output. Raises OSError if there is no room for it."""
    search_path = os.pathsep.join(str(Path(entry).absolute()) for entry in sys.path)
    return subprocess.Popen(
        [sys.executable, "-P", "-m", module],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        cwd=Path(__file__).parent,  # on Windows, a folder that a process stands in cannot be renamed
        env={**os.environ, "PYTHONPATH": search_path},
    )
