"""What a deck's folder holds beside its catalogue."""

TEMPLATE_FILE = "template.yaml"
ICON_FOLDER = "icons"
ART_FOLDER = "art"
PICTURE_ENDINGS = (".png", ".webp", ".jpg", ".jpeg")


def is_own_template(name: str) -> bool:
    """A file of the deck, rather than the name of a bundled template."""
    return name.lower().endswith((".yaml", ".yml"))
