"""Turns the YAML parser's complaints into what the person who typed the file did.

The parser says where it gave up, which is often a line after the mistake, and in terms of its own. So
the lines that it blames are searched for the mistakes that people commonly make.
"""

import re
from dataclasses import dataclass

import yaml

from cardkit.diagnostics import DeckError, Message, Place, SourceFile, deck_error
from cardkit.files import limits
from cardkit.files.reading import place_at

PUT_IN_QUOTES = Message('if this is text, put all of it in quotes: "like this"')


@dataclass(frozen=True)
class _Mistake:
    """A common mistake in a line. The last group that its pattern matches is what gets underlined."""

    pattern: str
    message: Message
    hint: Message = PUT_IN_QUOTES


_KEY = r"^[ -]*[\w.-]+: +"  # a line up to its value

# The first that matches is reported.
_MISTAKES = (
    _Mistake(
        r"^ *(\t+)|^ *- *(\t+)",
        Message("YAML does not allow tabs for indentation"),
        Message("replace each tab with spaces"),
    ),
    _Mistake(
        r"^ *(\xa0+)",
        Message("this line is indented with no-break spaces"),
        Message("delete them and type plain spaces"),
    ),
    _Mistake(
        r"^[ -]*[\w.-]+:(\xa0+)",
        Message("the colon is followed by no-break spaces"),
        Message("delete them and type plain spaces"),
    ),
    _Mistake(
        r"^(```.*)",  # copied from a chat or a web page
        Message("this line is Markdown's mark for a block of code"),
        Message("delete each line that starts with ```"),
    ),
    _Mistake(
        r"^(<{7}|={7}|>{7})",
        Message("the file holds a merge conflict"),
        Message("keep one version, and delete the marker lines"),
    ),
    _Mistake(
        r"[{\[][^#]*[:,\[] +(#\w+)",  # {ink: #ff0000}
        Message("# starts a comment"),
        Message('put the value in quotes, such as "#ff0000"'),
    ),
    _Mistake(
        r"^[ -]*[\w-]+(:)[^\s\"]",  # copies:3
        Message("a space is missing after the colon"),
        Message("write it as name: value"),
    ),
    _Mistake(
        r"^ *(-)[^\s-]",  # -id: fox
        Message("a space is missing after the dash"),
        Message('write it as "- id: ..."'),
    ),
    _Mistake(
        _KEY + r"(\{[^:{}]*\}|\{icon:\S+\}) *[^\s#]",  # text: {amount}M
        Message("text that starts with {{ is read as a group"),
    ),
    _Mistake(
        r"\{[^\"']*: [^\"'{},]*(\{)[^:]*\}",  # {text: Pay {amount}}
        Message("a placeholder stands unquoted inside {{ }}"),
    ),
    _Mistake(
        _KEY + r"(\[)[^\]]*\] *[^\s#]",  # text: [draft] Pay
        Message("text that starts with [ is read as a list"),
    ),
    _Mistake(
        _KEY + r"([*@`%&!]|[|>] *\w|[-?] )",  # text: *bold*
        Message("text cannot start with this sign"),
    ),
    _Mistake(
        _KEY + r"[^\"'{\[][^#]*?(:)(?: |$)",  # text: Choose: one
        Message("a colon inside text is read as a new setting"),
    ),
    _Mistake(
        _KEY + r'"[^"\\]*(\\)[^"\\n]',  # picture: "art\cat.jpg"
        Message("a backslash is special inside double quotes"),
        Message("use 'single quotes'"),
    ),
    _Mistake(
        _KEY + r"(\")[^\"]*$",  # text: "Pay
        Message("this quote is never closed"),
        Message('end the text with a straight quote: "'),
    ),
    _Mistake(
        _KEY + r'"[^"]*(") *[^\s#]',  # text: "No", he said
        Message("the text goes on after its closing quote"),
        Message("put it all in 'single quotes'"),
    ),
    _Mistake(
        _KEY + r"'[^']*(') *[^\s#']",  # text: 'It's'
        Message("the text goes on after its closing quote"),
    ),
    _Mistake(
        r"^[^#\"']*?(\{)[^}]*$",
        Message("this {{ is never closed"),
        Message("end the group with }}"),
    ),
    _Mistake(
        r"^[^#\"']*?(\[)[^\]]*$",
        Message("this [ is never closed"),
        Message("end the list with ]"),
    ),
)

