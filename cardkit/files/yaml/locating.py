"""Finds the value that a diagnostic is about, so that a form can show it beside the right field."""

from cardkit.diagnostics import Diagnostic, Place, message_of, shown_path
from cardkit.files.yaml.schema_errors import MissingKey
from cardkit.files.yaml.tree import KeyPath, Map, Seq

_LineAndColumn = tuple[int | None, int | None]


class Locator:
    """An index from the places in a YAML file to the keys that lead to them.

    A group in a list is named by its id. The other entries of a list count as the list itself.
    """

    def __init__(self, root: Map) -> None:
        self._file = shown_path(root.place.file.path)
        # A group starts where its first key does, so the two are kept apart.
        self._values: dict[_LineAndColumn, KeyPath] = {}
        self._groups: dict[_LineAndColumn, KeyPath] = {}
        self._index(root, ())

    def steps(self, diagnostic: Diagnostic) -> KeyPath:
        """Returns the keys that lead to what a diagnostic is about. They are none if it is elsewhere."""
        if diagnostic.file != self._file:
            return ()
        position = (diagnostic.line, diagnostic.column)
        group = self._groups.get(position, ())
        message = message_of(diagnostic)
        if isinstance(message, MissingKey):
            return (*group, message.key)
        return self._values.get(position, group)

    def _index(self, value: object, path: KeyPath) -> None:
        if isinstance(value, Map):
            self._groups[_position(value.place)] = path
            for key, inner in value.items():
                inner_path = (*path, key)
                self._values[_position(value.key_places[key])] = inner_path
                self._values[_position(value.places[key])] = inner_path
                self._index(inner, inner_path)
        elif isinstance(value, Seq):
            for entry, place in zip(value, value.places, strict=True):
                if isinstance(entry, Map):
                    self._index(entry, (*path, str(entry.get("id"))))
                else:
                    self._values[_position(place)] = path


def _position(place: Place) -> _LineAndColumn:
    return (place.line, place.column)
