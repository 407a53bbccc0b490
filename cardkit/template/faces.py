"""Lays out the faces and backs of a deck, and reports what would be wrong on paper."""

from dataclasses import dataclass, replace

from cardkit.deck.error_cells import ERROR_CELL
from cardkit.deck.model import Appearance, Back, Card, Deck, Named
from cardkit.deck.sizes import Size
from cardkit.deck.values import Record, Scope, Value, find
from cardkit.diagnostics import Diagnostics, PendingDiagnostic, quoted, suggest
from cardkit.graphics.geometry import Box, moved
from cardkit.graphics.pictures import PRINT_DPI, PictureCache
from cardkit.graphics.shapes import Group, Shape
from cardkit.template.drawing import DrawCard, Drawing
from cardkit.template.errors import DrawingReport
from cardkit.template.field_layout import ARRANGED, arranged_fields, fields_of, is_blank
from cardkit.template.loader import Design, Template, load_template
from cardkit.template.painter import Painter
from cardkit.template.safe_zone import SAFE_MARGIN, SafeZone
from cardkit.text.fonts import FontSet

BLEED = 3.2

_DEFAULT = "default"
_DRAFT_MARK = "draft-mark"


@dataclass(frozen=True, eq=False)
class Face:
    """One side of a card, from its top left corner. The art may reach BLEED past each edge."""

    size: Size
    art: Group
    unstamped: Group  # without the deck's version, which is no reason to print a card again


