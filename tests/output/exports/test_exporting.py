"""What holds for every format."""

from pathlib import Path

import pytest

from cardkit.api.exporting import export

from support.commands import refused, run
from support.exports import (
    exported,
    plain,
)


@pytest.mark.parametrize("to", ["png", "singles", "gamecrafter", "mpc", "tts", "tuckbox"])
def test_a_fault_stops_an_export_unless_it_is_a_draft(deck, to):
    plain(deck, f"id: a, name: {'word ' * 30}", settings="size: mini")
    assert refused("export", deck, "--to", to, "--out", "out")["code"] == "text-fit"
    assert not Path("out").exists()
    assert exported(deck, to, "--draft")


def test_a_deck_with_no_copies_is_refused(deck):
    assert refused("export", plain(deck, "id: a, name: A, copies: 0"), "--to", "tts")["code"] == "no-cards"


def test_the_files_are_the_same_for_any_number_of_jobs(deck):
    plain(deck, *(f"id: {key}, name: {key}" for key in "abc"))
    steps = []
    alone, together = (
        export(deck, to="png", out=f"out{jobs}", dpi=72, jobs=jobs, progress=lambda *step: steps.append(step))
        for jobs in (1, 2)
    )
    assert [file.read_bytes() for file in alone.files] == [file.read_bytes() for file in together.files]
    assert steps[: len(steps) // 2] == sorted(steps[len(steps) // 2 :]) and steps[-1][0] == steps[-1][1]


@pytest.mark.parametrize(
    "arguments",
    ["mpc --dpi 600", "png --dpi 0", "tts --base-url example.org", "tuckbox --thickness nan", "png --jobs 0"],
)
def test_a_wrong_option_is_wrong_usage(arguments):
    assert run("export", "--to", *arguments.split()).exit_code == 2
