"""Rewrites the ids in placeholders such as {cards.fox.cost}, and in the figures of a rulebook."""

import re
from collections.abc import Mapping
from pathlib import Path

from cardkit.files.raw_text import RawText
from cardkit.files.reading import read_bytes, tidied

_ID = r"(?P<id>[^\s.:|{}\\]+)"
_IN_PLACEHOLDER = re.compile(r"(?P<start>(?<!\\)\{\s*cards\.)" + _ID)
_AS_PATH = re.compile(r"(?P<start>(?<!\S)cards\.)" + _ID)
_FIGURE_LINE = re.compile(r"(?:```|~~~)[^\r\n]*")


def renewed_placeholders(text: str, new_ids: Mapping[str, str]) -> str:
    """Returns a text whose placeholders name the cards by their new ids."""
    return _renewed(_IN_PLACEHOLDER, text, new_ids)


def renewed_paths(text: str, new_ids: Mapping[str, str]) -> str:
    """Returns paths such as cards.fox.name, with the cards' new ids."""
    return _renewed(_AS_PATH, text, new_ids)


def renewed_rulebook(path: Path, new_ids: Mapping[str, str]) -> dict[Path, bytes]:
    """Returns the new content of a rulebook by its path, or nothing if it names none of the cards."""
    raw = RawText(read_bytes(path), path)
    text = renewed_placeholders(raw.text, new_ids)
    text = _FIGURE_LINE.sub(lambda line: renewed_paths(line[0], new_ids), text)
    if text == raw.text:
        return {}
    raw.text = text
    return {path: raw.content()}


def _renewed(pattern: re.Pattern[str], text: str, new_ids: Mapping[str, str]) -> str:
    def renew(mention: re.Match[str]) -> str:
        return mention["start"] + new_ids.get(tidied(mention["id"]), mention["id"])

    return pattern.sub(renew, text)
