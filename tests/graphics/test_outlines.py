import math

import pytest

from cardkit.graphics import outlines
from cardkit.graphics.geometry import Box


def test_a_rectangles_polygon_is_its_corners():
    assert outlines.as_polygon(outlines.rectangle(Box(1, 2, 30, 40))) == [(1, 2), (31, 2), (31, 42), (1, 42)]


def test_a_circles_polygon_lies_on_the_circle():
    corners = outlines.as_polygon(outlines.ellipse(Box(0, 0, 70, 70)))
    assert len(corners) > 32
    assert [math.dist(corner, (35, 35)) for corner in corners] == pytest.approx([35] * len(corners), abs=0.02)
