"""Makes users' text fit to stand in a message."""

import re

QUOTED_LENGTH = 60

_CONTROL_CHARACTERS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def quoted(value: object) -> str:
    """Returns a value between quotation marks, on one line, and cut short if it is long."""
    words = str(value)[: QUOTED_LENGTH * 2].split()
    text = " ".join(words)
    if len(text) > QUOTED_LENGTH:
        return f'"{text[:QUOTED_LENGTH]}..."'
    return f'"{text}"'


def printable(text: str) -> str:
    """Replaces control characters with spaces, so that a stranger's text cannot drive the terminal."""
    return _CONTROL_CHARACTERS.sub(" ", text)
