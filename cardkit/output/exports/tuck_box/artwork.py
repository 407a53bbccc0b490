"""Dresses a tuck box with the template's figures: box-ground, box-front, box-back, box-side and box-end."""

from contextlib import suppress

from cardkit.deck.markup import MarkupError, parse_path
from cardkit.deck.model import Card, Deck
from cardkit.deck.placeholders import plain
from cardkit.deck.rulebook import Figure, read_rulebook
from cardkit.deck.sizes import Size
from cardkit.deck.values import AlreadyReportedError, FieldError, Record, Scope, Value, find
from cardkit.diagnostics import Diagnostics, quoted
from cardkit.graphics import outlines
from cardkit.graphics.geometry import Box, moved, rotated
from cardkit.graphics.inks import BLACK, WHITE, tint
from cardkit.graphics.shapes import Group, Path, Shape
from cardkit.output.exports.tuck_box.net import Inside, Panel, Piece
from cardkit.output.miniatures import miniature
from cardkit.template.faces import Faces

BOX_BLEED = 1.5

_WALL = Size(60, 84)  # the least that a figure is given; it is scaled to the box
_THINNEST_LETTERED = 5
_MOST_SHOWN = 5
_LINE = 0.18
_GLUE_MARGIN = 1.5  # of ink beside a fold, in case the fold is a little off
_STRIPES = 3


class BoxArt:
    def __init__(self, faces: Faces, inside: Inside) -> None:
        self.faces = faces
        self.inside = inside
        self.scale = min(inside.width / _WALL.width, inside.height / _WALL.height)
        self.drawing = faces.page_drawing(_WALL, self._card)
        self.cards = {card.scope: card for card in faces.deck.cards.values()}
        cover = _cover(faces.deck)
        shown = self._shown(cover)
        size = faces.front(shown[-1]).size
        self.scope: Scope = {
            **faces.deck.scope,
            "face": Record(
                low_ink=False, landscape=size.width > size.height, depth=int(inside.depth / self.scale)
            ),
            "items": tuple(card.scope for card in shown),
            "text": cover.text if cover else "",
        }

    def dress(self, piece: Piece) -> Group:
        shapes: list[Shape] = [
            self._figure("box-ground", panel.box.grown(BOX_BLEED)) for panel in piece.panels
        ]
        for panel in piece.panels:
            shapes += self._panel(panel, piece)
        if self.faces.log.report(self.drawing.pending, "the box"):
            shapes += [self._figure("draft-mark", each.box) for each in piece.panels if each.role == "front"]
        self.drawing.pending.clear()
        # Each line has a white twin, to show on dark ink. Folds are faint, as they stay on the box.
        dashes = (1.2, 1.8)
        shapes += [
            Path(piece.folds, stroke=WHITE, width=1.8 * _LINE, dash=dashes),
            Path(piece.folds, stroke=tint(BLACK, 0.3), width=0.6 * _LINE, dash=dashes),
            Path(piece.cut, stroke=WHITE, width=4 * _LINE),
            Path(piece.cut, stroke=BLACK, width=1.4 * _LINE),
        ]
        return Group(tuple(shapes))

    def _panel(self, panel: Panel, piece: Piece) -> list[Shape]:
        box = panel.box
        if panel.role == "glue":
            return [Group((_striped(box),), clip=piece.cut)]
        if panel.role in ("front", "back"):
            return [self._figure(f"box-{panel.role}", box)]
        if panel.role == "flap" or self.inside.depth < _THINNEST_LETTERED * self.scale:
            return []
        if panel.role == "side":
            x, y = box.centre
            lying = Box(x - box.height / 2, y - box.width / 2, box.height, box.width)
            return [Group((self._figure("box-side", lying),), rotated(90, x, y))]
        # The lid hangs from the back, and is read from the front.
        return [
            Group((self._figure("box-end", box),), rotated(180 if panel.role == "lid" else 0, *box.centre))
        ]

    def _figure(self, name: str, box: Box) -> Group:
        room = Box(0, 0, box.width / self.scale, box.height / self.scale)
        art = self.drawing.draw(self.drawing.painter.template.figures[name].layer, room, self.scope)
        return Group((art,), moved(box.x, box.y, self.scale), outlines.rectangle(room))

    def _shown(self, cover: Figure | None) -> list[Card]:
        """The cards on the rulebook's cover; else one of each kind, and others to make a hand."""
        named = []
        for path in cover.paths if cover else ():
            with suppress(MarkupError, AlreadyReportedError):  # the rulebook's own check reports these
                value = find(self.faces.deck.scope, parse_path(path))
                named += [self.cards[value]] if isinstance(value, Record) and value in self.cards else []
        printed = self.faces.deck.printed
        kinds = {card.kind: card for card in reversed(printed)}
        hand = list(dict.fromkeys([*kinds.values(), *printed[:3]]))[: max(3, len(kinds))]
        return (named or hand)[-_MOST_SHOWN:]

    def _card(self, value: Value, is_back: bool, box: Box) -> Shape | None:
        card = self.cards.get(value) if isinstance(value, Record) else None
        if card is None:
            raise FieldError(f"{quoted(plain(value))} is not a card", "name cards like cards.ID")
        face = (self.faces.back(card) if is_back else None) or self.faces.front(card)
        return miniature(face, face.size, box, WHITE, 0.3)


def _cover(deck: Deck) -> Figure | None:
    blocks = read_rulebook(deck, Diagnostics()) or ()
    return next((each for each in blocks if isinstance(each, Figure) and each.name == "cover"), None)


def _striped(box: Box) -> Group:
    """Bare paper takes glue better than ink does."""
    bare = box.grown(-min(_GLUE_MARGIN, box.width / 4, box.height / 4))
    starts = [bare.x + step * _STRIPES for step in range(int((bare.width + bare.height) / _STRIPES) + 1)]
    stripes = tuple(
        each for x in starts for each in outlines.line((x, bare.y), (x - bare.height, bare.bottom))
    )
    edge = outlines.rectangle(bare)
    return Group((Path(edge, WHITE), Path(stripes, stroke=tint(BLACK, 0.72), width=0.5)), clip=edge)
