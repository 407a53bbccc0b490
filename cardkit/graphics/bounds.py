"""Finds a box that holds all that some shapes print. It may be larger than they are, but never smaller."""

from collections.abc import Iterable

from cardkit.graphics import outlines
from cardkit.graphics.effects import OuterStroke, Shadow
from cardkit.graphics.geometry import Box, enclosing, overlap
from cardkit.graphics.letter_outlines import glyph_outline, placed_glyphs
from cardkit.graphics.shapes import Group, Image, Path, Shape, Text
from cardkit.text.fonts import THICKENING

BLUR_REACH = 1.5  # past its silhouette, a shadow is gone at this many times its blur


def bounds_of(shapes: Iterable[Shape]) -> Box | None:
    """Returns a box around the shapes, with their strokes and shadows, or None if they print nothing."""
    boxes = [box for box in map(_bounds, shapes) if box is not None]
    if not boxes:
        return None
    return enclosing(boxes)


def box_of_letters(text: Text) -> Box:
    """Returns the box of a text from its baseline to the top of its capitals."""
    height = text.typeface.font.cap_height * text.size
    return Box(text.x, text.y - height, text.width, height)


def _bounds(shape: Shape) -> Box | None:
    match shape:
        case Image():
            return shape.box
        case Path():
            if not shape.outline:
                return None
            return outlines.extent(shape.outline).grown(shape.width / 2 if shape.stroke else 0)
        case Text():
            return _text_bounds(shape)
        case Group():
            return _group_bounds(shape)


def _text_bounds(text: Text) -> Box:
    font = text.typeface.font
    if font.is_colour:  # its glyphs are pictures, which have no outline to measure
        return box_of_letters(text).grown(text.size)
    boxes = [box_of_letters(text)]
    for glyph_id, placement in placed_glyphs(text):
        boxes.append(placement.around(outlines.extent(glyph_outline(font, glyph_id))))
    return enclosing(boxes).grown(THICKENING * text.size)


def _group_bounds(group: Group) -> Box | None:
    box = bounds_of(group.shapes)
    if box is None:
        return None
    effect = group.effect
    if isinstance(effect, OuterStroke):
        box = box.grown(effect.width)
    if isinstance(effect, Shadow):
        shadow = Box(box.x + effect.right, box.y + effect.down, box.width, box.height)
        box = enclosing([box, shadow.grown(effect.blur * BLUR_REACH)])
    if group.clip:
        box = overlap(box, outlines.extent(group.clip))
        if box.width < 0 or box.height < 0:
            return None
    if group.transform:
        return group.transform.around(box)
    return box
