"""Keeps control characters, such as NUL and ESC, out of texts. They print as nothing, and break files."""

import re

CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
OTHER_LINE_BREAK = re.compile("\r\n|[\r\x0b\x85\u2028\u2029]")  # as other programs write one


def without_control_characters(value: object) -> object:
    """Returns a value whose texts, at any depth, have plain line breaks and no control characters."""
    if isinstance(value, str):
        return CONTROL_CHARACTER.sub("", OTHER_LINE_BREAK.sub("\n", value))
    if isinstance(value, list):
        return [without_control_characters(entry) for entry in value]
    if isinstance(value, dict):
        return {
            without_control_characters(key): without_control_characters(inner) for key, inner in value.items()
        }
    return value
