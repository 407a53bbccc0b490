"""Draws a design for one side of a card, reports what is wrong with it, and adds the stamp or draft mark."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardkit.deck.model import Named
from cardkit.deck.values import Scope
from cardkit.diagnostics import Message, PendingDiagnostic
from cardkit.graphics.shapes import Group
from cardkit.template import misfits
from cardkit.template.canvases import Canvas, Canvases
from cardkit.template.cuts import Cut
from cardkit.template.errors import DrawingReport
from cardkit.template.low_ink import without_lines_in_the_bleed
from cardkit.template.model import Design
from cardkit.template.sound_drawings import SoundDrawings


@dataclass(frozen=True)
class DrawnSide:
    """A design as it was drawn, with what went wrong and has not been reported yet."""

    template: Named | None
    design: Design
    canvas: Canvas
    values: Scope
    shapes: Group
    pending: list[PendingDiagnostic]

    @property
    def fits(self) -> bool:
        """Whether all of it found room on the card."""
        return not misfits.is_misfit(self.pending)


@dataclass
class SideDrawer:
    """Takes the steps that faces and backs share. What `sound` knows to be sound is left empty."""

    canvases: Canvases
    log: DrawingReport
    low_ink: bool
    sound: SoundDrawings | None

    def draw(self, named: Named | None, cut: Cut, design: Design, values: Scope) -> DrawnSide:
        """Draws a design of the named template. Nothing is reported yet, so another may be tried."""
        canvas = self.canvases.canvas(named, cut, design)
        if self.sound is None:
            return DrawnSide(named, design, canvas, values, *canvas.draw_within_the_cut(design, values))
        key = self.sound.key(design.layer, values, (canvas.template_name, canvas.scaling))
        if self.sound.was_sound(key):
            return DrawnSide(named, design, canvas, values, Group(()), [])
        shapes, pending = canvas.draw_within_the_cut(design, values)
        if not pending:
            self.sound.add(key)
        return DrawnSide(named, design, canvas, values, shapes, pending)

    def finish(
        self,
        drawn: DrawnSide,
        subject: Message,
        card_id: str | None = None,
        already_found: Sequence[PendingDiagnostic] = (),
    ) -> Group:
        """Reports what is wrong with a side, and returns its art, marked as a draft if need be."""
        shapes = drawn.shapes
        if self.low_ink:
            shapes = without_lines_in_the_bleed(shapes, drawn.canvas.scaling)
        art = drawn.canvas.on_paper(shapes)
        found = [*already_found, *misfits.without_crowded_layers(drawn.pending)]
        is_draft = self.log.report(found, subject, card_id)
        if is_draft:
            art, _ = self.with_mark(art, "draft-mark", drawn)
        return art

    def with_mark(self, art: Group, name: str, drawn: DrawnSide) -> tuple[Group, list[PendingDiagnostic]]:
        """Lays the version stamp or the draft mark over a side's art."""
        canvas = drawn.canvas
        design = canvas.template.faces[name]
        if not canvas.scaling.cut.is_token:
            mark, pending = canvas.draw(design, drawn.values)
            return canvas.on_paper(*art.shapes, mark), pending
        # A token's own design may not be scaled, and at full size a mark would cover it.
        canvas = self.canvases.canvas(drawn.template, canvas.scaling.cut, design)
        mark, pending = canvas.draw(design, drawn.values)
        return Group((art, canvas.on_paper(mark))), pending
