"""Remembers the drawings in which a check found nothing wrong, so that the next check can pass over them.

How it works: a layer knows which names it reads, and a drawing is known by a digest of their values. Only a
drawing with no diagnostic is remembered. All others are drawn again in their usual order, so the list of
diagnostics is the same as if nothing had been passed over.
"""

import hashlib
from collections.abc import Hashable

from cardkit.deck.model import Deck
from cardkit.deck.texts.placeholders import spans_of
from cardkit.deck.values import (
    AlreadyReportedError,
    Broken,
    FieldError,
    IconName,
    Picture,
    Record,
    Scope,
    Value,
    Wording,
    find,
)
from cardkit.graphics.geometry import Box
from cardkit.graphics.shapes import Group
from cardkit.template.drawing import DrawCard, Drawing
from cardkit.template.expressions import FieldPath
from cardkit.template.layers import Layer
from cardkit.template.loading.dependencies import paths_in
from cardkit.template.painter import Painter

# Through these a layer reaches other cards. Digests leave them out, so a layer that names one is redrawn.
_OTHER_CARDS = frozenset({"cards", "total", "items"})
# Some of their entries change with most edits, so only those that a layer names count.
_READ_IN_PART = ("game", "labels")


class SoundDrawings:
    """The sound drawings of one check of a deck in its own language, and those of the check before.

    `earlier` may only be given if the deck's templates, fonts and pictures have not changed since.
    """

    def __init__(self, deck: Deck, earlier: frozenset[Hashable] = frozenset()) -> None:
        self.found: set[Hashable] = set()
        self._earlier = earlier
        self._digests: dict[Record, bytes] = {}
        self._paths: dict[Layer, list[FieldPath] | None] = {}
        # These decide how any layer looks, whether or not it names them.
        settings = {key: value for key, value in deck.source.items() if key != "cards"}
        self._background = _digest(settings)
        self._labels = sorted(deck.labels)

    def key(self, layer: Layer, values: Scope, surroundings: Hashable) -> Hashable | None:
        """Returns what a drawing is known by, or None if it must be drawn every time."""
        if layer not in self._paths:
            self._paths[layer] = _paths_read_by(layer, self._labels)
        paths = self._paths[layer]
        if paths is None:
            return None
        try:
            read = _digest([self._described(find(values, path)) for path in paths])
        except AlreadyReportedError:
            return None
        place = layer.place
        return (self._background, place.file.path, place.line, place.column, surroundings, read)

    def was_sound(self, key: Hashable | None) -> bool:
        """Tells whether the earlier check found nothing wrong with a drawing, which then still holds."""
        if key not in self._earlier:
            return False
        self.found.add(key)
        return True

    def add(self, key: Hashable | None) -> None:
        """Notes that nothing is wrong with a drawing."""
        if key is not None:
            self.found.add(key)

    def _described(self, value: Value) -> object:
        """Returns all of a value that can change a drawing, and none of its places in a file."""
        match value:
            case Record():
                return self._digest_of_record(value)
            case tuple():
                return [self._described(entry) for entry in value]
            case Wording():
                return ("text", value.markup, value.size, _as_filled(value))
            case Picture():
                fit = (value.whole, value.portrait, value.is_bare)
                return ("picture", value.file.name, value.focus, value.zoom, *fit)
            case IconName():
                return ("icon", value.name)
            case Broken():
                return ("broken",)
        return value

    def _digest_of_record(self, record: Record) -> bytes:
        if record not in self._digests:
            parts = {key: self._described(value) for key, value in record.items() if key not in _OTHER_CARDS}
            self._digests[record] = _digest(parts)
        return self._digests[record]


class CheckedFigures(Drawing):
    """Draws a rulebook's figures for a check. A cell that shows one card, and was sound, is left empty."""

    def __init__(self, painter: Painter, edge: Box, draw_card: DrawCard | None, sound: SoundDrawings) -> None:
        super().__init__(painter, edge, edge, draw_card)
        self._sound = sound

    def draw(self, layer: Layer, box: Box, scope: Scope) -> Group:
        """Returns all that a figure draws in a box, or nothing if it need not be checked again."""
        item = scope.get("item")
        # A card with no copies, which the game's facts may name too, is checked only when a figure draws it.
        if not isinstance(item, Record) or not item.get("copies") or "game" in layer.reads:
            return super().draw(layer, box, scope)
        key = self._sound.key(layer, scope, box)
        if self._sound.was_sound(key):
            return Group(())
        pending_before = len(self.pending)
        shapes = super().draw(layer, box, scope)
        if len(self.pending) == pending_before:
            self._sound.add(key)
        return shapes


def _paths_read_by(layer: Layer, labels: list[str]) -> list[FieldPath] | None:
    """Returns the paths to the values that decide how a layer looks, or None if it reaches other cards."""
    named = paths_in(layer)
    if any(_OTHER_CARDS.intersection(path) for path in named):
        return None
    paths: set[FieldPath] = {(name,) for name in layer.reads if name not in _READ_IN_PART}
    paths.update(path[:2] for path in named if path[0] in _READ_IN_PART)
    # The filters "list" and "explain" print labels that no path names.
    explaining = tuple(f"{path[-1]}-" for path in named)
    paths.update(("labels", key) for key in labels if key == "and" or key.startswith(explaining))
    return sorted(paths)


def _as_filled(wording: Wording) -> object:
    try:
        return spans_of(wording)
    except FieldError:
        return "wrong"
    except AlreadyReportedError:
        return "reported"


def _digest(description: object) -> bytes:
    return hashlib.blake2b(repr(description).encode(), digest_size=16).digest()
