"""Compares what is printed with a small stored picture of it.

A print is drawn at 300 dpi and stored at a quarter of that. Rounding can move an edge by one fine
pixel, 0.085 mm. So the print is nudged that far in every direction, and a stored pixel is right if it
lies between the darkest and the lightest that the nudges give.
"""

from itertools import product

from PIL import Image, ImageChops, ImageFilter

DPI = 300
_REDUCTION = 4

# Both are in levels of red, green or blue, out of 255.
_PIXEL_TOLERANCE = 28  # for one pixel, since renderers differ in the weight of a thin stroke
_PATCH_TOLERANCE = 5  # for the mean of a patch, so that a slight change of colour still shows
_PATCH_RADIUS = 3  # makes a patch 2.4 mm wide

# Fewer levels make smaller files.
_LEVEL_STEP = 5
_MARK = (255, 0, 255)


def small(printed):
    return printed.reduce(_REDUCTION)


def store(printed, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    coarse = small(printed).point(lambda level: round(level / _LEVEL_STEP) * _LEVEL_STEP)
    coarse.save(path, lossless=True, quality=100, method=5)


def read_picture(path):
    with Image.open(path) as picture:
        return picture.convert("RGB")


def wrong_pixels(stored, printed):
    """A mask that is white wherever the print is unlike the stored picture."""
    if small(printed).size != stored.size:
        return Image.new("L", stored.size, 255)
    darkest, lightest = _range_when_nudged(printed)
    too_dark = ImageChops.subtract(stored, lightest)
    too_light = ImageChops.subtract(darkest, stored)
    error = ImageChops.lighter(too_dark, too_light)
    patch_error = error.filter(ImageFilter.BoxBlur(_PATCH_RADIUS))
    return ImageChops.lighter(_above(error, _PIXEL_TOLERANCE), _above(patch_error, _PATCH_TOLERANCE))


def looks_the_same(stored, printed):
    return wrong_pixels(stored, printed).getbbox() is None


def draw_difference(stored, printed, path):
    """Side by side and enlarged: the stored picture, the print, and the places where they differ."""
    marked = Image.blend(stored, Image.new("RGB", stored.size, "white"), 0.7)
    marked.paste(_MARK, mask=wrong_pixels(stored, printed).filter(ImageFilter.MaxFilter(3)))
    panels = [stored, small(printed), marked]
    width = max(panel.width for panel in panels) + 4
    height = max(panel.height for panel in panels)
    whole = Image.new("RGB", (3 * width, height), "grey")
    for number, panel in enumerate(panels):
        whole.paste(panel, (number * width, 0))
    path.parent.mkdir(parents=True, exist_ok=True)
    whole.resize((2 * whole.width, 2 * whole.height), Image.Resampling.NEAREST).save(path)


def _range_when_nudged(printed):
    darkest = lightest = small(printed)
    for across, down in product((-1, 0, 1), repeat=2):
        nudged = printed.copy()
        nudged.paste(printed, (across, down))
        reduced = small(nudged)
        darkest = ImageChops.darker(darkest, reduced)
        lightest = ImageChops.lighter(lightest, reduced)
    return darkest, lightest


def _above(error, tolerance):
    red, green, blue = error.split()
    worst = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    return worst.point(lambda level: 255 if level > tolerance else 0)


class Album:
    """A folder of stored pictures, and a folder for pictures of how prints differ from them."""

    def __init__(self, folder, differences):
        self.folder = folder
        self.differences = differences

    def compare(self, prints):
        """Takes prints by name, and gives a sentence for each thing that is wrong."""
        complaints = []
        for name, printed in prints.items():
            path = self._path(name)
            difference = self.differences / f"{name}.png"
            difference.unlink(missing_ok=True)
            if not path.exists():
                complaints.append(f"{name} has no reference picture")
            elif not looks_the_same(read_picture(path), printed):
                draw_difference(read_picture(path), printed, difference)
                complaints.append(f"{name} has changed: see {difference}")
        for path in self._orphans(prints):
            complaints.append(f"{path.name} is a picture of nothing that is printed")
        return complaints

    def renew(self, prints):
        """Pictures that still match are left alone, so that a commit shows only what changed."""
        for name, printed in prints.items():
            path = self._path(name)
            if not path.exists() or not looks_the_same(read_picture(path), printed):
                store(printed, path)
        for path in self._orphans(prints):
            path.unlink()

    def _path(self, name):
        return self.folder / f"{name}.webp"

    def _orphans(self, prints):
        # File browsers leave hidden files in any folder of pictures that they show.
        found = set(self.folder.glob("[!.]*"))
        return sorted(found - {self._path(name) for name in prints})
