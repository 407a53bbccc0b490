"""Internal. The command line: options in, words or JSON out, and no logic of its own."""

import gc
import io
import sys

import click

from cardkit.cli.audit import audit
from cardkit.cli.build import build
from cardkit.cli.check import check
from cardkit.cli.diff import diff
from cardkit.cli.export import export
from cardkit.cli.importing import import_
from cardkit.cli.new import new
from cardkit.cli.odds import odds
from cardkit.cli.play import play, replay
from cardkit.cli.playtest import compare, simulate
from cardkit.cli.studio import studio
from cardkit.cli.terminal import program
from cardkit.cli.text import text


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="cardkit")
def commands() -> None:
    """Print, check, audit and test-play card decks.

    DECK is a folder or the name of a bundled deck. Left out, it is the deck in the
    current folder, or else monopoly-deal.

    Example: cardkit build --lang en
    """


for command in (
    studio,
    new,
    check,
    build,
    audit,
    diff,
    text,
    import_,
    export,
    odds,
    play,
    replay,
    simulate,
    compare,
):
    commands.add_command(command)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a console may lack the deck's letters
    # A deck is many small objects and hardly any garbage: looking for it would take a fifth of a build.
    gc.set_threshold(1_000_000)
    try:
        commands(prog_name=program())
    finally:
        gc.freeze()
