"""Click's decorators for commands and options, taking their help as a message.

Click wants each help text as a string, at import. These keep the message, and put it into words only
when the help is shown.
"""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from cardkit.diagnostics import Message, in_words

Function = TypeVar("Function", bound=Callable[..., object])


class _HelpInWords:
    """Makes the `help` of one of Click's classes read as the words of a message."""

    def __init__(self, *arguments: Any, message: Message, **settings: Any) -> None:
        self._message = message
        super().__init__(*arguments, **settings)

    @property
    def help(self) -> str | None:
        return in_words(self._message)

    @help.setter
    def help(self, docstring: str | None) -> None:
        """Click offers the function's docstring as the help, but that is for programmers."""


class Option(_HelpInWords, click.Option):
    """An option whose help is a message."""


class Command(_HelpInWords, click.Command):
    """A command whose help is a message."""


class Group(_HelpInWords, click.Group):
    """A group of commands whose help is a message."""


def option(*names: str, help: Message, **settings: Any) -> Callable[[Function], Function]:
    """Declares an option, as `click.option` does."""
    return click.option(*names, cls=Option, message=help, **settings)


def command(
    name: str | None = None, *, help: Message, **settings: Any
) -> Callable[[Callable[..., object]], Command]:
    """Declares a command, as `click.command` does. The list of commands shows the help's first sentence."""
    return click.command(name, cls=Command, message=help, **settings)
