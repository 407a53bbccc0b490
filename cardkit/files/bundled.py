"""Finds the decks and templates that ship with cardkit."""

from pathlib import Path
from typing import Literal

PACKAGE = Path(__file__).resolve().parent.parent

# A wheel holds them inside the package; a checkout, beside it.
IS_INSTALLED = (PACKAGE / "bundled").is_dir()
_ROOT = PACKAGE / "bundled" if IS_INSTALLED else PACKAGE.parent


def bundled(what: Literal["cards", "templates"]) -> dict[str, Path]:
    """Folders by name."""
    return {folder.name: folder for folder in sorted((_ROOT / what).iterdir()) if folder.is_dir()}
