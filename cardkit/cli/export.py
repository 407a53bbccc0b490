from pathlib import Path
from typing import Any, get_args

import click

from cardkit.api import exporting
from cardkit.api.printing import Paper
from cardkit.cli.options import deck_argument, json_option, lang_option
from cardkit.cli.paths import PATH
from cardkit.cli.progress import progress_bar
from cardkit.cli.results import as_usage, finish, reporting
from cardkit.cli.shell import command_line
from cardkit.cli.terminal import counted, say, show
from cardkit.diagnostics import shown_path

_ONLY_FOR = {"dpi": "png", "base_url": "tts", "thickness": "tuckbox", "paper": "tuckbox", "cards": "tuckbox"}
_ORDERING = "Upload the faces and backs. A name that ends in -x3 is a card to order 3 times."
_ADVICE = {
    "singles": "Tell the shop: print at 100% and cut at the trim box. Any backs follow their faces,\n"
    "to be printed on both sides, flipping on the long edge.",
    "gamecrafter": _ORDERING,
    "mpc": _ORDERING,
    "tuckbox": 'Print on card at 100% ("actual size"). Cut the solid lines; score and fold the dashed ones.\n'
    "Glue the striped parts: first the walls into a tube, then the bottom.",
}


@click.command()
@deck_argument
@click.option(
    "--to",
    type=click.Choice(get_args(exporting.Format), case_sensitive=False),
    metavar="FORMAT",
    required=True,
    help="What to make.",
)
@click.option("--out", metavar="DIR", type=PATH, help="Where it goes.  [default: a folder in output/DECK]")
@lang_option
@click.option("--draft", is_flag=True, help="Export faulty cards too, each one marked.")
@click.option("--dpi", metavar="N", type=int, help=f"png: pixels to the inch.  [default: {exporting.DPI}]")
@click.option("--base-url", metavar="URL", help="tts: the web folder where you will put the pictures.")
@click.option(
    "--thickness", metavar="MM", type=float, help=f"tuckbox: of one card.  [default: {exporting.THICKNESS}]"
)
@click.option(
    "--paper", type=click.Choice(get_args(Paper), case_sensitive=False), help="tuckbox.  [default: a4]"
)
@click.option("--cards", metavar="N", type=int, help="tuckbox: how many it holds.  [default: the whole deck]")
@click.option("--jobs", metavar="N", type=int, help="Processes that make pictures.  [default: all cores]")
@json_option
def export(deck: str | None, to: exporting.Format, as_json: bool, **options: Any) -> None:
    """Make pictures, files for a shop, a box or a spreadsheet.

    \b
    xlsx, csv    a spreadsheet, to edit and import again
    png          a picture of each face and back
    singles      a PDF for a copy shop: one card a page, with bleed
    gamecrafter  pictures to upload to The Game Crafter
    mpc          pictures to upload to MakePlayingCards
    tts          a saved object for Tabletop Simulator
    tuckbox      a box to print, cut and fold

    Example: cardkit export my-deck --to tuckbox --paper letter
    """
    given = {name: value for name, value in options.items() if value is not None}
    for name, only in _ONLY_FOR.items():
        if name in given and to != only:
            raise click.UsageError(f"--{name.replace('_', '-')} only goes with --to {only}")
    with (
        reporting(as_json, {"files": []}, "Nothing was written."),
        as_usage(),
        progress_bar("Exporting", exporting.STEPS) as bar,
    ):
        result = exporting.export(deck, to=to, progress=lambda done, _: bar and bar(done), **given)
    if as_json:
        finish(result.diagnostics, {"files": [str(file) for file in result.files]})
    show(result.diagnostics)
    first = shown_path(result.files[0])
    if to in exporting.SPREADSHEETS:
        say(f"Wrote {first}. When you have edited it:")
        say(f"  {command_line('import', first, deck or '.')}")
    elif to == "tts":
        _explain_tabletop(result.files, options["base_url"])
    elif len(result.files) == 1:
        say(f"Wrote {first}.")
    else:
        say(f"Wrote {counted(len(result.files) - 1, 'picture')} to {shown_path(result.files[0].parent)}.")
        say(f"{result.files[0].name} lists each face with its back and its copies.")
    if to in _ADVICE:
        say(_ADVICE[to])


def _explain_tabletop(files: tuple[Path, ...], base_url: str | None) -> None:
    saved, thumbnail = files[:2]
    say(f"Wrote {counted(len(files), 'file')} to {shown_path(saved.parent)}.")
    say(f"Copy {saved.name} and {thumbnail.name} to Tabletop Simulator's folder Saves/Saved Objects.")
    if base_url:
        say(f"Upload the other pictures, under the same names, to {base_url}")
    else:
        say(
            "Leave the other pictures where they are. Only you will see them: to play online, use --base-url."
        )