# For any other mistake: some words of the parser's complaint, and what they mean.
# The parser in C and the one in Python word some of them differently.
_PARSER_COMPLAINTS = (
    (r"mapping (values|keys) are not allowed", Message("a new setting cannot start here")),
    (r"sequence entries are not allowed", Message("an entry of a list cannot start here")),
    (r"find expected ':'", Message("a name has no colon after it")),
    (r"expected ',' or", Message("a comma or a closing bracket is missing")),
    (r"expected (key|'-' indicator|<block end>)", Message("it does not fit with the lines above it")),
    (r"unexpected end of stream", Message("a quote is never closed")),
    (r"cannot start any token", Message("a value cannot start with this sign")),
    (r"node content|alphabetic", Message("a value is missing, or starts with a sign that needs quotes")),
    (r"escape|hexdecimal|hexadecimal", Message("a backslash is special inside double quotes")),
)

_LONGEST_LINE = 2_000  # that is searched for a mistake
_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")


def syntax_error(error: yaml.YAMLError, source: SourceFile) -> DeckError:
    """Makes the error to raise for a file that the parser gave up on."""
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return _control_character_error(source)
    complaint = str(error.problem)
    stopped_at = Place(source, error.problem_mark.line + 1, error.problem_mark.column + 1)
    if "nesting depth" in complaint:  # the parser looks ahead, and meets its own limit first
        return too_deep(Place(source, stopped_at.line))

    started_at = stopped_at  # the start of the value that the parser was in
    if error.context_mark is not None:
        started_at = Place(source, error.context_mark.line + 1, error.context_mark.column + 1)
    for line_number in (stopped_at.line, started_at.line, stopped_at.line - 1):
        common_mistake = _common_mistake(source, line_number)
        if common_mistake is not None:
            return common_mistake

    # That a key has no colon is noticed only at whatever follows it.
    place = started_at if "simple key" in str(error.context) else stopped_at
    hint = Message(
        'line it up with its neighbours, check that it reads "name: value", and put odd text in quotes'
    )
    return deck_error("syntax", place, _invalid_line(complaint), hint)


def too_deep(place: Place) -> DeckError:
    """Makes the error to raise for a file that is nested past the limit."""
    message = Message("the file is nested deeper than the limit of {limit} levels", limit=limits.YAML_LEVELS)
    return deck_error("limit", place, message, Message("take out some of the brackets or indentation"))


def _control_character_error(source: SourceFile) -> DeckError:
    control = _CONTROL_CHARACTER.search(source.text)
    index = control.start() if control else 0
    message = Message("the file holds an invisible control character")
    return deck_error(
        "syntax", place_at(source, index), message, Message("delete it, or type the line again")
    )


def _common_mistake(source: SourceFile, line_number: int) -> DeckError | None:
    line = source.line(line_number)[:_LONGEST_LINE]
    for mistake in _MISTAKES:
        found = re.search(mistake.pattern, line)
        if found is not None:
            assert found.lastindex is not None
            start, end = found.span(found.lastindex)
            place = Place(source, line_number, start + 1, end - start)
            return deck_error("syntax", place, mistake.message, mistake.hint)
    return None


def _invalid_line(complaint: str) -> Message:
    """The parser's own words are never shown: they are English, and mean little to most people."""
    for pattern, reason in _PARSER_COMPLAINTS:
        if re.search(pattern, complaint):
            return Message("this line is not valid YAML ({reason})", reason=reason)
    return Message("this line is not valid YAML")
