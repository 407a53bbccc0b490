"""cardkit's own words on a sheet: the caption, and its ruler."""

from cardkit.deck.placeholders import fill, plain
from cardkit.deck.values import AlreadyReportedError, FieldError, Record, Scope, Wording
from cardkit.graphics import outlines
from cardkit.graphics.geometry import Box, Transform
from cardkit.graphics.inks import BLACK
from cardkit.graphics.shapes import Group, Path, Shape
from cardkit.output.page import PAPER_SIZES
from cardkit.output.print_sheets.crop_marks import HAIRLINE
from cardkit.output.print_sheets.grid import CAPTION_HEIGHT, PRINTER_MARGIN, Grid
from cardkit.template.errors import placeholder_diagnostic
from cardkit.template.faces import Faces
from cardkit.template.styles import Style
from cardkit.text.fonts import Font

_RULER = 50
_TITLE_LETTERS = 30
_CAPTION = Style(size=7, min_size=4, valign="middle", lines=1)


class Captions:
    """Sets cardkit's own words in the deck's fonts and language."""

    def __init__(self, faces: Faces) -> None:
        self.faces = faces
        self.painter = faces.page_drawing(PAPER_SIZES["a4"]).painter

    @property
    def base_font(self) -> Font:
        return self.painter.fonts.typefaces(title=False, bold=False, italic=False)[0].font

    def label(self, key: str) -> str:
        """As typed: these labels hold placeholders that only the caller can fill."""
        label = self.faces.deck.section("labels")[key]
        return label.source if isinstance(label, Wording) else ""

    def text(self, source: str, style: Style, box: Box, scope: Scope | None = None) -> list[Shape]:
        deck = self.faces.deck
        blamed = Wording("", deck.source.at("title"), "the title or a label", Record(), Record())
        shapes = []
        try:
            shapes = self.painter.text(fill(source, {**deck.scope, **(scope or {})}), style, box, {}, blamed)
        except FieldError as error:
            self.painter.pending.append(placeholder_diagnostic(error, blamed.place, blamed.about))
        except AlreadyReportedError:
            pass
        self.faces.log.report(self.painter.pending, "the sheet's margin")
        self.painter.pending.clear()
        return shapes

    def caption(self, grid: Grid, label: str, sheet: int, sheets: int) -> Shape:
        deck, page = self.faces.deck, grid.page
        length = (page.width if grid.caption == "bottom" else page.height) - 4 * PRINTER_MARGIN
        title = deck.title if len(deck.title) <= _TITLE_LETTERS else deck.title[:_TITLE_LETTERS] + "…"
        parts = ["**{title}**", deck.language, self.label(label), self.label("sheet-scale")]
        if self.faces.log.draft:
            parts.append(f"**{plain(deck.section('labels')['sheet-draft'])}**")
        scope: Scope = {"title": title, "sheet": sheet, "sheets": sheets}
        ruler = length - _RULER
        shapes = [
            *self.text(" · ".join(parts), _CAPTION, Box(0, 0, ruler - 14, CAPTION_HEIGHT), scope),
            *self.text(f"{_RULER} mm", _CAPTION, Box(ruler - 10, 0, 10, CAPTION_HEIGHT)),
            _ruler(ruler),
        ]
        if grid.caption == "bottom":
            return Group(
                tuple(shapes),
                Transform(x=2 * PRINTER_MARGIN, y=page.height - PRINTER_MARGIN - CAPTION_HEIGHT),
            )
        return Group(tuple(shapes), Transform(0, -1, 1, 0, PRINTER_MARGIN, page.height - 2 * PRINTER_MARGIN))


def _ruler(x: float) -> Path:
    base = CAPTION_HEIGHT - 1
    outline = outlines.line((x, base), (x + _RULER, base))
    for step in range(0, _RULER + 1, 5):
        outline += outlines.line((x + step, base), (x + step, base - (1 if step % 10 else 2)))
    return Path(outline, stroke=BLACK, width=HAIRLINE)
