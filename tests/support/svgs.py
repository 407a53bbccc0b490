"""SVG files for tests, and cards that show them."""

import base64
import io

from PIL import Image

from cardkit.deck.values import File, Picture
from cardkit.diagnostics import whole_file
from cardkit.graphics.pictures import PictureCache

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
WHITE, BLACK = (255, 255, 255), (0, 0, 0)
NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
RED_SQUARE = '<rect width="100" height="100" fill="red"/>'
_NAME = "{type: text, text: '{name}', box: [5, 70, 40, 9]}"


def svg(body, size='viewBox="0 0 100 100"'):
    return f"<svg {NAMESPACES} {size}>{body}</svg>"


def png(ink, size=(8, 8)):
    stream = io.BytesIO()
    Image.new("RGB", size, ink).save(stream, "PNG")
    return stream.getvalue()


def data(content, media_type="image/png"):
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def image(address, attribute="href"):
    return f'<image width="100" height="100" {attribute}="{address}"/>'


def showing(deck, content, name="a.svg", picture=None):
    """Makes a deck of one card, with a picture of 20 mm square at its top left."""
    deck.write(content, name).face("{type: image, picture: '{picture}', box: [0, 0, 20, 20]}", _NAME)
    return deck.cards(f"id: a, name: A, picture: {picture or name}")


def with_icon(deck, content, ink="#0000ff"):
    """Makes a deck of one card, with an icon of 20 mm square at its top left, on green."""
    deck.write(content, "icons/mark.svg").face(
        "{type: rectangle, fill: '#00ff00'}",
        f"{{type: icon, icon: mark, ink: '{ink}', box: [0, 0, 20, 20]}}",
        _NAME,
    )
    return deck.cards("id: a, name: A")


def printed_at(deck, *points, **options):
    """Returns the printed inks at points of the square, in percent of its side."""
    [card] = deck.printed(**options)
    return [card.page.pixel(card.left + x / 5, card.top + y / 5) for x, y in points]


def framed(deck, content, name="a.svg", side=20, dpi=300):
    """Returns a picture as it is prepared for a square frame, with no card around it."""
    deck.write(content, name)
    return PictureCache(dpi).frame(Picture(File(deck.path, name, whole_file(deck.path))), side, side)


def middle(picture):
    pixels = picture.bitmap.decoded().convert("RGBA")
    paper = Image.new("RGBA", pixels.size, "white")
    return Image.alpha_composite(paper, pixels).getpixel((pixels.width // 2, pixels.height // 2))[:3]
