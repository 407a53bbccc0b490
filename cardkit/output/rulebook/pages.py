"""Makes a rulebook's pages from its blocks and the template's figures."""

from dataclasses import replace

from cardkit.deck.markup import MarkupError, parse_path
from cardkit.deck.placeholders import plain
from cardkit.deck.rulebook import Block, Figure, PageBreak, Prose, Table
from cardkit.deck.sizes import Size
from cardkit.deck.values import AlreadyReportedError, Broken, FieldError, Record, Scope, Value, require
from cardkit.diagnostics import PendingDiagnostic, quoted, suggest
from cardkit.graphics.geometry import Box, moved
from cardkit.graphics.inks import BLACK, tint
from cardkit.graphics.shapes import Group, Shape, placed
from cardkit.output.miniatures import miniature
from cardkit.output.page import PAPER_SIZES, Page
from cardkit.output.rulebook.pagination import PAGE_BREAK, Strip, column_width, paginate
from cardkit.output.rulebook.prose import ProseSetter
from cardkit.template.errors import placeholder_diagnostic
from cardkit.template.faces import Faces
from cardkit.template.loader import BookFigure

_SIDE, _TOP, _BOTTOM = 15, 13, 19
_FIGURE_GAP = 4
_OWN_FIGURES = ("page", "title", "heading", "draft-mark")


def rulebook_pages(blocks: list[Block], faces: Faces, paper: str) -> list[Page]:
    """Set for A4, and reduced a little for Letter so that it breaks in the same places.

    A3 is for cutting cards from; its rulebook is read on A4.
    """
    a4 = PAPER_SIZES["a4"]
    pages = _Rulebook(faces, a4).pages(blocks)
    if paper != "letter":
        return pages
    size = PAPER_SIZES[paper]
    box = Box(0, 0, size.width, size.height).fitted(a4.width, a4.height)
    reduction = moved(box.x, box.y, box.width / a4.width)
    return [Page(size, (Group(page.shapes, reduction),), page.bookmarks) for page in pages]