class Faces:
    def __init__(
        self,
        deck: Deck,
        diagnostics: Diagnostics,
        low_ink: bool = False,
        draft: bool = False,
        rooms: dict[str, int] | None = None,
        dpi: float = PRINT_DPI,
        log: DrawingReport | None = None,
    ) -> None:
        """Batches of one deck share a `log`, so that a fault is reported once. It overrides `draft`."""
        self.deck = deck
        self.rooms = rooms
        self.low_ink = low_ink
        self.log = log or DrawingReport(diagnostics, deck.language, draft)
        self._diagnostics = diagnostics
        self._darkroom = PictureCache(dpi)
        self._safe_zone = SafeZone()
        self._templates: dict[Named | None, tuple[Template, FontSet]] = {}
        self._drawings: dict[tuple[object, ...], Drawing] = {}
        self._fronts: dict[Card, Face] = {}
        self._backs: dict[tuple[object, ...], Face] = {}
        self._sides: dict[bool, Record] = {}
        self._kind_numbers = {kind: number for number, kind in enumerate(deck.section("kinds"))}

    def afresh(self, diagnostics: Diagnostics) -> "Faces":
        """With no face drawn yet, but with the templates, fonts and pictures that are already loaded."""
        faces = Faces(self.deck, diagnostics, self.low_ink, self.log.draft)
        faces._templates, faces._darkroom = self._templates, self._darkroom
        return faces

    def front(self, card: Card) -> Face:
        if card not in self._fronts:
            template = self._template(card.appearance)
            design = template.faces.get(card.kind) or template.faces[_DEFAULT]
            scope = {**self.deck.scope, **card.scope, **arranged_fields(card, self._size(card.appearance))}
            if ink := self._ink(card, template):
                scope["ink"] = ink
            self._check_all_is_printed(card, design)
            self._fronts[card] = self._draw(design, card.appearance, scope, f"card {card.id}", front_of=card)
        return self._fronts[card]

    def back(self, card: Card) -> Face | None:
        back = card.back
        if back is None:
            return None
        if back.face:
            return self._other_face(card, back.face)
        key = (card.appearance, back.scope, back.design)
        if key not in self._backs:
            self._backs[key] = self._draw_back(card, back)
        return self._backs[key]

    def blank(self, size: Size) -> Face:
        """A card to fill in by hand."""
        appearance = Appearance(self.deck.appearance.template, size, None)
        return self._draw(
            self._template(appearance).faces["blank"], appearance, self.deck.scope, "a blank card"
        )

    def page_drawing(self, page: Size, draw_card: DrawCard | None = None) -> Drawing:
        """For what surrounds the cards: the deck's template and fonts, at full size."""
        edge = Box(0, 0, page.width, page.height)
        return Drawing(self._stationery(self.deck.appearance, 1), edge, edge, draw_card)

    def _template(self, appearance: Appearance) -> Template:
        if appearance.template not in self._templates:
            template = load_template(appearance.template, self.deck, self._diagnostics)
            self._templates[appearance.template] = (
                template,
                FontSet(self.deck.fonts, template.fonts, self._diagnostics),
            )
        return self._templates[appearance.template][0]

    def _stationery(self, appearance: Appearance, scale: float) -> Painter:
        template = self._template(appearance)
        return Painter(
            self.deck,
            template,
            self._templates[appearance.template][1],
            self._darkroom,
            self.low_ink,
            scale,
            self.rooms,
        )

    def _size(self, appearance: Appearance) -> Size:
        return (appearance.size or self._template(appearance).size).oriented(appearance.orientation)

    def _ink(self, card: Card, template: Template) -> Value:
        """The card's own, its colour's, its kind's, or one that the template deals to each kind."""
        for path in (("ink",), ("colour", "ink"), ("kind", "ink")):
            if ink := find(card.scope, path):
                return ink
        if card.kind in template.faces or not template.kind_inks:
            return None
        if not card.kind and (ink := find(self.deck.scope, ("deck", "ink"))):
            return ink
        return template.kind_inks[self._kind_numbers.get(card.kind, 0) % len(template.kind_inks)]

    def _draw(
        self,
        design: Design,
        appearance: Appearance,
        values: Scope,
        subject: str,
        front_of: Card | None = None,
    ) -> Face:
        size = self._size(appearance)
        scale = max((_scale(size, each) for each in design.designed_for), default=1)
        # Shrinking must not bring the design's margins nearer to the cut.
        inset = SAFE_MARGIN * max(0, 1 - scale)
        edge = Box(0, 0, (size.width - 2 * inset) / scale, (size.height - 2 * inset) / scale)
        key = (appearance.template, size, scale)
        if key not in self._drawings:
            self._drawings[key] = Drawing(
                self._stationery(appearance, scale), edge, edge.grown((BLEED + inset) / scale)
            )
        drawing = self._drawings[key]
        is_landscape = size.width > size.height
        side = self._sides.setdefault(is_landscape, Record(landscape=is_landscape, low_ink=self.low_ink))
        scope = {**values, "face": side}

        drawing.pending.clear()
        shapes: list[Shape] = [drawing.draw(design.layer, edge, scope)]
        transform = moved(inset, inset, scale) if scale != 1 else None
        if not any(fault.code == "text-fit" for fault in drawing.pending):
            drawing.pending += self._safe_zone.check(
                Group(tuple(shapes), transform), size, design.layer.place
            )
        if front_of:
            for error in front_of.sheet_errors:
                message = error.message(subject)
                drawing.pending.append(
                    PendingDiagnostic(ERROR_CELL, error.place, message, error.hint, needs_card=False)
                )
        if self.log.report(drawing.pending, subject):
            shapes.append(drawing.draw(self._template(appearance).faces[_DRAFT_MARK].layer, edge, scope))
        art = unstamped = Group(tuple(shapes), transform)
        if front_of and "version" in self.deck.section("deck"):
            drawing.pending.clear()
            art = Group(
                (*shapes, drawing.draw(self._template(appearance).faces["version"].layer, edge, scope)),
                transform,
            )
            self.log.report(
                [replace(each, place=self.deck.source.at("version")) for each in drawing.pending], subject
            )
        return Face(size, art, unstamped)

    def _draw_back(self, card: Card, back: Back) -> Face:
        designs = self._template(card.appearance).backs
        if back.design and back.design.name not in designs:
            message = f"the template has no back {quoted(back.design.name)}"
            self._diagnostics.error(
                "template", back.design.place, message, suggest(back.design.name, designs)
            )
        design = designs.get(back.design.name if back.design else _DEFAULT, designs[_DEFAULT])
        about = self.deck.section("deck")
        scope = {**self.deck.scope, "ink": about.get("ink"), **back.scope}
        return self._draw(design, card.appearance, scope, f"the back of card {card.id}")

    def _other_face(self, card: Card, named: Named) -> Face | None:
        other = self.deck.cards.get(named.name)
        if other and self._size(other.appearance) != self._size(card.appearance):
            message = f"card {other.id} cannot be the back of card {card.id}: their sizes differ"
            self._diagnostics.error(
                "size", named.place, message, "give both kinds the same size and orientation"
            )
        return self.front(other) if other else None

    def _check_all_is_printed(self, card: Card, design: Design) -> None:
        reads = design.layer.reads
        listed = {each["id"] for each in fields_of(card)} if {"fields", *ARRANGED} & set(reads) else set()
        if "paragraphs" in reads:
            listed.add("text")
        for name in card.source:
            has_place = name in reads or name in listed
            if name in self.deck.printed_fields and not has_place and not is_blank(card.scope.get(name)):
                message = f"{quoted(name)} has no place on the face of card {card.id}, and is not printed"
                hint = "remove it, give it a layer in template.yaml, or declare the field with print: false"
                self.log.report(
                    [PendingDiagnostic("not-printed", card.source.key_places[name], message, hint)],
                    f"card {card.id}",
                )


def _scale(size: Size, designed: Size) -> float:
    margins = 2 * SAFE_MARGIN
    inside = min(
        (size.width - margins) / (designed.width - margins),
        (size.height - margins) / (designed.height - margins),
    )
    return round(inside if inside < 1 else min(size.width / designed.width, size.height / designed.height), 4)
