"""What a deck's folder holds beside its catalogue."""

import hashlib
from pathlib import Path

TEMPLATE_FILE = "template.yaml"
ICON_FOLDER = "icons"
ART_FOLDER = "art"
PICTURE_ENDINGS = (".png", ".webp", ".jpg", ".jpeg")


def is_own_template(name: str) -> bool:
    """A file of the deck, rather than the name of a bundled template."""
    return name.lower().endswith((".yaml", ".yml"))


def digest_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
