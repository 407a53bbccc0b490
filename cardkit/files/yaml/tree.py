"""What a YAML file is read into: plain dicts and lists that remember where each entry stands."""

from typing import Any, Self

from cardkit.diagnostics import Place

KeyPath = tuple[str, ...]  # the keys that lead to a value; an entry of a list is named by its id


class Map(dict[str, Any]):
    __slots__ = ("key_places", "place", "places")

    def __init__(self, place: Place) -> None:
        self.place = place
        self.key_places: dict[str, Place] = {}
        self.places: dict[str, Place] = {}

    def put(self, key: str, value: Any, key_place: Place, place: Place) -> None:
        self[key] = value
        self.key_places[key] = key_place
        self.places[key] = place

    def at(self, key: str) -> Place:
        """Where the key's value stands; for an absent key, where the map does."""
        return self.places.get(key, self.place)

    def section(self, key: str) -> "Map":
        """The map under `key`, or an empty one."""
        value = self.get(key)
        return value if isinstance(value, Map) else Map(self.at(key))


class Seq(list[Any]):
    __slots__ = ("place", "places")

    def __init__(self, place: Place) -> None:
        self.place = place
        self.places: list[Place] = []


class Written(float):
    """A decimal number that prints as it was typed: 1.10 keeps its zero, and 1,5 its comma."""

    __slots__ = ("text",)
    text: str

    def __new__(cls, text: str) -> Self:
        number = super().__new__(cls, text.replace(",", "."))
        number.text = text
        return number

    def __repr__(self) -> str:
        return self.text


def plain_copy(value: Any) -> Any:
    """Dicts and lists that can be changed, with nothing shared between aliases."""
    if isinstance(value, dict):
        return {key: plain_copy(each) for key, each in value.items()}
    if isinstance(value, list):
        return [plain_copy(each) for each in value]
    if isinstance(value, Written) and "," in value.text:  # YAML has no decimal comma
        return Written(value.text.replace(",", "."))
    return value


def is_same(one: Any, other: Any) -> bool:
    """As they print: to Python 1, 1.0 and true are equal."""
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(is_same(each, other[key]) for key, each in one.items())
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(is_same, one, other))
    return one == other and (isinstance(one, str) or repr(one) == repr(other))
