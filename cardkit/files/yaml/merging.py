"""Joins two changes that were made to the same YAML file, and keeps the comments and layout of both."""

from contextlib import suppress
from pathlib import Path

from cardkit.diagnostics import DeckError
from cardkit.files.merging import MergeError, merged_lines
from cardkit.files.yaml.editing import YamlFile, values_in
from cardkit.files.yaml.tree import entries_by_id, is_same


def merged_yaml(path: Path, base: bytes, wanted: bytes) -> bytes:
    """Returns a file's content with the change that made `wanted` of `base`. Raises MergeError.

    The values decide what is right. The lines are joined if that gives those values, since lines bring
    their comments along.
    """
    file = YamlFile(path)
    values = _merged(values_in(base, path), values_in(wanted, path), file.data)
    if not isinstance(values, dict):
        raise MergeError
    with suppress(MergeError, DeckError):
        content = merged_lines(base, wanted, file.saved)
        if is_same(_in_any_order(values_in(content, path)), _in_any_order(values)):
            return content
    file.data = values
    return file.changes().get(path, file.saved)


def _merged(base: object, wanted: object, present: object) -> object:
    """None stands for a value that is absent."""
    if is_same(base, wanted) or is_same(wanted, present):
        return present
    if is_same(base, present):
        return wanted
    if isinstance(base, dict) and isinstance(wanted, dict) and isinstance(present, dict):
        return _merged_groups(base, wanted, present)
    base_entries, wanted_entries, present_entries = map(entries_by_id, (base, wanted, present))
    if base_entries is None or wanted_entries is None or present_entries is None:
        return _merged_layers(_as_layers(base), _as_layers(wanted), _as_layers(present))
    return list(_merged_groups(base_entries, wanted_entries, present_entries).values())


def _as_layers(value: object) -> list[dict[str, object]]:
    """Of lists whose entries have no ids, only a template's are joined."""
    if isinstance(value, list) and all(isinstance(entry, dict) and "type" in entry for entry in value):
        return value
    raise MergeError


def _merged_layers(
    base: list[dict[str, object]], wanted: list[dict[str, object]], present: list[dict[str, object]]
) -> list[object]:
    """Layers are joined as lines are. If both changes touch one, its keys are joined."""

    def line_of(layer: object) -> bytes:
        return ascii(layer).encode() + b"\n"

    by_line = {line_of(layer): layer for layer in [*base, *wanted, *present]}
    with suppress(MergeError):
        lines = merged_lines(*(b"".join(map(line_of, layers)) for layers in (base, wanted, present)))
        return [by_line[line] for line in lines.splitlines(keepends=True)]
    if not _are_in_their_places(base, wanted) or not _are_in_their_places(base, present):
        raise MergeError
    return list(map(_merged, base, wanted, present))


def _are_in_their_places(base: list[dict[str, object]], changed: list[dict[str, object]]) -> bool:
    """Tells whether each layer that differs is plainly more like the one that stood there than any other."""
    if len(base) != len(changed):
        return False
    for was, now in zip(base, changed, strict=True):
        likenesses = [_likeness(other, now) for other in base if other is not was]
        if not is_same(was, now) and _likeness(was, now) <= max(likenesses, default=0):
            return False
    return True


def _likeness(one: dict[str, object], other: dict[str, object]) -> int:
    return sum(is_same(value, other.get(key)) for key, value in one.items())


def _merged_groups(
    base: dict[str, object], wanted: dict[str, object], present: dict[str, object]
) -> dict[str, object]:
    keys = list(present)
    position = 0
    for key in wanted:  # one that comes back goes after the one that it followed
        if key in present:
            position = keys.index(key) + 1
        else:
            keys.insert(position, key)
            position += 1
    merged = {key: _merged(base.get(key), wanted.get(key), present.get(key)) for key in keys}
    return {key: value for key, value in merged.items() if value is not None}


def _in_any_order(values: object) -> object:
    """Two cards that were put in the same spot may come in either order."""
    if isinstance(values, dict):
        return {key: entries_by_id(value) or value for key, value in values.items()}
    return values
