"""The type of every argument and option that names a file or a folder."""

import os
import sys
from pathlib import Path

import click

from cardkit.diagnostics import Message, in_words


class _TypedPath(click.types.StringParamType):
    """Reads a path as the person who typed it meant it. It stays a string, as it may name a bundled deck."""

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        if sys.platform == "win32":
            # PowerShell completes a folder as '.\my deck\'. Windows reads that last backslash as an escape,
            # so the closing quote arrives as part of the name, and so does the rest of the line.
            value = value.removesuffix('"')
            if '"' in value:
                remedy = Message("leave out the backslash at the end of the folder's name")
                self.fail(in_words(remedy), param, ctx)
        return _with_home_folder(value)


PATH = _TypedPath()


def _with_home_folder(path: str) -> str:
    """Windows' shells leave ~ to the program, as the others do in --out=~/cards. ~draft.csv is a name."""
    if path == "~" or path.startswith(("~/", f"~{os.sep}")):
        return str(Path(path).expanduser())
    return path
