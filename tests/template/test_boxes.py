"""A box that was moved is written in the forms that it had."""

import random

import pytest

from cardkit.graphics.geometry import Box
from cardkit.template.editing.boxes import written_box
from cardkit.template.lengths import Extent, Length, parse_length

CARD = Box(0, 0, 60, 90)


@pytest.mark.parametrize(
    ("old", "x", "width", "new"),
    [
        ((5, 10), 7.5, 10, (7.5, 10)),
        ((5, -5), 7, 48, (7, -5)),
        ((5, -5), 7, 50, (7, -3)),
        ((5, -5), 5, 55, (5, "rest")),
        ((0, "rest"), 2, 60, (2, 60)),
        ((-15, 10), 47, 10, (-13, 10)),
        ((-15, 10), 5, 10, (5, 10)),
        ((5, 10), 45, 10, (-15, 10)),
        ((45, 10), 46, 10, (46, 10)),
        ((5, 10), 5, 50, (5, -5)),
        ((5, 10), -2, 10, ("0% - 2", 10)),
        (("0% - 2", 10), 3, 10, (3, 10)),
        (("10%", "50%"), 12, 15, ("20%", "25%")),
        (("50% - 5", 10), 33, 10, ("50% + 3", 10)),
        (("50% - 0.5in", "1in"), 4.6, 50.8, ("50% - 1in", "2in")),
        (("1cm", "-1cm"), 15, 40, ("1.5cm", "-0.5cm")),
        ((0, "100% + 2"), 0, 63, (0, "100% + 3")),
    ],
)
def test_a_length_keeps_its_form(old, x, width, new):
    written = written_box(Box(x, 0, width, 9), CARD, [old[0], 0, old[1], 9])
    assert written == [new[0], 0, new[1], 9]


def test_whatever_is_written_gives_the_box_that_was_meant():
    chance = random.Random(1)
    forms = [0, 4, -4, "rest", "30%", "100%", "50% - 4", "100% - 2", "0% - 1", "0.3in", "-6pt", "20% + 1cm"]
    for _ in range(3000):
        x, width = chance.uniform(-30, 90), chance.uniform(0.1, 120)
        if chance.random() < 0.2:
            x, width = chance.choice([0, 30, 60]), chance.choice([30, 60])
        old = [chance.choice(forms), 0, chance.choice(forms), 9]
        start, _, length, _ = written_box(Box(x, 0, width, 9), CARD, old)
        extent = Extent(parse_length(start) or Length(0, 0), parse_length(length) or Length(1, 0))
        assert extent.of(0, 60) == pytest.approx((x, width), abs=0.051), old
