"""Runs cardkit from this folder with no set-up of your own.

    python3 run.py build    any cardkit command
    python3 run.py test     the tests
    python3 run.py lint     ruff, mypy and the import rules

The first run makes a virtual environment in .venv and installs what is needed there.
"""

from __future__ import annotations  # so that a Python that is too old gets as far as being told so

import ctypes
import hashlib
import os
import re
import shlex
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from typing import NoReturn

OLDEST_PYTHON = (3, 11)
SYSTEM = sys.platform

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
DEBIAN_MARK = Path("/etc/debian_version")  # Ubuntu and its other descendants have it too

LINTERS = (
    ["-m", "ruff", "check", "."],
    ["-m", "ruff", "format", "--check", "."],
    ["-m", "mypy"],
    ["-c", "from importlinter.cli import lint_imports_command as lint; lint()"],
)


def prepare(extra: str, is_optional: bool = False) -> None:
    """Installs again only when the dependencies have changed, or the folder has moved."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamp = ENVIRONMENT / f"installed-{extra or 'cardkit'}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text(encoding="ascii") == wanted:
        return
    if not is_optional:
        print("Setting up cardkit. This happens once, and needs the internet.", file=sys.stderr, flush=True)
    if not has_pip():
        try:
            venv.create(ENVIRONMENT, clear=True, with_pip=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"Cannot make {ENVIRONMENT}: {error}\n{environment_advice(error)}")
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    install += ["--editable", f".[{extra}]" if extra else "."]
    if is_optional:  # a new Python may have no build of it yet
        run_step([*install, "--only-binary", "pi-heif"], output=subprocess.DEVNULL)
    elif run_step(install, output=sys.stderr.fileno()) != 0:
        sys.exit(f"The libraries could not be installed. {install_advice()}")
    # Python reads a .pth file in the locale's encoding, which garbles accents in this folder's path.
    for link in ENVIRONMENT.glob("**/site-packages/*cardkit*.pth"):
        link.write_text(os.path.relpath(ROOT, link.parent), encoding="ascii")
    stamp.write_text(wanted, encoding="ascii")


def has_pip() -> bool:
    if not PYTHON.exists():
        return False
    # "pip --version" prints its folder, and so fails whenever Windows' code page lacks a letter of it.
    return subprocess.run([PYTHON, "-I", "-c", "import pip"], capture_output=True).returncode == 0


def environment_advice(error: Exception) -> str:
    """What to do, on this system, when the virtual environment cannot be made."""
    if isinstance(error, OSError):
        advice = "Move cardkit's folder to a disk that you can write to and that has room"
        if SYSTEM == "win32":  # where a running program's files cannot be replaced
            advice += ", close any other window that runs cardkit"
        return f"{advice}, and try again."
    if SYSTEM in ("win32", "darwin"):
        return "This Python is incomplete. Install the one from python.org, and try again."
    if DEBIAN_MARK.exists():
        return 'Run "sudo apt install python3-venv", and try again.'
    return "Install your system's packages for Python's venv and pip, and try again."


def install_advice() -> str:
    advice = "Check the internet connection, and try again."
    if SYSTEM == "win32":
        advice += "\nIf the message above names a file, close any other window that runs cardkit."
        advice += "\nIf it speaks of long paths, move cardkit's folder to a short one, such as C:\\cardkit."
    return advice


def wait_through_ctrl_c(child: subprocess.Popen[bytes]) -> bool:
    """Waits until the child has ended, and says whether Ctrl-C was pressed meanwhile.

    The terminal sends Ctrl-C to the child too, which may need time to save a game or to finish a file.
    subprocess.call would kill it after a quarter of a second.
    """
    was_pressed = False
    while True:
        try:
            child.wait()
            return was_pressed
        except KeyboardInterrupt:
            was_pressed = True


def run_step(command: list[str], output: int | None = None) -> int:
    """Runs pip or a linter and returns its status. After Ctrl-C, no further step starts."""
    child = subprocess.Popen(command, cwd=ROOT, stdout=output, stderr=output)
    if wait_through_ctrl_c(child):
        raise KeyboardInterrupt
    return child.returncode


def hand_over(command: list[str]) -> NoReturn:
    """Runs the last command. It decides what Ctrl-C means, and its status becomes the launcher's."""
    if SYSTEM != "win32":
        os.execv(command[0], command)
    # On Windows, execv would give the prompt back while the command still ran.
    child = subprocess.Popen(command)
    wait_through_ctrl_c(child)
    sys.exit(ctypes.c_int32(child.returncode).value)  # Windows' statuses are unsigned, and Python's signed


def as_typed() -> str:
    """This launcher's command, for cardkit's hints on what to run next."""
    launcher = sys.argv[0]
    if SYSTEM != "win32":
        return shlex.join(["python3", launcher])
    python = "py" if shutil.which("py") else "python"  # the Microsoft Store's Python and Anaconda have no py
    if re.fullmatch(r"[\w.:/\\-]+", launcher):
        return f"{python} {launcher}"
    return f'{python} "{launcher}"'


def main() -> int:
    if sys.version_info[:2] < OLDEST_PYTHON:
        sys.exit(f"cardkit needs Python {OLDEST_PYTHON[0]}.{OLDEST_PYTHON[1]} or later: see python.org.")
    arguments = sys.argv[1:]
    if arguments[:1] == ["test"]:
        prepare("test")
        os.chdir(ROOT)
        hand_over([str(PYTHON), "-m", "pytest", *arguments[1:]])
    if arguments[:1] == ["lint"]:
        prepare("lint")
        statuses = [run_step([str(PYTHON), *linter]) for linter in LINTERS]
        return 1 if any(statuses) else 0
    prepare("")
    if arguments[:1] == ["studio"]:
        prepare("heic", is_optional=True)
    os.environ["CARDKIT_PROGRAM"] = as_typed()
    # -P keeps the current folder, which may be a stranger's deck, off the import path.
    hand_over([str(PYTHON), "-P", "-m", "cardkit", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
