"""Gives an icon of one colour its ink. It goes by the pixels, however they were styled."""

from PIL import Image, ImageChops, ImageFilter, ImageOps

from cardkit.graphics.inks import WHITE, Ink

_SAME_COLOUR = 24  # levels of 255, by which two blacks of one drawing may differ
_CLEARLY_PAINTED = 64  # in opacity; the colour of a fainter pixel is too coarsely rounded
_MOST_GREY = 0.005  # of a black and white icon's area, apart from its soft edges
_EDGE_SHARPNESS = 8


def silhouette_of(icon: Image.Image) -> Image.Image | None:
    """Returns how much ink each pixel of an RGBA icon takes, or None if the icon has several colours.

    White on a black square, as game-icons.net saves them, is one colour: the square is only a background.
    So is black on a white square.
    """
    opacity = icon.getchannel("A")
    painted = opacity.point(lambda level: 255 * (level >= _CLEARLY_PAINTED))
    if all(_spread(icon.getchannel(band), painted) <= _SAME_COLOUR for band in "RGB"):
        return opacity
    return _figure_on_background(icon)


def inked(silhouette: Image.Image, ink: Ink, outline_pixels: float) -> Image.Image:
    """Returns a silhouette in an ink. With an outline, it is white within that, as in a low-ink print."""
    icon = Image.new("RGB", silhouette.size, ink.levels)
    if outline_pixels:
        icon.paste(WHITE.levels, mask=_inside(silhouette, outline_pixels))
    icon.putalpha(silhouette)
    return icon


def _spread(band: Image.Image, where: Image.Image | None = None) -> int:
    levels = [level for level, count in enumerate(band.histogram(where)) if count]
    if not levels:
        return 0
    return levels[-1] - levels[0]


def _figure_on_background(icon: Image.Image) -> Image.Image | None:
    grey = icon.convert("L")
    is_opaque = _spread(icon.getchannel("A")) <= _SAME_COLOUR
    has_hue = any(
        _spread(ImageChops.difference(icon.getchannel(band), grey)) > _SAME_COLOUR for band in "RGB"
    )
    if not is_opaque or has_hue or _share_of_grey(grey) > _MOST_GREY:
        return None
    rim = ImageOps.expand(Image.new("L", (grey.width - 2, grey.height - 2)), border=1, fill=255)
    counts = grey.histogram(rim)
    is_on_white = sum(counts[128:]) > sum(counts[:128])
    if is_on_white:
        grey = ImageOps.invert(grey)
    return ImageOps.autocontrast(grey)


def _share_of_grey(grey: Image.Image) -> float:
    """The edges between black and white are grey too, but they are thin."""
    between = grey.point(lambda level: 255 * (2 * _SAME_COLOUR < level < 255 - _SAME_COLOUR))
    broad = between.filter(ImageFilter.MinFilter(3))
    return broad.histogram()[255] / (grey.width * grey.height)


def _inside(silhouette: Image.Image, distance: float) -> Image.Image:
    """Returns the part of a silhouette that lies further than a distance from its edge."""
    margin = round(2 * distance) + 1
    solid = silhouette.point(lambda level: min(255, level * 255 // _CLEARLY_PAINTED))
    # A blur as wide as the distance has come to five sixths of full strength there.
    blurred = ImageOps.expand(solid, margin).filter(ImageFilter.GaussianBlur(distance))
    threshold = 255 * 5 // 6
    inside = blurred.point(lambda level: max(0, min(255, 128 + (level - threshold) * _EDGE_SHARPNESS)))
    return ImageOps.crop(inside, margin)
