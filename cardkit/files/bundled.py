"""Finds the decks and templates that ship with cardkit."""

from pathlib import Path
from typing import Literal

PACKAGE = Path(__file__).resolve().parent.parent

# A wheel holds them inside the package; a checkout, beside it.
IS_INSTALLED = (PACKAGE / "bundled").is_dir()
_ROOT = PACKAGE / "bundled" if IS_INSTALLED else PACKAGE.parent


def bundled(what: Literal["cards", "templates"]) -> dict[str, Path]:
    """Returns the folders of the bundled decks, or of the bundled templates, by name."""
    entries = sorted((_ROOT / what).iterdir())
    return {folder.name: folder for folder in entries if folder.is_dir()}
