"""Click's decorators for commands and options, taking their help as a message.

Click wants each help text as a string, at import. These keep the message, and put it into words only
when the help is shown.
"""

import sys
from collections.abc import Callable
from typing import Any, TypeVar

import click

from cardkit.diagnostics import Message, in_words

Function = TypeVar("Function", bound=Callable[..., object])


class _HelpInWords:
    """Makes the `help` of one of Click's classes read as the words of a message."""

    def __init__(self, *arguments: Any, help_message: Message, **settings: Any) -> None:
        self._help_message = help_message
        super().__init__(*arguments, **settings)

    @property
    def help(self) -> str | None:
        """The help, in the language of the current audience."""
        return in_words(self._help_message)

    @help.setter
    def help(self, offered: str | None) -> None:
        """Ignores what Click offers as the help, such as a docstring, which is for programmers."""


class Option(_HelpInWords, click.Option):
    """An option whose help is a message."""


class Command(_HelpInWords, click.Command):
    """A command whose help is a message."""

    def get_short_help_str(self, limit: int = 0) -> str:
        """Returns the help's first sentence, which Click would cut short in a wordier language."""
        return super().get_short_help_str(sys.maxsize)

    def get_help_option(self, ctx: click.Context) -> click.Option | None:
        """Returns the option --help. Click keeps it, and would keep its help in the first language."""
        help_option = super().get_help_option(ctx)
        if help_option is not None:
            help_option.help = in_words(Message("Show this message and exit."))
        return help_option

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        """Returns what follows the command's name in the line of usage."""
        self.options_metavar = in_words(Message("[OPTIONS]"))
        return super().collect_usage_pieces(ctx)


class Group(Command, click.Group):
    """A group of commands whose help is a message."""

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        """Returns what follows the group's name in the line of usage."""
        self.subcommand_metavar = in_words(Message("COMMAND [ARGS]..."))
        return super().collect_usage_pieces(ctx)


def option(*names: str, help: Message, **settings: Any) -> Callable[[Function], Function]:
    """Declares an option, as `click.option` does."""
    return click.option(*names, cls=Option, help_message=help, **settings)


def command(
    name: str | None = None, *, help: Message, **settings: Any
) -> Callable[[Callable[..., object]], Command]:
    """Declares a command, as `click.command` does. The list of commands shows the help's first sentence."""
    return click.command(name, cls=Command, help_message=help, **settings)
