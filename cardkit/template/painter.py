"""The marks that layers make: paint, icons, pictures and text, in full or in low ink."""

import math
from dataclasses import dataclass, field

from cardkit.deck.folder import ICON_FOLDER, PICTURE_ENDINGS
from cardkit.deck.model import Deck
from cardkit.deck.placeholders import Spans
from cardkit.deck.sizes import POINT
from cardkit.deck.values import File, Picture, Scope, Wording
from cardkit.diagnostics import PendingDiagnostic, Place, quoted, suggest
from cardkit.files.reading import entry_named
from cardkit.files.units import MILLIMETRES
from cardkit.graphics import outlines
from cardkit.graphics.geometry import Box, moved
from cardkit.graphics.inks import BLACK, WHITE, Ink, contrast, outline_ink, readable
from cardkit.graphics.pictures import BLURRED_DPI, PRINT_DPI, PictureCache
from cardkit.graphics.shapes import Group, Image, Path, Shape
from cardkit.template.errors import DrawingError
from cardkit.template.expressions import Palette
from cardkit.template.layers import Paint
from cardkit.template.loader import Template
from cardkit.template.stacks import Need
from cardkit.template.styles import Style
from cardkit.text.fitting import DrawIcon, Fit, fit, height_of, letters_that_fit, place_lines
from cardkit.text.fonts import FontSet
from cardkit.text.scripts import describe, font_for
from cardkit.text.words import Words, split_words

_OUTLINE_WIDTH = 0.22


