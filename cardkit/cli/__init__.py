"""Internal. The command line: options in, words or JSON out, and no logic of its own."""

import io
import os
import sys
from importlib import import_module

import click

from cardkit.api.whole_process import run_as_whole_process
from cardkit.cli.click_words import translate_click
from cardkit.cli.declarations import Group, Option
from cardkit.diagnostics import Message, in_words
from cardkit.diagnostics.shell import program

# Where each command is defined, as module:function, in the order of the help.
_COMMANDS = {
    "studio": "studio:studio",
    "new": "new:new",
    "import": "importing:import_",
    "check": "check:check",
    "build": "build:build",
    "export": "export:export",
    "icons": "icons:icons",
    "text": "text:text",
    "copy-look": "copy_look:copy_look",
    "renew-ids": "renew_ids:renew_ids",
    "diff": "diff:diff",
    "audit": "audit:audit",
    "odds": "odds:odds",
    "play": "play:play",
    "replay": "play:replay",
    "simulate": "playtest:simulate",
    "compare": "playtest:compare",
}


class _LazyGroup(Group):
    """Loads only the command that is run: loading all would add a tenth to a build."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in _COMMANDS:
            self._load(cmd_name)
        else:
            for name in _COMMANDS:  # so that Click can suggest the nearest
                self._load(name)
        return super().get_command(ctx, cmd_name)

    def _load(self, name: str) -> None:
        module, function = _COMMANDS[name].split(":")
        self.add_command(getattr(import_module(f"cardkit.cli.{module}"), function))


@click.group(
    cls=_LazyGroup,
    help_message=Message(
        "Print, check, audit and test-play card decks.\n\n"
        "DECK is a folder or the name of a bundled deck. Left out, it is the deck in the "
        "current folder, or else monopoly-deal.\n\n"
        "Example: cardkit build --lang en"
    ),
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(
    package_name="cardkit",
    prog_name="cardkit",
    cls=Option,
    help_message=Message("Show the version and exit."),
)
def commands() -> None:
    """Holds all of cardkit's commands."""


translate_click()


def main() -> None:
    """Runs the command that the program's arguments name, and exits."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            _set_encoding(stream)
    _warn_of_ascii_locale()
    # On Windows, Click would expand *, ~, $X and %X% in every argument, even in a card's text.
    run_as_whole_process(lambda: commands(prog_name=program(), windows_expand_args=False))


def _warn_of_ascii_locale() -> None:
    """In the C locale Python takes to UTF-8 by itself, unless PYTHONUTF8=0 forbids it."""
    if sys.getfilesystemencoding() == "ascii" and not "".join(sys.argv[1:]).isascii():
        advice = Message(
            "Python's UTF-8 mode is turned off and the locale is ASCII, so accents may be lost. "
            "To keep them, set PYTHONUTF8=1."
        )
        click.echo(in_words(advice), err=True)


def _set_encoding(stream: io.TextIOWrapper) -> None:
    # Windows gives a file or a pipe the local code page, which holds few of the world's letters.
    if sys.platform == "win32" and not stream.isatty() and not os.environ.get("PYTHONIOENCODING"):
        stream.reconfigure(encoding="utf-8")
    stream.reconfigure(errors="replace")  # a console may lack the deck's letters
