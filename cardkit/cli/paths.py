"""Reads the arguments that name a file or a folder as the person who typed them meant them."""

import os
import sys
from pathlib import Path

import click

# What the help calls the arguments and options that take a path.
_PATH_NAMES = ("DECK", "DIR", "FILE", "FILE.csv", "BOX", "OLD", "NEW")


class _TypedPath(click.types.StringParamType):
    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        if sys.platform == "win32":
            # PowerShell completes a folder as '.\my deck\'. Windows reads that last backslash as an escape,
            # so the closing quote arrives as part of the name, and so does the rest of the line.
            value = value.removesuffix('"')
            if '"' in value:
                self.fail("leave out the backslash at the end of the folder's name", param, ctx)
        return _with_home_folder(value)


def accept_typed_paths(command: click.Command) -> None:
    """Gives each path of a command, and of its subcommands, the type that reads it."""
    for parameter in command.params:
        if (parameter.metavar or parameter.human_readable_name) in _PATH_NAMES:
            parameter.type = _TypedPath()
    if isinstance(command, click.Group):
        for subcommand in command.commands.values():
            accept_typed_paths(subcommand)


def _with_home_folder(path: str) -> str:
    """Windows' shells leave ~ to the program, as the others do in --out=~/cards. ~draft.csv is a name."""
    if path == "~" or path.startswith(("~/", f"~{os.sep}")):
        return str(Path(path).expanduser())
    return path
