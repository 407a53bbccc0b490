"""Has Click take its own words, such as "Usage:", from cardkit's catalogue.

Each of Click's modules imports gettext's two functions, which read only compiled catalogues, and only in
the language of the environment. `translate_click` gives those modules two functions that read ours.
"""

import click

from cardkit.diagnostics import Message, Plural, current_audience
from cardkit.diagnostics.catalogues import catalogue
from cardkit.diagnostics.system_language import SOURCE_LANGUAGE

_MODULES = (
    click.core,
    click.decorators,
    click.exceptions,
    click.formatting,
    click.parser,
    click.termui,
    click.types,
)

# All that Click can say through cardkit's commands, in any version from 8.2 on. Click looks these up by
# their English and fills them in itself; they stand here so that they are found for the catalogue.
CLICK_MESSAGES = (
    Message("Usage:"),
    Message("Options"),
    Message("Commands"),
    Message("default: {default}"),
    Message("required"),
    Message("Aborted!"),
    Message("Error: {message}"),
    Message("Try '{command} {option}' for help."),
    Message("Missing command."),
    Message("Missing argument"),
    Message("Missing option"),
    Message("No such command {name!r}."),
    Message("No such option {name!r}."),
    Message("No such option: {name}"),  # before 8.4
    Plural("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)", count=1),
    Plural("Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})", count=1),
    Message("Option {name!r} does not take a value."),
    Plural("Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments.", count=1),
    Message("Invalid value: {message}"),
    Message("Invalid value for {param_hint}: {message}"),
    Message("{value} is not in the range {range}."),
    Plural("{value!r} is not {choice}.", "{value!r} is not one of {choices}.", count=1),
    Message("Choose from:\n\t{choices}"),
)

# Click fills this one with an English name, such as "integer range", so other languages say it another way.
SAID_ANOTHER_WAY = {
    "{value!r} is not a valid {number_type}.": Message("{value!r} is not a number that can be used here."),
}


def translate_click() -> None:
    """Makes Click speak the language of the current audience from now on."""
    for module in _MODULES:
        vars(module).update(_=_gettext, ngettext=_ngettext)


def _gettext(english: str) -> str:
    language = current_audience().language
    if language != SOURCE_LANGUAGE and english in SAID_ANOTHER_WAY:
        return SAID_ANOTHER_WAY[english].pattern(language)
    return catalogue(language).gettext(english)


def _ngettext(singular: str, plural: str, count: int) -> str:
    return catalogue(current_audience().language).ngettext(singular, plural, count)
