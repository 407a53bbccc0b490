"""Shows, word by word, how a source has changed since it was translated."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal

from cardkit.deck.texts.translation import Entry
from cardkit.deck.texts.translation_checks import source_hash
from cardkit.files import limits
from cardkit.files.letters import WORD_OR_SYLLABLE

# A whole placeholder, a word or a number, a run of spaces, or any other sign.
_TOKEN = r"\{[^{}\n]*\}|" + WORD_OR_SYLLABLE + r"|\s+|."


@dataclass(frozen=True)
class Stretch:
    """Some words that a source has kept, lost or gained."""

    change: Literal["kept", "removed", "added"]
    words: str


def by_hash(sources: Iterable[str]) -> dict[str, str]:
    """Returns texts under the hashes by which translations know them."""
    return {source_hash(source): source for source in sources}


def earlier_source(entry: Entry, known_sources: Mapping[str, str]) -> str | None:
    """Returns the source that an entry was made from, if the entry keeps it or it is a known one."""
    is_usable = 0 < len(entry.original) <= limits.TEXT_CHARACTERS
    if is_usable and source_hash(entry.original) == entry.source_hash:
        return entry.original
    return known_sources.get(entry.source_hash)


def word_changes(old: str, new: str) -> list[Stretch]:
    """Returns the stretches that make up both texts, in the order of reading."""
    old_tokens = re.findall(_TOKEN, old)
    new_tokens = re.findall(_TOKEN, new)
    # A space alone is no common ground: two sentences that share no word would be shown in shreds.
    matcher = SequenceMatcher(str.isspace, old_tokens, new_tokens, autojunk=False)
    stretches = []
    for operation, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        old_words = "".join(old_tokens[old_start:old_end])
        new_words = "".join(new_tokens[new_start:new_end])
        if operation == "equal":
            stretches.append(Stretch("kept", new_words))
            continue
        if old_words:
            stretches.append(Stretch("removed", old_words))
        if new_words:
            stretches.append(Stretch("added", new_words))
    return stretches
