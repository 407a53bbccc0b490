"""What a column's header says that it holds."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from cardkit.source.diagnostics import Problems
from cardkit.source.naming import slug
from cardkit.source.strict_yaml import read_yaml

MARKUP = "(markup)"

_CAMEL = re.compile("(?<=[a-z])(?=[A-Z])")
_BRACKETED = re.compile(r"\(.*?\)|\[.*?\]")
_LONGEST = 40


class _Meaning(NamedTuple):
    role: str
    language: str


class _Vocabulary(NamedTuple):
    meanings: dict[str, _Meaning]
    fillers: frozenset[str]
    totals: frozenset[str]


@cache
def _vocabulary() -> _Vocabulary:
    meanings: dict[str, _Meaning] = {}
    lists: dict[str, set[str]] = {"filler": set(), "total": set()}
    for language, roles in read_yaml(Path(__file__).with_suffix(".yaml"), Problems()).items():
        for role, words in roles.items():
            for word in map(slug, words.split(",")):
                if role in lists:
                    lists[role].add(word)
                else:
                    meanings.setdefault(word, _Meaning(role, language))
    return _Vocabulary(meanings, frozenset(lists["filler"]), frozenset(lists["total"]))


def without_markup(header: str) -> str:
    return (header[: -len(MARKUP)] if header.lower().endswith(MARKUP) else header).strip()


@lru_cache(maxsize=4096)
def _meaning(header: str) -> _Meaning | None:
    if len(header) > _LONGEST + len(MARKUP):
        return None
    meanings, fillers, _ = _vocabulary()
    bare = _CAMEL.sub(" ", _BRACKETED.sub(" ", header))
    words = slug(bare).split("-")
    if "-".join(words) in meanings:
        return meanings["-".join(words)]
    if len(words) == 1 or (rest := [word for word in words if word not in fillers]):
        return meanings.get("-".join(rest)) if len(words) > 1 else None
    counts = [meanings[word] for word in words if word in meanings]  # as in "number of cards"
    return next((each for each in counts if each.role in ("count", "text")), None)


def role_of(header: str) -> str:
    """Empty if the header is not a known word."""
    meaning = _meaning(header.strip())
    return meaning.role if meaning else "count" if header.strip() == "#" else ""


def is_heading(cell: str) -> bool:
    return bool(role_of(cell))


def is_total(cell: str) -> bool:
    words, (_, fillers, totals) = slug(cell[:_LONGEST]).split("-"), _vocabulary()
    return "-".join(words) in totals or (
        any(word in totals for word in words) and all(word in totals or word in fillers for word in words)
    )


def language_of(headers: Iterable[str]) -> str:
    """English words head sheets in every language, so any other counts for more."""
    votes = Counter(meaning.language for header in headers if (meaning := _meaning(header)))
    votes["en"] = (votes["en"] + 1) // 2
    return max(votes, key=lambda language: (votes[language], language != "en")) if votes.total() else "en"
