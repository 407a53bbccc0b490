"""What a deck's folder holds beside its catalogue."""

TEMPLATE_FILE = "template.yaml"
ICON_FOLDER = "icons"
ART_FOLDER = "art"
PICTURE_ENDINGS = (".png", ".webp", ".jpg", ".jpeg")
# These cannot be printed. They are known so that a message can say so.
OTHER_PICTURE_ENDINGS = (".avif", ".bmp", ".gif", ".heic", ".heif", ".jxl", ".psd", ".svg", ".tif", ".tiff")


def is_picture_name(name: str) -> bool:
    return name.lower().endswith(PICTURE_ENDINGS + OTHER_PICTURE_ENDINGS)


def is_own_template(name: str) -> bool:
    """A file of the deck, rather than the name of a bundled template."""
    return name.lower().endswith((".yaml", ".yml"))
