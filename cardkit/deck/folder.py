"""The names of the files and folders that a deck's folder may hold."""

from cardkit.files.file_types import SVG_ENDINGS

DECK_FILE = "deck.yaml"
TEMPLATE_FILE = "template.yaml"
SCRIPT_FILE = "game.lua"
KIND_TEMPLATE_PREFIX = "template-"  # of the file that the studio makes for a kind with a look of its own
ICON_FOLDER = "icons"
ART_FOLDER = "art"
FONT_FOLDER = "fonts"
PICTURE_ENDINGS = (".png", ".webp", ".jpg", ".jpeg", *SVG_ENDINGS)
# These cannot be printed. They are known so that a message can say so.
OTHER_PICTURE_ENDINGS = (".avif", ".bmp", ".gif", ".heic", ".heif", ".jxl", ".psd", ".tif", ".tiff")


def is_picture_name(name: str) -> bool:
    """Tells whether a file's name ends as that of a picture does."""
    return name.lower().endswith(PICTURE_ENDINGS + OTHER_PICTURE_ENDINGS)


def is_own_template(name: str) -> bool:
    """Tells whether a template's name is that of a file in the deck, rather than of a bundled template."""
    return name.lower().endswith((".yaml", ".yml"))