class _Rulebook:
    def __init__(self, faces: Faces, size: Size) -> None:
        self.faces = faces
        self.size = size
        self.area = Box(_SIDE, _TOP, size.width - 2 * _SIDE, size.height - _TOP - _BOTTOM)
        self.drawing = faces.page_drawing(size, self._card)
        self.figures = self.drawing.painter.template.figures
        self.setter = ProseSetter(self.drawing.painter)
        self.cards = {card.scope: card for card in faces.deck.cards.values()}
        self.scope = {**faces.deck.scope, "face": Record(low_ink=faces.low_ink)}
        self.headings = 0

    def pages(self, blocks: list[Block]) -> list[Page]:
        strips: list[Strip] = []
        for block in blocks:
            if isinstance(block, Prose) and block.level > 1 and strips:
                strips[-1] = replace(strips[-1], leads=True)  # an inner list stays with its item
            strips += self._strips(block)
        leaves = paginate(strips, self.area)
        pages = []
        for number, leaf in enumerate(leaves, 1):
            furniture = self._draw("page", self.drawing.edge, {"page": number, "pages": len(leaves)})
            pages.append(Page(self.size, (furniture, *leaf.shapes), tuple(leaf.bookmarks)))
        if self.faces.log.report(self.drawing.pending, "the rulebook"):
            mark = self._draw("draft-mark", self.drawing.edge, {})
            pages = [replace(page, shapes=(*page.shapes, mark)) for page in pages]
        return pages

    def _draw(self, figure: str, box: Box, values: Scope) -> Group:
        return self.drawing.draw(self.figures[figure].layer, box, {**self.scope, **values})

    def _strips(self, block: Block) -> list[Strip]:
        match block:
            case PageBreak():
                return [PAGE_BREAK]
            case Table():
                return self.setter.table(block, self.area.width)
            case Figure():
                return self._figure(block)
            case Prose(role="title" | "heading"):
                self.headings += block.role == "heading"
                height = self.figures[block.role].height
                shape = self._draw(
                    block.role,
                    Box(0, 0, self.area.width, height),
                    {"text": block.text, "number": self.headings},
                )
                return [
                    Strip((shape,), height, before=6.5, is_wide=True, leads=True, bookmark=plain(block.text))
                ]
            case Prose():
                return self.setter.prose(block, column_width(self.area))

    def _figure(self, block: Figure) -> list[Strip]:
        figure, items = self._named_figure(block), self._items(block)
        if figure is None or items is None:
            return []
        columns = figure.columns or 1
        width = (self.area.width - _FIGURE_GAP * (columns - 1)) / columns
        box = Box(0, 0, width, figure.height)
        shared: Scope = {"items": items, "text": block.text}
        each: list[Scope] = [{"item": item, "number": number} for number, item in enumerate(items, 1)]
        known = len(self.drawing.pending)
        cells = [self._draw(block.name, box, {**shared, **own}) for own in (each if figure.columns else [{}])]
        self._blame(block, known)
        rows = [cells[start : start + columns] for start in range(0, len(cells), columns)]
        return [
            Strip(
                tuple(placed([cell], column * (width + _FIGURE_GAP), 0) for column, cell in enumerate(row)),
                figure.height,
                before=_FIGURE_GAP if number == 0 else _FIGURE_GAP * 0.6,
                is_wide=True,
            )
            for number, row in enumerate(rows)
        ]

    def _named_figure(self, block: Figure) -> BookFigure | None:
        offered = [name for name in self.figures if name not in _OWN_FIGURES]
        if block.name not in offered:
            message = (
                f"the template has no figure {quoted(block.name)}"
                if block.name
                else "this block names no figure"
            )
            self.drawing.pending.append(
                PendingDiagnostic("template", block.place, message, suggest(block.name, offered))
            )
            return None
        figure = self.figures[block.name]
        if figure.columns and not block.paths:
            hint = f"say what to show, such as {block.name} deck.cards"
            self.drawing.pending.append(
                PendingDiagnostic("template", block.place, f"figure {block.name} shows nothing", hint)
            )
        if block.text.source and "text" not in figure.layer.reads:
            message = f"figure {block.name} has no place for the text inside its block"
            self.drawing.pending.append(
                PendingDiagnostic("template", block.place, message, "close the block before that text")
            )
        return figure

    def _blame(self, block: Figure, known: int) -> None:
        """A bundled figure that was handed the wrong things is mended in the rulebook."""
        pending, folder = self.drawing.pending[known:], self.faces.deck.folder
        bundled = [fault for fault in pending if not fault.place.file.path.is_relative_to(folder)]
        self.drawing.pending[known:] = [fault for fault in pending if fault not in bundled]
        for fault in bundled[:1]:
            message = f"figure {block.name} cannot show this: {fault.message}"
            self.drawing.pending.append(replace(fault, place=block.place, message=message))

    def _items(self, block: Figure) -> tuple[Value, ...] | None:
        """A list stands for its entries, and so does a group of them such as deck.colours."""
        items: list[Value] = []
        for path in block.paths:
            try:
                value = require(self.faces.deck.scope, parse_path(path))
            except (FieldError, MarkupError) as error:
                self.drawing.pending.append(
                    placeholder_diagnostic(
                        FieldError(error.message, error.hint), block.place, block.text.about
                    )
                )
                return None
            except AlreadyReportedError:
                return None
            if isinstance(value, Record) and not isinstance(value.get("id"), str):
                value = tuple(each for each in value.values() if not isinstance(each, Broken))
            items += value if isinstance(value, tuple) else [value]
        return tuple(items)

    def _card(self, value: Value, is_back: bool, box: Box) -> Shape | None:
        card = self.cards.get(value) if isinstance(value, Record) else None
        if card is None:
            raise FieldError(
                f"{quoted(plain(value))} is not a card", "name cards like cards.ID or kinds.ID.cards"
            )
        face = self.faces.back(card) if is_back else self.faces.front(card)
        return miniature(face, self.faces.front(card).size, box, tint(BLACK, 0.62), 0.14)
