"""Turns the YAML parser's complaints into what the person who typed the file did."""

import re

import yaml

from cardkit.diagnostics import DeckError, Place, SourceFile, deck_error
from cardkit.files import limits
from cardkit.files.reading import place_at

IN_QUOTES = 'if this is text, put all of it in quotes: "like this"'

_VALUE = r"^[ -]*[\w.-]+: +"

# Each pattern is tried on the lines that the parser blames; its group is what gets underlined.
_SLIPS = (
    (r"^ *(\t+)|^ *- *(\t+)", "YAML does not allow tabs for indentation", "replace each tab with spaces"),
    (r"^ *(\xa0+)", "this line is indented with no-break spaces", "delete them and type plain spaces"),
    (
        r"^(<{7}|={7}|>{7})",
        "the file holds a merge conflict",
        "keep one version, and delete the marker lines",
    ),
    (r"[{\[][^#]*[:,\[] +(#\w+)", "# starts a comment", 'put the value in quotes, such as "#ff0000"'),
    (r"^[ -]*[\w-]+(:)[^\s\"]", "a space is missing after the colon", "write it as name: value"),
    (r"^ *(-)[^\s-]", "a space is missing after the dash", 'write it as "- id: ..."'),
    (_VALUE + r"(\{[^:{}]*\}|\{icon:\S+\}) *[^\s#]", "text that starts with { is read as a group", IN_QUOTES),
    (r"\{[^\"']*: [^\"'{},]*(\{)[^:]*\}", "a placeholder stands unquoted inside { }", IN_QUOTES),
    (_VALUE + r"(\[)[^\]]*\] *[^\s#]", "text that starts with [ is read as a list", IN_QUOTES),
    (_VALUE + r"([*@`%&!]|[|>] *\w|[-?] )", "text cannot start with this sign", IN_QUOTES),
    (_VALUE + r"[^\"'{\[][^#]*?(:)(?: |$)", "a colon inside text is read as a new setting", IN_QUOTES),
    (_VALUE + r'"[^"\\]*(\\)[^"\\n]', "a backslash is special inside double quotes", "use 'single quotes'"),
    (_VALUE + r"(\")[^\"]*$", "this quote is never closed", 'end the text with a straight quote: "'),
    (
        _VALUE + r'"[^"]*(") *[^\s#]',
        "the text goes on after its closing quote",
        "put it all in 'single quotes'",
    ),
    (_VALUE + r"'[^']*(') *[^\s#']", "the text goes on after its closing quote", IN_QUOTES),
    (r"^[^#\"']*?(\{)[^}]*$", "this { is never closed", "end the group with }"),
    (r"^[^#\"']*?(\[)[^\]]*$", "this [ is never closed", "end the list with ]"),
)
_LONGEST_LINE = 2_000
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")


def syntax_error(error: yaml.YAMLError, source: SourceFile) -> DeckError:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        control = _CONTROL.search(source.text)
        place = place_at(source, control.start() if control else 0)
        hint = "delete it, or type the line again"
        return deck_error("syntax", place, "the file holds an invisible control character", hint)

    if "nesting depth" in (error.problem or ""):  # the parser looks ahead, and meets its own limit first
        return too_deep(Place(source, error.problem_mark.line + 1))

    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    lines = [mark.line + 1 for mark in marks] + [error.problem_mark.line]
    for line in lines:
        for pattern, message, hint in _SLIPS:
            if slip := re.search(pattern, source.line(line)[:_LONGEST_LINE]):
                start, end = slip.span(slip.lastindex or 0)
                return deck_error("syntax", Place(source, line, start + 1, end - start), message, hint)

    mark = marks[-1] if "simple key" in (error.context or "") else marks[0]
    hint = 'line it up with its neighbours, check that it reads "name: value", and put odd text in quotes'
    place = Place(source, mark.line + 1, mark.column + 1)
    return deck_error("syntax", place, f"this line is not valid YAML ({error.problem})", hint)


def too_deep(place: Place) -> DeckError:
    message = f"the file is nested deeper than the limit of {limits.YAML_LEVELS} levels"
    return deck_error("limit", place, message, "take out some of the brackets or indentation")
