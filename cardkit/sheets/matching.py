"""Works out which card each row of a sheet is, when rows have been renamed, moved, added and removed."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence

Hashes = Mapping[str, str]  # of a row's cells, by path

_MOST_COMPARED = 50  # cards of one name


def match_rows(
    rows: Sequence[Hashes], cards: Mapping[str, Hashes], strangers: Mapping[str, Hashes]
) -> dict[int, str]:
    """Card ids by row. `cards` came from this sheet, in its order. `strangers` must have the same name."""
    matcher = _Matcher(rows, cards)
    matcher.pair(lambda cells: frozenset(item for item in cells.items() if item[0] != "copies"))
    matcher.pair(lambda cells: cells.get("name"))
    matcher.pair_renamed()
    matcher.free = dict(strangers)
    matcher.pair(lambda cells: cells.get("name"))
    return matcher.found


def _likeness(one: Hashes, other: Hashes) -> float:
    """The share of cells, other than the name, that are equal."""
    paths = (one.keys() | other.keys()) - {"name"}
    return sum(one.get(path) == other.get(path) for path in paths) / len(paths) if paths else 1


class _Matcher:
    def __init__(self, rows: Sequence[Hashes], cards: Mapping[str, Hashes]) -> None:
        self.rows = rows
        self.cards = cards
        self.free = dict(cards)
        self.found: dict[int, str] = {}

    def pair(self, feature: Callable[[Hashes], Hashable]) -> None:
        groups: dict[Hashable, list[str]] = defaultdict(list)
        for key, cells in self.free.items():
            groups[feature(cells)].append(key)
        waiting: dict[Hashable, list[int]] = defaultdict(list)
        for number, row in enumerate(self.rows):
            if number not in self.found and (shared := feature(row)) and shared in groups:
                waiting[shared].append(number)
        for shared, numbers in waiting.items():
            keys = groups[shared]
            pairs = list(zip(numbers, keys, strict=False))
            if len(numbers) * len(keys) <= _MOST_COMPARED**2:
                pairs = [(number, key) for number in numbers for key in keys]
                pairs.sort(key=lambda pair: -_likeness(self.rows[pair[0]], self.free[pair[1]]))
            for number, key in pairs:
                self._take(number, key)

    def pair_renamed(self) -> None:
        """By a cell that only one card had, or else by standing where that card stood."""
        times = Counter(item for cells in self.cards.values() for item in cells.items())
        owners = {item: key for key, cells in self.free.items() for item in cells.items() if times[item] == 1}
        for number, row in enumerate(self.rows):
            for path, cell in row.items():
                key = owners.get((path, cell), "")
                if key in self.free and path != "copies":
                    is_telling = path in ("text", "flavour", "picture") or len(row) > 3
                    if is_telling and _likeness(row, self.free[key]) >= (
                        0.5 if path in ("text", "picture") else 0.7
                    ):
                        self._take(number, key)
        following = dict(zip(["", *self.cards], self.cards, strict=False))
        for number, row in enumerate(self.rows):
            key = following.get(self.found.get(number - 1, "?") if number else "", "")
            if key in self.free and _likeness(row, self.free[key]) > 0.6:
                self._take(number, key)

    def _take(self, number: int, key: str) -> None:
        if number not in self.found and key in self.free:
            self.found[number] = key
            del self.free[key]
