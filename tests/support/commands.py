"""Runs the command line in the test's own process."""

import json
import os

from click.testing import CliRunner

from cardkit.cli import commands


def every_command(group=commands, words=()):
    """By the words that run it."""
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        yield " ".join((*words, name)), command
        if hasattr(command, "commands"):
            yield from every_command(command, (*words, name))


def run(*arguments):
    return CliRunner().invoke(commands, [os.fspath(each) for each in arguments], catch_exceptions=False)


def as_json(*arguments):
    result = run(*arguments, "--json")
    return result.exit_code, json.loads(result.stdout)


def done(*arguments):
    """The JSON of a command that must succeed."""
    status, output = as_json(*arguments)
    assert status == 0, output
    return output


def refused(*arguments):
    """The first error of a command that must fail."""
    status, output = as_json(*arguments)
    assert status == 1, output
    return next(each for each in output["diagnostics"] if each["severity"] == "error")


def codes(output):
    return [each["code"] for each in output["diagnostics"]]
