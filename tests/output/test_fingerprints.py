"""Users keep these hashes, so they may never change while the cards look the same."""

import json
import shutil
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import pytest

import cardkit
from cardkit.graphics import shapes
from cardkit.graphics.effects import Gradient, Opacity, OuterStroke, Shadow, Stop
from cardkit.graphics.geometry import Box, Transform
from cardkit.graphics.inks import BLACK, Ink
from cardkit.graphics.outlines import rectangle
from cardkit.output import building
from cardkit.output.fingerprints import Fingerprints
from cardkit.output.rulebook.pages import lay_out_rulebook

RELEASED = Path(__file__).parents[1] / "surface/format-1"
RECORD = ".last-build.json"


def fingerprint(shape):
    return Fingerprints().of_shapes([shape])


@pytest.mark.parametrize(
    ("deck", "printed", "options"),
    [
        ("wood", "printed", {}),
        ("deal", "deal-printed/es", {"backs": "duplex"}),
        ("deal", "deal-printed/en", {"lang": "en", "backs": "fold", "low_ink": True, "paper": "letter"}),
    ],
)
def test_a_build_writes_the_record_that_the_released_version_wrote(monkeypatch, deck, printed, options):
    """All that may differ is how the rulebook's columns break, which `--changed` allows for."""
    monkeypatch.setattr(building, "lay_out_rulebook", partial(lay_out_rulebook, plain_columns=True))
    shutil.copytree(RELEASED / deck, "deck")
    cardkit.build("deck", out="out", **options)
    assert json.loads(Path("out", RECORD).read_bytes()) == json.loads(
        (RELEASED / printed / RECORD).read_bytes()
    )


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
