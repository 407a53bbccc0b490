"""Runs cardkit from this folder with no set-up of your own.

    python3 run.py build    any cardkit command
    python3 run.py test     the tests
    python3 run.py lint     ruff, mypy and the import rules

The first run makes a virtual environment in .venv and installs what is needed there.
"""

import hashlib
import os
import shlex
import subprocess
import sys
import venv
from pathlib import Path

OLDEST_PYTHON = (3, 11)

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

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
            sys.exit(f"Cannot make {ENVIRONMENT}: {error}\nOn Debian or Ubuntu, install python3-venv first.")
    install = [
        "install",
        "--quiet",
        "--disable-pip-version-check",
        "--editable",
        f".[{extra}]" if extra else ".",
    ]
    if is_optional:  # a new Python may have no build of it yet
        command = [str(PYTHON), "-m", "pip", *install, "--only-binary", "pi-heif"]
        subprocess.run(command, cwd=ROOT, capture_output=True)
    elif subprocess.call([PYTHON, "-m", "pip", *install], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The libraries could not be installed. Check the internet connection, and try again.")
    # Python reads a .pth file in the locale's encoding, which garbles accents in this folder's path.
    for link in ENVIRONMENT.glob("**/site-packages/*cardkit*.pth"):
        link.write_text(os.path.relpath(ROOT, link.parent), encoding="ascii")
    stamp.write_text(wanted, encoding="ascii")


def has_pip() -> bool:
    if not PYTHON.exists():
        return False
    return subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True).returncode == 0


def as_typed() -> str:
    """This launcher's command, for cardkit's hints on what to run next."""
    if os.name == "nt":
        return subprocess.list2cmdline(["py", sys.argv[0]])
    return shlex.join(["python3", sys.argv[0]])


def main() -> int:
    if sys.version_info[:2] < OLDEST_PYTHON:
        sys.exit(f"cardkit needs Python {OLDEST_PYTHON[0]}.{OLDEST_PYTHON[1]} or later: see python.org.")
    arguments = sys.argv[1:]
    if arguments[:1] == ["test"]:
        prepare("test")
        return subprocess.call([PYTHON, "-m", "pytest", *arguments[1:]], cwd=ROOT)
    if arguments[:1] == ["lint"]:
        prepare("lint")
        return max(subprocess.call([PYTHON, *linter], cwd=ROOT) for linter in LINTERS)
    prepare("")
    if arguments[:1] == ["studio"]:
        prepare("heic", is_optional=True)
    # -P keeps the current folder, which may be a stranger's deck, off the import path.
    command = [str(PYTHON), "-P", "-m", "cardkit", *arguments]
    return subprocess.call(command, env={**os.environ, "CARDKIT_PROGRAM": as_typed()})


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
