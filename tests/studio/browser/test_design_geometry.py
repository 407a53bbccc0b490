"""The Design screen's modules that have no DOM, called directly."""

import math
import random

import pytest

from support.decks import ROOT

MODULES = ROOT / "cardkit" / "studio" / "static" / "design"
UNMOVED = [1, 0, 0, 1, 0, 0]
CARD = {"width": 63.5, "height": 88.9, "margin": 3.2}


@pytest.fixture(scope="module")
def call(browser):
    """The page can load only the modules of this one folder, so one that needs the studio's fails."""
    page = browser.new_page()

    def serve(route):
        name = route.request.url.removeprefix("http://127.0.0.1/design/")
        if name:
            route.fulfill(path=MODULES / name, content_type="text/javascript")
        else:
            route.fulfill(body="", content_type="text/html")

    page.route("**/*", serve)
    page.goto("http://127.0.0.1/design/")
    script = "async ([module, name, given]) => (await import(`/design/${module}.js`))[name](...given)"
    return lambda function, *given: page.evaluate(script, [*function.split("."), given])


def frame(box, turn=0, transform=UNMOVED):
    return {"box": box, "turn": turn, "transform": transform}


def test_a_box_in_a_scaled_and_turned_group_follows_the_pointer(call):
    doubled_and_turned = [0, 2, -2, 0, 50, 0]
    assert call("geometry.movedBox", frame([1, 1, 5, 5], 0, doubled_and_turned), [4, 0]) == [1, -1, 5, 5]


def test_a_pulled_corner_meets_the_pointer_and_the_opposite_one_stays(call):
    chance = random.Random(1)
    for _ in range(20):
        angle = chance.uniform(0, 6)
        cos, sin = 1.5 * math.cos(angle), 1.5 * math.sin(angle)
        before = frame([10, 20, 30, 15], chance.uniform(-180, 180), [cos, sin, -sin, cos, 3, 4])
        corner = [chance.choice([-1, 1]), chance.choice([-1, 1])]
        opposite = [-side for side in corner]
        pointer = [side + chance.uniform(-5, 5) for side in call("geometry.handlePoint", before, corner)]
        after = {**before, "box": call("geometry.resizedBox", before, corner, pointer, False)}
        assert call("geometry.handlePoint", after, corner) == pytest.approx(pointer)
        assert call("geometry.handlePoint", after, opposite) == pytest.approx(
            call("geometry.handlePoint", before, opposite)
        )


def test_a_box_is_never_pulled_inside_out(call):
    assert call("geometry.resizedBox", frame([10, 10, 10, 10]), [1, 0], [0, 15], False)[2] > 0


@pytest.mark.parametrize(
    ("way", "snapped", "guides"),
    [
        ([-6.5, 0.2], [-6.8, 0], [3.2, None]),  # its left side to the safe line, and no way down
        ([16.5, 31.3], [16.75, 31.4], [31.75, None]),  # its middle to the card's; the grid from the foot
        ([7.2, 9.7], [7, 10], [None, 40]),  # the grid; its foot to another's top
        ([31.2, 2.2], [31.5, 2], [51.5, None]),  # its right side to the mirror image of another's left
    ],
)
def test_a_box_snaps_to_the_nearest_line_or_else_to_the_grid(call, way, snapped, guides):
    place = {**frame([10, 20, 10, 10]), "parent": [0, 0, 63.5, 88.9]}
    targets = call("snapping.targetsFor", CARD, place, [[12, 40, 2, 30]])
    result = call("snapping.snappedWay", place["box"], way, targets, 0.4)
    assert (result["way"], result["guides"]) == (pytest.approx(snapped), guides)


def test_boxes_of_different_sizes_get_equal_gaps(call):
    boxes = [[30, 0, 10, 1], [0, 0, 4, 1], [5, 0, 6, 1]]
    assert call("aligning.waysToDistribute", boxes, 0) == [[0, 0], [0, 0], [9, 0]]


@pytest.mark.parametrize(
    "text", ["{name}", r"\{a\} **{cost|money}** {icon:star}", r"a\\{b}", r"long\-word \* {x|plural # a/# b}"]
)
def test_a_text_is_put_together_as_it_was(call, text):
    assert call("text-pieces.textOf", call("text-pieces.piecesOf", text)) == text


def test_a_typed_backslash_does_not_swallow_the_field_after_it(call):
    assert call("text-pieces.textOf", [{"words": "a\\"}, {"field": "b", "filter": ""}]) == r"a\\{b}"
