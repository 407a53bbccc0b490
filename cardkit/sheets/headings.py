"""What a column's header says that it holds."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from cardkit.diagnostics import Diagnostics
from cardkit.files.naming import slug
from cardkit.files.yaml.parsing import read_yaml

MARKUP = "(markup)"

_CAMEL = re.compile("(?<=[a-z])(?=[A-Z])")
_BRACKETED = re.compile(r"\(.*?\)|\[.*?\]")
_LONGEST = 40


class _Meaning(NamedTuple):
    role: str
    language: str
    rank: int  # the earlier in its list, the plainer


class _Vocabulary(NamedTuple):
    meanings: dict[str, _Meaning]
    fillers: frozenset[str]
    totals: frozenset[str]
    asides: frozenset[str]


@cache
def _vocabulary() -> _Vocabulary:
    meanings: dict[str, _Meaning] = {}
    lists: dict[str, set[str]] = {"filler": set(), "total": set(), "aside": set()}
    for language, roles in read_yaml(Path(__file__).with_suffix(".yaml"), Diagnostics()).items():
        for role, words in roles.items():
            for rank, word in enumerate(map(slug, words.split(","))):
                if role in lists:
                    lists[role].add(word)
                else:
                    meanings.setdefault(word, _Meaning(role, language, rank))
    return _Vocabulary(meanings, *(frozenset(lists[role]) for role in ("filler", "total", "aside")))


def without_markup(header: str) -> str:
    return (header[: -len(MARKUP)] if header.lower().endswith(MARKUP) else header).strip()


@lru_cache(maxsize=4096)
def _meaning(header: str) -> _Meaning | None:
    if len(header) > _LONGEST + len(MARKUP):
        return None
    meanings, fillers = _vocabulary().meanings, _vocabulary().fillers
    bare = _CAMEL.sub(" ", _BRACKETED.sub(" ", header))
    words = slug(bare).split("-")
    if "-".join(words) in meanings:
        return meanings["-".join(words)]
    if rest := [word for word in words if word not in fillers]:
        return meanings.get("-".join(rest))
    counts = [meanings[word] for word in words if word in meanings]  # as in "number of cards"
    return next((each for each in counts if each.role in ("count", "text")), None)


def role_of(header: str) -> str:
    """Empty if the header is not a known word."""
    meaning = _meaning(header.strip())
    return meaning.role if meaning else "count" if header.strip() == "#" else ""


def rank_of(header: str) -> tuple[bool, int, int]:
    """Lowest for the header that says its role most plainly."""
    meaning = _meaning(header.strip())
    return meaning is None or meaning.role == "count", meaning.rank if meaning else 0, len(header)


def mentions(header: str, role: str) -> bool:
    """As "Spell name" does a name."""
    words = slug(_CAMEL.sub(" ", header)).split("-")
    return any(role_of(word) == role and word not in _vocabulary().fillers for word in words)


def is_aside(sheet_name: str) -> bool:
    words = slug(sheet_name).split("-")
    return role_of(sheet_name) == "notes" or not _vocabulary().asides.isdisjoint(words)


def is_heading(cell: str) -> bool:
    return bool(role_of(cell))


def is_total(cell: str) -> bool:
    words, fillers, totals = slug(cell[:_LONGEST]).split("-"), _vocabulary().fillers, _vocabulary().totals
    return "-".join(words) in totals or (
        any(word in totals for word in words) and all(word in totals or word in fillers for word in words)
    )


def language_of(headers: Iterable[str]) -> str:
    """English words head sheets in every language, so any other counts for more."""
    votes = Counter(meaning.language for header in headers if (meaning := _meaning(header)))
    votes["en"] = (votes["en"] + 1) // 2
    return max(votes, key=lambda language: (votes[language], language != "en")) if votes.total() else "en"