@dataclass
class Painter:
    """`scale` is the size on paper of one of the template's millimetres."""

    deck: Deck
    template: Template
    fonts: FontSet
    picture_cache: PictureCache
    low_ink: bool
    scale: float = 1
    rooms: dict[str, int] | None = None  # if given, it gets the letters that fit in each text's place
    pending: list[PendingDiagnostic] = field(default_factory=list)
    _icons: dict[tuple[object, ...], Group] = field(default_factory=dict)

    def path(self, outline: outlines.Outline, paint: Paint, scope: Scope, solid: bool = False) -> Path:
        return self._painted(outline, paint, scope, self.template.palette, solid, _OUTLINE_WIDTH)

    def icon(
        self, name: str, box: Box, ink: Ink, place: Place, solid: bool = False, cover: bool = False
    ) -> Shape:
        if own := self._own_icon(name, place):
            return self.image(own, box)
        icon = self.template.icons.get(name)
        if icon is None:
            otherwise = (
                f"put {name}.png in the deck's {ICON_FOLDER} folder, or see the list in docs/templates.md"
            )
            hint = suggest(name, self.template.icons, otherwise)
            raise DrawingError("unknown-icon", place, f"there is no icon {quoted(name)}", hint)
        scale = (max if cover else min)(box.width / icon.width, box.height / icon.height)
        solid = solid or (len(icon.parts) == 1 and max(box.width, box.height) < 9)
        line = round(_OUTLINE_WIDTH / scale, 2) if self.low_ink and scale > 0 else 0
        key = (name, ink, solid, line)
        if key not in self._icons:
            palette = {**self.template.palette, "self": ink}
            parts = (self._painted(outline, paint, {}, palette, solid, line) for outline, paint in icon.parts)
            self._icons[key] = Group(tuple(parts))
        x = box.centre[0] - icon.width * scale / 2
        y = box.bottom - icon.height * scale if cover else box.centre[1] - icon.height * scale / 2
        return Group((self._icons[key],), moved(x, y, scale))

    def image(self, picture: Picture, box: Box) -> Image:
        framed = self.picture_cache.frame(picture, box.width * self.scale, box.height * self.scale)
        if framed.dpi < BLURRED_DPI:
            message = f"{quoted(picture.file.name)} would print blurred, at {framed.dpi:.0f} dpi"
            inches = (side * self.scale / MILLIMETRES["in"] for side in (box.width, box.height))
            across, down = (round(side * PRINT_DPI) for side in inches)
            hint = f"use less zoom, or a larger picture: its frame takes {across} × {down} pixels"
            self.pending.append(PendingDiagnostic("blurred-picture", picture.file.place, message, hint))
        return Image(box.fitted(box.width * framed.width, box.height * framed.height), framed.bitmap)

    def text(self, spans: Spans, style: Style, box: Box, scope: Scope, blamed: Wording) -> list[Shape]:
        words = self.words(spans, style, blamed)
        least = self._least_points(style, blamed)
        largest, smallest = self._sizes(style, blamed)
        fitted = fit(words, style, box, largest, smallest)
        if self.rooms is not None and blamed.path:
            room = letters_that_fit(words, style, box, smallest)
            self.rooms[blamed.key] = min(room, self.rooms.get(blamed.key, room))
        if fitted.too_wide or fitted.too_long:
            self.pending.append(overflow_diagnostic(fitted, least, blamed))
        return place_lines(
            fitted, style, box, self.text_ink(style, scope), self.inline_icons(style, scope, blamed)
        )

    def text_need(self, spans: Spans, style: Style, width: float, blamed: Wording) -> Need:
        words = split_words(spans, style.letterform, self.fonts, self.deck.language)
        largest, smallest = self._sizes(style, blamed)
        return Need(
            height_of(words, style, width, smallest), height_of(words, style, width, (largest + smallest) / 2)
        )

    def words(self, spans: Spans, style: Style, blamed: Wording) -> Words:
        words = split_words(spans, style.letterform, self.fonts, self.deck.language)
        self.pending += [pending for pending in dict.fromkeys(span.pending for span in spans) if pending]
        for script in dict.fromkeys(words.unsupported):
            message = f"{blamed.about} holds {script}, which cardkit cannot set correctly"
            self.pending.append(
                PendingDiagnostic("script", blamed.place, message, "reword it, or put that text in a picture")
            )
        if missing := list(dict.fromkeys(words.missing)):
            letters = ", ".join(f"{letter} ({describe(letter)})" for letter in missing[:5])
            hint = (
                f'remove it, or add "font: {{fallback: FILE.ttf}}" with a font such as {font_for(missing[0])}'
            )
            self.pending.append(
                PendingDiagnostic(
                    "missing-glyph", blamed.place, f"no font has {letters}, in {blamed.about}", hint
                )
            )
        return words

    def text_ink(self, style: Style, scope: Scope) -> Ink:
        ink = style.ink.ink(scope, self.template.palette)
        if not self.low_ink:
            return ink
        return BLACK if contrast(ink, WHITE) < 1.3 else readable(ink)

    def inline_icons(self, style: Style, scope: Scope, blamed: Wording) -> DrawIcon:
        def draw(name: str, box: Box) -> Shape | None:
            try:
                return self.icon(
                    name, box, (style.accent or style.ink).ink(scope, self.template.palette), blamed.place
                )
            except DrawingError as error:
                self.pending.append(error.fault)
                return None

        return draw

    def _least_points(self, style: Style, blamed: Wording) -> float:
        return min(style.min_size, self.deck.min_text_size or math.inf, blamed.size or math.inf)

    def _sizes(self, style: Style, blamed: Wording) -> tuple[float, float]:
        """The largest and the smallest, in the template's millimetres."""
        largest = min(style.size, (blamed.size or math.inf) / self.scale) * POINT
        smallest = self._least_points(style, blamed) * POINT / self.scale
        return max(largest, smallest), smallest

    def _own_icon(self, name: str, place: Place) -> Picture | None:
        folder = entry_named(self.deck.folder, ICON_FOLDER)
        if folder is None:
            return None
        for ending in PICTURE_ENDINGS:
            if entry_named(folder, name + ending):
                return Picture(File(self.deck.folder, f"{ICON_FOLDER}/{name}{ending}", place), whole=True)
        return None

    def _painted(
        self,
        outline: outlines.Outline,
        paint: Paint,
        scope: Scope,
        palette: Palette,
        solid: bool,
        line: float,
    ) -> Path:
        fill, stroke = (term.ink(scope, palette) if term else None for term in (paint.fill, paint.stroke))
        if not self.low_ink:
            return Path(outline, fill, stroke, paint.width, paint.dash)
        if solid:
            return Path(
                outline, fill and outline_ink(fill), stroke and outline_ink(stroke), paint.width, paint.dash
            )
        edge = stroke or fill
        width = line if fill else paint.width if paint.dash else min(paint.width, 2 * line)
        return Path(outline, fill and WHITE, edge and outline_ink(edge), width, paint.dash)


def overflow_diagnostic(fitted: Fit, least: float, blamed: Wording) -> PendingDiagnostic:
    message = f"{blamed.about} does not fit, even at {least:g} pt"
    if fitted.too_wide:
        word = "".join(piece.text for piece in fitted.too_wide.pieces)
        hint = f"{quoted(word)} is too wide: shorten it, or mark where it may break with \\-"
    else:
        hint = "shorten it, use a larger card, or allow smaller letters with the setting min_text_size"
    return PendingDiagnostic("text-fit", blamed.place, message, hint)
