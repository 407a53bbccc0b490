"""Draws the faces and backs of a deck's cards, and reports what would be wrong on paper."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from cardkit.deck.error_cells import ERROR_CELL
from cardkit.deck.model import Appearance, Back, Card, Deck, Named
from cardkit.deck.sizes import Size
from cardkit.deck.values import Record, Scope
from cardkit.diagnostics import Diagnostics, Message, PendingDiagnostic, quoted, suggest
from cardkit.graphics import outlines
from cardkit.graphics.geometry import Box
from cardkit.graphics.pictures import PRINT_DPI, PictureCache
from cardkit.graphics.shapes import Group, Shape
from cardkit.template.card_values import back_scope, front_scope, names_shown, unprinted_fields
from cardkit.template.drawing import DrawCard, Drawing
from cardkit.template.errors import DrawingReport
from cardkit.template.loading.loader import load_template
from cardkit.template.model import Design, Template
from cardkit.template.painter import Painter
from cardkit.template.safe_zone import SafeZone
from cardkit.template.scaling import Scaling, choose_scaling
from cardkit.template.sound_drawings import CheckedFigures, SoundDrawings
from cardkit.text.font_set import FontSet

if TYPE_CHECKING:
    from cardkit.template.contrast_check import ContrastCheck

BLEED = 3.2


@dataclass(frozen=True, eq=False)
class Face:
    """One side of a card, measured from its top left corner. The art may reach BLEED past each edge."""

    size: Size
    outline: outlines.Outline  # the line along which the card is cut
    art: Group
    unstamped: Group  # the art without the deck's version, which is no reason to print a card again


def card_outline(size: Size) -> outlines.Outline:
    """Returns the line along which a card of that size is cut. Any convex outline would serve."""
    return outlines.rectangle(Box(0, 0, size.width, size.height))


@dataclass(frozen=True)
class _LoadedTemplate:
    template: Template
    fonts: FontSet


@dataclass(frozen=True)
class _Canvas:
    """What all the cards share that have one template, size and scale."""

    template_name: str | None
    scaling: Scaling
    drawing: Drawing
    outline: outlines.Outline
    safe_zone: SafeZone
    face_values: Record  # what a template sees as `face`

    def draw(self, design: Design, values: Scope) -> tuple[Group, list[PendingDiagnostic]]:
        """Returns a design's shapes, in the template's millimetres, and what went wrong with them."""
        self.drawing.pending.clear()
        shapes = self.drawing.draw(design.layer, self.drawing.edge, {**values, "face": self.face_values})
        return shapes, list(self.drawing.pending)

    def draw_within_the_cut(self, design: Design, values: Scope) -> tuple[Group, list[PendingDiagnostic]]:
        """Does as `draw`, and also reports text that lies too near the cut, or is hard to read."""
        shapes, pending = self.draw(design, values)
        # A text that overflows its box may well leave the safe zone too, which would be no news.
        if not any(diagnostic.code == "text-fit" for diagnostic in pending):
            pending += self.safe_zone.check(self.on_paper(shapes), design.layer.place)
            if design.layer.painted_layers:
                pending += self._contrast_check.check(self.on_paper(shapes), design.layer)
        return shapes, pending

    @cached_property
    def _contrast_check(self) -> "ContrastCheck":
        from cardkit.template.contrast_check import ContrastCheck

        size = self.scaling.size
        return ContrastCheck(Box(0, 0, size.width, size.height), self.drawing.painter.low_ink)

    def on_paper(self, *designs: Shape) -> Group:
        """Returns drawn designs as one group, in the millimetres of the card."""
        return Group(designs, self.scaling.transform)


class Faces:
    """Draws each side of each card once, when it is first asked for.

    Several may share a `log`, so that nothing is reported twice; it then decides whether this is a draft.
    `capacities` is as for Painter. `sound` is for a check alone: what it knows to be sound is left empty.
    `kerning_only` is for fingerprints alone: text is measured without ligatures, and cannot be printed.
    """

    def __init__(
        self,
        deck: Deck,
        diagnostics: Diagnostics,
        low_ink: bool = False,
        draft: bool = False,
        capacities: dict[str, int] | None = None,
        dpi: float = PRINT_DPI,
        log: DrawingReport | None = None,
        sound: SoundDrawings | None = None,
        kerning_only: bool = False,
    ) -> None:
        if log is None:
            log = DrawingReport(diagnostics, deck.language, draft)
        self.deck = deck
        self.low_ink = low_ink
        self.log = log
        self._sound = sound
        self._kerning_only = kerning_only
        self._diagnostics = diagnostics
        self._capacities = capacities
        self._picture_cache = PictureCache(dpi)
        self._templates: dict[Named | None, _LoadedTemplate] = {}
        self._canvases: dict[tuple[Named | None, Scaling], _Canvas] = {}
        self._fronts: dict[Card, Face] = {}
        self._backs: dict[tuple[Appearance, Record, Named | None], Face] = {}

    def afresh(self, diagnostics: Diagnostics, log: DrawingReport | None = None) -> "Faces":
        """Returns a Faces that has drawn nothing yet, but keeps the templates, fonts and pictures loaded."""
        faces = Faces(self.deck, diagnostics, self.low_ink, self.log.draft, log=log)
        faces._templates = self._templates
        faces._picture_cache = self._picture_cache
        return faces

    def let_go(self) -> None:
        """Frees all that was drawn. What was reported is not reported again."""
        self._picture_cache = PictureCache(self._picture_cache.dpi)
        self._canvases.clear()
        self._fronts.clear()
        self._backs.clear()

    def front(self, card: Card) -> Face:
        """Returns a card's face."""
        if card not in self._fronts:
            self._fronts[card] = self._draw_front(card)
        return self._fronts[card]

    def back(self, card: Card) -> Face | None:
        """Returns a card's back, or None if it is left blank."""
        back = card.back
        if back is None:
            return None
        if back.face:
            return self._front_as_back(card, back.face)
        key = (card.appearance, back.scope, back.design)
        if key not in self._backs:
            self._backs[key] = self._draw_back(card, back)
        return self._backs[key]

    def blank(self, size: Size) -> Face:
        """Returns the face of a card to fill in by hand."""
        appearance = Appearance(self.deck.appearance.template, size, None)
        design = self._template(appearance).faces["blank"]
        return self._draw(self._canvas(appearance, design), design, self.deck.scope, Message("a blank card"))

    def icon_names(self) -> list[str]:
        """Returns the names of the icons in the deck's template, in alphabetical order."""
        return sorted(self._template(self.deck.appearance).icons)

    def fields_shown(self, card: Card) -> list[str]:
        """Returns the fields that a card's face has a place for, whether or not the card has them."""
        return sorted(self.deck.field_names.intersection(names_shown(card, self._design_of(card))))

    def page_drawing(self, page: Size, draw_card: DrawCard | None = None) -> Drawing:
        """Returns a Drawing for what surrounds the cards, with the deck's template and fonts at full size."""
        edge = Box(0, 0, page.width, page.height)
        painter = self._painter(self.deck.appearance, scale=1)
        if self._sound:
            return CheckedFigures(painter, edge, draw_card, self._sound)
        return Drawing(painter, edge, edge, draw_card)

    def _design_of(self, card: Card) -> Design:
        faces = self._template(card.appearance).faces
        return faces.get(card.kind, faces["default"])

    def _draw_front(self, card: Card) -> Face:
        template = self._template(card.appearance)
        design = self._design_of(card)
        values = front_scope(card, self.deck, template, self._size(card.appearance))
        subject = card.subject

        found = unprinted_fields(card, self.deck, design)
        for error in card.sheet_errors:
            message = error.message(subject)
            found.append(PendingDiagnostic(ERROR_CELL, error.place, message, error.hint, needs_card=False))

        canvas = self._canvas(card.appearance, design)
        face = self._draw(canvas, design, values, subject, card.id, tuple(found))
        if not self.deck.has_version:
            return face
        stamp, pending = canvas.draw(template.faces["version"], values)
        at_the_version = [replace(each, place=self.deck.source.at("version")) for each in pending]
        self.log.report(at_the_version, subject, card.id)
        return replace(face, art=canvas.on_paper(*face.unstamped.shapes, stamp))

    def _draw_back(self, card: Card, back: Back) -> Face:
        designs = self._template(card.appearance).backs
        design = designs["default"]
        if back.design and back.design.name in designs:
            design = designs[back.design.name]
        elif back.design:
            message = Message("the template has no back {name}", name=quoted(back.design.name))
            self._diagnostics.error(
                "template", back.design.place, message, suggest(back.design.name, designs)
            )
        canvas = self._canvas(card.appearance, design)
        subject = Message("the back of {subject}", subject=card.subject)
        return self._draw(canvas, design, back_scope(back, self.deck), subject, card.id)

    def _front_as_back(self, card: Card, named: Named) -> Face | None:
        other = self.deck.cards.get(named.name)
        if other is None:
            return None
        if self._size(other.appearance) != self._size(card.appearance):
            message = Message(
                "{other} cannot be the back of {card}: their sizes differ",
                other=other.subject,
                card=card.subject,
            )
            hint = Message("give both kinds the same size and orientation")
            self._diagnostics.error("size", named.place, message, hint)
        return self.front(other)

    def _draw(
        self,
        canvas: _Canvas,
        design: Design,
        values: Scope,
        subject: Message,
        card_id: str | None = None,
        already_found: tuple[PendingDiagnostic, ...] = (),
    ) -> Face:
        """Draws one side of a card, reports what is wrong with it, and marks it as a draft if need be."""
        shapes, pending = self._draw_unless_sound(canvas, design, values)
        art = canvas.on_paper(shapes)
        is_draft = self.log.report([*already_found, *pending], subject, card_id)
        if is_draft:
            mark, _ = canvas.draw(canvas.drawing.painter.template.faces["draft-mark"], values)
            art = canvas.on_paper(shapes, mark)
        return Face(canvas.scaling.size, canvas.outline, art=art, unstamped=art)

    def _draw_unless_sound(
        self, canvas: _Canvas, design: Design, values: Scope
    ) -> tuple[Group, list[PendingDiagnostic]]:
        if self._sound is None:
            return canvas.draw_within_the_cut(design, values)
        key = self._sound.key(design.layer, values, (canvas.template_name, canvas.scaling))
        if self._sound.was_sound(key):
            return Group(()), []
        shapes, pending = canvas.draw_within_the_cut(design, values)
        if not pending:
            self._sound.add(key)
        return shapes, pending

    def _canvas(self, appearance: Appearance, design: Design) -> _Canvas:
        size = self._size(appearance)
        scaling = choose_scaling(size, design.designed_for)
        key = (appearance.template, scaling)
        if key not in self._canvases:
            painter = self._painter(appearance, scaling.scale)
            drawing = Drawing(painter, scaling.edge, scaling.edge_with_bleed(BLEED))
            outline = card_outline(size)
            face_values = Record(landscape=size.width > size.height, low_ink=self.low_ink)
            name = appearance.template.name if appearance.template else None
            self._canvases[key] = _Canvas(name, scaling, drawing, outline, SafeZone(outline), face_values)
        return self._canvases[key]

    def _painter(self, appearance: Appearance, scale: float) -> Painter:
        loaded = self._load(appearance.template)
        return Painter(
            self.deck,
            loaded.template,
            loaded.fonts,
            self._picture_cache,
            self.low_ink,
            scale,
            self._capacities,
            self._kerning_only,
        )

    def _size(self, appearance: Appearance) -> Size:
        size = appearance.size
        if size is None:
            size = self._template(appearance).size
        return size.oriented(appearance.orientation)

    def _template(self, appearance: Appearance) -> Template:
        return self._load(appearance.template).template

    def _load(self, named: Named | None) -> _LoadedTemplate:
        if named not in self._templates:
            template = load_template(named, self.deck, self._diagnostics)
            fonts = FontSet(self.deck.fonts, template.fonts, self._diagnostics)
            self._templates[named] = _LoadedTemplate(template, fonts)
        return self._templates[named]
