"""Reads a gradient, and works out where its inks lie and what its clear parts fade from."""

import re
from dataclasses import replace
from itertools import pairwise
from typing import Literal

from cardkit.diagnostics import Message, quoted
from cardkit.files.yaml.tree import Map, Seq
from cardkit.template.expressions import Expression
from cardkit.template.gradients import GradientExpression, StopSetting
from cardkit.template.lengths import Length
from cardkit.template.loading.value_reader import ValueReader
from cardkit.template.styles import DEFAULT_INK

_SHARE = re.compile(r"(?P<number>[0-9]{1,9}|[0-9]{0,9}[.,][0-9]{1,20}) *(?P<percent>%)?")
_CLEAR = (Expression("clear"), Expression("transparent"))
_DOWNWARDS = 180
_MIDDLE = Length(0.5, 0)
_KEYS_OF_THE_OTHER_KIND = {"linear": ("centre", "radius"), "radial": ("angle",)}


def read_gradient(source: Map, values: ValueReader) -> Expression:
    """Reads a gradient such as {linear: [gold, clear], angle: 90}."""
    if ("linear" in source) == ("radial" in source):
        hint = Message("write it like {example}", example="{linear: [gold, red]}")
        values.error(source.place, Message('a gradient has either "linear" or "radial"'), hint)
        return DEFAULT_INK
    kind: Literal["linear", "radial"] = "linear" if "linear" in source else "radial"
    for key in _KEYS_OF_THE_OTHER_KIND[kind]:
        if key in source:
            message = Message("{key} has no effect beside {kind}", key=quoted(key), kind=quoted(kind))
            values.error(source.key_places[key], message, Message("remove it"))

    stops = _with_both_ends(_with_inks_for_clear(_read_stops(source[kind], values)))
    centre = (_MIDDLE, _MIDDLE)
    if "centre" in source:
        across, down = map(values.length, source["centre"], source["centre"].places)
        centre = (across, down)
    return GradientExpression(
        paths=tuple(path for stop in stops for path in stop.ink.paths),
        kind=kind,
        stops=tuple(stops),
        angle=source.get("angle", _DOWNWARDS),
        centre=centre,
        radius=values.length(source["radius"], source.at("radius")) if "radius" in source else None,
    )


def read_share(source: Map, key: str, values: ValueReader) -> float:
    """Reads a number from 0 to 1, or a percentage."""
    written = source[key]
    parts = _SHARE.fullmatch(str(written).strip())
    if parts:
        share = float(parts["number"].replace(",", "."))
        if parts["percent"]:
            share /= 100
        if share <= 1:
            return share
    message = Message("{key} cannot be {value}", key=quoted(key), value=quoted(written))
    values.error(source.at(key), message, Message("write from 0% to 100%, or a number from 0 to 1"))
    return 1


def _read_stops(entries: Seq, values: ValueReader) -> list[StopSetting]:
    stops = []
    for entry, place, position in zip(entries, entries.places, _positions(entries, values), strict=True):
        if isinstance(entry, Map):
            opacity = read_share(entry, "opacity", values) if "opacity" in entry else 1
            stops.append(StopSetting(position, values.expression(entry, "ink"), opacity))
        else:
            stops.append(StopSetting(position, values.parsed_expression(entry, place), opacity=1))
    return stops


def _positions(entries: Seq, values: ValueReader) -> list[float]:
    """The inks that have no `at` are spread evenly between those that have."""
    known = {0: 0.0}
    for index, entry in enumerate(entries):
        if isinstance(entry, Map) and "at" in entry:
            position = read_share(entry, "at", values)
            if position < max(known.values()):
                message = Message("this ink of the gradient lies before the one that it follows")
                values.error(entry.at("at"), message, Message('list the inks in the order of their "at"'))
            known[index] = position
    known.setdefault(len(entries) - 1, 1.0)

    positions = [known[0]]
    for start, end in pairwise(known):
        step = (known[end] - known[start]) / (end - start)
        positions += [known[start] + step * number for number in range(1, end - start)]
        positions.append(known[end])
    return positions


def _with_inks_for_clear(stops: list[StopSetting]) -> list[StopSetting]:
    """Clear takes the ink of its neighbour on each side, or else the fade would pass through grey."""
    result = []
    for index, stop in enumerate(stops):
        if stop.ink not in _CLEAR:
            result.append(stop)
            continue
        neighbours = stops[max(0, index - 1) : index + 2]
        inks = [neighbour.ink for neighbour in neighbours if neighbour.ink not in _CLEAR]
        result += [StopSetting(stop.position, ink, opacity=0) for ink in inks or [DEFAULT_INK]]
    return result


def _with_both_ends(stops: list[StopSetting]) -> list[StopSetting]:
    if stops[0].position > 0:
        stops = [replace(stops[0], position=0), *stops]
    if stops[-1].position < 1:
        stops = [*stops, replace(stops[-1], position=1)]
    return stops
