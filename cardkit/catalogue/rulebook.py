"""Reads rules.md into blocks. Markdown gives the blocks; their text is cardkit's inline markup."""

import re
from dataclasses import dataclass
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.token import Token

from cardkit.catalogue.model import Deck
from cardkit.catalogue.values import Record, Wording
from cardkit.source.diagnostics import Place, Problems, Source, refusal
from cardkit.source.reading import optional_file, place_at, read_text

RULES_FILE = "rules.md"

_FORMAT = 1
_FORMAT_LINE = re.compile(r"<!-- *format: *(\d{1,6}) *-->")
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_NOT_PRINTED = re.compile(r"!?\[[^\]\n]*\]\([^)\n]*\)")
_LINE_BREAK = re.compile(r"(?: {2,}|\\)\n *")


@dataclass(frozen=True)
class Prose:
    role: Literal["title", "heading", "subheading", "paragraph", "item", "note"]
    text: Wording
    marker: str = ""  # of a list item: its number, or "-"
    level: int = 0  # how many lists it is inside


@dataclass(frozen=True)
class Table:
    rows: tuple[tuple[Wording, ...], ...]


@dataclass(frozen=True)
class Figure:
    """A fenced block: one of the template's figures, the paths of what it shows, and its text."""

    name: str
    paths: tuple[str, ...]
    text: Wording
    place: Place


@dataclass(frozen=True)
class PageBreak:
    pass


Block = Prose | Table | Figure | PageBreak


def read_rulebook(deck: Deck, problems: Problems) -> list[Block] | None:
    path = optional_file(deck.folder, RULES_FILE)
    if path is None:
        return None
    source = read_text(path, problems)
    if (version := _FORMAT_LINE.search(source.text)) and int(version[1]) > _FORMAT:
        message = f"this file has format {version[1]}, and this cardkit reads up to format {_FORMAT}"
        raise refusal("newer-format", place_at(source, version.start()), message, "upgrade cardkit")
    text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), source.text)
    for link in _NOT_PRINTED.finditer(text):
        hint = "write the address as plain text; for a picture, show a card that carries it"
        place = Place(source, text.count("\n", 0, link.start()) + 1)
        problems.warn("markdown", place, "links and pictures are printed as they are typed", hint)
    parser = (
        MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "code", "reference"])
    )
    return _Reader(source, deck).read(parser.parse(text))


class _Reader:
    def __init__(self, source: Source, deck: Deck) -> None:
        self.source = source
        self.deck = deck
        self.blocks: list[Block] = []
        self.open: list[Token] = []
        self.marker = ""
        self.numbers: list[int | None] = []  # the next number of each open list
        self.rows: list[list[Wording]] = []

    def read(self, tokens: list[Token]) -> list[Block]:
        for token in tokens:
            if token.nesting > 0:
                self._open(token)
            elif token.nesting < 0:
                self._close(token)
            elif token.type == "inline":
                self._inline(token)
            elif token.type == "fence":
                name, *paths = token.info.split() or [""]
                text = self._wording(token.content.strip(), token)
                self.blocks.append(Figure(name, tuple(paths), text, text.place))
            elif token.type == "hr":
                self.blocks.append(PageBreak())
        return self.blocks

    def _open(self, token: Token) -> None:
        self.open.append(token)
        if token.tag in ("ul", "ol"):
            self.numbers.append(int(token.attrs.get("start", 1)) if token.tag == "ol" else None)
        elif token.tag == "li":
            number = self.numbers[-1]
            self.marker = "-" if number is None else str(number)
            self.numbers[-1] = None if number is None else number + 1
        elif token.tag == "tr":
            self.rows.append([])

    def _close(self, token: Token) -> None:
        self.open.pop()
        if token.tag in ("ul", "ol"):
            self.numbers.pop()
        elif token.tag == "table":
            self.blocks.append(Table(tuple(map(tuple, self.rows))))
            self.rows = []

    def _inline(self, token: Token) -> None:
        lines = (" ".join(part.split("\n")) for part in _LINE_BREAK.split(token.content))
        text = self._wording("\n".join(lines), token)
        tag = self.open[-1].tag
        if tag in ("th", "td"):
            self.rows[-1].append(text)
        elif tag != "p":
            self.blocks.append(
                Prose("title" if tag == "h1" else "heading" if tag == "h2" else "subheading", text)
            )
        elif self.numbers:
            self.blocks.append(Prose("item", text, self.marker, len(self.numbers)))
            self.marker = ""
        else:
            is_quoted = any(each.tag == "blockquote" for each in self.open)
            self.blocks.append(Prose("note" if is_quoted else "paragraph", text))

    def _wording(self, text: str, token: Token) -> Wording:
        line = token.map[0] + 1 if token.map else 1
        place = Place(self.source, line, 1, len(self.source.line(line)))
        return Wording(text, place, "the rulebook", Record(), self.deck.values)
