"""Users keep these hashes, so they may never change while the cards look the same."""

import json
import shutil
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from cardkit.api.decks import open_deck
from cardkit.diagnostics import Diagnostics
from cardkit.graphics import shapes
from cardkit.graphics.effects import Gradient, Opacity, OuterStroke, Shadow, Stop
from cardkit.graphics.geometry import Box, Transform
from cardkit.graphics.inks import BLACK, Ink
from cardkit.graphics.outlines import rectangle
from cardkit.output.fingerprints import Fingerprints
from cardkit.output.last_build import record_build
from cardkit.output.rulebook.pages import lay_out_rulebook
from cardkit.template.faces import Faces

RELEASED = Path(__file__).parents[1] / "surface/format-1"
RECORD = ".last-build.json"


def fingerprint(shape):
    return Fingerprints().of_shapes([shape])


@pytest.mark.parametrize(
    ("deck", "printed"), [("wood", "printed"), ("deal", "deal-printed/es"), ("deal", "deal-printed/en")]
)
def test_a_deck_set_as_the_released_version_set_it_has_the_record_that_it_wrote(deck, printed):
    """All that may differ is ligatures and how the rulebook's columns break, which `--changed` allows for."""
    stored = json.loads((RELEASED / printed / RECORD).read_bytes())
    shutil.copytree(RELEASED / deck, "deck")
    opened = open_deck("deck", stored["language"], Diagnostics())
    faces = Faces(opened, Diagnostics(), stored["low_ink"], kerning_only=True)
    rulebook = lay_out_rulebook(faces, stored["paper"], Diagnostics(), plain_columns=True)
    assert record_build(faces, rulebook.pages, stored["paper"], stored["has_backs"]).as_values() == stored


@pytest.mark.parametrize("width", [10, 1e60])
def test_a_shapes_class_and_its_other_fields_do_not_count(width):
    @dataclass(frozen=True, eq=False)
    class Annotated(shapes.Path):
        note: str = "drawn by the third layer"

    outline = rectangle(Box(0, 0, width, 10))
    assert fingerprint(Annotated(outline, BLACK)) == fingerprint(shapes.Path(outline, BLACK))


def test_shapes_past_single_precision_are_still_told_apart():
    wide, wider = (shapes.Path(rectangle(Box(0, 0, width, 10)), BLACK) for width in (1e60, 2e60))
    assert fingerprint(wide) != fingerprint(wider)


def test_the_last_bits_of_a_number_are_no_change():
    exact = shapes.Group((), Transform(0, 1, -1, 0, 14.2875, 0))
    computed = shapes.Group((), Transform(6e-17, 1, -1, -6e-17, 14.287500000000003, -0.0))
    assert fingerprint(exact) == fingerprint(computed)


def test_every_setting_of_an_effect_counts():
    black = Ink(0, 0, 0)
    red = Ink(1, 0, 0)
    shadow = Shadow(black, opacity=1, right=1, down=1, blur=1)
    start = Stop(0, black, 1)
    gradient = Gradient("linear", (start, Stop(1, red, 1)), Transform())
    effects = [
        None,
        Opacity(0),
        Opacity(0.5),
        OuterStroke(black, 1),
        OuterStroke(black, 2),
        OuterStroke(red, 1),
        shadow,
        replace(shadow, ink=red),
        *[replace(shadow, **{setting: 0.5}) for setting in ("opacity", "right", "down", "blur")],
        gradient,
        replace(gradient, kind="radial"),
        replace(gradient, placement=Transform(x=1)),
        *[
            replace(gradient, stops=(start, end))
            for end in (Stop(0.5, red, 1), Stop(1, black, 1), Stop(1, red, 0))
        ],
    ]
    assert len({Fingerprints().of_shapes([shapes.Group((), effect=effect)]) for effect in effects}) == len(
        effects
    )
